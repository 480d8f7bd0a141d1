"""A deck as it is edited: columns and rows with ids of their own, so that an edit outlasts any reordering."""

import dataclasses
import hashlib
import re
from collections import Counter
from collections.abc import Callable, Container, Iterable, Sequence
from itertools import chain
from typing import Annotated, Any, Self

from msgspec import Meta, Struct, field, json
from msgspec.structs import force_setattr, replace

from cardwright.deck import SLOTS, Fit
from cardwright.deck.layout import Layout
from cardwright.editing.last_import import ImportedColumn, ImportedRow, LastImport
from cardwright.errors import CardwrightError
from cardwright.memo import remembered_each
from cardwright.messages import Fix, Problem, Reader, tr
from cardwright.reading import Role, Settings
from cardwright.reading.grid import Declared
from cardwright.reading.picture_names import PictureFinder
from cardwright.reading.settings.model import StatSettings
from cardwright.reading.text import tidy, tidy_lines

MOST_STICKERS = 60
MULTILINE_ROLES = (*SLOTS, "description", "ignore")
_IMPORTED_COLUMN = re.compile(r"c\d+")
_ADDED_ROW = re.compile(r"card-[0-9a-f]{7,8}")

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
    """Only in drafts stored by release 0.1: for each corrected cell, the CRC-32 of what its file had."""
    icon: str = ""
    """Its art while it has no picture."""

    def with_cells(self, cells: dict[str, str]) -> Self:
        return replace(self, cells={column: text for column, text in (self.cells | cells).items() if text})

    def pictures(self) -> tuple[str, ...]:
        layers = (self.drawing.flat, self.drawing.ink) if self.drawing else ()
        photos = (self.photo.hash, self.photo.original) if self.photo else ()
        return tuple(filter(None, (*photos, *layers)))

    @property
    def shown_picture(self) -> str | None:
        return self.drawing.flat if self.drawing else self.photo.hash if self.photo else None

    def with_hashes(self, renamed: Callable[[str], str]) -> Self:
        """With each of its pictures under another name."""
        photo, drawing = self.photo, self.drawing
        if photo:
            photo = replace(
                photo, hash=renamed(photo.hash), original=photo.original and renamed(photo.original)
            )
        if drawing:
            drawing = replace(drawing, flat=renamed(drawing.flat), ink=drawing.ink and renamed(drawing.ink))
        return replace(self, photo=photo, drawing=drawing)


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

    def tidied(self, text: str) -> str:
        """A cell as it is kept. One that a card may show as rich text keeps its line breaks."""
        return tidy_lines(text) if self.role in MULTILINE_ROLES else tidy(text)

    @property
    def computed(self) -> bool:
        return self.stat.formula is not None


