"""Making a table, setting its rules, and reading about it."""

from collections.abc import AsyncIterator, Iterator
from itertools import islice
from typing import Annotated, cast

from fastapi import APIRouter
from fastapi.responses import StreamingResponse
from msgspec import Struct
from msgspec.structs import replace
from pydantic import Field

from cardwright.actions.guide import Guide, guide_for
from cardwright.deck import RuleValue
from cardwright.games import choose_rules
from cardwright.games.short_game import shortened_rules
from cardwright.hosting.errors import ConflictError
from cardwright.hosting.pools import BoundedPool
from cardwright.hosting.tokens import hashed, new_token
from cardwright.messages import Problem, Reader, tr
from cardwright.web.answers import Json
from cardwright.web.language import current_reader
from cardwright.web.routes.dependencies import TOKEN_OPTIONAL, Address, Body, TheTable, TokenHash
from cardwright.web.services import Serving
from cardwright.web.tables.estimates import GameLength
from cardwright.web.tables.lobby import Lobby
from cardwright.web.tables.lobby_edits import change_rules, open_lobby
from cardwright.web.tables.messages import LobbyMessage, State, encode

router = APIRouter(prefix="/api/tables")

_STATES_AT_ONCE = 50


class TableChanges(Body):
    game: str | None = None
    rules: dict[str, RuleValue] | None = None
    turn_seconds: Annotated[int, Field(ge=5, le=3600)] | None = None


class NewTable(TableChanges):
    deck: str
    short: bool = False
    """Adds the limits that make a game of a few minutes."""


class MadeTable(Struct):
    id: str
    url: str
    code: str
    token: str


class TableReplay(Struct):
    states: list[State]


@router.post("", status_code=201)
async def make_table(asked: NewTable, services: Serving, address: Address) -> Json[MadeTable]:
    loaded = await services.decks.loaded(asked.deck)
    token = new_token()
    rules = choose_rules(loaded.deck, asked.game, asked.rules)
    lobby = open_lobby(
        hashed(token), loaded.deck, shortened_rules(loaded.deck, rules) if asked.short else rules
    )
    services.throttle.spend("new_tables", address)
    table = await services.tables.open(loaded, replace(lobby, turn_seconds=asked.turn_seconds))
    url = services.site.table_url(table.id)
    return Json(MadeTable(table.id, url, table.code, token), 201)


@router.get("/{table_id}", openapi_extra=TOKEN_OPTIONAL)
async def read_lobby(table: TheTable, token: TokenHash) -> Json[LobbyMessage]:
    async with table.current():
        return Json(table.lobby_message(table.lobby.role(token)))


@router.patch("/{table_id}")
async def change_table(asked: TableChanges, table: TheTable, token: TokenHash) -> Json[LobbyMessage]:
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
async def read_guide(table: TheTable, services: Serving) -> Json[Guide]:
    async with table.current():
        rules = table.lobby.rules
    return Json(await services.pools.quick.run(guide_for, table.loaded.deck, rules))


@router.get("/{table_id}/length")
async def estimate_length(table: TheTable, services: Serving) -> Json[GameLength | None]:
    async with table.current():
        rules, seated = table.lobby.rules, len(table.lobby.seats)
    return Json(await services.estimates.length(table.loaded, rules, seated))


@router.get("/{table_id}/replay", openapi_extra=TOKEN_OPTIONAL)
async def read_replay(table: TheTable, token: TokenHash, services: Serving) -> Json[TableReplay]:
    async with table.current():
        game, seat = table.game, table.lobby.role(token).seat
        if game is None or table.phase != "over":
            raise ConflictError(
                Problem("replay-too-early", tr("A game can be replayed only when it is over."))
            )
    reader = current_reader.get()
    parts = _in_parts(game.replay(seat, reader), reader, services.pools.quick)
    return cast("Json[TableReplay]", StreamingResponse(parts, media_type=Json.media_type))


async def _in_parts(states: Iterator[State], reader: Reader, pool: BoundedPool) -> AsyncIterator[bytes]:
    """A long game with a big deck comes to hundreds of megabytes, so it is never held whole."""
    encoded = (encode(state, reader) for state in states)
    yield b'{"states":['
    comma = b""
    while part := await pool.run(lambda: b",".join(islice(encoded, _STATES_AT_ONCE))):
        yield comma + part
        comma = b","
    yield b"]}"
