"""Starting a game, ending it, and the rematch."""

from fastapi import APIRouter, Response

from cardwright.web.routes.dependencies import Address, Body, TheTable, TokenHash, answer
from cardwright.web.routes.tables import read_lobby
from cardwright.web.services import Serving
from cardwright.web.tables import hosting

router = APIRouter(prefix="/api/tables/{table_id}")


class Rematch(Body):
    start: bool = True


@router.post("/start")
async def start(table: TheTable, token: TokenHash) -> Response:
    await hosting.start(table, token)
    return await read_lobby(table, token)


@router.post("/end")
async def end(table: TheTable, token: TokenHash) -> Response:
    await hosting.end_early(table, token)
    return await read_lobby(table, token)


@router.post("/rematch", status_code=201)
async def rematch(
    table: TheTable, token: TokenHash, services: Serving, address: Address, asked: Rematch | None = None
) -> Response:
    services.throttle.spend("new_tables", address)
    following = await hosting.rematch(services.tables, table, token, deal=asked is None or asked.start)
    return answer({"id": following.id, "url": services.site.table_url(following.id)}, 201)
