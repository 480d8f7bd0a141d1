"""Taking in a stranger's table and pictures. It all blocks: run it in a workshop."""

import hashlib
import tempfile
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from pathlib import Path
from time import monotonic

from cardwright.actions.deck_folder import all_sources, read_layers
from cardwright.actions.decks import sound_reading, unpack_upload
from cardwright.deck import Deck
from cardwright.editing.importing import Layers
from cardwright.hosting.errors import TooLargeError, UnavailableError
from cardwright.hosting.settings import MB, Limits
from cardwright.messages import Problem, untranslated
from cardwright.pictures import FolderPictures, PictureError, PictureSource, reencode
from cardwright.reading import DeckFiles, Reading, Settings, read_grid
from cardwright.storage import DeckStore, DeckVersion, PictureStore

_LONGEST_SIDE = 1600
_PICTURES_AT_ONCE = 2


@dataclass(frozen=True, slots=True)
class Upload:
    reading: Reading
    settings: Settings
    version: DeckVersion
    """The deck just as its file has it."""
    sheets: tuple[str, ...]
    """Where a workbook has several. The one that was read is first."""
    layers: Layers
    pictures: dict[str, str]
    """The hash of each picture and layer that was stored, by its source."""


class Uploader:
    def __init__(self, decks: DeckStore, pictures: PictureStore, limits: Limits) -> None:
        self._pictures, self._limits = pictures, limits
        self._room = limits.stored_bytes - decks.bytes_used()
        self._deadline = monotonic() + limits.upload_seconds

    def read(
        self,
        file_name: str,
        data: bytes,
        sheet: str | None,
        lay_out: Callable[[DeckFiles], DeckFiles],
        *,
        mendable: bool = False,
    ) -> Upload:
        """Its pictures are stored, and nothing else yet. `mendable` lets errors in, if there are cards."""
        with tempfile.TemporaryDirectory(prefix="cardwright-") as scratch:
            files = lay_out(unpack_upload(file_name, data, Path(scratch), sheet=sheet))
            reading = _as_list_if_bare(files) if mendable else None
            if reading is None or not reading.deck.cards:
                reading = sound_reading(files)
            if (cards := max(len(reading.deck.cards), len(reading.table.lines))) > self._limits.upload_cards:
                raise TooLargeError(
                    f"{files.table.name} has {cards:,} cards, and this server takes "
                    f"{self._limits.upload_cards:,}: keep fewer rows."
                )
            in_folder = FolderPictures(files.folder, confined=True)
            layers = read_layers(files.folder, reading.deck, in_folder)
            hashes, failures = self._keep_pictures(reading.deck, all_sources(reading.deck, layers), in_folder)
        shown = {source: name for source, name in hashes.items() if source in reading.deck.pictures}
        version, read = DeckVersion(reading.deck, (*reading.problems, *failures), shown), files.grid.sheet
        sheets = sorted(files.grid.sheets, key=lambda name: name != read) if read else []
        return Upload(reading, files.settings.with_table(sheet=read), version, tuple(sheets), layers, hashes)

    def keep_picture(self, data: bytes, name: str) -> str:
        """Store its pixels, never the file as it was sent. Returns the hash."""
        # One that was exported from here is clean, and would lose a little each time that it was encoded.
        if self._pictures.read(hashlib.sha256(data).hexdigest()) is not None:
            return self.keep_clean_picture(data)
        return self.keep_clean_picture(reencode(data, name, longest=_LONGEST_SIDE).data)

    def keep_clean_picture(self, data: bytes) -> str:
        self.use_room(len(data))
        return self._pictures.add(data)

    def use_room(self, size: int) -> None:
        self._room -= size
        if self._room < 0:
            raise UnavailableError(
                f"This server's {self._limits.stored_bytes // MB:,} MB for decks are used up: delete one, "
                "or open yours with Cardwright on your own computer."
            )

    def _keep_pictures(
        self, deck: Deck, sources: list[str], picture_source: PictureSource
    ) -> tuple[dict[str, str], list[Problem]]:
        def keep(source: str) -> str | PictureError:
            if monotonic() > self._deadline:
                return PictureError(
                    f'There was no time left for the picture "{source}": send smaller copies.'
                )
            try:
                return self.keep_picture(picture_source.read(source), source)
            except PictureError as error:
                return error

        with ThreadPoolExecutor(_PICTURES_AT_ONCE) as threads:
            results = dict(zip(sources, threads.map(keep, sources), strict=True))
        failures = [
            untranslated(str(result), card.row, card=card.id)
            if (card := deck.pictures.get(source))
            else untranslated(str(result))
            for source, result in results.items()
            if isinstance(result, PictureError)
        ]
        return {source: result for source, result in results.items() if isinstance(result, str)}, failures


def _as_list_if_bare(files: DeckFiles) -> Reading:
    """Plain text with no figures is a list of names, whose spaces and commas part nothing."""
    reading = files.read()
    if reading.deck.stats or reading.deck.is_battle or files.table.suffix.lower() != ".txt":
        return reading
    by_tabs = files.settings.with_table(separator="\t").table
    return replace(files, grid=read_grid(files.table.name, files.table.read_bytes(), by_tabs)).read()
