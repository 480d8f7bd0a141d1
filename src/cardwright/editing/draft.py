"""A deck as it is edited: columns and rows with ids of their own, so that an edit outlasts any reordering."""

import zlib
from collections.abc import Iterator
from typing import Annotated, Any, Self

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from cardwright.deck import Fit
from cardwright.errors import CardwrightError
from cardwright.reading import Role, Settings
from cardwright.reading.grid import Declared
from cardwright.reading.settings.model import StatSettings

MOST_STICKERS = 60

Hash = Annotated[str, Meta(pattern=r"^[0-9a-f]{64}\Z")]
"""Names a stored picture."""
Fraction = Annotated[float, Meta(ge=0, le=1)]


class Photo(Struct, frozen=True):
    """A picture and its crop, as in `deck.Picture`."""

    hash: Hash
    focus: tuple[Fraction, Fraction] | None = None
    zoom: Annotated[float, Meta(ge=1, le=20)] = 1.0
    fit: Fit = "auto"
    original: Hash | None = None
    """The photo as it was taken, where `hash` is the drawing that was cut out of it."""


class Sticker(Struct, frozen=True):
    """Its centre and its width are fractions of the drawing, which is square, and `turn` is in degrees."""

    name: Annotated[str, Meta(pattern=r"^[a-z0-9-]{1,60}\Z")]
    x: Fraction
    y: Fraction
    size: Annotated[float, Meta(gt=0, le=2)]
    turn: Annotated[float, Meta(ge=-360, le=360)] = 0


class Drawing(Struct, frozen=True):
    """Its layers are kept apart, so that it can be gone on with."""

    flat: Hash
    """The paper, the photo, the ink and the stickers as one picture, which is what the card shows."""
    ink: Hash | None = None
    paper: Annotated[str, Meta(pattern=r"^#[0-9a-f]{6}\Z")] = "#ffffff"
    stickers: Annotated[tuple[Sticker, ...], Meta(max_length=MOST_STICKERS)] = ()


class Row(Struct, frozen=True, omit_defaults=True):
    id: str
    """Also the id of its card, or of the first of its copies."""
    cells: dict[str, str] = {}
    """By column id. Empty cells are left out."""
    photo: Photo | None = None
    drawing: Drawing | None = None
    overwritten: dict[str, int] = {}
    """For each cell typed over since it came from a spreadsheet, a checksum of what that had."""

    def corrected(self, cells: dict[str, str]) -> Self:
        """As `with_cells`, and remembering what was there, so that the same spreadsheet does not undo it."""
        was = {column: _checksum(self.cells.get(column, "")) for column in cells} | self.overwritten
        left = {key: old for key, old in was.items() if key not in cells or old != _checksum(cells[key])}
        return replace(self.with_cells(cells), overwritten=left)

    def refreshed(self, cells: dict[str, str]) -> Self:
        """With cells from a newer spreadsheet."""
        left = {column: old for column, old in self.overwritten.items() if column not in cells}
        return replace(self.with_cells(cells), overwritten=left)

    def was_corrected_from(self, column: str, text: str) -> bool:
        return self.overwritten.get(column) == _checksum(text)

    def with_cells(self, cells: dict[str, str]) -> Self:
        return replace(self, cells={column: text for column, text in (self.cells | cells).items() if text})

    def pictures(self) -> Iterator[str]:
        layers = (self.drawing.flat, self.drawing.ink) if self.drawing else ()
        photos = (self.photo.hash, self.photo.original) if self.photo else ()
        return filter(None, (*photos, *layers))


def _checksum(text: str) -> int:
    return zlib.crc32(text.encode(errors="replace"))


class Column(Struct, frozen=True):
    id: str
    key: str
    """What formulas and the deck call it, as a stat."""
    header: str
    """As its spreadsheet has it. A new name goes in `stat.label`, so a newer spreadsheet still matches."""
    role: Role
    shown: bool = False
    stat: StatSettings = field(default_factory=StatSettings)
    declared: Declared = field(default_factory=Declared)

    @property
    def label(self) -> str:
        return self.stat.label or self.header

    @property
    def computed(self) -> bool:
        return self.stat.formula is not None


class Draft(Struct, frozen=True):
    columns: tuple[Column, ...]
    rows: tuple[Row, ...]
    settings: Settings = field(default_factory=Settings)
    """The deck's own. Those of its stats and cards are on the columns and rows."""
    logo: Hash | None = None

    def row(self, row_id: str) -> Row:
        if found := next((row for row in self.rows if row.id == row_id), None):
            return found
        raise CardwrightError("That card is no longer in the deck: undo brings it back.")

    def column(self, column_id: str) -> Column:
        if found := next((column for column in self.columns if column.id == column_id), None):
            return found
        raise CardwrightError("That column is no longer in the deck: undo brings it back.")

    def with_role(self, role: Role) -> list[Column]:
        return [column for column in self.columns if column.role == role]

    def text(self, row: Row, role: Role) -> str:
        """What a row has in the columns of this role, such as its name."""
        return " ".join(filter(None, (row.cells.get(column.id) for column in self.with_role(role))))

    def is_left_out(self, row: Row) -> bool:
        return self.text(row, "copies") == "0"

    def changed(self, **changes: Any) -> Self:
        return replace(self, **changes)

    def with_row(self, changed: Row) -> Self:
        return replace(self, rows=tuple(changed if row.id == changed.id else row for row in self.rows))

    def without_row(self, row_id: str) -> Self:
        return replace(self, rows=tuple(row for row in self.rows if row.id != row_id))

    def with_column(self, changed: Column) -> Self:
        return replace(self, columns=tuple(changed if old.id == changed.id else old for old in self.columns))

    def pictures(self) -> set[str]:
        """The hashes of all that it needs."""
        return {*filter(None, [self.logo]), *(name for row in self.rows for name in row.pictures())}
