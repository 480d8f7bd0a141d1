"""Taking in a stranger's table and pictures. It all blocks: run it in `pools.slow`."""

import hashlib
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from time import monotonic
from typing import Self

import msgspec

from cardwright.actions.deck_folder import all_sources, read_layers
from cardwright.actions.decks import refuse_errors
from cardwright.deck import Deck
from cardwright.deck.layout import MOST_FONTS
from cardwright.editing.draft import Draft
from cardwright.editing.importing import draft_from
from cardwright.editing.table_shape import TableCorner, TableShape, corner_of
from cardwright.errors import CardwrightError
from cardwright.hosting.errors import TooLargeError, UnavailableError
from cardwright.hosting.settings import MB, Limits
from cardwright.messages import Fix, Problem, shortened, tr
from cardwright.pictures import PictureError, PictureSource, reencode
from cardwright.pictures.fonts import check_font
from cardwright.pictures.limits import STORED_SIDE
from cardwright.printing.theme import is_own_theme
from cardwright.reading import DeckFiles, Reading
from cardwright.reading.interpret import language_shown
from cardwright.reading.layouts.files import FONT_SUFFIXES, is_font
from cardwright.reading.limits import too_many_cards
from cardwright.storage import DeckStore, DeckVersion, PictureStore
from cardwright.studio.sent_deck import SentDeck, scratch_folder

