"""Sitting down, getting up, and letting a bot stand in."""

from fastapi import APIRouter, Response

from cardwright.hosting.errors import ConflictError, RefusalError
from cardwright.hosting.tokens import hashed, new_token
from cardwright.web.routes.dependencies import TOKEN_OPTIONAL, Body, TheTable, TokenHash, answer
from cardwright.web.routes.tables import read_lobby
from cardwright.web.tables.arranging import seat_bot, seat_person, unseat
from cardwright.web.tables.lobby import Lobby

router = APIRouter(prefix="/api/tables/{table_id}/seats")


class NewSeat(Body):
    name: str | None = None
    bot: str | None = None


@router.post("", status_code=201, openapi_extra=TOKEN_OPTIONAL)
async def sit(asked: NewSeat, table: TheTable, token: TokenHash) -> Response:
    seat_token = new_token()

    def edit(lobby: Lobby) -> Lobby:
        if asked.bot is not None:
            lobby.check_host(token)
            return seat_bot(lobby, asked.bot)
        if asked.name is None:
            raise RefusalError('Send a "name" to sit down, or a "bot" to add one.')
        return seat_person(lobby, asked.name, hashed(seat_token), maker=token == lobby.token_hash)

    await table.change(edit)
    return answer({"seat": len(table.lobby.seats) - 1, "token": None if asked.bot else seat_token}, 201)


@router.delete("/{seat}", status_code=204)
async def remove_seat(seat: int, table: TheTable, token: TokenHash) -> None:
    def edit(lobby: Lobby) -> Lobby:
        lobby.check_host(token, or_seat=seat)
        return unseat(lobby, seat)

    await table.change(edit)


@router.post("/{seat}/stand-in")
async def start_stand_in(seat: int, table: TheTable, token: TokenHash) -> Response:
    def edit(lobby: Lobby) -> Lobby:
        asker, sitter = lobby.check_host(token, or_seat=seat), lobby.sitter(seat)
        if sitter.bot or table.phase != "playing":
            raise ConflictError("A bot can stand in only for a person, and only during the game.")
        if asker.seat != seat and table.audience.has(seat):
            raise ConflictError(f"{sitter.name} is still here, so no bot can take their place.")
        return lobby.with_sitter(seat, stand_in=True)

    await table.change(edit)
    return await read_lobby(table, token)


@router.delete("/{seat}/stand-in")
async def stop_stand_in(seat: int, table: TheTable, token: TokenHash) -> Response:
    def edit(lobby: Lobby) -> Lobby:
        lobby.check_host(token, or_seat=seat)
        return lobby.with_sitter(seat, stand_in=False)

    await table.change(edit)
    return await read_lobby(table, token)
