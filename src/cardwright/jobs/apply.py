"""Using what pick or tune made, as an edit or as a new deck. It blocks: run it in a pool."""

from dataclasses import replace

import msgspec

from cardwright.community.organiser import is_community
from cardwright.editing.draft import Draft
from cardwright.hosting.errors import ConflictError, NotFoundError
from cardwright.jobs.failures import NO_JOB
from cardwright.jobs.job import Job
from cardwright.jobs.status import DRAFT
from cardwright.messages import Fix, Problem, Reader, Text, tr
from cardwright.storage.jobs import JobStore
from cardwright.storage.members import MemberStore
from cardwright.studio.editor import DraftEditor, SavedDraft
from cardwright.studio.new_deck import DeckCreator, Started

_STALE = Problem(
    "job-out-of-date", tr("The deck has changed since this was worked out."), Fix(tr("Run it again."))
)
_HAS_MEMBERS = Problem(
    "copy-of-community-deck",
    tr("A member who withdrew could not be erased from a copy, so a deck with members cannot be copied."),
    Fix(tr("Change this deck instead. Undo brings it back.")),
)


def as_an_edit(editor: DraftEditor, jobs: JobStore, job: Job, members: MemberStore) -> SavedDraft:
    # A pick from before the members' links were made would remove their cards, and not just leave them out.
    if job.kind == "pick" and not job.record.has_members and is_community(editor, members):
        raise ConflictError(_STALE)
    original, rebalanced = _drafts(editor, jobs, job)

    def change(draft: Draft) -> Draft:
        if draft != original:
            raise ConflictError(_STALE)
        return rebalanced

    return editor.change(change)


def as_a_new_deck(
    editor: DraftEditor, jobs: JobStore, job: Job, members: MemberStore, creator: DeckCreator, reader: Reader
) -> Started:
    if is_community(editor, members):
        raise ConflictError(_HAS_MEMBERS)
    _, draft = _drafts(editor, jobs, job)
    old = draft.settings.title or ""
    title = tr("{title} (picked)", title=old) if job.kind == "pick" else tr("{title} (tuned)", title=old)
    return creator.from_draft(draft.changed(settings=replace(draft.settings, title=title.words(reader))))


def _drafts(editor: DraftEditor, jobs: JobStore, job: Job) -> tuple[Draft, Draft]:
    """The deck's and the job's. One that was made from an older revision would undo the edits since."""
    done, (stored, snapshot) = job.done, editor.latest()
    if done is None or done.product != DRAFT:
        raise ConflictError(Problem("job-made-no-deck", tr("This job has made no deck to use.")))
    if job.revision != stored.revision:
        raise ConflictError(_STALE)
    if len(data := b"".join(jobs.parts(job.id))) < done.size:
        raise NotFoundError(NO_JOB)
    return snapshot.draft, msgspec.json.decode(data, type=Draft, dec_hook=Text.restore)
