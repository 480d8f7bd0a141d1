"""Files that can be made again: bounded in size, and shared safely between threads and processes."""

import atexit
import hashlib
import os
import shutil
import tempfile
import threading
import time
from contextlib import suppress
from itertools import islice
from pathlib import Path

from cardwright.errors import CardwrightError, reason_for
from cardwright.folders import cache_folder
from cardwright.messages import Fix, Problem, by_medium, tr

IN_USE_SECONDS = 300
"""A file handed out this recently may still be on its way into a PDF, so trimming spares it."""

_TRIM_SECONDS = 3600


def digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:32]


class Cache:
    """Each file has a `key`, and belongs to a `group` that can be forgotten as one."""

    def __init__(self, name: str, most_bytes: int) -> None:
        self._name = name
        self._most_bytes = most_bytes
        self._lock = threading.Lock()
        self._folders: dict[Path, Path] = {}
        self._untrimmed = 0

    @property
    def folder(self) -> Path:
        """Under the cache folder or, where that cannot be written, a temporary one that goes at exit."""
        wanted = cache_folder().absolute() / self._name
        with self._lock:
            if wanted not in self._folders:
                self._folders[wanted] = wanted if _writable(wanted) else _temporary_folder()
            return self._folders[wanted]

    def find(self, group: object, key: object) -> Path | None:
        start = digest(key)
        with suppress(OSError):
            for path in (self.folder / digest(group)).iterdir():
                if path.name.startswith(start) and path.stat().st_size:
                    os.utime(path)
                    return path
        return None

    def read(self, group: object, key: object) -> bytes | None:
        path = self.find(group, key)
        with suppress(OSError):
            return path.read_bytes() if path else None
        return None

    def keep(self, group: object, key: object, content: bytes, ending: str = "") -> Path:
        """Store a file whose name has this ending."""
        return self.write(self.folder / digest(group) / (digest(key) + ending), content)

    def write(self, path: Path, content: bytes) -> Path:
        """For a file that must have a certain name. It lies in a folder within `folder`."""
        try:
            _write(path, content)
        except OSError as error:
            raise CardwrightError(_unwritable(self.folder, reason_for(error))) from error
        if self._trim_is_due(len(content)):
            self._trim()
        return path

    def forget(self, group: object) -> None:
        shutil.rmtree(self.folder / digest(group), ignore_errors=True)

    def _trim_is_due(self, written: int) -> bool:
        marker = self.folder / "trimmed"
        with self._lock, suppress(OSError):
            self._untrimmed += written
            # Short runs each write little, so the marker's age stands in for their sum.
            recent = marker.exists() and time.time() - marker.stat().st_mtime < _TRIM_SECONDS
            if not recent or self._untrimmed > self._most_bytes // 10:
                self._untrimmed = 0
                marker.touch()
                return True
        return False

    def _trim(self) -> None:
        files = []
        # A walk, since Path.glob fails on a group that another process forgets meanwhile.
        for group, _, names in islice(os.walk(self.folder), 1, None):
            for path in (Path(group, name) for name in names):
                with suppress(OSError):
                    status = path.stat()
                    files.append((status.st_mtime, status.st_size, path))
        excess = sum(size for _, size, _ in files) - self._most_bytes
        for used, size, path in sorted(files):
            if excess <= 0 or used > time.time() - IN_USE_SECONDS:
                break
            excess -= size
            with suppress(OSError):
                path.unlink()
                path.parent.rmdir()


def _unwritable(folder: Path, reason: str) -> Problem:
    message = by_medium(
        terminal=tr(
            "The cache in {folder} could not be written ({reason}).", folder=str(folder), reason=reason
        ),
        page=tr("The server could not write to its disk ({reason}).", reason=reason),
    )
    fix = Fix(
        terminal=tr("Make room on that disk, or set CARDWRIGHT_CACHE to another folder."),
        page=tr("Tell whoever runs it."),
    )
    return Problem("cannot-write-cache", message, fix)


def _write(path: Path, content: bytes, tries: int = 5) -> None:
    draft = path.with_name(f".{os.urandom(8).hex()}")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        draft.write_bytes(content)
        _put(draft, path, content)
    except (FileNotFoundError, FileExistsError, PermissionError) as error:
        # Windows will not replace a file that another reader has open.
        if isinstance(error, PermissionError) and path.exists():
            return
        # Someone trimmed or forgot the group meanwhile.
        if tries == 1:
            raise
        _write(path, content, tries - 1)
    finally:
        with suppress(OSError):
            draft.unlink()


def _put(draft: Path, path: Path, content: bytes) -> None:
    try:
        draft.rename(path)
    except FileExistsError:
        # Only on Windows, where nobody can open a file while it is being replaced.
        if path.read_bytes() != content:
            draft.replace(path)


def _writable(folder: Path) -> bool:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with tempfile.TemporaryFile(dir=folder, buffering=0) as probe:
            probe.write(b".")
    except OSError:
        return False
    return True


def _temporary_folder() -> Path:
    folder = Path(tempfile.mkdtemp(prefix="cardwright-"))
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return folder
