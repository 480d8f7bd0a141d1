"""One server for each SQLite file. Two would not hear of each other's moves."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from cardwright.errors import CardwrightError, reason_for
from cardwright.messages import Fix, Problem, tr
from cardwright.storage.errors import unusable


@contextmanager
def only_server(database_file: Path | None) -> Iterator[None]:
    """Hold the lock, or raise. PostgreSQL has no file, and takes any number of servers."""
    if database_file is None:
        yield
        return
    # The system's own lock, which cannot outlive its process.
    lock = FileLock(_beside(database_file, "lock"), fallback_to_soft=False)
    try:
        lock.acquire(blocking=False)
    except Timeout as error:
        raise CardwrightError(_already_running(database_file)) from error
    except OSError as error:
        raise unusable(str(database_file), reason_for(error)) from error
    try:
        note_address(database_file, "")
        yield
    finally:
        lock.release()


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
    fix = Fix(terminal=tr("Use that one, stop it first, or give this one another folder with --data."))
    return Problem("server-already-running", message, fix)


def _beside(database_file: Path, ending: str) -> Path:
    file = database_file.resolve()
    return file.with_name(f"{file.name}.{ending}")
