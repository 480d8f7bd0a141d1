"""What a newer spreadsheet would change in a draft, as edits to choose from."""

import secrets
from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict, dataclass
from typing import Literal

from msgspec.structs import replace

from cardwright.editing.card_edits import AddCard, RemoveCard, SetCells
from cardwright.editing.column_edits import AddColumn, SetColumn
from cardwright.editing.draft import Column, Draft, Row
from cardwright.editing.edit import Edit
from cardwright.editing.ids import new_row_id
from cardwright.editing.picture_edits import SetPicture
from cardwright.reading.heading import read_heading
from cardwright.reading.roles import SHARED_ROLES
from cardwright.reading.text import fold

_Columns = dict[str, Column]
"""The draft's column for each of the newer one's ids."""
_Cell = tuple[str, str, str]
"""A column's label, its old text and its new."""


@dataclass(frozen=True, slots=True)
class Difference:
    kind: Literal["column", "added", "changed", "removed"]
    name: str
    row: str
    """The card's id in the draft, or in the newer file if it is added. A column has none."""
    edits: list[Edit]
    cells: Sequence[_Cell] = ()
    caution: Literal["corrected", "picture", "approved", "withdrew"] | None = None
    """Why it may be unwanted: it undoes a correction, a picture, an approval or a withdrawal."""


def differences(draft: Draft, newer: Draft) -> list[Difference]:
    """Columns that the newer one lacks are kept, since they may have been added in the studio."""
    columns = _same_columns(draft, newer)
    pairs = _same_rows(draft, newer, columns)
    found = []
    for column in newer.columns:
        if column.id not in columns and not column.computed:
            columns[column.id] = added = replace(column, id=f"column-{secrets.token_hex(4)}")
            found.append(Difference("column", column.label, "", _column_edits(added)))
    for at, new in enumerate(newer.rows):
        name = newer.text(new, "name") or "A card with no name"
        if old := pairs.get(new.id):
            found += _changes(old, new, columns, name)
        else:
            row = new_row_id()
            cells = {column.id: new.cells.get(theirs, "") for theirs, column in columns.items()}
            before = next((pairs[each.id].id for each in newer.rows[at:] if each.id in pairs), None)
            edits = [AddCard(row, before), SetCells(row, cells, from_file=True), SetPicture(row, new.photo)]
            found.append(Difference("added", name, new.id, edits))
    kept = {row.id for row in pairs.values()}
    gone = (row for row in draft.rows if row.id not in kept)
    found += [Difference("removed", draft.text(row, "name"), row.id, [RemoveCard(row.id)]) for row in gone]
    return found


def _same_columns(draft: Draft, newer: Draft) -> _Columns:
    tests: list[Callable[[Column, Column], bool]] = [
        lambda old, new: old.header.casefold() == new.header.casefold(),
        lambda old, new: old.role == new.role and (old.role not in SHARED_ROLES or old.role == "name"),
        lambda old, new: old.role == new.role == "stat" and old.key == new.key and _unit(old) == _unit(new),
    ]
    found: _Columns = {}
    spare = [column for column in draft.columns if not column.computed]
    for alike in tests:
        for new in newer.columns:
            old = next((old for old in spare if alike(old, new)), None)
            if old and new.id not in found and not new.computed:
                found[new.id] = spare.pop(spare.index(old))
    return found


def _unit(column: Column) -> str:
    return read_heading(column.header).unit or column.stat.unit or ""


def _same_rows(draft: Draft, newer: Draft, columns: _Columns) -> dict[str, Row]:
    """By the newer row's id. A card is known by its id, else its name, else all its figures."""
    figures = {theirs: column.id for theirs, column in columns.items() if column.role == "stat"}

    def marks(home: Draft, row: Row, stats: Sequence[str]) -> list[str]:
        values = [row.cells.get(column, "") for column in stats]
        name = fold(home.text(row, "name"))
        return [home.text(row, "id"), name, row.id, repr(values) if sum(map(bool, values)) > 1 else ""]

    old_marks = {row.id: marks(draft, row, list(figures.values())) for row in draft.rows}
    new_marks = {row.id: marks(newer, row, list(figures)) for row in newer.rows}
    found: dict[str, Row] = {}
    for mark in range(4):
        taken = {row.id for row in found.values()}
        spare: dict[str, list[Row]] = {}
        for row in draft.rows:
            if row.id not in taken and (text := old_marks[row.id][mark]):
                spare.setdefault(text, []).append(row)
        for new, own in new_marks.items():
            if new not in found and spare.get(own[mark]):
                found[new] = spare[own[mark]].pop(0)
    return found


def _column_edits(column: Column) -> list[Edit]:
    stat = {
        key: value for said in (column.declared, column.stat) for key, value in asdict(said).items() if value
    }
    return [AddColumn(column.id, column.header, column.role), SetColumn(column.id, stat=stat)]


def _changes(old: Row, new: Row, columns: _Columns, name: str) -> Iterator[Difference]:
    texts = [
        (ours, old.cells.get(ours.id, ""), new.cells.get(theirs, "")) for theirs, ours in columns.items()
    ]
    changed = [(column, was, now) for column, was, now in texts if was != now]
    stale = [(column, was, now) for column, was, now in changed if old.was_corrected_from(column.id, now)]
    edits, cells = _cell_edits(old, [each for each in changed if each not in stale])
    if new.photo and not old.photo and not old.drawing:
        edits.append(SetPicture(old.id, new.photo))
        cells.append(("Picture", "", "added"))
    if edits:
        yield Difference("changed", name, old.id, edits, cells)
    if stale:
        yield Difference("changed", name, old.id, *_cell_edits(old, stale), caution="corrected")
    if new.photo and old.photo and not old.drawing and new.photo.hash != old.photo.hash:
        yield Difference("changed", name, old.id, [SetPicture(old.id, new.photo)], caution="picture")


def _cell_edits(row: Row, changed: Sequence[tuple[Column, str, str]]) -> tuple[list[Edit], list[_Cell]]:
    edit = SetCells(row.id, {column.id: now for column, _, now in changed}, from_file=True)
    return [edit] if changed else [], [(column.label, was, now) for column, was, now in changed]
