"""The database: its transactions, and its failures in plain words."""

import logging
import math
import secrets
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from time import monotonic
from typing import TYPE_CHECKING, Self

from sqlalchemy import Connection, Engine, Table, exc, func, select

from cardwright.storage import migrations, notifications
from cardwright.storage.engines import engine_for, sqlite_file
from cardwright.storage.errors import NO_ROOM, STOPPING, UNREACHABLE, StorageError, unusable

if TYPE_CHECKING:
    from sqlalchemy.dialects import postgresql, sqlite

_SECONDS_BETWEEN_WARNINGS = 30


class Database:
    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.shared = engine.dialect.name == "postgresql"
        """Whether other servers may be using it, and can be notified through it."""
        self.server = secrets.token_hex(6)
        """What they know this one as."""
        self._file: Path | None = None
        self._one_writer = threading.Lock()
        self._stopping = False
        # A failure in opening is reported by whoever opens it.
        self._quiet_until = math.inf

    @classmethod
    def open(cls, address: str | Path) -> Self:
        """Connect, and create or upgrade the schema."""
        database = cls(engine_for(address))
        url = database.engine.url
        try:
            with database.writing() as connection:
                migrations.upgrade(connection)
        except StorageError as error:
            database.close()
            place = url.set(drivername="postgresql", query={}) if database.shared else url.database
            raise unusable(str(place), error.detail.rstrip(".") or error.problem.message) from error
        database._quiet_until = 0
        database._file = sqlite_file(address)
        return database

    def stop_writing(self) -> None:
        """Work that is still under way in a thread then gives up at its next write."""
        self._stopping = True

    def close(self) -> None:
        self.engine.dispose()

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        # SQLite would go on writing to a file that has been deleted, and every move would be lost.
        if self._file and not self._file.exists():
            raise self._failure(f"{self._file} is gone")
        try:
            with self.engine.connect() as connection:
                yield connection
        except (exc.IntegrityError, exc.DataError):
            raise
        except (exc.DBAPIError, exc.TimeoutError) as error:
            raise self._failure(str(getattr(error, "orig", error)).strip().partition("\n")[0]) from error

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """A transaction, which is on disk when the block ends."""
        if self._stopping:
            raise StorageError(STOPPING)
        if self.shared:
            with self.reading() as connection, connection.begin():
                yield connection
            return
        # Waiting here is fairer and quicker than SQLite's own sleeping and trying again.
        with self._one_writer, self.reading() as connection, connection.begin():
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection

    def check(self) -> None:
        """Raise StorageError unless it answers."""
        with self.reading() as connection:
            connection.execute(select(1))

    def insert(self, table: Table) -> "postgresql.Insert | sqlite.Insert":
        """An INSERT that can be told what to do on a conflict."""
        if self.shared:
            from sqlalchemy.dialects import postgresql

            return postgresql.insert(table)
        from sqlalchemy.dialects import sqlite

        return sqlite.insert(table)

    def announce(self, connection: Connection, items: Sequence[notifications.Notification]) -> None:
        """Tell the other servers, if and when this transaction commits."""
        if self.shared:
            for payload in notifications.payloads(self.server, items):
                connection.execute(select(func.pg_notify(notifications.CHANNEL, payload)))

    def scrub(self) -> None:
        """Leave no copy of deleted rows in SQLite's write-ahead log."""
        if not self.shared:
            with suppress(StorageError), self._one_writer, self.reading() as connection:
                connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")

    def _failure(self, detail: str) -> StorageError:
        if monotonic() > self._quiet_until:
            self._quiet_until = monotonic() + _SECONDS_BETWEEN_WARNINGS
            logging.getLogger("cardwright").warning("The database failed, so moves are refused: %s", detail)
        return StorageError(
            NO_ROOM if "disk is full" in detail or "No space left" in detail else UNREACHABLE, detail
        )
