"""The three-way merge of a draft's last import, a newer table and the user's work.

It changes nothing itself. It lists the newer table's changes, each with the edits that would take it in.
"""

import math
import re
import zlib
from collections.abc import Callable, Iterator
from dataclasses import asdict
from typing import Literal

from msgspec import Struct, structs

from cardwright.deck import SLOTS
from cardwright.editing.card_edits import AddCard, RemoveCard, SetCells
from cardwright.editing.column_edits import AddColumn, SetColumn
from cardwright.editing.draft import Column, Draft, Row
from cardwright.editing.edits import AnyEdit
from cardwright.editing.ids import new_column_id, new_row_id
from cardwright.editing.last_import import ImportedRow
from cardwright.editing.pairs import NewerTable, Pairs
from cardwright.editing.picture_edits import SetIcon, SetPicture
from cardwright.editing.sameness import is_mangled, is_same
from cardwright.editing.units import converts, is_bare, table_unit
from cardwright.reading.heading import read_heading
from cardwright.reading.values.column import Context
from cardwright.reading.values.quantity import quantity
from cardwright.reading.values.read import read_values
from cardwright.reading.values.units import known_unit
from cardwright.reading.vocabulary import flag

Caution = Literal["corrected", "picture", "own", "design", "approved", "withdrew"]
"""Why a difference may be unwanted. It would undo the user's own cell, picture, card or design; or it would
end a member's approval, or bring back one who withdrew."""


class Candidate(Struct, frozen=True):
    id: str
    name: str


class Difference(Struct, frozen=True):
    kind: Literal["column", "added", "changed", "removed", "layouts"]
    name: str
    row: str
    """The card's id in the draft, or in the newer table if it is added. A column or the layouts have none."""
    edits: list[AnyEdit]
    cells: list[tuple[str, str, str]] = []
    """A column's label, its old text and its new. For a renamed column, the texts are its labels."""
    caution: Caution | None = None
    column: str = ""
    """For a column, its id in the newer table."""
    picture: bool = False
    """It gives the card another picture."""
    candidates: list[Candidate] = []
    """What a new card or column may really be: the draft's own, which the newer table seems to lack."""


_MOST_CANDIDATES = 50
_PLAIN_NUMBER = re.compile(r"-?\d+(?:\.(?!\d{3}$)\d+)?", re.ASCII)
"""Not "1.500", whose point may group thousands."""


def differences(
    draft: Draft, newer: NewerTable, pairs: Pairs, new_id: Callable[[Row], str] = lambda _: new_row_id()
) -> list[Difference]:
    """Columns come first, since the edits of a new card fill them."""
    merge = _Merge(draft, newer, pairs)
    return [*merge.columns(), *merge.cards(new_id), *merge.removals()]


