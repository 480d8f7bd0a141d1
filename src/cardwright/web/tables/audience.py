"""Who is connected to a table, through this server and through others."""

from typing import Protocol

from cardwright.engine import Seat
from cardwright.storage.news import Present, Said
from cardwright.web.tables.lobby import Role
from cardwright.web.tables.messages import Message, Presence, encode
from cardwright.web.tables.store import AsyncTableStore


class Viewer(Protocol):
    token_hash: str | None
    role: Role

    def send(self, message: bytes) -> None:
        """Never waits."""

    def dismiss(self, error: Exception) -> None:
        """Say why, and close. The viewer leaves the table afterwards, never during this call."""


class Audience:
    __slots__ = ("_elsewhere", "_mine", "_store", "_table", "presence", "viewers")

    def __init__(self, table: str, store: AsyncTableStore) -> None:
        self._table, self._store = table, store
        self.viewers: list[Viewer] = []
        self.presence = Presence([], 0)
        self._mine: Present | None = None
        self._elsewhere: dict[str, Present] = {}

    @property
    def leads(self) -> bool:
        """Of the servers with somebody at this table, one moves for its bots and runs its clock."""
        return bool(self.viewers) and all(self._store.server < other for other in self._elsewhere)

    @property
    def has_host(self) -> bool:
        return any(part.host for part in self._parts())

    def has(self, seat: Seat) -> bool:
        return seat in self.presence.here

    def tell(self, message: Message) -> None:
        self.relay(encode(message))

    def relay(self, message: bytes) -> None:
        for viewer in self.viewers:
            viewer.send(message)

    def tell_everywhere(self, message: Message) -> None:
        self.tell(message)
        self._store.publish(Said(self._table, encode(message).decode()))

    def recount(self, newcomer: Viewer | None = None) -> None:
        """Call it when the viewers here, or their roles, have changed."""
        before, roles = self._mine, [viewer.role for viewer in self.viewers]
        seats = sorted({seat for seat, _ in roles if seat is not None})
        watchers = sum(seat is None for seat, _ in roles)
        mine = Present(self._table, tuple(seats), watchers, any(host for _, host in roles))
        self._mine = mine if roles else None
        if self._mine != before:
            self.announce(asking=before is None)
        if not self._merge() and newcomer:
            newcomer.send(encode(self.presence))

    def announce(self, *, asking: bool) -> None:
        mine = self._mine or Present(self._table, (), 0, False)
        self._store.publish(Present(mine.table, mine.seats, mine.watchers, mine.host, asking))

    def hear(self, server: str, news: Present) -> None:
        if news.seats or news.watchers:
            self._elsewhere[server] = news
        else:
            self._elsewhere.pop(server, None)
        if news.asks and self._mine:
            self.announce(asking=False)
        self._merge()

    def lose(self, server: str) -> bool:
        """Whether anybody was connected through it."""
        lost = self._elsewhere.pop(server, None) is not None
        self._merge()
        return lost

    def _parts(self) -> list[Present]:
        return [part for part in (self._mine, *self._elsewhere.values()) if part]

    def _merge(self) -> bool:
        parts = self._parts()
        here = sorted({seat for part in parts for seat in part.seats})
        before, self.presence = self.presence, Presence(here, sum(part.watchers for part in parts))
        if self.presence != before:
            self.tell(self.presence)
        return self.presence != before
