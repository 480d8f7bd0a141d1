"""What was last fetched into a deck. Against it, a refresh tells the maker's changes from the site's."""

import hashlib
import re
from pathlib import Path
from typing import Literal

import msgspec

from cardwright.errors import CardwrightError
from cardwright.messages import Fix, Problem, tr
from cardwright.reading.picture_names import PICTURE_FOLDER

LAST_FETCH_FILE = "last-fetch.json"

_OWN_FILE = re.compile(rf"{PICTURE_FOLDER}/[\w-]+\.\w+")


class KeptPicture(msgspec.Struct, frozen=True):
    file: str
    credit: str
    downloaded: str
    """The fingerprint of what the site sent."""
    written: str
    """The fingerprint of the file."""

    def is_untouched(self, folder: Path) -> bool:
        """Whether it may be replaced. This record may be anybody's, so other paths are not believed."""
        if not _OWN_FILE.fullmatch(self.file):
            return False
        path = folder / self.file
        return not path.exists() or (path.is_file() and fingerprint(path.read_bytes()) == self.written)


class Fetched(msgspec.Struct, frozen=True):
    id: str
    cells: dict[str, str]
    picture: KeptPicture | None = None


class LastFetch(msgspec.Struct, frozen=True, kw_only=True):
    format: Literal[1] = 1
    columns: list[str]
    cards: dict[str, Fetched]
    """By the site's key."""

    def write(self, folder: Path) -> None:
        (folder / LAST_FETCH_FILE).write_bytes(
            msgspec.json.format(msgspec.json.encode(self), indent=1) + b"\n"
        )


def read_last_fetch(folder: Path) -> LastFetch:
    try:
        return msgspec.json.decode((folder / LAST_FETCH_FILE).read_bytes(), type=LastFetch)
    except (OSError, ValueError, RecursionError) as error:
        message = tr(
            "{path} is missing, damaged or from a newer Cardwright, and without it your edits cannot be told "
            "from the site's changes.",
            path=str(folder / LAST_FETCH_FILE),
        )
        fix = Fix(tr("Put it back, or fetch into a new folder."))
        raise CardwrightError(Problem("last-fetch-unreadable", message, fix)) from error


def fingerprint(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]
