"""Who is connected to a table, through this server and through others."""

from time import monotonic
from typing import Protocol

from cardwright.engine import Seat
from cardwright.messages import Reader
from cardwright.storage.notifications import Present, Said
from cardwright.web.tables.context import TableContext
from cardwright.web.tables.lobby import Role
from cardwright.web.tables.messages import HostChange, Message, Presence, encode


class Viewer(Protocol):
    token_hash: str | None
    role: Role
    reader: Reader

    def send(self, message: bytes) -> None:
        """Never waits."""

    def dismiss(self, error: Exception) -> None:
        """Say why, and close. The viewer leaves the table afterwards, never during this call."""


class Audience:
    __slots__ = (
        "_context",
        "_elsewhere",
        "_host_due",
        "_mine",
        "here",
        "next_host",
        "table_id",
        "viewers",
        "watchers",
    )

    def __init__(self, table_id: str, context: TableContext) -> None:
        self.table_id, self._context = table_id, context
        self.viewers: list[Viewer] = []
        self.here: list[Seat] = []
        self.watchers = 0
        self.next_host: Seat | None = None
        """While no host is connected, the seat that the role will pass to."""
        self._host_due = 0.0
        self._mine: Present | None = None
        self._elsewhere: dict[str, Present] = {}

    @property
    def leads(self) -> bool:
        """Of the servers with somebody at this table, one moves for its bots and runs its clock."""
        return bool(self.viewers) and all(self._context.store.server < other for other in self._elsewhere)

    @property
    def seconds_to_host_change(self) -> float:
        return max(0, self._host_due - monotonic())

    def tell(self, message: Message) -> None:
        """For a message that has no words, and so is the same in every language."""
        self.relay(encode(message))

    def relay(self, message: bytes) -> None:
        for viewer in self.viewers:
            viewer.send(message)

    def tell_everywhere(self, message: Message) -> None:
        self.tell(message)
        self._context.store.publish(Said(self.table_id, encode(message).decode()))

    def recount(self, newcomer: Viewer | None = None) -> None:
        """Call it when the viewers here, or their roles, have changed."""
        before, roles = self._mine, [viewer.role for viewer in self.viewers]
        seats = sorted({seat for seat, _ in roles if seat is not None})
        watchers = sum(seat is None for seat, _ in roles)
        mine = Present(self.table_id, tuple(seats), watchers, any(host for _, host in roles))
        self._mine = mine if roles else None
        if self._mine != before:
            self.announce(asking=before is None)
        if not self._merge() and newcomer:
            newcomer.send(encode(self._presence()))

    def announce(self, *, asking: bool) -> None:
        mine = self._mine or Present(self.table_id, (), 0, False)
        self._context.store.publish(Present(mine.table, mine.seats, mine.watchers, mine.host, asking))

    def receive(self, server: str, notice: Present) -> None:
        if notice.seats or notice.watchers:
            self._elsewhere[server] = notice
        else:
            self._elsewhere.pop(server, None)
        if notice.asks and self._mine:
            self.announce(asking=False)
        self._merge()

    def lose(self, server: str) -> bool:
        """Whether anybody was connected through it."""
        lost = self._elsewhere.pop(server, None) is not None
        self._merge()
        return lost

    def _presence(self) -> Presence:
        seat = self.next_host
        change = None if seat is None else HostChange(seat, round(self.seconds_to_host_change, 1))
        return Presence(self.here, self.watchers, change)

    def _merge(self) -> bool:
        """Add up every server's part, and tell the viewers if that changes anything."""
        parts = [part for part in (self._mine, *self._elsewhere.values()) if part]
        here = sorted({seat for part in parts for seat in part.seats})
        next_host = here[0] if here and not any(part.host for part in parts) else None
        merged = (here, sum(part.watchers for part in parts), next_host)
        if merged == (self.here, self.watchers, self.next_host):
            return False
        if self.next_host is None:
            self._host_due = monotonic() + self._context.timeouts.absent_host
        self.here, self.watchers, self.next_host = merged
        self.tell(self._presence())
        return True
