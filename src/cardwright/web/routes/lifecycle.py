"""Starting a game, ending it, and the rematch."""

from fastapi import APIRouter

from cardwright.web.answers import Json
from cardwright.web.routes.dependencies import Address, Body, TheTable, TokenHash
from cardwright.web.routes.tables import read_lobby
from cardwright.web.services import Serving
from cardwright.web.tables import lifecycle
from cardwright.web.tables.messages import LobbyMessage, TableLink

router = APIRouter(prefix="/api/tables/{table_id}")


class RematchRequest(Body):
    start: bool = True


@router.post("/start")
async def start(table: TheTable, token: TokenHash) -> Json[LobbyMessage]:
    await lifecycle.start(table, token)
    return await read_lobby(table, token)


@router.post("/end")
async def end(table: TheTable, token: TokenHash) -> Json[LobbyMessage]:
    await lifecycle.end_early(table, token)
    return await read_lobby(table, token)


@router.post("/rematch", status_code=201)
async def rematch(
    table: TheTable,
    token: TokenHash,
    services: Serving,
    address: Address,
    asked: RematchRequest | None = None,
) -> Json[TableLink]:
    services.throttle.spend("new_tables", address)
    following = await lifecycle.rematch(services.tables, table, token, deal=asked is None or asked.start)
    return Json(TableLink(following.id, services.site.table_url(following.id)), 201)
