"""Bringing a database up to date. A migration is versions/NNNN_what.py, and its revision is NNNN."""

from pathlib import Path

from sqlalchemy import Connection, inspect, text

from cardwright.messages import Problem, tr
from cardwright.storage.errors import StorageError
from cardwright.storage.schema import metadata

_FOLDER = Path(__file__).parent
_LOCK = 0xCA2D


def upgrade(connection: Connection) -> None:
    """Call it inside a transaction."""
    if connection.dialect.name == "postgresql":
        # Alembic and the migrations are imported inside this transaction, which can take a slow disk long.
        connection.execute(text("SET LOCAL idle_in_transaction_session_timeout = '10min'"))
        # Servers that start together take turns.
        connection.execute(text("SET LOCAL statement_timeout = 0"))
        connection.execute(text("SELECT pg_advisory_xact_lock(:lock)"), {"lock": _LOCK})
    known = sorted(file.name[:4] for file in (_FOLDER / "versions").glob("[0-9]*.py"))
    current = _revision(connection)
    if current == known[-1]:
        return
    if current is not None and current not in known:
        # Translators: this goes in brackets, after "The database cannot be used".
        message = tr("it was made by a newer Cardwright, or by another program")
        raise StorageError(Problem("database-too-new", message))
    if current is None and not inspect(connection).get_table_names():
        _create(connection, known[-1])
        return

    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(_FOLDER).replace("%", "%%"))
    command.upgrade(config, "head")


def _create(connection: Connection, revision: str) -> None:
    """An empty database needs no migrations, and so no Alembic, which a server would keep in its memory."""
    metadata.create_all(connection, checkfirst=False)
    connection.execute(text("CREATE TABLE alembic_version (version_num VARCHAR(32) NOT NULL PRIMARY KEY)"))
    connection.execute(text("INSERT INTO alembic_version VALUES (:revision)"), {"revision": revision})


def _revision(connection: Connection) -> str | None:
    if not inspect(connection).has_table("alembic_version"):
        return None
    revision: str | None = connection.scalar(text("SELECT version_num FROM alembic_version"))
    return revision
