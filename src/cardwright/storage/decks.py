"""Decks and their versions. A version never changes, so a game can keep the one that it began with."""

import hashlib
import time
import zlib
from dataclasses import dataclass, replace

import msgspec
from msgspec import Struct
from sqlalchemy import Connection, delete, exists, func, insert, select, update

from cardwright.deck import Deck
from cardwright.memo import remembered
from cardwright.messages import Problem, Text
from cardwright.storage.database import Database
from cardwright.storage.json_parts import GAP, compressed, encoded, list_parts, with_gaps_filled
from cardwright.storage.notifications import DeckErased
from cardwright.storage.pictures import drop_unused, pictures_of
from cardwright.storage.schema import (
    deck_versions,
    decks,
    drafts,
    edit_tokens,
    picture_uses,
    pictures,
    tables,
)


class DeckVersion(Struct, frozen=True):
    deck: Deck
    problems: tuple[Problem, ...] = ()
    pictures: dict[str, str] = {}
    """The hash of each picture that the deck names: add them to the PictureStore first."""


@dataclass(frozen=True, slots=True)
class StoredDeck:
    id: str
    token_hash: str | None
    version: str
    """The latest."""
    revision: int
    """Counts its saves."""


class EncodedVersion:
    """Made before its transaction begins, so that moves are not kept waiting."""

    def __init__(self, content: DeckVersion, salt: str = "") -> None:
        deck, hashes = content.deck, content.pictures
        parts = with_gaps_filled(
            DeckVersion(replace(deck, cards=GAP), content.problems, GAP),
            list_parts(deck.cards, "cards"),
            [remembered(_encoded_pictures, list(hashes), list(hashes.values()))],
        )
        digest = hashlib.sha256()
        for part in (*parts, salt.encode(errors="replace")):
            digest.update(part)
        self.name = digest.hexdigest()[:20]
        self._data, self._pictures = compressed(parts, "version"), set(hashes.values())

    def add(self, database: Database, connection: Connection, deck_id: str) -> None:
        key = {"deck_id": deck_id, "version": self.name}
        row = key | {"saved_at": int(time.time()), "size": len(self._data), "content": self._data}
        add = database.insert(deck_versions).on_conflict_do_nothing().returning(deck_versions.c.size)
        if connection.scalar(add, row) and self._pictures:
            connection.execute(insert(picture_uses), [key | {"hash": name} for name in self._pictures])


def version_json(content: bytes) -> bytes:
    """From what is stored, which release 0.1 did not compress."""
    return content if content.startswith(b"{") else zlib.decompress(content)


def _encoded_pictures(sources: list[str], hashes: list[str]) -> bytes:
    return encoded(dict(zip(sources, hashes, strict=True)))


class DeckStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, deck_id: str, token_hash: str | None, content: DeckVersion, salt: str = "") -> str:
        """Returns the version's name: a hash of its content, and of `salt` for what that leaves out.

        A deck with no token is served from disk, and is added again each time that it is read.
        """
        version = EncodedVersion(content, salt)
        row = {"id": deck_id, "token_hash": token_hash, "version": version.name, "revision": 0}
        with self._database.writing() as connection:
            connection.execute(self._database.insert(decks).on_conflict_do_nothing(), row)
            version.add(self._database, connection, deck_id)
        return version.name

    def find(self, deck_id: str) -> StoredDeck | None:
        with self._database.reading() as connection:
            row = connection.execute(select(decks).where(decks.c.id == deck_id)).first()
        return StoredDeck(**row._asdict()) if row else None

    def editable(self) -> list[tuple[StoredDeck, int]]:
        """Each with the time when its latest version was first saved, the most recent first."""
        latest = (deck_versions.c.deck_id == decks.c.id) & (deck_versions.c.version == decks.c.version)
        query = select(decks, deck_versions.c.saved_at).join(deck_versions, latest)
        query = query.where(decks.c.token_hash.is_not(None)).order_by(deck_versions.c.saved_at.desc())
        with self._database.reading() as connection:
            return [(StoredDeck(*row[:-1]), row.saved_at) for row in connection.execute(query)]

    def change_token(self, deck_id: str, token_hash: str) -> None:
        with self._database.writing() as connection:
            connection.execute(update(decks).filter_by(id=deck_id).values(token_hash=token_hash))
            connection.execute(delete(edit_tokens).filter_by(deck_id=deck_id))

    def read(self, deck_id: str, version: str) -> DeckVersion | None:
        query = select(deck_versions.c.content).filter_by(deck_id=deck_id, version=version)
        with self._database.reading() as connection:
            data = connection.scalar(query)
        if data is None:
            return None
        return msgspec.json.decode(version_json(data), type=DeckVersion, dec_hook=Text.restore)

    def versions(self, deck_id: str) -> list[str]:
        """Oldest first."""
        query = select(deck_versions.c.version).filter_by(deck_id=deck_id).order_by(deck_versions.c.saved_at)
        with self._database.reading() as connection:
            return list(connection.scalars(query))

    def erase(self, deck_id: str) -> None:
        """For good: its versions, its games, and those of its pictures that no other deck uses."""
        with self._database.writing() as connection:
            used = pictures_of(connection, deck_id)
            connection.execute(delete(decks).where(decks.c.id == deck_id))
            drop_unused(connection, pictures.c.hash.in_(used))
            self._database.announce(connection, [DeckErased(deck_id)])
        self._database.scrub()

    def drop_old_versions(self, saved_before: float) -> None:
        """Those of editable decks that are neither the latest nor on a table."""
        old = deck_versions.c
        superseded = exists().where(
            decks.c.id == old.deck_id, decks.c.token_hash.is_not(None), decks.c.version != old.version
        )
        played = exists().where(tables.c.deck_id == old.deck_id, tables.c.version == old.version)
        with self._database.writing() as connection:
            connection.execute(delete(deck_versions).where(old.saved_at < saved_before, superseded, ~played))

    def bytes_used(self) -> int:
        """By all decks and pictures."""
        with self._database.reading() as connection:
            kinds = (deck_versions, drafts, pictures)
            sums = [connection.scalar(select(func.sum(kind.c.size))) for kind in kinds]
        return sum(total or 0 for total in sums)
