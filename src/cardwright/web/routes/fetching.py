"""Decks from the web: the sources' forms, the job that fetches a new deck, and a refresh's changes.

The HTTP client is imported by the first request that needs it, so that a server for games stays small.
"""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Depends, UploadFile
from msgspec import Meta, Struct

from cardwright.community.cautions import with_cautions
from cardwright.editing.pairs import Pairs
from cardwright.hosting.errors import NotFoundError
from cardwright.hosting.tokens import id_after
from cardwright.jobs.failures import NO_JOB
from cardwright.jobs.requests import FetchRequest
from cardwright.jobs.views import FetchJob, view_of_fetch
from cardwright.reading.files import safe_file_name
from cardwright.sources.form_views import SourceForm
from cardwright.storage.jobs import StoredJob
from cardwright.studio.update import SiteChanges
from cardwright.web.answers import Json
from cardwright.web.language import current_reader
from cardwright.web.routes.dependencies import Address, sent
from cardwright.web.routes.jobs import AnyJob, OwnJob
from cardwright.web.routes.studio.dependencies import TheEditor, TheLinks
from cardwright.web.routes.studio.start import StartedDeck, start_with
from cardwright.web.routes.uploads import SenderLanguage
from cardwright.web.services import Serving

router = APIRouter(prefix="/api/decks")


class DeckClaim(Struct, frozen=True, forbid_unknown_fields=True):
    secret: Annotated[str, Meta(min_length=20, max_length=100)]
    """Random, and the same each time that this is sent. The deck's token is made from it."""


class MemberNames(Struct, frozen=True):
    text: str


async def _deckless_job(job: AnyJob) -> StoredJob:
    """It needs no token: only whoever started it knows its id."""
    if job.deck_id is not None:
        raise NotFoundError(NO_JOB)
    return job


_DecklessJob = Annotated[StoredJob, Depends(_deckless_job)]


@router.get("/start/sources")
async def list_sources() -> Json[list[SourceForm]]:
    from cardwright.sources.forms import blank_forms

    return Json(blank_forms())


@router.post("/start/names")
async def read_names(
    file: UploadFile, services: Serving, address: Address, language: SenderLanguage
) -> Json[MemberNames]:
    """A sign-up sheet, as the text of a form's field. Nothing is stored."""
    from cardwright.sources.members.names import names_in, names_text

    services.throttle.spend("jobs", address)
    name = safe_file_name(file.filename or "")
    names = await services.pools.slow.run(lambda: names_in(name, file.file.read(), language))
    return Json(MemberNames(names_text(names)))


@router.post("/start/web", status_code=202)
async def start_fetch(
    order: Annotated[FetchRequest, sent(FetchRequest)],
    services: Serving,
    address: Address,
    language: SenderLanguage,
) -> Json[FetchJob]:
    from cardwright.jobs.web_orders import web_job

    services.throttle.spend("jobs", address)
    new = await services.pools.quick.run(web_job, order, services.settings.limits, language)
    return Json(view_of_fetch(await services.job_queue.start(new, address), current_reader.get()), 202)


@router.get("/start/web/{job_id}")
async def read_fetch(job: _DecklessJob, services: Serving) -> Json[FetchJob]:
    return Json(view_of_fetch(services.job_queue.latest(job), current_reader.get()))


@router.delete("/start/web/{job_id}", status_code=204)
async def cancel_fetch(job: _DecklessJob, services: Serving) -> None:
    await services.job_queue.cancel(job.id)


@router.post("/start/web/{job_id}/deck", status_code=201)
async def make_fetched_deck(
    job_id: str, claim: Annotated[DeckClaim, sent(DeckClaim)], services: Serving, address: Address
) -> Json[StartedDeck]:
    from cardwright.jobs.web_orders import as_a_deck

    queue, editor = services.job_queue, services.editor(id_after(job_id))
    return await start_with(
        services,
        address,
        lambda creator: as_a_deck(queue, job_id, claim.secret, creator, editor, current_reader.get()),
    )


@router.get("/{deck_id}/draft/source")
async def read_source(editor: TheEditor, services: Serving) -> Json[SourceForm]:
    from cardwright.jobs.order_source import own_source
    from cardwright.sources.forms import form_of

    return Json(await services.pools.quick.run(lambda: form_of(own_source(editor.draft()).for_form())))


@router.post("/{deck_id}/jobs/{job_id}/differences")
async def compare_with_refresh(
    job: OwnJob,
    editor: TheEditor,
    links: TheLinks,
    same: Annotated[Pairs, sent(Pairs)],
    services: Serving,
    address: Address,
) -> Json[SiteChanges]:
    """With the deck as it is now, which may have been edited since the job began."""
    from cardwright.jobs.web_orders import fetched_archive
    from cardwright.studio.refresh import compare_with_site

    services.throttle.spend("jobs", address)
    queue, cautions = services.job_queue, partial(with_cautions, editor, services.members, links)
    latest = queue.latest(job)
    return Json(
        await services.pools.slow.run(
            lambda: compare_with_site(editor, cautions, fetched_archive(queue.store, latest), same)
        )
    )
