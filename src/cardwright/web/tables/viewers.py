"""What somebody on a socket does at a table: join, move, leave."""

import asyncio
from time import monotonic

from cardwright.engine import OutOfTurnError, StaleMoveError
from cardwright.hosting.errors import ConflictError, UnavailableError
from cardwright.messages import Fix, Problem, tr, trn
from cardwright.web.tables.audience import Viewer
from cardwright.web.tables.live_game import LiveGame
from cardwright.web.tables.lobby import Lobby
from cardwright.web.tables.lobby_edits import move_seat, restore_roles
from cardwright.web.tables.messages import Hello, MakeMove, encode
from cardwright.web.tables.table import UNLOADED, LiveTable

_TOLD_AT_ONCE = 100
"""More missed moves than this are put into words in a thread."""


async def join(table: LiveTable, viewer: Viewer, hello: Hello) -> None:
    def edit(lobby: Lobby) -> Lobby:
        lobby = restore_roles(lobby, viewer.token_hash, keep_stand_in=hello.keep_stand_in)
        return move_seat(lobby, viewer.token_hash, hello.move_to)

    async with table.current():
        _make_room(table, viewer)
        await table.change_held(edit)
        viewer.role = table.lobby.role(viewer.token_hash)
        state = None
        if game := table.game:
            first = hello.since + 1 if hello.since and hello.since > 0 else 0
            if game.seq - first > _TOLD_AT_ONCE:
                state = await asyncio.to_thread(_encoded_state, game, viewer, first)
            else:
                state = _encoded_state(game, viewer, first)
        if table.retired:
            raise UnavailableError(UNLOADED)
        viewer.send(encode(table.lobby_message(viewer.role), viewer.reader))
        table.audience.viewers.append(viewer)
        table.audience.recount(viewer)
        if state:
            viewer.send(state)
        if clock := table.timer.message():
            viewer.send(encode(clock))
        table.review()


async def move(table: LiveTable, viewer: Viewer, asked: MakeMove) -> None:
    async with table.lock:
        seat = viewer.role.seat
        if seat is None:
            raise OutOfTurnError(Problem("watching", tr("You are watching: take a seat to play.")))
        if table.context.store.shared and (table.game is None or asked.seq > table.game.seq):
            await table.catch_up()
        match = table.match
        if not await table.commit(match.play(seat, match.rules.spec.read_move(asked.move), asked.seq)):
            raise StaleMoveError(
                Problem("another-move-first", tr("Another move was made first: choose again."))
            )


def leave(table: LiveTable, viewer: Viewer) -> None:
    if viewer in table.audience.viewers:
        table.audience.viewers.remove(viewer)
        table.used = monotonic()
        table.audience.recount()
        table.review()


def _encoded_state(game: LiveGame, viewer: Viewer, first: int) -> bytes:
    return encode(game.state(viewer.role.seat, first, viewer.reader), viewer.reader)


def _make_room(table: LiveTable, viewer: Viewer) -> None:
    table.lobby.role(viewer.token_hash)
    limits = table.context.limits
    alike = [other for other in table.audience.viewers if other.token_hash == viewer.token_hash]
    if viewer.token_hash is None:
        if len(alike) >= limits.watchers:
            full = trn(
                "This table has {count} watcher already.",
                "This table has {count} watchers already.",
                limits.watchers,
            )
            raise UnavailableError(Problem("too-many-watchers", full, Fix(tr("Try again later."))))
    elif len(alike) >= limits.sockets_a_seat:
        # The oldest is the likeliest to be dead, and a player must always get back to their seat.
        table.audience.viewers.remove(alike[0])
        crowded = tr("This seat is open in too many places: close some of them.")
        alike[0].dismiss(ConflictError(Problem("too-many-tabs", crowded)))
