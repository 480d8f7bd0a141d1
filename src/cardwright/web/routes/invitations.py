"""The ways to a table besides its link: the short code, and QR codes of the table and of a seat."""

import asyncio
from urllib.parse import quote

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from cardwright.hosting.errors import BadTokenError, NotFoundError
from cardwright.hosting.tokens import code_as_typed
from cardwright.web.routes.dependencies import Address, TheTable, TokenHash
from cardwright.web.routes.openapi import giving
from cardwright.web.routes.qr import qr_answer
from cardwright.web.services import Serving

router = APIRouter()


@router.get("/api/codes/{code}")
async def look_up(code: str, services: Serving, address: Address) -> dict[str, str]:
    # Paid beforehand, or a guesser who has run out could still tell a hit from a miss.
    services.throttle.spend("wrong_codes", address)
    table = await asyncio.to_thread(services.tables.context.store.tables.id_for, code_as_typed(code))
    if table is None:
        raise NotFoundError("No table has that code: check it with whoever made the table.")
    services.throttle.refund("wrong_codes", address)
    return {"id": table, "url": services.site.table_url(table)}


@router.get("/j/{code}", include_in_schema=False)
async def join(code: str, services: Serving, address: Address) -> Response:
    try:
        return RedirectResponse(f"/t/{(await look_up(code, services, address))['id']}", 303)
    except NotFoundError:
        return RedirectResponse(f"/?code={quote(code_as_typed(code))}", 303)


@router.get("/api/tables/{table_id}/qr.svg", responses=giving("image/svg+xml"))
async def qr_code(table: TheTable, services: Serving) -> Response:
    return await qr_answer(services, services.site.table_url(table.id))


@router.get("/api/tables/{table_id}/seat.svg", responses=giving("image/svg+xml"))
async def seat_qr_code(
    table: TheTable, token_hash: TokenHash, services: Serving, request: Request
) -> Response:
    if table.lobby.role(token_hash).seat is None:
        raise BadTokenError("Only a player has a seat to take along: send your seat's token.")
    token = request.headers["authorization"].split()[-1]
    return await qr_answer(services, f"{services.site.table_url(table.id)}#seat={token}")
