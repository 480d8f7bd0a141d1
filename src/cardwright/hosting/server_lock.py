"""One server for each SQLite file. Two would not hear of each other's moves."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from cardwright.errors import CardwrightError, reason_for
from cardwright.messages import Fix, Problem, tr


class AlreadyRunningError(CardwrightError):
    pass


@contextmanager
def only_server(database_file: Path | None) -> Iterator[None]:
    """Hold the lock, or raise. PostgreSQL has no file, and takes any number of servers."""
    if database_file is None:
        yield
        return
    # The system's own lock, which cannot outlive its process.
    lock = FileLock(beside(database_file, "lock"), fallback_to_soft=False)
    try:
        lock.acquire(blocking=False)
    except Timeout as error:
        raise AlreadyRunningError(_already_running(database_file)) from error
    except OSError as error:
        # Not at the top: a second start of the app needs no database.
        from cardwright.storage.errors import unusable

        raise unusable(str(database_file), reason_for(error)) from error
    try:
        note_address(database_file, "")
        yield
    finally:
        note_address(database_file, "")
        lock.release()


def note_address(database_file: Path | None, url: str, owner_token: str = "") -> None:
    """For a second server to name, and a second start of the app to open. A full disk must not stop this."""
    if database_file:
        with suppress(OSError):
            secret = beside(database_file, "owner")
            secret.unlink(missing_ok=True)
            if owner_token:
                with open(secret, "x", encoding="utf-8", opener=_for_this_user) as file:
                    file.write(owner_token)
            beside(database_file, "address").write_text(url, encoding="utf-8")


def noted_address(database_file: Path) -> tuple[str, str]:
    """The running server's address and its owner's token. Each is empty if it has none, or none yet."""
    return _read(database_file, "address"), _read(database_file, "owner")


def _read(database_file: Path, ending: str) -> str:
    try:
        return beside(database_file, ending).read_text(encoding="utf-8", errors="replace")
    except OSError:
        return ""


def _for_this_user(path: str, flags: int) -> int:
    return os.open(path, flags, 0o600)


def _already_running(database_file: Path) -> Problem:
    url = _read(database_file, "address")
    folder = str(database_file.parent)
    message = (
        tr("Cardwright is already running at {url}, with the data in {folder}.", url=url, folder=folder)
        if url
        else tr("Another Cardwright is starting with the data in {folder}.", folder=folder)
    )
    fix = Fix(terminal=tr("Use that one, stop it first, or give this one another folder with --data."))
    return Problem("server-already-running", message, fix)


def beside(database_file: Path, ending: str) -> Path:
    file = database_file.resolve()
    return file.with_name(f"{file.name}.{ending}")
