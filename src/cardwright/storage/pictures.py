"""Pictures, stored once each under the hash of their content."""

import hashlib
import time
from collections.abc import Collection

from sqlalchemy import Column, ColumnElement, Connection, delete, exists, select

from cardwright.storage.database import Database
from cardwright.storage.schema import draft_pictures, metadata, pictures


class PictureStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, data: bytes) -> str:
        """Returns its hash. Each has a transaction to itself, so that moves get their turn between them.

        Until a deck version names it, it lasts only as long as `drop_unused` allows.
        """
        name, now = hashlib.sha256(data).hexdigest(), int(time.time())
        insert = self._database.insert(pictures).values(hash=name, saved_at=now, size=len(data), data=data)
        with self._database.writing() as connection:
            connection.execute(insert.on_conflict_do_update(index_elements=["hash"], set_={"saved_at": now}))
        return name

    def read(self, name: str) -> bytes | None:
        with self._database.reading() as connection:
            data: bytes | None = connection.scalar(select(pictures.c.data).where(pictures.c.hash == name))
        return data

    def discard(self, names: Collection[str]) -> None:
        """Those of them that nothing uses."""
        with self._database.writing() as connection:
            drop_unused(connection, pictures.c.hash.in_(names))

    def drop_unused(self, saved_before: float) -> None:
        """Those that were sent to a deck and never put on a card go too."""
        old = pictures.c.saved_at < saved_before
        expired = exists().where(pictures.c.hash == draft_pictures.c.hash, old)
        with self._database.writing() as connection:
            connection.execute(delete(draft_pictures).where(~draft_pictures.c.placed, expired))
            drop_unused(connection, old)


def drop_unused(connection: Connection, among: ColumnElement[bool]) -> None:
    unused = [~exists().where(column == pictures.c.hash) for column in _users()]
    connection.execute(delete(pictures).where(among, *unused))


def pictures_of(connection: Connection, deck_id: str) -> set[str]:
    """All that anything of this deck's uses."""
    queries = (select(column).where(column.table.c.deck_id == deck_id).distinct() for column in _users())
    return {name for query in queries for name in connection.scalars(query) if name}


def _users() -> list[Column[str]]:
    """The columns that keep a picture. Each is in a table that also has a `deck_id`."""
    keys = (key for table in metadata.tables.values() for key in table.foreign_keys)
    return [key.parent for key in keys if key.references(pictures)]
