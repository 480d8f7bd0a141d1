"""All that is stored of one deck, apart from its games and jobs: read together, and added together."""

import zlib
from dataclasses import asdict, dataclass
from typing import Annotated, Any

from msgspec import Meta, Struct, structs
from sqlalchemy import Table, exc, insert, select

from cardwright.storage.database import Database
from cardwright.storage.decks import version_json
from cardwright.storage.members import Invitation, Member
from cardwright.storage.schema import (
    deck_versions,
    decks,
    draft_pictures,
    drafts,
    edit_tokens,
    invitations,
    members,
    picture_uses,
    pictures,
)

Hash = Annotated[str, Meta(pattern=r"^[0-9a-f]{64}\Z")]
_Revision = Annotated[int, Meta(ge=0, lt=2**31 - 1)]


class HeldPicture(Struct, frozen=True):
    hash: Hash
    revision: _Revision
    placed: bool


class DeckRecord(Struct, frozen=True):
    """Backups hold these as JSON, so a field is only ever added, with a default."""

    id: Annotated[str, Meta(pattern=r"^[0-9a-f]{24}\Z")]
    token_hash: Hash
    token: Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]{16,64}\Z")] | None
    revision: _Revision
    revisions: list[_Revision]
    """Of its drafts: the latest, and those of its undo history."""
    version: Annotated[str, Meta(pattern=r"^[0-9a-f]{20}\Z")]
    saved_at: Annotated[int, Meta(ge=0, lt=2**35)]
    version_pictures: list[Hash]
    draft_pictures: list[HeldPicture]
    members: list[Member]
    invitation: Invitation | None

    @property
    def pictures(self) -> set[str]:
        """Fonts are stored as pictures are."""
        sent = (member.picture for member in self.members if member.picture)
        return {*self.version_pictures, *(held.hash for held in self.draft_pictures), *sent}


@dataclass(frozen=True, slots=True)
class WholeDeck:
    record: DeckRecord
    version: bytes
    drafts: dict[int, bytes]
    """By revision, compressed with zlib."""

    @property
    def stored_version(self) -> bytes:
        return zlib.compress(self.version, 1)


class WholeDeckStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def read(self, deck_id: str) -> WholeDeck | None:
        own = {"deck_id": deck_id}
        # As a writer, so that no edit lands between two of the queries.
        with self._database.writing() as connection:
            deck = connection.execute(select(decks).filter_by(id=deck_id).with_for_update()).first()
            if deck is None or deck.token_hash is None:
                return None
            latest = own | {"version": deck.version}
            version = connection.execute(select(deck_versions).filter_by(**latest)).one()
            kept = {row.revision: row.content for row in connection.execute(select(drafts).filter_by(**own))}
            held = connection.execute(select(draft_pictures).filter_by(**own).order_by("hash")).all()
            people = connection.execute(select(members).filter_by(**own).order_by("row_id")).all()
            invitation = connection.execute(select(invitations).filter_by(**own)).first()
            record = DeckRecord(
                id=deck_id,
                token_hash=deck.token_hash,
                token=connection.scalar(select(edit_tokens.c.token).filter_by(**own)),
                revision=deck.revision,
                revisions=sorted(kept),
                version=deck.version,
                saved_at=version.saved_at,
                version_pictures=sorted(connection.scalars(select(picture_uses.c.hash).filter_by(**latest))),
                draft_pictures=[HeldPicture(row.hash, row.revision, row.placed) for row in held],
                members=[Member(**row._asdict()) for row in people],
                invitation=Invitation(**invitation._asdict()) if invitation else None,
            )
        return WholeDeck(record, version_json(version.content), kept)

    def add(self, deck: WholeDeck) -> bool:
        """Its pictures must be stored first. False, with nothing added, if its id or a link is taken."""
        record, own = deck.record, {"deck_id": deck.record.id}
        version = own | {"version": record.version}
        first = {"id": record.id, "token_hash": record.token_hash, "revision": record.revision}
        rows: dict[Table, list[dict[str, Any]]] = {
            decks: [first | {"version": record.version}],
            edit_tokens: [own | {"token": record.token}] if record.token else [],
            deck_versions: [version | {"saved_at": record.saved_at} | _sized(deck.stored_version)],
            picture_uses: [version | {"hash": name} for name in record.version_pictures],
            drafts: [own | {"revision": number} | _sized(data) for number, data in deck.drafts.items()],
            draft_pictures: [own | structs.asdict(held) for held in record.draft_pictures],
            members: [asdict(member) | own for member in record.members],
            invitations: [asdict(record.invitation) | own] if record.invitation else [],
        }
        try:
            with self._database.writing() as connection:
                for table, values in rows.items():
                    if values:
                        connection.execute(insert(table), values)
        except (exc.IntegrityError, exc.DataError, OverflowError):
            return False
        return True

    def picture_names(self) -> set[str]:
        with self._database.reading() as connection:
            return set(connection.scalars(select(pictures.c.hash)))


def _sized(content: bytes) -> dict[str, object]:
    return {"size": len(content), "content": content}
