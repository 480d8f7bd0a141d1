"""The database as it is now. A change here needs a migration; a test compares the two."""

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    ForeignKey,
    ForeignKeyConstraint,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    UniqueConstraint,
    true,
)

metadata = MetaData()


def _of_a_deck_version() -> ForeignKeyConstraint:
    return ForeignKeyConstraint(
        ["deck_id", "version"], ["deck_versions.deck_id", "deck_versions.version"], ondelete="CASCADE"
    )


decks = Table(
    "decks",
    metadata,
    Column("id", Text, primary_key=True),
    # Null for a deck that is served from disk, which nobody may edit here.
    Column("token_hash", Text),
    Column("version", Text, nullable=False),
    Column("revision", Integer, nullable=False),
)

# Only a server with an owner adds to it.
edit_tokens = Table(
    "edit_tokens",
    metadata,
    Column("deck_id", Text, ForeignKey("decks.id", ondelete="CASCADE"), primary_key=True),
    Column("token", Text, nullable=False),
)

deck_versions = Table(
    "deck_versions",
    metadata,
    Column("deck_id", Text, ForeignKey("decks.id", ondelete="CASCADE"), primary_key=True),
    Column("version", Text, primary_key=True),
    Column("saved_at", BigInteger, nullable=False),
    Column("size", Integer, nullable=False),
    Column("content", LargeBinary, nullable=False),
)

pictures = Table(
    "pictures",
    metadata,
    Column("hash", Text, primary_key=True),
    Column("saved_at", BigInteger, nullable=False),
    Column("size", Integer, nullable=False),
    Column("data", LargeBinary, nullable=False),
)

picture_uses = Table(
    "picture_uses",
    metadata,
    Column("deck_id", Text, primary_key=True),
    Column("version", Text, primary_key=True),
    Column("hash", Text, ForeignKey("pictures.hash"), primary_key=True, index=True),
    _of_a_deck_version(),
)

drafts = Table(
    "drafts",
    metadata,
    Column("deck_id", Text, ForeignKey("decks.id", ondelete="CASCADE"), primary_key=True),
    Column("revision", Integer, primary_key=True, autoincrement=False),
    Column("size", Integer, nullable=False),
    Column("content", LargeBinary, nullable=False),
)

draft_pictures = Table(
    "draft_pictures",
    metadata,
    Column("deck_id", Text, ForeignKey("decks.id", ondelete="CASCADE"), primary_key=True),
    Column("hash", Text, ForeignKey("pictures.hash"), primary_key=True, index=True),
    # The last that used it, or during which it was uploaded. It may lag while the latest draft names it.
    Column("revision", Integer, nullable=False),
    # False until a draft names it.
    Column("placed", Boolean, nullable=False, server_default=true()),
)

tables = Table(
    "tables",
    metadata,
    Column("id", Text, primary_key=True),
    Column("code", Text, nullable=False, unique=True),
    Column("deck_id", Text, nullable=False),
    Column("version", Text, nullable=False),
    Column("revision", Integer, nullable=False),
    Column("used_at", BigInteger, nullable=False, index=True),
    Column("lobby", Text, nullable=False),
    _of_a_deck_version(),
    Index("ix_tables_deck", "deck_id", "version"),
)

moves = Table(
    "moves",
    metadata,
    Column("table_id", Text, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    Column("seq", Integer, primary_key=True, autoincrement=False),
    Column("step", Text, nullable=False),
    # Not WITHOUT ROWID: SQLite would then rewrite a page for each move, at three times the cost.
)

jobs = Table(
    "jobs",
    metadata,
    Column("id", Text, primary_key=True),
    Column("deck_id", Text, ForeignKey("decks.id", ondelete="CASCADE")),
    Column("kind", Text, nullable=False),
    Column("revision", Integer, nullable=False),
    Column("state", Text, nullable=False),
    Column("news", Text, nullable=False),
    Column("heard_at", BigInteger, nullable=False),
    UniqueConstraint("deck_id", "kind"),
)

job_parts = Table(
    "job_parts",
    metadata,
    Column("job_id", Text, ForeignKey("jobs.id", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("size", Integer, nullable=False),
    Column("data", LargeBinary, nullable=False),
)

members = Table(
    "members",
    metadata,
    Column("deck_id", Text, ForeignKey("decks.id", ondelete="CASCADE"), primary_key=True),
    Column("row_id", Text, primary_key=True),
    Column("salt", Text, nullable=False),
    Column("link_hash", Text, unique=True),
    Column("proposer_hash", Text, unique=True),
    Column("standing", Text, nullable=False),
    Column("approved", Text),
    Column("picture", Text, ForeignKey("pictures.hash"), index=True),
    Column("note", Text, nullable=False),
    Column("cells", JSON, nullable=False),
    Column("verdict", Text),
    Column("answered_at", BigInteger),
    Column("revision", Integer, nullable=False),
    # No foreign key: it does not keep the picture.
    Column("accepted_picture", Text),
    Column("earlier_hash", Text, index=True),
)

invitations = Table(
    "invitations",
    metadata,
    Column("deck_id", Text, ForeignKey("decks.id", ondelete="CASCADE"), primary_key=True),
    Column("salt", Text, nullable=False),
    Column("link_hash", Text, nullable=False, unique=True),
)
