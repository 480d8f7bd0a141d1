"""Starting, watching, cancelling and collecting jobs. docs/api.md describes these addresses."""

import asyncio
from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import StreamingResponse
from msgspec import Meta, Struct

from cardwright.hosting.errors import NotFoundError
from cardwright.hosting.tokens import may_be_id
from cardwright.jobs.apply import as_a_new_deck, as_an_edit
from cardwright.jobs.failures import APPROVAL_ENDED, NO_JOB
from cardwright.jobs.job import Job
from cardwright.jobs.orders import SheetView, calibration_pdf, new_job, sheet_of, unless_withdrawn
from cardwright.jobs.requests import AnyJobRequest, CheckRequest, PrintRequest
from cardwright.jobs.views import JobView, view_of
from cardwright.messages import Problem, tr
from cardwright.storage.jobs import StoredJob
from cardwright.studio.views import DraftView
from cardwright.web.answers import Json
from cardwright.web.language import current_reader
from cardwright.web.routes.dependencies import Address, download_as, sent, while_connected
from cardwright.web.routes.openapi import giving
from cardwright.web.routes.studio.dependencies import TheEditor
from cardwright.web.routes.studio.draft import answer_with_draft
from cardwright.web.routes.uploads import SenderLanguage
from cardwright.web.services import Services, Serving

router = APIRouter(prefix="/api")

_MEDIA_TYPES = {"pdf": "application/pdf", "zip": "application/zip", "html": "text/html", "csv": "text/csv"}
_OTHER_TYPE = "application/octet-stream"


class SheetRequest(Struct, frozen=True, forbid_unknown_fields=True):
    order: PrintRequest
    page: Annotated[int, Meta(ge=1)] = 1


class RebalancedDeck(Struct, frozen=True):
    id: str
    token: str
    title: str


async def _stored_job(job_id: str, services: Serving) -> StoredJob:
    job = await asyncio.to_thread(services.job_queue.store.find, job_id) if may_be_id(job_id) else None
    if job is None:
        raise NotFoundError(NO_JOB)
    return job


AnyJob = Annotated[StoredJob, Depends(_stored_job)]


async def _own_job(editor: TheEditor, job: AnyJob) -> StoredJob:
    if job.deck_id != editor.id:
        raise NotFoundError(NO_JOB)
    return job


OwnJob = Annotated[StoredJob, Depends(_own_job)]


async def _current(services: Services, stored: StoredJob) -> Job:
    queue = services.job_queue
    job = queue.latest(stored)
    if not (job.done and job.record.approvals and job.deck_id):
        return job
    editor = services.editor(job.deck_id)
    return await services.pools.quick.run(unless_withdrawn, editor, services.members, queue.store, job)


@router.get("/decks/{deck_id}/jobs")
async def list_jobs(editor: TheEditor, services: Serving) -> Json[list[JobView]]:
    jobs = await asyncio.to_thread(services.job_queue.store.of_deck, editor.id)
    return Json([view_of(await _current(services, job), current_reader.get()) for job in jobs])


@router.post("/decks/{deck_id}/jobs", status_code=202)
async def start_job(
    editor: TheEditor,
    order: Annotated[AnyJobRequest, sent(AnyJobRequest)],
    address: Address,
    services: Serving,
    language: SenderLanguage,
) -> Json[JobView]:
    # Opening the Print tab starts a check, which must not use up a school's turns to print.
    if not isinstance(order, CheckRequest):
        services.throttle.spend("jobs", address)
    new = await services.pools.quick.run(
        new_job, editor, services.members, order, current_reader.get(), language
    )
    return Json(view_of(await services.job_queue.start(new, address), current_reader.get()), 202)


@router.get("/decks/{deck_id}/jobs/{job_id}")
async def read_job(job: OwnJob, services: Serving) -> Json[JobView]:
    return Json(view_of(await _current(services, job), current_reader.get()))


@router.delete("/decks/{deck_id}/jobs/{job_id}", status_code=204)
async def cancel_job(job: OwnJob, services: Serving) -> None:
    await services.job_queue.cancel(job.id)


@router.post("/decks/{deck_id}/jobs/{job_id}/apply")
async def apply_job(job: OwnJob, editor: TheEditor, services: Serving) -> Json[DraftView]:
    store, latest = services.job_queue.store, services.job_queue.latest(job)
    return await answer_with_draft(
        services, editor, lambda: as_an_edit(editor, store, latest, services.members)
    )


@router.post("/decks/{deck_id}/jobs/{job_id}/deck", status_code=201)
async def make_deck(
    job: OwnJob, editor: TheEditor, services: Serving, address: Address
) -> Json[RebalancedDeck]:
    services.throttle.spend("jobs", address)
    store, latest, reader = services.job_queue.store, services.job_queue.latest(job), current_reader.get()
    started = await services.pools.slow.run(
        lambda: as_a_new_deck(editor, store, latest, services.members, services.deck_creator(), reader)
    )
    return Json(RebalancedDeck(started.id, started.token, started.title), 201)


@router.get("/jobs/{job_id}/file", responses=giving(*_MEDIA_TYPES.values(), _OTHER_TYPE))
async def read_file(stored: AnyJob, services: Serving) -> Response:
    """It needs no token, so that a plain link opens it. The id is unguessable, and lasts a day."""
    job = await _current(services, stored)
    done = job.done
    if job.record.status == APPROVAL_ENDED:
        raise NotFoundError(APPROVAL_ENDED.problem)
    if done is None or job.file is None:
        raise NotFoundError(Problem("job-made-no-file", tr("This job has made no file.")))
    suffix, headers = job.file.suffix, {"content-length": str(done.size)}
    if suffix == "html":
        from cardwright.actions.report.page import POLICY

        headers["content-security-policy"] = f"{POLICY}; frame-ancestors 'none'; sandbox"
    else:
        headers |= download_as(f"{done.title[:60]} {job.file.label}", suffix)
    media_type = _MEDIA_TYPES.get(suffix, _OTHER_TYPE)
    return StreamingResponse(services.job_queue.store.parts(job.id), headers=headers, media_type=media_type)


@router.post("/decks/{deck_id}/sheet")
async def preview_sheet(
    editor: TheEditor, sheet: Annotated[SheetRequest, sent(SheetRequest)], services: Serving, request: Request
) -> Json[SheetView]:
    drawing = services.pools.sheets.run(sheet_of, editor, services.members, sheet.order, sheet.page)
    return Json(await while_connected(request, drawing))


@router.get("/decks/{deck_id}/calibration", responses=giving("application/pdf"))
async def download_calibration_sheet(
    editor: TheEditor,
    services: Serving,
    paper: str = "a4",
    backs: Literal["long-edge", "short-edge"] = "long-edge",
    size: str = "",
    bleed: float = 0,
) -> Response:
    order = PrintRequest(size=size, paper=paper, backs=backs, bleed=bleed)
    pdf = await services.pools.sheets.run(calibration_pdf, editor, order, current_reader.get())
    return Response(pdf, media_type="application/pdf", headers=download_as("calibration", "pdf"))
