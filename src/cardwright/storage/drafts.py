"""What the studio edits: each deck's recent drafts, saved together with the version that each publishes."""

import zlib
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace

from sqlalchemy import Connection, delete, exists, insert, select, update

from cardwright.storage.database import Database
from cardwright.storage.decks import DeckVersion, EncodedVersion, StoredDeck
from cardwright.storage.json_parts import compressed
from cardwright.storage.notifications import DeckErased
from cardwright.storage.pictures import drop_unused, pictures_of
from cardwright.storage.schema import deck_versions, decks, draft_pictures, drafts, pictures, tables

_RECENT = 20
"""How many drafts and versions stay although nothing needs them: an open page may still be showing one."""
_MOST_NAMED = 300
"""As many versions as fit in one piece of news."""


@dataclass(frozen=True, slots=True)
class Revision:
    draft: Sequence[bytes]
    """In parts, of which an edit leaves most as they were."""
    pictures: Collection[str]
    """The hashes that the draft names."""
    published: DeckVersion
    needs: Collection[int] = ()
    """The earlier revisions that undo and redo can reach."""

    @property
    def size(self) -> int:
        return sum(map(len, self.draft))


class DraftStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def start(self, deck_id: str, token_hash: str, first: Revision) -> None:
        version = EncodedVersion(first.published)
        row = {"id": deck_id, "token_hash": token_hash, "version": version.name, "revision": 0}
        with self._database.writing() as connection:
            connection.execute(insert(decks), row)
            self._add(connection, StoredDeck(deck_id, token_hash, version.name, 0), first, version)

    def read(self, deck_id: str, revision: int) -> bytes | None:
        with self._database.reading() as connection:
            data = connection.scalar(select(drafts.c.content).filter_by(deck_id=deck_id, revision=revision))
        return None if data is None else zlib.decompress(data)

    def save(
        self, deck_id: str, after: int, revision: Revision, had: Collection[str] = ()
    ) -> StoredDeck | None:
        """None if somebody else has saved since revision `after`, whose draft `had` these pictures."""
        version = EncodedVersion(revision.published)
        with self._database.writing() as connection:
            if stored := _advance(connection, deck_id, after, version):
                self._add(connection, stored, revision, version, had)
                _prune(connection, stored, revision)
        return stored

    def purge(
        self,
        deck_id: str,
        after: int,
        revision: Revision,
        rewrite: Callable[[bytes], tuple[bytes, Collection[str]]],
        clean_versions: Collection[str],
    ) -> StoredDeck | None:
        """Save, and leave no trace of something: every version not named goes, with its games.

        `rewrite` gives an earlier draft without that thing, and the pictures that it still names.
        """
        version = EncodedVersion(revision.published)
        with self._database.writing() as connection:
            if not (stored := _advance(connection, deck_id, after, version)):
                return None
            had, named = pictures_of(connection, deck_id), set(revision.pictures)
            history = select(drafts.c.revision, drafts.c.content).filter_by(deck_id=deck_id)
            for number, content in connection.execute(history).all():
                draft, used = rewrite(zlib.decompress(content))
                named.update(used)
                earlier = update(drafts).filter_by(deck_id=deck_id, revision=number)
                connection.execute(earlier.values(_packed([draft])))
            self._add(connection, stored, revision, version)
            others = deck_versions.c.version.not_in([version.name, *clean_versions])
            connection.execute(delete(deck_versions).filter_by(deck_id=deck_id).where(others))
            unnamed = draft_pictures.c.hash.not_in(named)
            connection.execute(delete(draft_pictures).filter_by(deck_id=deck_id).where(unnamed))
            # One that has just left the draft may be on another card in an earlier one.
            connection.execute(
                update(draft_pictures).filter_by(deck_id=deck_id).values(revision=stored.revision)
            )
            drop_unused(connection, pictures.c.hash.in_(had))
            playing = select(tables.c.version).filter_by(deck_id=deck_id).distinct().limit(_MOST_NAMED)
            self._database.announce(connection, [DeckErased(deck_id, tuple(connection.scalars(playing)))])
        self._database.scrub()
        return stored

    def hold(self, deck: StoredDeck, names: Collection[str]) -> None:
        """Make stored pictures this deck's own, ahead of an edit. If no edit uses them, they expire."""
        with self._database.writing() as connection:
            if connection.scalar(select(decks.c.id).filter_by(id=deck.id)):
                self._hold(connection, deck, names, placed=False)

    def pictures(self, deck_id: str) -> set[str]:
        """All that are the deck's own."""
        with self._database.reading() as connection:
            return pictures_of(connection, deck_id)

    def _add(
        self,
        connection: Connection,
        deck: StoredDeck,
        revision: Revision,
        version: EncodedVersion,
        had: Collection[str] = (),
    ) -> None:
        version.add(self._database, connection, deck.id)
        row = {"deck_id": deck.id, "revision": deck.revision}
        connection.execute(insert(drafts), row | _packed(revision.draft))
        # A picture that stays is not written again. Its revision matters only once it has left the draft.
        has, last = set(revision.pictures), replace(deck, revision=deck.revision - 1)
        self._hold(connection, deck, has.difference(had), placed=True)
        self._hold(connection, last, set(had) - has, placed=True)

    def _hold(
        self, connection: Connection, deck: StoredDeck, names: Collection[str], *, placed: bool
    ) -> None:
        if names:
            add = self._database.insert(draft_pictures).on_conflict_do_update(
                index_elements=["deck_id", "hash"],
                set_={"revision": deck.revision} | ({"placed": True} if placed else {}),
            )
            row = {"deck_id": deck.id, "revision": deck.revision, "placed": placed}
            connection.execute(add, [row | {"hash": name} for name in names])


def _packed(draft: Sequence[bytes]) -> dict[str, object]:
    content = compressed(draft, "draft")
    return {"size": len(content), "content": content}


def _advance(connection: Connection, deck_id: str, after: int, version: EncodedVersion) -> StoredDeck | None:
    change = update(decks).filter_by(id=deck_id, revision=after)
    row = connection.execute(change.values(version=version.name, revision=after + 1).returning(decks)).first()
    return StoredDeck(**row._asdict()) if row else None


def _prune(connection: Connection, deck: StoredDeck, latest: Revision) -> None:
    recent, needs = deck.revision - _RECENT, latest.needs
    unneeded = (drafts.c.revision < recent, drafts.c.revision.not_in(needs))
    connection.execute(delete(drafts).filter_by(deck_id=deck.id).where(*unneeded))

    old = deck_versions.c
    newest = select(old.version).filter_by(deck_id=deck.id).order_by(old.saved_at.desc()).limit(_RECENT)
    kept = [deck.version, *connection.scalars(newest)]
    played = exists().where(tables.c.deck_id == old.deck_id, tables.c.version == old.version)
    connection.execute(
        delete(deck_versions).filter_by(deck_id=deck.id).where(old.version.not_in(kept), ~played)
    )

    own = draft_pictures.c.deck_id == deck.id
    stale = draft_pictures.c.revision < min([recent, *needs])
    if not (found := set(connection.scalars(select(draft_pictures.c.hash).where(own, stale)))):
        return
    if released := found.difference(latest.pictures):
        connection.execute(delete(draft_pictures).where(own, draft_pictures.c.hash.in_(released)))
        drop_unused(connection, pictures.c.hash.in_(released))
    connection.execute(update(draft_pictures).where(own, stale).values(revision=deck.revision))
