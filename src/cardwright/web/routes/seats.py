"""Sitting down, getting up, and letting a bot stand in."""

from fastapi import APIRouter
from msgspec import Struct

from cardwright.hosting.errors import ConflictError, RefusalError
from cardwright.hosting.tokens import hashed, new_token
from cardwright.messages import Problem, tr
from cardwright.web.answers import Json
from cardwright.web.routes.dependencies import TOKEN_OPTIONAL, Body, TheTable, TokenHash
from cardwright.web.routes.tables import read_lobby
from cardwright.web.tables.lobby import Lobby
from cardwright.web.tables.lobby_edits import seat_bot, seat_person, unseat
from cardwright.web.tables.messages import LobbyMessage

router = APIRouter(prefix="/api/tables/{table_id}/seats")


class NewSeat(Body):
    name: str | None = None
    bot: str | None = None


class TakenSeat(Struct):
    seat: int
    token: str | None


@router.post("", status_code=201, openapi_extra=TOKEN_OPTIONAL)
async def sit(asked: NewSeat, table: TheTable, token: TokenHash) -> Json[TakenSeat]:
    seat_token = new_token()

    def edit(lobby: Lobby) -> Lobby:
        if asked.bot is not None:
            lobby.check_host(token)
            return seat_bot(lobby, asked.bot)
        if asked.name is None:
            raise RefusalError(
                Problem("seat-needs-name", tr('Send a "name" to sit down, or a "bot" to add one.'))
            )
        return seat_person(lobby, asked.name, hashed(seat_token), maker=token == lobby.token_hash)

    await table.change(edit)
    return Json(TakenSeat(len(table.lobby.seats) - 1, None if asked.bot else seat_token), 201)


@router.delete("/{seat}", status_code=204)
async def remove_seat(seat: int, table: TheTable, token: TokenHash) -> None:
    def edit(lobby: Lobby) -> Lobby:
        lobby.check_host(token, or_seat=seat)
        return unseat(lobby, seat)

    await table.change(edit)


@router.post("/{seat}/stand-in")
async def start_stand_in(seat: int, table: TheTable, token: TokenHash) -> Json[LobbyMessage]:
    def edit(lobby: Lobby) -> Lobby:
        asker, occupant = lobby.check_host(token, or_seat=seat), lobby.occupant(seat)
        if occupant.bot or table.phase != "playing":
            raise ConflictError(
                Problem(
                    "stand-in-not-possible",
                    tr("A bot can stand in only for a person, and only during the game."),
                )
            )
        if asker.seat != seat and seat in table.audience.here:
            here = tr("{player} is still here, so no bot can take their place.", player=occupant.name)
            raise ConflictError(Problem("player-still-here", here))
        return lobby.with_occupant(seat, stand_in=True)

    await table.change(edit)
    return await read_lobby(table, token)


@router.delete("/{seat}/stand-in")
async def stop_stand_in(seat: int, table: TheTable, token: TokenHash) -> Json[LobbyMessage]:
    def edit(lobby: Lobby) -> Lobby:
        lobby.check_host(token, or_seat=seat)
        return lobby.with_occupant(seat, stand_in=False)

    await table.change(edit)
    return await read_lobby(table, token)
