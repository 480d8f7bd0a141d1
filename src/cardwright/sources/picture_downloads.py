"""Downloads pictures into a deck folder, one at a time, so that memory holds only one."""

import io
import math
import re
from collections.abc import Iterable
from pathlib import Path, PurePosixPath

import msgspec
from PIL import Image

from cardwright.errors import CardwrightError
from cardwright.messages import Fix, Problem, by_medium, joined, listing, tr
from cardwright.net import BusyError, NetError, OfflineError
from cardwright.pictures import MOST_BYTES, CleanPicture, FolderPictures, PictureError, reencode
from cardwright.pictures.encoding import as_png
from cardwright.pictures.formats import format_of
from cardwright.reading.identity import card_id
from cardwright.reading.picture_names import PICTURE_FOLDER, is_address
from cardwright.reading.text import unused
from cardwright.sources.last_fetch import KeptPicture, fingerprint
from cardwright.sources.result import Entry
from cardwright.sources.session import FetchSession

_ACCEPT = "image/jpeg,image/png,image/*;q=0.8,*/*;q=0.1"
_PRINT_WIDTH = 750
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(?:com|lpt)\d")


class PictureDownloads:
    def __init__(self, session: FetchSession, folder: Path, existing: Iterable[str] = ()) -> None:
        """`existing` are the deck's pictures, whose names are not to be taken."""
        self._session, self._folder = session, folder
        self._files = {path.casefold() for path in existing}
        self._stems = {PurePosixPath(path).stem for path in self._files}
        self._closed_hosts: dict[str, Problem] = {}
        self._written = 0
        self._failures: dict[Problem, list[str]] = {}
        (folder / PICTURE_FOLDER).mkdir(exist_ok=True)

    def fetch(self, entry: Entry, card: str, old: KeptPicture | None = None) -> KeptPicture | None:
        """Nothing is written if the site still has the `old` one. None if there is none to be had."""
        if entry.picture is None:
            return None
        address, credit = entry.picture.address, entry.picture.credit
        try:
            data = self._download(address)
            if old and old.downloaded == fingerprint(data):
                return msgspec.structs.replace(old, credit=credit)
            clean = reencode(data, address.partition("?")[0])
            clean = _enlarged(data, clean) if entry.picture.pixel_art else clean
        except PictureError as error:
            self._failures.setdefault(error.problem, []).append(entry.name)
            return None
        self._count(len(clean.data))
        file = self._name(card, clean.suffix, old)
        (self._folder / file).write_bytes(clean.data)
        return KeptPicture(file, credit, fingerprint(data), fingerprint(clean.data))

    def warnings(self) -> list[Problem]:
        again = by_medium(
            terminal=tr("`cardwright refresh` will try again."),
            page=tr("Refreshing the deck will try again."),
        )
        return [
            Problem(
                "picture-not-fetched",
                tr("No picture was fetched for {cards}.", cards=listing(names, most=6)),
                Fix(joined([cause.text_with_place, again])),
            )
            for cause, names in self._failures.items()
        ]

    def _count(self, size: int) -> None:
        self._written += size
        if (limits := self._session.options.restrictions) and self._written > limits.most_picture_bytes:
            message = tr(
                "The pictures come to more than the {size:g} MB that this server allows.",
                size=limits.most_picture_bytes / 10**6,
            )
            raise CardwrightError(Problem("pictures-too-large", message, Fix(tr("Ask for fewer cards."))))

    def _download(self, address: str) -> bytes:
        if not is_address(address):
            return FolderPictures(self._session.scratch, confined=True).read(address)
        host = address.split("/")[2]
        if host in self._closed_hosts:
            raise PictureError(self._closed_hosts[host])
        try:
            # A server's job is never resumed, so a copy would only fill its disk.
            save = self._session.options.restrictions is None
            return self._session.client.get(address, accept=_ACCEPT, most_bytes=MOST_BYTES, save=save).body
        except NetError as error:
            problem = self._session.explain(error)
            # Or a whole deck would wait for it, card by card.
            if isinstance(error, OfflineError | BusyError):
                self._closed_hosts[host] = problem
            raise PictureError(problem) from error

    def _name(self, card: str, suffix: str, old: KeptPicture | None) -> str:
        """That of the picture which it replaces, or else one that no file has."""
        if old and old.file:
            file = str(PurePosixPath(old.file).with_suffix(suffix))
            if file == old.file or file.casefold() not in self._files:
                return file
        stem = card_id(card)
        stem = unused(f"{stem}-card" if _WINDOWS_DEVICE.fullmatch(stem) else stem, self._stems, "-")
        self._stems.add(stem)
        return f"{PICTURE_FOLDER}/{stem}{suffix}"


def _enlarged(data: bytes, clean: CleanPicture) -> CleanPicture:
    """Each pixel as a whole square, so that it prints sharp. `data` has passed as a picture already."""
    if format_of(data) not in ("PNG", "GIF"):
        return clean
    with Image.open(io.BytesIO(data)) as image:
        factor = math.ceil(_PRINT_WIDTH / max(image.size))
        if factor == 1:
            return clean
        size = (image.width * factor, image.height * factor)
        return as_png(
            image.convert("RGBA" if image.has_transparency_data else "RGB").resize(
                size, Image.Resampling.NEAREST
            )
        )
