"""Where a deck's pictures come from."""

import re
import stat
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PureWindowsPath
from typing import Protocol

from cardwright.errors import reason_for
from cardwright.messages import Fix, Problem, tr
from cardwright.pictures.downloads import WebPictures, is_address
from cardwright.pictures.limits import MOST_BYTES, UnusableError, too_many_bytes

_IN_WORKBOOK = re.compile(r"(.+?\.(?:xlsx|xlsm|ods))#(.+)", re.IGNORECASE)
_OUTSIDE = Problem(
    "picture-outside-deck",
    tr("The picture is outside the deck."),
    Fix(tr("Put it in the deck's pictures folder.")),
)
_MISSING = Problem(
    "picture-missing", tr("The picture is missing."), Fix(tr("Put the file there, or correct its name."))
)


class PictureSource(Protocol):
    def read(self, source: str) -> bytes:
        """The picture's file. Raises PictureError."""

    def stamp(self, source: str) -> str:
        """Cheap to get, and never the same for different content, in this source or any other."""


class FolderPictures:
    """Paths from a folder, "book.xlsx#member" inside a workbook there, and web addresses.

    A confined source, for an untrusted deck, reads nothing outside the folder or on a private network.
    """

    def __init__(self, folder: Path, *, confined: bool = False) -> None:
        self.folder = folder.resolve()
        self.confined = confined
        self._downloads = WebPictures(confined=confined)

    def read(self, source: str) -> bytes:
        with _explained(source):
            if is_address(source):
                return self._downloads.read(source)
            path, member = self._locate(source)
            if member:
                return _read_member(path, member)
            if path.stat().st_size > MOST_BYTES:
                raise too_many_bytes()
            return path.read_bytes()

    def stamp(self, source: str) -> str:
        if is_address(source):
            return self._downloads.stamp(source)
        with _explained(source):
            path, member = self._locate(source)
            status = path.stat()
            return f"{path}#{member}:{status.st_size}:{status.st_mtime_ns}:{status.st_ctime_ns}"

    def _locate(self, source: str) -> tuple[Path, str]:
        inside = _IN_WORKBOOK.fullmatch(source)
        name, member = inside.groups() if inside else (source, "")
        # Checked before the disk is asked: on Windows, resolving //host/share would call that host.
        if self.confined and PureWindowsPath(name).anchor:
            raise UnusableError(_OUTSIDE)
        path = (self.folder / name).resolve()
        if self.confined and not path.is_relative_to(self.folder):
            raise UnusableError(_OUTSIDE)
        if not stat.S_ISREG(path.stat().st_mode):
            raise UnusableError(
                Problem("picture-not-a-file", tr("This is not a file."), Fix(tr("Name a picture file.")))
            )
        return path, member


def _read_member(workbook: Path, member: str) -> bytes:
    try:
        with zipfile.ZipFile(workbook) as archive:
            entry = archive.getinfo(member)
            if entry.file_size > MOST_BYTES:
                raise too_many_bytes()
            # Other methods unpack without bound, whatever size is declared, and no spreadsheet uses them.
            if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise zipfile.BadZipFile
            with archive.open(entry) as file:
                return file.read(entry.file_size + 1)
    except KeyError:
        raise UnusableError(
            Problem(
                "picture-not-in-workbook",
                tr("The picture is no longer in the workbook."),
                Fix(tr("Insert it again.")),
            )
        ) from None
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        raise UnusableError(
            Problem(
                "picture-workbook-damaged",
                tr("The picture is in a damaged workbook."),
                Fix(tr("Open the workbook and save it again.")),
            )
        ) from error


@contextmanager
def _explained(source: str) -> Iterator[None]:
    try:
        yield
    except UnusableError as fault:
        raise fault.about(source) from fault
    except (FileNotFoundError, NotADirectoryError, ValueError) as error:
        raise UnusableError(_MISSING).about(source) from error
    except (OSError, RuntimeError) as error:
        reason = reason_for(error) if isinstance(error, OSError) else tr("a loop of links")
        message = tr("The picture could not be read ({reason}).", reason=reason)
        problem = Problem("picture-unreadable", message, Fix(tr("Check its name and permissions.")))
        raise UnusableError(problem).about(source) from error