MOST_CELL_BYTES = 5 * MB
TOO_MANY_CELLS = Problem(
    "draft-too-large",
    tr("A deck's cells may come to {size} MB at most.", size=MOST_CELL_BYTES // MB),
    Fix(tr("Remove some cards or columns.")),
)
_PICTURES_AT_ONCE = 2


def cell_bytes(draft: Draft) -> int:
    """Without its last import, which no edit can shrink."""
    return len(msgspec.json.encode((draft.columns, draft.rows, draft.settings)))


@dataclass(frozen=True, slots=True)
class Upload:
    reading: Reading
    draft: Draft
    version: DeckVersion
    """The deck just as its file has it."""
    sheets: tuple[str, ...]
    """Where a workbook has several. The one that was read is first."""
    has_language: bool
    """It states one, or its words show one."""


class Uploader:
    """Use it in a `with`: an upload that is refused then keeps none of its pictures."""

    def __init__(self, decks: DeckStore, pictures: PictureStore, limits: Limits) -> None:
        self._pictures, self._limits = pictures, limits
        self._room = limits.stored_bytes - decks.bytes_used()
        self._deadline = monotonic() + limits.upload_seconds
        self._stored: list[str] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, error_type: type[BaseException] | None, *_: object) -> None:
        if error_type and self._stored:
            self._pictures.discard(self._stored)

    def read(self, sent: SentDeck, shape: TableShape, *, allow_errors: bool) -> Upload:
        """Its pictures are stored, and nothing else yet. Errors are allowed only if there are cards."""
        with scratch_folder() as scratch:
            files, reading = self._read(sent, scratch, shape)
            if allow_errors and shape.separator is None and _is_list_of_names(files, reading):
                # The spaces and commas in a name separate nothing.
                files, reading = self._read(sent, scratch, replace(shape, separator="\t"))
                files = replace(files, settings=files.settings.with_table(separator=None))
            return self._upload(sent, files, reading, allow_errors)

    def read_newer(self, sent: SentDeck, draft: Draft) -> Upload:
        """As the draft's own file was read, unless the guess finds more of the draft's headers."""
        first, headers = draft.settings.table, {column.header for column in draft.columns}
        with scratch_folder() as scratch:
            files = sent.files(scratch, guess := TableShape())
            grid = files.grid
            if first.sheet and first.sheet != grid.sheet and grid.sheets:
                # It may have named several, and the newer file may have none of them.
                with suppress(CardwrightError):
                    files = sent.files(scratch, TableShape(sheet=first.sheet))
                    guess = TableShape(sheet=first.sheet)
            tried = [(files, self._reading(files))]
            encoding = first.encoding if grid.guessed_encoding else None
            alike = TableShape(guess.sheet, encoding, first.separator, first.cards_in, first.header_row)
            if alike != guess:
                with suppress(CardwrightError):
                    tried.insert(0, self._read(sent, scratch, alike))
            files, reading = max(
                tried, key=lambda each: sum(read.header in headers for read in each[1].columns)
            )
            if _is_list_of_names(files, reading):
                files, reading = self._read(sent, scratch, TableShape(encoding=encoding, separator="\t"))
            return self._upload(sent, files, reading, allow_errors=True)

    def corner(self, sent: SentDeck, shape: TableShape) -> TableCorner:
        with scratch_folder() as scratch, _as_too_large():
            return corner_of(sent.files(scratch, shape), self._limits.upload_cards)

    def keep_picture(self, data: bytes, name: str) -> str:
        """Store its pixels, never the file as it was sent; or a font, once checked. Returns the hash."""
        if name.lower().endswith(FONT_SUFFIXES):
            check_font(data, name)
            return self.keep_clean_picture(data)
        # One that was exported from here is clean, and would lose a little each time that it was encoded.
        if self._pictures.read(hashlib.sha256(data).hexdigest()) is not None:
            return self.keep_clean_picture(data)
        return self.keep_clean_picture(reencode(data, name, longest=STORED_SIDE).data)

    def keep_clean_picture(self, data: bytes) -> str:
        self.use_room(len(data))
        self._stored.append(name := self._pictures.add(data))
        return name

    def use_room(self, size: int) -> None:
        self._room -= size
        if self._room < 0:
            message = tr(
                "This server's {size:,} MB for decks are used up.", size=self._limits.stored_bytes // MB
            )
            fix = Fix(tr("Delete a deck, or open yours with Cardwright on your own computer."))
            raise UnavailableError(Problem("deck-store-full", message, fix))

    def _read(self, sent: SentDeck, scratch: Path, shape: TableShape) -> tuple[DeckFiles, Reading]:
        files = sent.files(scratch, shape)
        return files, self._reading(files)

    def _reading(self, files: DeckFiles) -> Reading:
        most = self._limits.upload_cards
        with _as_too_large():
            reading = files.read(most_cards=most)
            if max(len(reading.deck.cards), len(reading.table.lines)) > most:
                raise too_many_cards(files.table.name, most)
        return reading

    def _upload(self, sent: SentDeck, files: DeckFiles, reading: Reading, allow_errors: bool) -> Upload:
        deck, sheet = reading.deck, files.grid.sheet
        if not (allow_errors and deck.cards):
            refuse_errors(reading)
        if sum(len(cell) for column in reading.table.columns for cell in column.cells) > MOST_CELL_BYTES:
            raise TooLargeError(replace(TOO_MANY_CELLS, file=files.table.name))
        pictures = sent.pictures(files)
        layers = read_layers(files.folder, deck, pictures)
        sources = [each for each in all_sources(deck, layers) if each not in deck.fonts[MOST_FONTS:]]
        hashes, failures = self._keep_pictures(deck, sources, pictures)
        shown = {
            source: name for source, name in hashes.items() if source in deck.pictures or is_font(source)
        }
        draft = draft_from(reading, files.settings.with_table(sheet=sheet), hashes, layers)
        if files.settings.source:
            from cardwright.actions.stored_fetch import with_source

            draft = with_source(draft, files, pictures, hashes)
        return Upload(
            reading,
            draft,
            DeckVersion(deck, (*reading.problems, *failures, *_left_unused(deck)), shown),
            tuple(sorted(files.grid.sheets, key=lambda name: name != sheet)) if sheet else (),
            bool(files.settings.language or language_shown(reading.table)),
        )

    def _keep_pictures(
        self, deck: Deck, sources: list[str], pictures: PictureSource
    ) -> tuple[dict[str, str], list[Problem]]:
        def keep(source: str) -> str | Problem:
            if monotonic() > self._deadline:
                message = tr('There was no time left for the picture "{picture}".', picture=source)
                return Problem("no-time-for-picture", message, Fix(tr("Send smaller copies.")))
            try:
                return self.keep_picture(pictures.read(source), source)
            except PictureError as error:
                return replace(error.problem, severity="warning")

        with ThreadPoolExecutor(_PICTURES_AT_ONCE) as threads:
            results = dict(zip(sources, threads.map(keep, sources), strict=True))
        failures = [
            replace(result, row=card.row, card=card.id) if (card := deck.pictures.get(source)) else result
            for source, result in results.items()
            if isinstance(result, Problem)
        ]
        return {source: result for source, result in results.items() if isinstance(result, str)}, failures


def _left_unused(deck: Deck) -> Iterator[Problem]:
    if len(deck.fonts) > MOST_FONTS:
        message = tr("Only the first {most} of the deck's font files are kept.", most=MOST_FONTS)
        yield Problem("too-many-fonts", message, Fix(tr("Remove those that it does not need.")))
    if not is_own_theme(deck.look.theme):
        return
    message = tr(
        "The theme file {file} is a program, and a server runs none but its own, so a bundled theme is used.",
        file=shortened(deck.look.theme, 80),
    )
    fix = Fix(tr("To have your own design here, make a layout."), setting=("look", "theme"))
    yield Problem("theme-file-not-run", message, fix)


def _is_list_of_names(files: DeckFiles, reading: Reading) -> bool:
    return not (reading.deck.stats or reading.deck.is_battle) and files.table.suffix.lower() == ".txt"


@contextmanager
def _as_too_large() -> Iterator[None]:
    """The reader knows nothing of HTTP statuses."""
    try:
        yield
    except CardwrightError as error:
        if error.problem.code == "too-many-cards":
            raise TooLargeError(*error.problems) from error
        raise
