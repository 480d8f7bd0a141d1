"""How each kind of database is connected to."""

import sqlite3
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError

from cardwright.errors import CardwrightError
from cardwright.messages import Fix, Problem, tr

_SQLITE_SETTINGS = ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON", "secure_delete = ON")
# A database that has gone silent must fail a move in seconds, not hold it for ever.
_POSTGRESQL_SETTINGS = {
    "connect_timeout": "3",
    "tcp_user_timeout": "8000",
    "keepalives_idle": "5",
    "keepalives_interval": "2",
    "keepalives_count": "2",
    "application_name": "cardwright",
}
_POSTGRESQL_TIMEOUTS = {"statement_timeout": "15s", "idle_in_transaction_session_timeout": "15s"}


def engine_for(address: str | Path) -> Engine:
    """From a SQLite file's path, or a sqlite:// or postgresql:// URL."""
    url = _url(address)
    return _sqlite(url) if url.drivername == "sqlite" else _postgresql(url)


def sqlite_file(address: str | Path) -> Path | None:
    """None for PostgreSQL."""
    url = _url(address)
    return Path(str(url.database)) if url.drivername == "sqlite" else None


def _url(address: str | Path) -> URL:
    try:
        url = URL.create("sqlite", database=str(address)) if isinstance(address, Path) else make_url(address)
    except (ArgumentError, ValueError):
        url = URL.create("unknown")
    if url.get_backend_name() in ("postgresql", "postgres"):
        return url
    if url.drivername == "sqlite" and url.database not in (None, "", ":memory:"):
        return url
    fix = Fix(terminal=tr("Write postgresql://USER@HOST/NAME or sqlite:///FILE."))
    raise CardwrightError(Problem("bad-database-address", tr("That is not a database's address."), fix))


def _sqlite(url: URL) -> Engine:
    engine = create_engine(url, hide_parameters=True, connect_args={"timeout": 5})

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _record: object) -> None:
        for setting in _SQLITE_SETTINGS:
            connection.execute(f"PRAGMA {setting}")

    return engine


def _postgresql(url: URL) -> Engine:
    url = url.set(drivername="postgresql+psycopg", query={**_POSTGRESQL_SETTINGS, **url.query})
    try:
        engine = create_engine(url, hide_parameters=True, pool_pre_ping=True, pool_timeout=5)
    except ImportError as error:
        fix = Fix(terminal=tr("Install Cardwright with the extra, as cardwright[postgresql]."))
        problem = Problem("no-postgresql-driver", tr("PostgreSQL needs its driver."), fix)
        raise CardwrightError(problem) from error
    users_own = str(url.query.get("options", ""))

    # Not sent as the `options` of the connection, which poolers refuse.
    @event.listens_for(engine, "connect")
    def configure(connection: Any, _record: object) -> None:
        for name, value in _POSTGRESQL_TIMEOUTS.items():
            if name not in users_own:
                connection.execute(f"SET {name} = '{value}'")
        connection.commit()

    return engine
