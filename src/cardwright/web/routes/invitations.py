"""The ways to a table besides its link: the short code, and QR codes of the table and of a seat."""

import asyncio
from urllib.parse import quote

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from cardwright.hosting.errors import BadTokenError, NotFoundError
from cardwright.hosting.tokens import code_as_typed
from cardwright.messages import Fix, Problem, tr
from cardwright.web.answers import Json
from cardwright.web.routes.dependencies import Address, TheTable, TokenHash
from cardwright.web.routes.openapi import giving
from cardwright.web.routes.qr import qr_answer
from cardwright.web.services import Serving
from cardwright.web.tables.messages import TableLink

router = APIRouter()


@router.get("/api/codes/{code}")
async def look_up(code: str, services: Serving, address: Address) -> Json[TableLink]:
    table = await _table_with_code(code, services, address)
    return Json(TableLink(table, services.site.table_url(table)))


async def _table_with_code(code: str, services: Serving, address: Address) -> str:
    # Paid beforehand, or a guesser who has run out could still tell a hit from a miss.
    services.throttle.spend("wrong_codes", address)
    table = await asyncio.to_thread(services.tables.context.store.tables.id_for, code_as_typed(code))
    if table is None:
        raise NotFoundError(
            Problem(
                "no-table-code",
                tr("No table has that code."),
                Fix(tr("Check it with whoever made the table.")),
            )
        )
    services.throttle.refund("wrong_codes", address)
    return table


@router.get("/j/{code}", include_in_schema=False)
async def join(code: str, services: Serving, address: Address) -> Response:
    try:
        return RedirectResponse(f"/t/{await _table_with_code(code, services, address)}", 303)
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
        raise BadTokenError(
            Problem(
                "seat-token-missing",
                tr("Only a player has a seat to take along."),
                Fix(tr("Send your seat's token.")),
            )
        )
    token = request.headers["authorization"].split()[-1]
    return await qr_answer(services, f"{services.site.table_url(table.id)}#seat={token}")
