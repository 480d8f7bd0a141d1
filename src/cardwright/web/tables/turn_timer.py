"""A table's turn timer. The leading server runs it, and the others follow."""

import asyncio
from collections.abc import Callable
from time import monotonic

from cardwright.engine import Seat
from cardwright.storage.notifications import ClockSet
from cardwright.web.tables.audience import Audience
from cardwright.web.tables.context import TableContext
from cardwright.web.tables.messages import ClockMessage


class TurnTimer:
    __slots__ = (
        "_alarm",
        "_audience",
        "_context",
        "_deadline",
        "_grace_ends",
        "_seconds",
        "expired",
        "seq",
        "turn",
    )

    def __init__(self, audience: Audience, context: TableContext) -> None:
        self._audience, self._context = audience, context
        self.seq = 0
        self.turn: Seat | None = None
        """As committed: the game itself may be a move ahead."""
        self.expired = False
        self._seconds: int | None = None
        """The table's seconds a turn, while the timer runs."""
        self._alarm: asyncio.TimerHandle | None = None
        self._deadline = self._grace_ends = 0.0

    def new_turn(self, seq: int, turn: Seat | None) -> None:
        self.seq, self.turn = seq, turn
        if self._alarm:
            self._cancel()

    def allow_grace(self) -> None:
        """Gives people time to reconnect before any turn's time starts to run."""
        self._cancel()
        self._grace_ends = monotonic() + self._context.timeouts.grace

    def run(self, seconds: int, on_expiry: Callable[[], None]) -> None:
        """Start this turn's time, unless it runs already or another server leads."""
        if self._seconds != seconds and self._audience.leads:
            self._start(seconds, seconds + max(0, self._grace_ends - monotonic()), on_expiry)
            self.share()

    def follow(self, notice: ClockSet, seconds: int, on_expiry: Callable[[], None]) -> None:
        if notice.seq == self.seq and not self._audience.leads:
            self._start(seconds, notice.seconds, on_expiry)

    def share(self) -> None:
        if self._alarm and self._audience.leads:
            self._context.store.publish(ClockSet(self._audience.table_id, self.seq, self._seconds_left()))

    def stop(self) -> None:
        if self._alarm:
            self._cancel()
            self._audience.tell(ClockMessage(self.seq, self.turn, None))

    def message(self) -> ClockMessage | None:
        return ClockMessage(self.seq, self.turn, self._seconds_left()) if self._alarm else None

    def _start(self, seconds: int, left: float, on_expiry: Callable[[], None]) -> None:
        self._cancel()
        self._seconds, self._deadline = seconds, monotonic() + left
        self._alarm = asyncio.get_running_loop().call_later(left, self._expire, on_expiry)
        self._audience.tell(ClockMessage(self.seq, self.turn, self._seconds_left()))

    def _expire(self, on_expiry: Callable[[], None]) -> None:
        self.expired = True
        on_expiry()

    def _cancel(self) -> None:
        if self._alarm:
            self._alarm.cancel()
        self._seconds, self._alarm, self.expired = None, None, False

    def _seconds_left(self) -> float:
        return round(max(0, self._deadline - monotonic()), 1)
