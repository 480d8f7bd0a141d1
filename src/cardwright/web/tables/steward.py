"""What happens at a table without anybody asking: bots move, the clock runs, the host's role passes on."""

import asyncio
import weakref
from typing import TYPE_CHECKING

from cardwright.engine import Match, Move, Seat, SeatedBot
from cardwright.errors import CardwrightError
from cardwright.hosting.tasks import RETRY_SECONDS, in_background, log
from cardwright.storage.news import ClockSet
from cardwright.web.tables.arranging import pass_host_to
from cardwright.web.tables.clock import Clock
from cardwright.web.tables.lobby import Lobby
from cardwright.web.tables.messages import ClockMessage, TimedOut

if TYPE_CHECKING:
    from cardwright.web.tables.table import LiveTable

STAND_IN = "casual"


class Steward:
    def __init__(self, table: "LiveTable") -> None:
        # Weak, so that a table that is put away is freed at once, and not at the next full collection.
        self._weak_table = weakref.ref(table)
        # As committed: the game itself may be a move ahead.
        self._seq, self._turn = (table.play.seq, table.play.turn) if table.play else (0, None)
        self._clock = Clock()
        self._moving = self._stopped = False
        self._bots: dict[Seat, SeatedBot] = {}
        self._bots_match: Match | None = None
        self._succession: asyncio.TimerHandle | None = None
        if table.play:
            self._clock.allow_grace(table.context.timeouts.grace)

    @property
    def _table(self) -> "LiveTable":
        table = self._weak_table()
        assert table, "A table stops its steward before it goes."
        return table

    def new_turn(self, seq: int, turn: Seat | None) -> None:
        self._seq, self._turn = seq, None if self._stopped else turn
        if self._clock.set_for:
            self._clock.stop()
        self._review()

    def review_company(self) -> None:
        """Call it when the lobby, or who is connected, has changed."""
        if self._stopped:
            return
        self._review()
        if not self._wants_a_host():
            self._cancel_succession()
        elif self._succession is None:
            wait = self._table.context.timeouts.absent_host
            self._succession = asyncio.get_running_loop().call_later(wait, self._pass_host)

    def allow_grace(self) -> None:
        self._clock.allow_grace(self._table.context.timeouts.grace)

    def clock_message(self) -> ClockMessage | None:
        return ClockMessage(self._seq, self._turn, self._clock.seconds_left) if self._clock.set_for else None

    def share_clock(self) -> None:
        if self._clock.set_for and self._table.audience.leads:
            self._table.context.store.publish(ClockSet(self._table.id, self._seq, self._clock.seconds_left))

    def follow_clock(self, news: ClockSet) -> None:
        seconds = self._table.lobby.turn_seconds
        if seconds and news.seq == self._seq and not self._table.audience.leads:
            self._start_clock(seconds, news.seconds)

    def stop(self) -> None:
        self._turn, self._stopped = None, True
        self._clock.stop()
        self._cancel_succession()

    def _review(self) -> None:
        table, clock = self._table, self._clock
        seconds = table.lobby.turn_seconds
        if seconds and self._waits_for_a_person() and table.audience.presence.here:
            if clock.set_for != (self._seq, seconds) and table.audience.leads:
                self._start_clock(seconds)
                self.share_clock()
        elif clock.set_for:
            clock.stop()
            table.audience.tell(ClockMessage(self._seq, self._turn, None))
        if not self._moving and self._bot_is_due():
            self._moving = True
            in_background(self._move_for_bots(self._table))

    def _start_clock(self, seconds: int, left: float | None = None) -> None:
        self._clock.start(self._seq, seconds, self._review, left)
        self._table.audience.tell(ClockMessage(self._seq, self._turn, self._clock.seconds_left))

    def _waits_for_a_person(self) -> bool:
        sitter = None if self._turn is None else self._table.lobby.seats[self._turn]
        return sitter is not None and not (sitter.bot or sitter.stand_in)

    def _bot_is_due(self) -> bool:
        if self._turn is None:
            return False
        table = self._table
        sitter, audience = table.lobby.seats[self._turn], table.audience
        # With every player gone, stand-ins would only finish the game behind their backs.
        due = sitter.bot or (sitter.stand_in and audience.presence.here) or self._clock.run_out
        return bool(due) and audience.leads

    async def _move_for_bots(self, table: "LiveTable") -> None:
        try:
            while self._bot_is_due():
                try:
                    async with table.lock:
                        if self._turn is not None and self._bot_is_due():
                            await self._move_for(self._turn)
                except CardwrightError:
                    await asyncio.sleep(RETRY_SECONDS)
        except Exception as fault:
            table.retire(fault)
            raise
        finally:
            self._moving = False

    async def _move_for(self, seat: Seat) -> None:
        table, timed_out = self._table, self._waits_for_a_person()
        move = await table.context.thinking.run(self._choose, table.match, seat)
        if await table.commit(table.match.play(seat, move)) and timed_out:
            table.audience.tell_everywhere(TimedOut(seat))

    def _choose(self, match: Match, seat: Seat) -> Move:
        if match is not self._bots_match:
            self._bots, self._bots_match = {}, match
        try:
            if seat not in self._bots:
                make = match.rules.spec.bot(self._table.lobby.seats[seat].bot or STAND_IN)
                self._bots[seat] = SeatedBot(match, seat, make)
            return self._bots[seat].choose()
        except Exception:  # noqa: BLE001 - the people at the table would wait for ever
            log.exception("A bot failed, so its first legal move is made")
            return match.legal_moves()[0]

    def _wants_a_host(self) -> bool:
        audience = self._table.audience
        return bool(audience.presence.here) and not audience.has_host and audience.leads

    def _pass_host(self) -> None:
        def edit(lobby: Lobby) -> Lobby:
            return (
                pass_host_to(lobby, self._table.audience.presence.here[0]) if self._wants_a_host() else lobby
            )

        self._succession = None
        in_background(self._table.change(edit)).add_done_callback(lambda _: self.review_company())

    def _cancel_succession(self) -> None:
        if self._succession:
            self._succession.cancel()
            self._succession = None
