"""The other servers on the same database: acting on their news, and noticing when one has died."""

import asyncio
from time import monotonic

from cardwright.hosting.decks import DeckRegistry
from cardwright.hosting.tasks import RETRY_SECONDS, in_background
from cardwright.storage import Database, StorageError
from cardwright.storage.listener import Listener
from cardwright.storage.news import Alive, Changed, ClockSet, DeckErased, News, Present, Said
from cardwright.web.tables.registry import TableRegistry
from cardwright.web.tables.table import LiveTable

_BEATS_MISSED = 4


class Cluster:
    def __init__(self, database: Database, tables: TableRegistry, decks: DeckRegistry) -> None:
        self._database, self._hall, self._decks = database, tables, decks
        self._last_heard: dict[str, float] = {}

    async def keep_in_touch(self) -> None:
        call = asyncio.get_running_loop().call_soon_threadsafe
        listener = Listener(
            self._database, lambda server, items: call(self._hear, server, items), lambda: call(self._resync)
        )
        listener.start()
        context = self._hall.context
        try:
            while True:
                context.store.publish(Alive())
                await asyncio.sleep(context.timeouts.silent_server / _BEATS_MISSED)
                self._lose_the_silent(monotonic() - context.timeouts.silent_server)
        finally:
            await asyncio.to_thread(listener.stop)

    def _hear(self, server: str, items: list[News]) -> None:
        if server not in self._last_heard:
            # It may have been given up for dead, and have given us up.
            self._ask_who_is_where()
        self._last_heard[server] = monotonic()
        for news in items:
            if isinstance(news, DeckErased):
                self._hall.close_tables_of(news.deck, news.but_for)
                in_background(self._decks.forget(news.deck, news.but_for))
            elif not isinstance(news, Alive) and (table := self._hall.live.get(news.table)):
                in_background(_catch_up(table) if isinstance(news, Changed) else _apply(table, server, news))

    def _resync(self) -> None:
        for table in self._hall.live.values():
            in_background(_catch_up(table))
        self._ask_who_is_where()

    def _ask_who_is_where(self) -> None:
        for table in self._hall.live.values():
            if table.audience.viewers:
                table.audience.announce(asking=True)

    def _lose_the_silent(self, since: float) -> None:
        for server in [server for server, heard in self._last_heard.items() if heard < since]:
            del self._last_heard[server]
            for table in self._hall.live.values():
                if table.audience.lose(server):
                    table.steward.allow_grace()
                    table.steward.review_company()


async def _catch_up(table: LiveTable) -> None:
    """It keeps trying: whoever is to move next would otherwise never hear that it is their turn."""
    while not table.retired:
        try:
            async with table.lock:
                await table.catch_up()
                return
        except StorageError:
            await asyncio.sleep(RETRY_SECONDS)


async def _apply(table: LiveTable, server: str, news: Present | ClockSet | Said) -> None:
    # The lock is first come, first served, so a clock is never heard before the move that started it.
    async with table.lock:
        match news:
            case Present():
                table.audience.hear(server, news)
                table.steward.review_company()
                if news.asks:
                    table.steward.share_clock()
            case ClockSet():
                table.steward.follow_clock(news)
            case Said():
                table.audience.relay(news.message.encode())
