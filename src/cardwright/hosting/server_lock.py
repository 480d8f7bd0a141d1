"""One server for each SQLite file. Two would not hear of each other's moves."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from cardwright.errors import CardwrightError
from cardwright.messages import Fix, Problem, tr
from cardwright.storage.errors import unusable


@contextmanager
def only_server(database_file: Path | None) -> Iterator[None]:
    """Hold the lock, or raise. PostgreSQL has no file, and takes any number of servers."""
    if database_file is None:
        yield
        return
    with ExitStack() as held:
        try:
            # A transaction on an empty database is a portable lock that cannot outlive its process.
            lock = held.enter_context(closing(sqlite3.connect(_beside(database_file, "lock"), timeout=0)))
            lock.execute("PRAGMA journal_mode = MEMORY")
            lock.execute("BEGIN IMMEDIATE")
        except sqlite3.Error as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise unusable(str(database_file), str(error)) from error
            raise CardwrightError(_already_running(database_file)) from error
        note_address(database_file, "")
        yield


def note_address(database_file: Path | None, url: str) -> None:
    """For a second server to name. A full disk must not stop this one."""
    if database_file:
        with suppress(OSError):
            _beside(database_file, "address").write_text(url, encoding="utf-8")


def _already_running(database_file: Path) -> Problem:
    url = ""
    with suppress(OSError):
        url = _beside(database_file, "address").read_text(encoding="utf-8")
    folder = str(database_file.parent)
    message = (
        tr("Cardwright is already running at {url}, with the data in {folder}.", url=url, folder=folder)
        if url
        else tr("Another Cardwright is starting with the data in {folder}.", folder=folder)
    )
    advice = tr("Use that one, stop it first, or give this one another folder with --data.")
    return Problem("server-already-running", message, Fix(terminal=advice))


def _beside(database_file: Path, ending: str) -> Path:
    file = database_file.resolve()
    return file.with_name(f"{file.name}.{ending}")
