"""The other servers on the same database: acting on what they send, and noticing when one has died."""

import asyncio
from time import monotonic

from cardwright.hosting.decks import DeckRegistry
from cardwright.hosting.tasks import RETRY_SECONDS, in_background
from cardwright.storage import Database, StorageError
from cardwright.storage.listener import Listener
from cardwright.storage.notifications import Alive, Changed, ClockSet, DeckErased, Notification, Present, Said
from cardwright.web.tables.registry import TableRegistry
from cardwright.web.tables.table import LiveTable

_BEATS_MISSED = 4


class Cluster:
    def __init__(self, database: Database, tables: TableRegistry, decks: DeckRegistry) -> None:
        self._database, self._tables, self._decks = database, tables, decks
        self._last_heard: dict[str, float] = {}

    async def run(self) -> None:
        call = asyncio.get_running_loop().call_soon_threadsafe
        listener = Listener(
            self._database, lambda server, items: call(self._hear, server, items), lambda: call(self._resync)
        )
        listener.start()
        context = self._tables.context
        try:
            while True:
                context.store.publish(Alive())
                await asyncio.sleep(context.timeouts.silent_server / _BEATS_MISSED)
                self._drop_silent_servers(monotonic() - context.timeouts.silent_server)
        finally:
            await asyncio.to_thread(listener.stop)

    def _hear(self, server: str, items: list[Notification]) -> None:
        if server not in self._last_heard:
            # Each of us may have dropped the other as silent.
            self._request_presence()
        self._last_heard[server] = monotonic()
        for notice in items:
            if isinstance(notice, DeckErased):
                self._tables.close_tables_of(notice.deck, notice.but_for)
                in_background(self._decks.forget(notice.deck, notice.but_for))
            elif not isinstance(notice, Alive) and (table := self._tables.live.get(notice.table)):
                in_background(
                    _catch_up(table) if isinstance(notice, Changed) else _apply(table, server, notice)
                )

    def _resync(self) -> None:
        for table in self._tables.live.values():
            in_background(_catch_up(table))
        self._request_presence()

    def _request_presence(self) -> None:
        for table in self._tables.live.values():
            if table.audience.viewers:
                table.audience.announce(asking=True)

    def _drop_silent_servers(self, since: float) -> None:
        for server in [server for server, heard in self._last_heard.items() if heard < since]:
            del self._last_heard[server]
            for table in self._tables.live.values():
                if table.audience.lose(server):
                    table.timer.allow_grace()
                    table.review()


async def _catch_up(table: LiveTable) -> None:
    """It keeps trying: whoever is to move next would otherwise never hear that it is their turn."""
    while not table.retired:
        try:
            async with table.lock:
                await table.catch_up()
                return
        except StorageError:
            await asyncio.sleep(RETRY_SECONDS)


async def _apply(table: LiveTable, server: str, notice: Present | ClockSet | Said) -> None:
    # The lock is first come, first served, so a clock is never heard before the move that started it.
    async with table.lock:
        match notice:
            case Present():
                table.audience.receive(server, notice)
                table.review()
                if notice.asks:
                    table.timer.share()
            case ClockSet():
                table.follow_clock(notice)
            case Said():
                table.audience.relay(notice.message.encode())
