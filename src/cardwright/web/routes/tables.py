"""Making a table, agreeing its rules, and reading about it."""

from collections.abc import AsyncIterator, Iterator
from itertools import islice
from typing import Annotated

from fastapi import APIRouter, Response
from fastapi.responses import StreamingResponse
from msgspec.structs import replace
from pydantic import Field

from cardwright.actions import guide
from cardwright.deck import RuleValue
from cardwright.games import choose_rules
from cardwright.hosting.errors import ConflictError
from cardwright.hosting.pools import BoundedPool
from cardwright.hosting.tokens import hashed, new_token
from cardwright.web.routes.dependencies import TOKEN_OPTIONAL, Address, Body, TheTable, TokenHash, answer
from cardwright.web.services import Serving
from cardwright.web.tables.arranging import change_rules, open_lobby
from cardwright.web.tables.describing import describe
from cardwright.web.tables.lobby import Lobby
from cardwright.web.tables.messages import State, encode

router = APIRouter(prefix="/api/tables")

_STATES_AT_ONCE = 50


class Agreement(Body):
    game: str | None = None
    rules: dict[str, RuleValue] | None = None
    turn_seconds: Annotated[int, Field(ge=5, le=3600)] | None = None


class NewTable(Agreement):
    deck: str


@router.post("", status_code=201)
async def make_table(asked: NewTable, services: Serving, address: Address) -> Response:
    loaded = await services.decks.loaded(asked.deck)
    token = new_token()
    lobby = open_lobby(hashed(token), loaded.deck, choose_rules(loaded.deck, asked.game, asked.rules))
    services.throttle.spend("new_tables", address)
    table = await services.tables.open(loaded, replace(lobby, turn_seconds=asked.turn_seconds))
    url = services.site.table_url(table.id)
    return answer({"id": table.id, "url": url, "code": table.code, "token": token}, 201)


@router.get("/{table_id}", openapi_extra=TOKEN_OPTIONAL)
async def read_lobby(table: TheTable, token: TokenHash) -> Response:
    async with table.current():
        return answer(describe(table, table.lobby.role(token)))


@router.patch("/{table_id}")
async def change_table(asked: Agreement, table: TheTable, token: TokenHash) -> Response:
    def edit(lobby: Lobby) -> Lobby:
        lobby.check_host(token)
        if asked.game or asked.rules:
            lobby = change_rules(lobby, table.loaded.deck, asked.game, asked.rules or {})
        if "turn_seconds" in asked.model_fields_set:
            lobby = replace(lobby, turn_seconds=asked.turn_seconds)
        return lobby

    await table.change(edit)
    return await read_lobby(table, token)


@router.get("/{table_id}/guide")
async def read_guide(table: TheTable, services: Serving) -> Response:
    async with table.current():
        rules = table.lobby.rules
    return answer(await services.pools.quick.run(guide.guide, table.loaded.deck, rules))


@router.get("/{table_id}/length")
async def estimate_length(table: TheTable, services: Serving) -> Response:
    async with table.current():
        rules, seated = table.lobby.rules, len(table.lobby.seats)
    return answer(await services.estimates.length(table.loaded, rules, seated))


@router.get("/{table_id}/replay", openapi_extra=TOKEN_OPTIONAL)
async def read_replay(table: TheTable, token: TokenHash, services: Serving) -> Response:
    async with table.current():
        play, seat = table.play, table.lobby.role(token).seat
        if play is None or table.phase != "over":
            raise ConflictError("A game can be replayed only when it is over.")
    return StreamingResponse(
        _in_parts(play.replay(seat), services.pools.quick), media_type="application/json"
    )


async def _in_parts(states: Iterator[State], errands: BoundedPool) -> AsyncIterator[bytes]:
    """A long game with a big deck comes to hundreds of megabytes, so it is never held whole."""
    yield b'{"states":['
    comma = b""
    while part := await errands.run(lambda: b",".join(map(encode, islice(states, _STATES_AT_ONCE)))):
        yield comma + part
        comma = b","
    yield b"]}"
