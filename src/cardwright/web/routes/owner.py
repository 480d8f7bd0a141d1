"""What only the owner of this computer may do."""

import asyncio
import tempfile
from datetime import date
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import StreamingResponse
from msgspec import Struct

from cardwright.hosting.errors import too_large
from cardwright.hosting.owner import Owner, not_owner
from cardwright.messages import tr
from cardwright.owner.backup_file import backup, most_backup_bytes
from cardwright.owner.decks import OwnedDeck
from cardwright.owner.restore import RestoredDeck, Restorer
from cardwright.storage.engines import sqlite_file
from cardwright.web.answers import Json
from cardwright.web.language import current_reader
from cardwright.web.routes.dependencies import Token, download_as, sent
from cardwright.web.routes.openapi import giving
from cardwright.web.services import Serving
from cardwright.web.sharing.sharing import Reach, SharingView


async def _owner(token: Token, services: Serving) -> Owner:
    if services.owner is None or not services.owner.accepts(token):
        raise not_owner()
    return services.owner


router = APIRouter(prefix="/api/owner", dependencies=[Depends(_owner)])
ticket_router = APIRouter(prefix="/api/owner")
_ZIP = "application/zip"
_FILE = {"schema": {"type": "string", "format": "binary"}}
_TAKES_A_ZIP: dict[str, Any] = {"requestBody": {"required": True, "content": {_ZIP: _FILE}}}


class OwnerToken(Struct):
    token: str


class OwnerTicket(Struct):
    ticket: str


class EditToken(Struct):
    token: str


class SharingChanges(Struct, forbid_unknown_fields=True):
    reach: Reach | None = None
    agree: bool = False
    """To the service that would carry a tunnel's traffic. It is needed once for each service."""
    visitors_may_make: bool | None = None


@ticket_router.post("/token")
async def redeem_ticket(ticket: Token, services: Serving) -> Json[OwnerToken]:
    """Send the ticket as the token."""
    if services.owner is None:
        raise not_owner()
    return Json(OwnerToken(services.owner.redeem(ticket)))


@router.post("/tickets", status_code=201)
async def make_ticket(owner: Annotated[Owner, Depends(_owner)]) -> Json[OwnerTicket]:
    return Json(OwnerTicket(owner.new_ticket()), 201)


@router.get("/decks")
async def list_owned_decks(services: Serving) -> Json[list[OwnedDeck]]:
    return Json(await services.pools.quick.run(services.owned_decks.listed))


@router.post("/decks/{deck_id}/token")
async def get_edit_token(deck_id: str, services: Serving) -> Json[EditToken]:
    await services.decks.uploaded(deck_id)
    return Json(EditToken(await services.pools.quick.run(services.owned_decks.token, deck_id)))


@router.get("/backup", responses=giving(_ZIP))
async def download_backup(services: Serving) -> Response:
    headers = download_as(f"Cardwright {date.today()}", "zip")
    return StreamingResponse(backup(services.database), media_type=_ZIP, headers=headers)


@router.post("/restore", openapi_extra=_TAKES_A_ZIP)
async def restore_backup(request: Request, services: Serving) -> Json[list[RestoredDeck]]:
    limits, database_file = services.settings.limits, sqlite_file(services.settings.database)
    if int(request.headers.get("content-length", 0)) > (most := most_backup_bytes(limits)):
        raise too_large(most, tr("No backup is so large: choose another file."))
    # Beside the database, since the system's temporary folder may be in memory.
    with tempfile.TemporaryFile(dir=database_file.parent if database_file else None) as file:
        async for piece in request.stream():
            await asyncio.to_thread(file.write, piece)
        restorer = Restorer(services.database, limits, services.site, services.pools.slow, services.eraser)
        async with services.restoring:
            return Json(await restorer.restore(file, current_reader.get()))


@router.get("/sharing")
async def read_sharing(services: Serving) -> Json[SharingView]:
    return Json(services.sharing.view())


@router.patch("/sharing")
async def change_sharing(
    changes: Annotated[SharingChanges, sent(SharingChanges)], services: Serving
) -> Json[SharingView]:
    if changes.reach:
        await services.sharing.change(changes.reach, agree=changes.agree)
    if changes.visitors_may_make is not None:
        services.sharing.visitors_may_make = changes.visitors_may_make
    return Json(services.sharing.view())


@router.post("/quit", status_code=204)
async def quit_app(services: Serving) -> None:
    services.stop()
