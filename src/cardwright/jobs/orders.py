"""An order as it applies to the deck now: its new job, its preview and its test sheet.

These all block, so run them in a pool.
"""

import zlib
from time import time

from msgspec import Struct
from msgspec.structs import replace

from cardwright.community.organiser import approved_cards, is_community
from cardwright.editing.compile import DraftReading, compile_draft
from cardwright.hosting.errors import RefusalError
from cardwright.hosting.tokens import new_id
from cardwright.jobs.context import JobInput
from cardwright.jobs.failures import APPROVAL_ENDED
from cardwright.jobs.job import Job
from cardwright.jobs.requests import AnyJobRequest, CardsRequest, PrintRequest, RefreshRequest
from cardwright.jobs.run import NewJob, waiting_in
from cardwright.jobs.status import JobRecord, encode
from cardwright.messages import ProblemView, Reader, Text
from cardwright.storage.jobs import JobStore
from cardwright.storage.members import MemberStore
from cardwright.studio.editor import DraftEditor


class SheetView(Struct, frozen=True):
    image: bytes
    """WebP."""
    pages: int
    instruction: Text
    problems: list[ProblemView]
    """Warnings about the choices."""


def new_job(
    editor: DraftEditor,
    members: MemberStore,
    order: AnyJobRequest,
    reader: Reader,
    language: str | None = None,
) -> NewJob:
    stored, snapshot = editor.latest()
    if isinstance(order, RefreshRequest):
        from cardwright.jobs.web_orders import web_job

        return web_job(order, editor.limits, language, stored, snapshot.draft)
    draft, to_do, approvals = snapshot.draft, order, {}
    if isinstance(order, CardsRequest) and order.approved:
        approvals = _approvals(editor, members, compile_draft(draft), order.only)
        to_do = replace(order, only=tuple(approvals))
    has_members = is_community(editor, members)
    record = JobRecord(waiting_in(1), order, time(), approvals, has_members)
    job_input = encode(JobInput(to_do, draft, has_members, reader))
    job = Job(new_id(), editor.id, order.kind, stored.revision, record)
    return NewJob(job, zlib.compress(job_input, 1), frozenset(draft.pictures()))


def unless_withdrawn(editor: DraftEditor, members: MemberStore, jobs: JobStore, job: Job) -> Job:
    """Ask whenever an approved-only file is read: an approval can end in many ways, and on any server."""
    saved = editor.read()
    try:
        now = _approvals(editor, members, saved.compiled, ())
    except RefusalError:
        now = {}
    # After an edit, a new approval may be of another card than the one in the file.
    unedited = saved.stored.revision == job.revision
    if all(card in now and (unedited or now[card] == then) for card, then in job.record.approvals.items()):
        return job
    withdrawn = job.with_status(APPROVAL_ENDED)
    jobs.withdraw(withdrawn.stored())
    return withdrawn


def sheet_of(editor: DraftEditor, members: MemberStore, order: PrintRequest, page: int) -> SheetView:
    from cardwright.actions.print_deck import preview_page

    compiled = editor.read().compiled
    if order.approved:
        order = replace(order, only=approved_cards(editor, members, compiled, order.only))
    preview = preview_page(editor.opened(compiled), order.choices(), page)
    problems = [ProblemView.of(problem) for problem in preview.problems]
    return SheetView(preview.image, preview.pages, preview.instruction, problems)


def calibration_pdf(editor: DraftEditor, order: PrintRequest, reader: Reader) -> bytes:
    from cardwright.actions import calibrate

    return calibrate.calibration_pdf(order.choices(), reader, editor.read().compiled.deck)


def _approvals(
    editor: DraftEditor, members: MemberStore, compiled: DraftReading, only: tuple[str, ...]
) -> dict[str, str]:
    """By approved card, the fingerprint that its member approved."""
    fingerprints = {member.row_id: member.approved or "" for member in members.of_deck(editor.id)}
    return {card: fingerprints.get(card, "") for card in approved_cards(editor, members, compiled, only)}
