"""What somebody on a socket does at a table: arrive, move, leave."""

import asyncio
from time import monotonic

from cardwright.engine import OutOfTurnError, StaleMoveError
from cardwright.hosting.errors import ConflictError, UnavailableError
from cardwright.web.tables.arranging import welcome_back
from cardwright.web.tables.audience import Viewer
from cardwright.web.tables.describing import describe
from cardwright.web.tables.messages import MakeMove, encode
from cardwright.web.tables.table import PUT_AWAY, LiveTable

_TOLD_AT_ONCE = 100
"""More missed moves than this are put into words in a thread."""


async def arrive(table: LiveTable, viewer: Viewer, since: int | None) -> None:
    async with table.current():
        _make_room(table, viewer)
        await table.change_held(lambda lobby: welcome_back(lobby, viewer.token_hash))
        viewer.role = table.lobby.role(viewer.token_hash)
        state = None
        if play := table.play:
            first = since + 1 if since and since > 0 else 0
            if play.seq - first > _TOLD_AT_ONCE:
                state = await asyncio.to_thread(play.state, viewer.role.seat, first)
            else:
                state = play.state(viewer.role.seat, first)
        if table.retired:
            raise UnavailableError(PUT_AWAY)
        viewer.send(encode(describe(table, viewer.role)))
        table.audience.viewers.append(viewer)
        table.audience.recount(viewer)
        for message in (state, table.steward.clock_message()):
            if message:
                viewer.send(encode(message))
        table.steward.review_company()


async def move(table: LiveTable, viewer: Viewer, asked: MakeMove) -> None:
    async with table.lock:
        seat = viewer.role.seat
        if seat is None:
            raise OutOfTurnError("You are watching: take a seat to play.")
        if table.context.store.shared and (table.play is None or asked.seq > table.play.seq):
            await table.catch_up()
        match = table.match
        if not await table.commit(match.play(seat, match.rules.spec.read_move(asked.move), asked.seq)):
            raise StaleMoveError("Another move was made first: choose again.")


def leave(table: LiveTable, viewer: Viewer) -> None:
    if viewer in table.audience.viewers:
        table.audience.viewers.remove(viewer)
        table.used = monotonic()
        table.audience.recount()
        table.steward.review_company()


def _make_room(table: LiveTable, viewer: Viewer) -> None:
    table.lobby.role(viewer.token_hash)
    limits = table.context.limits
    alike = [other for other in table.audience.viewers if other.token_hash == viewer.token_hash]
    if viewer.token_hash is None:
        if len(alike) >= limits.watchers:
            raise UnavailableError(f"This table has {limits.watchers} watchers already: try again later.")
    elif len(alike) >= limits.sockets_a_seat:
        # The oldest is the likeliest to be dead, and a player must always get back to their seat.
        table.audience.viewers.remove(alike[0])
        alike[0].dismiss(ConflictError("This seat is open in too many places: close some of them."))
