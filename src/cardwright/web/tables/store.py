"""The database as live tables use it: from the event loop, and in batches."""

import asyncio
from contextlib import suppress

import msgspec

from cardwright.engine import Step
from cardwright.storage import Database, LoggedMove, MoveLog, StorageError, StoredTable, TableStore
from cardwright.storage.notifications import Notification
from cardwright.web.tables.batcher import Batcher
from cardwright.web.tables.lobby import Lobby


class AsyncTableStore:
    def __init__(self, database: Database) -> None:
        self.shared, self.server = database.shared, database.server
        self.tables = TableStore(database)
        self._database = database
        self._appends = Batcher("moves", MoveLog(database).append)
        self._reads = Batcher("reads", self.tables.read)
        self._notifications = Batcher("notifications", self._announce)

    def append(self, table: str, seq: int, step: Step) -> asyncio.Future[bool]:
        """True once it is on disk; False if another server's move got there first."""
        return self._appends.submit(LoggedMove(table, seq, _text(step)))

    def read(self, table: str, first_step: int = 0) -> asyncio.Future[StoredTable | None]:
        return self._reads.submit((table, first_step))

    async def replace_lobby(self, table: str, revision: int, lobby: Lobby, deal: Step | None) -> bool:
        dealt = None if deal is None else _text(deal)
        return await asyncio.to_thread(self.tables.replace_lobby, table, revision, lobby.to_json(), dealt)

    def publish(self, notice: Notification) -> None:
        if self.shared:
            self._notifications.submit(notice)

    def close(self) -> None:
        for batcher in (self._appends, self._reads, self._notifications):
            batcher.close()

    def _announce(self, items: list[Notification]) -> list[Notification]:
        # What is lost here is said again when the database is back.
        with suppress(StorageError), self._database.writing() as connection:
            self._database.announce(connection, items)
        return items


def _text(step: Step) -> str:
    return msgspec.json.encode(step).decode()