class _Merge:
    def __init__(self, draft: Draft, newer: NewerTable, pairs: Pairs) -> None:
        self._draft, self._newer, self._pairs = draft, newer, pairs
        self._rows = {row.id: row for row in draft.rows}
        self._imported = {row.id: row for row in draft.imported.rows}
        ours = {column.id: column for column in draft.typed_columns()}
        self._shared = [
            (ours[old], new) for new in newer.columns if (old := pairs.columns.get(new.id, "")) in ours
        ]
        self._added = {new.id: new_column_id() for new in newer.columns if new.id not in pairs.columns}
        self._headers = {key: each.header for key, each in ours.items()} | draft.imported.headers
        self._units = {new.id: self._unit_to_add(old, new) for old, new in self._shared}
        self._is_name_split_otherwise = len(draft.with_role("name")) != sum(
            column.role == "name" for column in newer.columns
        )
        self._with_line_breaks = _with_line_breaks(draft)
        paired = set(pairs.rows.values())
        self._unpaired = [row for row in draft.rows if row.id not in paired]

    def columns(self) -> Iterator[Difference]:
        paired = set(self._pairs.columns.values())
        unpaired = [
            Candidate(each.id, each.label)
            for each in self._draft.columns
            if each.id not in paired and not each.computed
        ]
        for new in (each for each in self._newer.columns if each.id in self._added):
            cells = {
                row_id: row.cells[new.id]
                for row in self._newer.rows
                if row.cells.get(new.id) and (row_id := self._pairs.rows.get(row.id, "")) in self._rows
            }
            stat = {
                key: value
                for said in (new.declared, new.stat)
                for key, value in asdict(said).items()
                if value
            }
            # A deck gains no field by itself: the new column may be private.
            column, role = self._added[new.id], "ignore" if new.role in SLOTS else new.role
            edits: list[AnyEdit] = [
                AddColumn(column, new.header, role, imported=cells),
                SetColumn(column, stat=stat),
            ]
            yield Difference("column", new.label, "", edits, column=new.id, candidates=unpaired)
        for old, new in self._shared:
            was, now = read_heading(self._headers[old.id]).label, read_heading(new.header).label
            if old.role == "stat" and old.stat.label in (None, was) and now.casefold() != was.casefold():
                renaming = SetColumn(old.id, stat={"label": now})
                yield Difference("column", was, "", [renaming], [(was, was, now)], column=new.id)

    def cards(self, new_id: Callable[[Row], str]) -> Iterator[Difference]:
        following, before = dict[str, str | None](), None
        for new in reversed(self._newer.rows):
            following[new.id] = before
            before = self._pairs.rows[new.id] if self._pairs.rows.get(new.id) in self._rows else before
        candidates = [Candidate(row.id, self._draft.text(row, "name")) for row in self._unpaired]
        for new in self._newer.rows:
            if new.id not in self._pairs.rows:
                yield structs.replace(
                    self._addition(new, new_id(new), following[new.id]),
                    candidates=candidates[:_MOST_CANDIDATES],
                )
            elif old := self._rows.get(self._pairs.rows[new.id]):
                imported = self._imported.get(old.id, ImportedRow(old.id))
                yield from self._changed_cells(imported, old, new)
                yield from self._changed_picture(imported, old, new)

    def removals(self) -> Iterator[Difference]:
        """The user's own cards stay. In a deck that was never imported all are, so they are only offered."""
        for row in self._unpaired:
            if (row.id in self._imported or not self._imported) and not self._draft.is_left_out(row):
                name, edit = self._draft.text(row, "name"), RemoveCard(row.id, from_file=True)
                yield Difference("removed", name, row.id, [edit], caution=None if self._imported else "own")

    def _addition(self, new: Row, row: str, before: str | None) -> Difference:
        cells = {old.id: text for old, text in self._their_cells(new)}
        cells |= {column: new.cells.get(theirs, "") for theirs, column in self._added.items()}
        edits: list[AnyEdit] = [AddCard(row, before), SetCells(row, cells, from_file=True)]
        if new.shown_picture:
            edits.append(SetPicture(row, new.photo, new.drawing, from_file=True))
        if new.icon:
            edits.append(SetIcon(row, new.icon))
        return Difference("added", self._newer.name(new), new.id, edits)

    def _their_cells(self, row: Row) -> Iterator[tuple[Column, str]]:
        for old, new in self._shared:
            if (text := row.cells.get(new.id)) is not None:
                yield old, f"{text} {self._units[new.id]}" if self._units[new.id] and is_bare(text) else text

    def _unit_to_add(self, old: Column, new: Column) -> str:
        """That of the newer table's bare numbers, where the draft would read them in another."""
        unit = table_unit(new) if new.header != self._headers[old.id] else ""
        if ours := table_unit(old) or old.stat.unit:
            return unit if converts(unit, ours) else ""
        cells = (quantity(row.cells.get(old.id, "")) for row in self._draft.rows if unit)
        return unit if any(cell and known_unit(cell.tail) for cell in cells) else ""

    def _changed_cells(self, imported: ImportedRow, old: Row, new: Row) -> Iterator[Difference]:
        same_name = self._is_name_split_otherwise and self._draft.text(old, "name") == self._newer.name(new)
        groups: dict[Caution | None, dict[str, tuple[str, str, str]]] = {None: {}, "corrected": {}}
        for column, theirs in self._their_cells(new):
            base, mine = imported.cells.get(column.id, ""), old.cells.get(column.id, "")
            if theirs == mine or (same_name and column.role == "name"):
                continue
            if is_mangled(mine, theirs):
                groups[None][column.id] = (column.label, mine, theirs)
            elif not (self._is_as_imported(column, old, base, theirs) or self._agree(column, mine, theirs)):
                untouched = not self._imported or self._agree(column, mine, base)
                groups[None if untouched else "corrected"][column.id] = (column.label, mine, theirs)
        for caution, changed in groups.items():
            if changed:
                edit = SetCells(
                    old.id, {column: now for column, (_, _, now) in changed.items()}, from_file=True
                )
                yield Difference(
                    "changed",
                    self._newer.name(new) or self._draft.text(old, "name"),
                    old.id,
                    [edit],
                    list(changed.values()),
                    caution,
                )

    def _is_as_imported(self, column: Column, row: Row, base: str, theirs: str) -> bool:
        if not base and column.id in row.overwritten:
            return row.overwritten[column.id] == zlib.crc32(theirs.encode(errors="replace"))
        return bool(self._imported) and self._agree(column, base, theirs)

    def _agree(self, column: Column, ours: str, theirs: str) -> bool:
        """Whether two cells of this column say the same."""
        if ours == theirs:
            return True
        if column.id in self._with_line_breaks and ours.count("\n") != theirs.count("\n"):
            return False
        if column.role == "stat" and _are_plainly_different(ours, theirs):
            return False
        in_another_unit = (
            is_bare(ours) and (read := quantity(theirs)) and converts(table_unit(column), read.tail)
        )
        if not in_another_unit and is_same(ours, theirs):
            return True
        if column.role == "top":
            return bool(flag(ours)) == bool(flag(theirs)) and None not in (
                flag(ours or "no"),
                flag(theirs or "no"),
            )
        if (
            column.role in ("kind", "suit", "effect", "weak_to", "resists", "rarity", "tags")
            or column.stat.words
        ):
            return ours.casefold() == theirs.casefold()
        return column.role == "stat" and _same_value(column, ours, theirs)

    def _changed_picture(self, imported: ImportedRow, old: Row, new: Row) -> Iterator[Difference]:
        mine, theirs = old.shown_picture, new.shown_picture
        # A drawing is never replaced, and nor is a picture taken away: most files come with none.
        if theirs and theirs not in (mine, imported.picture) and not old.drawing:
            edit = SetPicture(old.id, new.photo, new.drawing, from_file=True)
            caution: Caution | None = None if mine == imported.picture else "picture"
            name = self._draft.text(old, "name")
            yield Difference("changed", name, old.id, [edit], caution=caution, picture=True)


def _with_line_breaks(draft: Draft) -> set[str]:
    """The ids of the columns whose line breaks show on a card."""
    roles = (*SLOTS, "description") if draft.settings.rich_description else SLOTS
    return {column.id for column in draft.columns if column.role in roles} | draft.columns_in_layouts()


def _are_plainly_different(ours: str, theirs: str) -> bool:
    """Most changed figures are, and reading each in full would take seconds in a big deck."""
    plain = _PLAIN_NUMBER.fullmatch(ours) and _PLAIN_NUMBER.fullmatch(theirs)
    return bool(plain) and not math.isclose(float(ours), float(theirs), rel_tol=1e-6)


def _same_value(column: Column, ours: str, theirs: str) -> bool:
    """As "1.2 t" and "1200 kg" have."""
    context = Context(
        "", column.label, header_unit=table_unit(column), unit=column.stat.unit, decimal=column.stat.decimal
    )
    one, other = read_values([ours, theirs], context).values
    if isinstance(one, int | float) and isinstance(other, int | float):
        return math.isclose(one, other, rel_tol=1e-12)
    return one is not None and one == other
