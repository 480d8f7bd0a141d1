"""The move log. Rows are only ever added, and the key (table, seq) settles who was first."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, literal, select
from sqlalchemy.exc import IntegrityError

from cardwright.storage.batches import BatchStatement
from cardwright.storage.database import Database
from cardwright.storage.notifications import Changed
from cardwright.storage.schema import moves, tables

_APPEND_ALL = BatchStatement("INSERT INTO moves (table_id, seq, step) {rows}")


class LoggedMove(NamedTuple):
    table: str
    seq: int
    step: str


class MoveLog:
    def __init__(self, database: Database) -> None:
        self._database = database

    def append(self, batch: Sequence[LoggedMove]) -> list[bool]:
        """Commit them together. False marks one whose place was taken, or whose table is gone."""
        database = self._database
        # Servers that lock rows in the same order cannot deadlock.
        ordered = sorted(batch)
        try:
            with database.writing() as connection:
                _APPEND_ALL.run(connection, ordered)
                self._announce(connection, ordered)
        except IntegrityError:
            with database.writing() as connection:
                places = sorted(range(len(batch)), key=batch.__getitem__)
                kept = {place for place in places if self._append_one(connection, batch[place])}
                self._announce(connection, [batch[place] for place in kept])
            return [place in kept for place in range(len(batch))]
        return [True] * len(batch)

    def _append_one(self, connection: Connection, move: LoggedMove) -> bool:
        row = select(tables.c.id, literal(move.seq), literal(move.step)).where(tables.c.id == move.table)
        row = row.with_for_update(read=True, key_share=True)
        insert = self._database.insert(moves).from_select(list(moves.c), row).on_conflict_do_nothing()
        return connection.scalar(insert.returning(moves.c.seq)) is not None

    def _announce(self, connection: Connection, kept: Sequence[LoggedMove]) -> None:
        if self._database.shared and kept:
            self._database.announce(connection, [Changed(move.table) for move in kept])
