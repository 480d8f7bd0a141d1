"""Starting, watching, cancelling and collecting jobs. docs/jobs.md describes these addresses."""

import asyncio
from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Response
from fastapi.responses import StreamingResponse
from msgspec import Meta, Struct

from cardwright.hosting.errors import NotFoundError
from cardwright.hosting.tokens import may_be_id
from cardwright.jobs.apply import as_a_new_deck, as_an_edit
from cardwright.jobs.messages import DRAFT, JobInput
from cardwright.jobs.preview import calibration_pdf, settled, sheet_of
from cardwright.jobs.requests import AnyJobRequest, PrintRequest
from cardwright.jobs.results import NO_JOB, describe_job, finished, parts_of
from cardwright.storage.jobs import StoredJob
from cardwright.web.routes.bodies import sent
from cardwright.web.routes.dependencies import Address, answer, download_as
from cardwright.web.routes.openapi import giving
from cardwright.web.routes.studio.dependencies import TheEditor
from cardwright.web.routes.studio.draft import answer_with_draft
from cardwright.web.services import Serving

router = APIRouter(prefix="/api")

_MEDIA_TYPES = {"pdf": "application/pdf", "zip": "application/zip", "html": "text/html", "csv": "text/csv"}
_OTHER_TYPE = "application/octet-stream"


class SheetRequest(Struct, frozen=True, forbid_unknown_fields=True):
    order: PrintRequest
    page: Annotated[int, Meta(ge=1)] = 1


async def _job(job_id: str, services: Serving) -> StoredJob:
    job = await asyncio.to_thread(services.job_queue.store.find, job_id) if may_be_id(job_id) else None
    if job is None:
        raise NotFoundError(NO_JOB)
    return services.job_queue.latest(job)


_AnyJob = Annotated[StoredJob, Depends(_job)]


async def _own_job(editor: TheEditor, job: _AnyJob) -> StoredJob:
    if job.deck_id != editor.id:
        raise NotFoundError(NO_JOB)
    return job


_OwnJob = Annotated[StoredJob, Depends(_own_job)]


@router.get("/decks/{deck_id}/jobs")
async def list_jobs(editor: TheEditor, services: Serving) -> Response:
    job_queue = services.job_queue
    jobs = await asyncio.to_thread(job_queue.store.of_deck, editor.id)
    return answer([describe_job(job_queue.latest(job)) for job in jobs])


@router.post("/decks/{deck_id}/jobs", status_code=202)
async def start_job(
    editor: TheEditor,
    order: Annotated[AnyJobRequest, sent(AnyJobRequest)],
    address: Address,
    services: Serving,
) -> Response:
    services.throttle.spend("jobs", address)
    saved, order = await services.pools.quick.run(settled, editor, services.members, order)
    job = await services.job_queue.start(editor.id, saved.stored.revision, JobInput(order, saved.draft))
    return answer(describe_job(job), 202)


@router.get("/decks/{deck_id}/jobs/{job_id}")
async def read_job(job: _OwnJob) -> Response:
    return answer(describe_job(job))


@router.delete("/decks/{deck_id}/jobs/{job_id}", status_code=204)
async def cancel_job(job: _OwnJob, services: Serving) -> None:
    await services.job_queue.cancel(job.id)


@router.post("/decks/{deck_id}/jobs/{job_id}/apply")
async def apply_job(job: _OwnJob, editor: TheEditor, services: Serving) -> Response:
    return await answer_with_draft(
        services, editor, lambda: as_an_edit(editor, services.job_queue.store, job)
    )


@router.post("/decks/{deck_id}/jobs/{job_id}/deck", status_code=201)
async def make_deck(job: _OwnJob, editor: TheEditor, services: Serving, address: Address) -> Response:
    services.throttle.spend("jobs", address)
    started = await services.pools.slow.run(
        lambda: as_a_new_deck(editor, services.job_queue.store, job, services.members, services.starter())
    )
    return answer({"id": started.id, "token": started.token, "title": started.title}, 201)


@router.get("/jobs/{job_id}/file", responses=giving(*_MEDIA_TYPES.values(), _OTHER_TYPE))
async def read_file(job: _AnyJob, services: Serving) -> Response:
    """It needs no token, so that a plain link opens it. The id is unguessable, and lasts a day."""
    done = finished(job)
    if done is None or done.product is None or done.product == DRAFT:
        raise NotFoundError("This job has made no file.")
    suffix, headers = done.product.suffix, {"content-length": str(done.size)}
    if suffix == "html":
        from cardwright.actions.report.page import POLICY

        headers["content-security-policy"] = f"{POLICY}; frame-ancestors 'none'; sandbox"
    else:
        headers |= download_as(f"{done.title[:60]} {done.product.label}", suffix)
    media_type = _MEDIA_TYPES.get(suffix, _OTHER_TYPE)
    return StreamingResponse(parts_of(services.job_queue.store, job), headers=headers, media_type=media_type)


@router.post("/decks/{deck_id}/sheet")
async def preview_sheet(
    editor: TheEditor, sheet: Annotated[SheetRequest, sent(SheetRequest)], services: Serving
) -> Response:
    return answer(await services.pools.slow.run(sheet_of, editor, services.members, sheet.order, sheet.page))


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
    pdf = await services.pools.slow.run(calibration_pdf, editor, order)
    return Response(pdf, media_type="application/pdf", headers=download_as("calibration", "pdf"))
