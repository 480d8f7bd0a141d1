"""Tables: each has a lobby that is replaced whole, and a log of moves."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, field

from sqlalchemy import bindparam, delete, func, insert, select, update
from sqlalchemy.exc import IntegrityError

from cardwright.storage.batches import BatchStatement
from cardwright.storage.database import Database
from cardwright.storage.notifications import Changed
from cardwright.storage.schema import moves, tables

_AT_ONCE = 200
_REPLACE_LOBBY = update(tables).where(
    tables.c.id == bindparam("table"), tables.c.revision == bindparam("seen")
)
# One statement, so that the lobby and the steps are of the same moment.
_READ_ALL = BatchStatement(
    "SELECT wanted.seq, moves.step, id, code, deck_id, version, lobby, revision, used_at "
    "FROM ({rows}) AS wanted JOIN tables ON tables.id = wanted.table_id "
    "LEFT JOIN moves ON moves.table_id = wanted.table_id AND moves.seq >= wanted.seq ORDER BY moves.seq"
)


@dataclass(frozen=True, slots=True)
class StoredTable:
    id: str
    code: str
    deck_id: str
    version: str
    lobby: str
    revision: int = 0
    """Counts the lobby's changes."""
    used_at: int = field(default_factory=lambda: int(time.time()))
    steps: list[str] = field(default_factory=list)


class TableStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, table: StoredTable) -> bool:
        """False if its id or code is taken, or its deck is gone."""
        row = {column.name: getattr(table, column.name) for column in tables.c}
        try:
            with self._database.writing() as connection:
                connection.execute(insert(tables), row)
        except IntegrityError:
            return False
        return True

    def read(self, wanted: Sequence[tuple[str, int]]) -> list[StoredTable | None]:
        """For each id and seq, the table with its steps from that one on."""
        with self._database.reading() as connection:
            rows = _READ_ALL.run(connection, list(set(wanted))).all()
        found: dict[tuple[str, int], StoredTable] = {}
        for first, step, *table in rows:
            if (key := (table[0], first)) not in found:
                found[key] = StoredTable(*table)
            if step is not None:
                found[key].steps.append(step)
        return [found.get(key) for key in wanted]

    def id_for(self, code: str) -> str | None:
        with self._database.reading() as connection:
            found: str | None = connection.scalar(select(tables.c.id).where(tables.c.code == code))
        return found

    def replace_lobby(self, table: str, revision: int, lobby: str, deal: str | None = None) -> bool:
        """False if it has changed since `revision`. `deal` becomes step 0 in the same transaction."""
        change = {"lobby": lobby, "revision": revision + 1, "used_at": int(time.time())}
        with self._database.writing() as connection:
            if not connection.execute(_REPLACE_LOBBY, change | {"table": table, "seen": revision}).rowcount:
                return False
            if deal is not None:
                connection.execute(insert(moves), {"table_id": table, "seq": 0, "step": deal})
            self._database.announce(connection, [Changed(table)])
        return True

    def mark_used(self, ids: Sequence[str]) -> None:
        for start in range(0, len(ids), _AT_ONCE):
            some = tables.c.id.in_(ids[start : start + _AT_ONCE])
            with self._database.writing() as connection:
                connection.execute(update(tables).where(some).values(used_at=int(time.time())))

    def expire(self, unused_since: float) -> None:
        """Delete them with their moves, a few at a time so that no move waits long."""
        old = select(tables.c.id).where(tables.c.used_at < unused_since).limit(_AT_ONCE)
        while True:
            with self._database.writing() as connection:
                if connection.execute(delete(tables).where(tables.c.id.in_(old))).rowcount < _AT_ONCE:
                    return
            time.sleep(0.01)

    def count(self) -> int:
        with self._database.reading() as connection:
            return connection.scalar(select(func.count()).select_from(tables)) or 0
