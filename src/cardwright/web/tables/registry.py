"""The tables that are in memory: opening them, loading them when asked for, and unloading idle ones."""

import asyncio
from collections.abc import Container
from random import Random
from time import monotonic, time

from cardwright.deck import Deck
from cardwright.hosting.decks import DeckRegistry
from cardwright.hosting.errors import NO_DECK, NotFoundError, UnavailableError
from cardwright.hosting.loaded_deck import LoadedDeck
from cardwright.hosting.tasks import Once
from cardwright.hosting.tokens import may_be_id, new_code, new_id
from cardwright.messages import Fix, Problem, tr
from cardwright.storage import StoredTable
from cardwright.web.tables.context import TableContext
from cardwright.web.tables.live_game import LiveGame
from cardwright.web.tables.lobby import Lobby
from cardwright.web.tables.table import NO_TABLE, LiveTable

_TRIES_AT_A_CODE = 5
_TOO_MANY = Problem(
    "too-many-tables", tr("This server holds as many tables as it may."), Fix(tr("Try again another day."))
)
_DECK_DELETED = Problem(
    "table-deck-deleted", tr("This table has gone: its deck was deleted, or a card in it.")
)


class TableRegistry:
    def __init__(self, context: TableContext, decks: DeckRegistry) -> None:
        self.context, self._decks = context, decks
        self.live: dict[str, LiveTable] = {}
        self.stored_count = 0
        """Counted afresh at each housekeeping, since other servers add to it too."""
        self._loading: Once[LiveTable] = Once()

    async def table(self, table_id: str) -> LiveTable:
        table = self.live.get(table_id)
        if table is None or table.retired:
            table = await self._loading.get(table_id, lambda: self._load(table_id))
        table.used = monotonic()
        return table

    async def open(self, loaded: LoadedDeck, lobby: Lobby, table_id: str | None = None) -> LiveTable:
        """A new table, or the one that has this id already."""
        if self.stored_count >= self.context.limits.tables:
            raise UnavailableError(_TOO_MANY)
        store = self.context.store
        for _ in range(_TRIES_AT_A_CODE):
            stored = StoredTable(table_id or new_id(), new_code(), loaded.id, loaded.version, lobby.to_json())
            if await asyncio.to_thread(store.tables.add, stored):
                self.stored_count += 1
                return self.live.setdefault(stored.id, LiveTable(stored, loaded, self.context))
            if table_id and await store.read(table_id):
                return await self.table(table_id)
        raise NotFoundError(NO_DECK)

    async def latest(self, loaded: LoadedDeck) -> LoadedDeck:
        """Of the same deck. One that is no longer named to `serve` has none newer."""
        try:
            return await self._decks.loaded(loaded.id)
        except NotFoundError:
            return loaded

    def close_tables_of(self, deck_id: str, but_for: Container[str] = ()) -> None:
        """`but_for` are versions of it that stay."""
        for table in list(self.live.values()):
            if table.loaded.id == deck_id and table.loaded.version not in but_for:
                self._unload(table, _DECK_DELETED)

    def unload_idle(self) -> None:
        before = monotonic() - self.context.timeouts.idle_table
        for table in list(self.live.values()):
            if table.used < before and not table.audience.viewers and not table.lock.locked():
                self._unload(table, NO_TABLE)

    async def expire_old(self) -> None:
        tables, lifetime = self.context.store.tables, self.context.timeouts.old_table
        # Noting each move would double the writes. To a hundredth of a lifetime is near enough.
        due = [table for table in self.live.values() if table.marked_used_at < time() - lifetime / 100]
        await asyncio.to_thread(tables.mark_used, [table.id for table in due])
        for table in due:
            table.marked_used_at = time()
        await asyncio.to_thread(tables.expire, time() - lifetime)
        self.stored_count = await asyncio.to_thread(tables.count)

    def _unload(self, table: LiveTable, reason: Problem) -> None:
        del self.live[table.id]
        table.retire(NotFoundError(reason))

    async def _load(self, table_id: str) -> LiveTable:
        self.live.pop(table_id, None)
        stored = await self.context.store.read(table_id) if may_be_id(table_id) else None
        if stored is None:
            raise NotFoundError(NO_TABLE)
        loaded = await self._decks.loaded(stored.deck_id, stored.version)
        game = await self.context.pool.run(_resume, loaded.deck, stored, self.context.generator())
        return self.live.setdefault(table_id, LiveTable(stored, loaded, self.context, game))


def _resume(deck: Deck, stored: StoredTable, generator: Random) -> LiveGame | None:
    lobby = Lobby.from_json(stored.lobby)
    steps = list(map(lobby.spec.read_step, stored.steps))
    return LiveGame.resume(deck, lobby, steps, generator) if lobby.dealt else None
