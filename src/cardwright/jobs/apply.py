"""Taking up what pick or tune made, as an edit or as a new deck. It blocks: run it in a workshop."""

from dataclasses import replace

import msgspec

from cardwright.community.organiser import is_community
from cardwright.editing.draft import Draft
from cardwright.hosting.errors import ConflictError, NotFoundError
from cardwright.jobs.messages import DRAFT
from cardwright.jobs.results import NO_JOB, finished, parts_of
from cardwright.storage.jobs import JobStore, StoredJob
from cardwright.storage.members import MemberStore
from cardwright.studio.editor import DraftEditor, SavedDraft
from cardwright.studio.new_deck import Started, Starter

_STALE = "The deck has changed since this was worked out: run it again."


def as_an_edit(editor: DraftEditor, jobs: JobStore, job: StoredJob) -> SavedDraft:
    original, mended = _drafts(editor, jobs, job)

    def change(draft: Draft) -> Draft:
        if draft != original:
            raise ConflictError(_STALE)
        return mended

    return editor.change(change)


def as_a_new_deck(
    editor: DraftEditor, jobs: JobStore, job: StoredJob, members: MemberStore, starter: Starter
) -> Started:
    if is_community(editor, members):
        raise ConflictError(
            "A member who withdrew could not be erased from a copy, so a deck with members makes none: "
            "change this deck instead. Undo brings it back."
        )
    _, draft = _drafts(editor, jobs, job)
    title = f"{draft.settings.title} ({'picked' if job.kind == 'pick' else 'tuned'})"
    return starter.from_draft(draft.changed(settings=replace(draft.settings, title=title)))


def _drafts(editor: DraftEditor, jobs: JobStore, job: StoredJob) -> tuple[Draft, Draft]:
    """The deck's and the job's. One that was made from an older revision would undo the edits since."""
    done, (stored, snapshot) = finished(job), editor.latest()
    if done is None or done.product != DRAFT:
        raise ConflictError("This job has made no deck to use.")
    if job.revision != stored.revision:
        raise ConflictError(_STALE)
    if len(data := b"".join(parts_of(jobs, job))) < done.size:
        raise NotFoundError(NO_JOB)
    return snapshot.draft, msgspec.json.decode(data, type=Draft)