class Draft(Struct, frozen=True):
    columns: tuple[Column, ...]
    rows: tuple[Row, ...]
    settings: Settings = field(default_factory=Settings)
    """The deck's own. Those of its stats and cards are on the columns and rows."""
    logo: Hash | None = None

    last_import: LastImport | None = None
    """Read it as `imported`."""
    layouts: tuple[Layout, ...] = ()
    """They call columns what `column_names` does, and follow when one is renamed or removed."""
    files: dict[str, Hash] = {}
    """The layouts' pictures and the deck's fonts, by their paths in a deck folder."""
    icons: dict[str, Hash] = {}
    """The deck's own, by name."""

    def __post_init__(self) -> None:
        if self.last_import is None:
            force_setattr(self, "last_import", _presumed_import(self))

    @property
    def imported(self) -> LastImport:
        return self.last_import or LastImport()

    @property
    def reader(self) -> Reader:
        """For whom the names and headers that Cardwright adds are worded."""
        return Reader(self.settings.language or "en")

    def row(self, row_id: str) -> Row:
        if found := next((row for row in self.rows if row.id == row_id), None):
            return found
        undo = Fix(tr("Undo brings it back."))
        raise CardwrightError(Problem("card-removed", tr("That card is no longer in the deck."), undo))

    def column(self, column_id: str) -> Column:
        if found := next((column for column in self.columns if column.id == column_id), None):
            return found
        undo = Fix(tr("Undo brings it back."))
        raise CardwrightError(Problem("column-removed", tr("That column is no longer in the deck."), undo))

    def typed_columns(self) -> list[Column]:
        """All but the formulas."""
        return [column for column in self.columns if not column.computed]

    def with_role(self, role: Role) -> list[Column]:
        return [column for column in self.columns if column.role == role]

    def text(self, row: Row, role: Role) -> str:
        """What a row has in the columns of this role, such as its name."""
        return " ".join(filter(None, (row.cells.get(column.id) for column in self.with_role(role))))

    def is_left_out(self, row: Row) -> bool:
        return self.text(row, "copies") == "0"

    def left_out(self) -> list[Row]:
        """Every row that `is_left_out`."""
        columns = [column.id for column in self.with_role("copies")]
        with_nought = (row for key in columns for row in self.rows if row.cells.get(key) == "0")
        return list(filter(self.is_left_out, with_nought))

    def changed(self, **changes: Any) -> Self:
        new = replace(self, **changes)
        if not self.layouts or "columns" not in changes or "layouts" in changes:
            return new
        after = new.column_names()
        before = self.column_names()
        # A formula and a typed column may share a name, which then stays for as long as either does.
        renamed = dict.fromkeys(before.values(), "") | {
            before[key]: after[key] for key in before if key in after
        }
        layouts = (each.with_columns(lambda name: renamed.get(name, name)) for each in self.layouts)
        return replace(new, layouts=tuple(layouts))

    def column_names(self) -> dict[str, str]:
        """By id, each one's name in a layout: its header, "#4" for a repeated one, or a formula's label."""
        typed = self.typed_columns()
        names = dict(
            zip((each.id for each in typed), column_names([each.header for each in typed]), strict=True)
        )
        return {each.id: names.get(each.id) or each.label for each in self.columns}

    def columns_in_layouts(self) -> set[str]:
        """Their ids. They are on a card, whatever their role."""
        named = {name for layout in self.layouts for name in layout.columns()}
        return {column for column, name in self.column_names().items() if name in named}

    def picture_columns_in_layouts(self) -> set[str]:
        """The ids of those whose cells name a file."""
        pictured = {each.column for layout in self.layouts for each in layout.pictures()}
        return {column for column, name in self.column_names().items() if name in pictured}

    def with_row(self, changed: Row) -> Self:
        return replace(self, rows=tuple([changed if row.id == changed.id else row for row in self.rows]))

    def without_row(self, row_id: str) -> Self:
        return replace(self, rows=tuple(row for row in self.rows if row.id != row_id))

    def erased(self, row_id: str) -> Self:
        """Without this card, the layouts' pictures that only it named, or any record that it was imported."""
        rest = self.without_row(row_id)
        gone = self._files_in_cells() - rest._files_in_cells()
        gone -= files_in(self.layouts)
        files = {path: name for path, name in self.files.items() if path not in gone}
        return replace(rest, files=files, last_import=self.imported.without_row(row_id))

    def _files_in_cells(self) -> set[str]:
        columns, finder = self.picture_columns_in_layouts(), PictureFinder(self.files)
        return {finder.named(row.cells[key]) for row in self.rows for key in columns if key in row.cells}

    def without_columns(self, ids: Container[str]) -> Self:
        rows = (
            replace(row, cells={column: text for column, text in row.cells.items() if column not in ids})
            for row in self.rows
        )
        return self.changed(
            columns=tuple(each for each in self.columns if each.id not in ids), rows=tuple(rows)
        )

    def as_imported(self) -> Self:
        """Remembering all that it now holds as its last import."""
        imported = replace(_import_of(self.columns, self.rows), design=self.design_fingerprint())
        return replace(self, last_import=imported)

    def design_fingerprint(self) -> str:
        """Of the layouts and their files. Empty if there are no layouts."""
        design = (self.layouts, sorted(self.files.items()))
        # It is stored, so it must not depend on the order of a class's fields.
        return hashlib.sha256(json.encode(design, order="sorted")).hexdigest()[:16] if self.layouts else ""

    def with_column(self, changed: Column) -> Self:
        return self.changed(columns=tuple(changed if old.id == changed.id else old for old in self.columns))

    def with_stat(self, column_id: str, **changes: Any) -> Self:
        column = self.column(column_id)
        return self.with_column(replace(column, stat=dataclasses.replace(column.stat, **changes)))

    def pictures(self) -> set[str]:
        """The hashes of all that it needs."""
        of_rows = chain.from_iterable(remembered_each(Row.pictures, self.rows))
        return {*filter(None, [self.logo]), *self.files.values(), *self.icons.values(), *of_rows}


def files_in(layouts: Iterable[Layout]) -> set[str]:
    return {each.file for layout in layouts for each in layout.pictures()}


def column_names(headers: Sequence[str]) -> list[str]:
    """What deck.toml calls each column."""
    counts = Counter(header.casefold() for header in headers)
    return [
        header if counts[header.casefold()] == 1 and header[:1] not in ("", "#") else f"#{at}"
        for at, header in enumerate(headers, 1)
    ]


def _import_of(columns: Iterable[Column], rows: Iterable[Row]) -> LastImport:
    typed = (ImportedColumn(each.id, each.header, each.role) for each in columns if not each.computed)
    return LastImport(tuple(typed), tuple(ImportedRow(row.id, row.cells, row.shown_picture) for row in rows))


def _presumed_import(draft: Draft) -> LastImport:
    """Release 0.1 kept no import. Ids tell what came from a file, and `overwritten` what was corrected."""
    columns = [column for column in draft.columns if _IMPORTED_COLUMN.fullmatch(column.id)]
    ids = {column.id for column in columns}
    rows = (
        Row(row.id, {key: row.cells[key] for key in row.cells if key in ids and key not in row.overwritten})
        for row in draft.rows
        if columns and not _ADDED_ROW.fullmatch(row.id)
    )
    return _import_of(columns, rows)
