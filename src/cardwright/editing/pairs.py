"""Which of a newer table's rows and columns are which of a draft's, even after renaming."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from typing import Self

from msgspec import Struct, structs

from cardwright.editing.draft import Column, Draft, Row
from cardwright.editing.sameness import is_same
from cardwright.editing.units import converts, table_unit
from cardwright.reading import Role
from cardwright.reading.heading import read_heading
from cardwright.reading.identity import card_id
from cardwright.reading.roles import SHARED_ROLES
from cardwright.reading.text import fold

_MOST_COMPARED = 50
_SIMILAR_NAMES = 0.6
_NO_EVIDENCE: tuple[Role, ...] = ("name", "id", "code", "set", "place", "top", "copies")
"""A new card may well take over these from the one that it replaces."""


@dataclass(frozen=True, slots=True)
class NewerTable:
    columns: Sequence[Column]
    rows: Sequence[Row]
    """A cell that is absent is not known, and so changes nothing. One that is empty is listed."""
    keys: Mapping[str, str] = field(default_factory=dict)
    """What a site knows each row by."""

    @classmethod
    def of(cls, draft: Draft) -> Self:
        columns = draft.typed_columns()
        empty = {column.id: "" for column in columns}
        return cls(columns, [structs.replace(row, cells=empty | row.cells) for row in draft.rows])

    def name(self, row: Row) -> str:
        return _name(row.cells, [column.id for column in self.columns if column.role == "name"])


class Pairs(Struct, frozen=True, forbid_unknown_fields=True):
    """The draft's id for each id of the newer table. It may be that of something that the user removed."""

    rows: dict[str, str] = {}
    columns: dict[str, str] = {}


@dataclass(frozen=True, slots=True)
class _Version:
    """A row as one of the three sides has it, with its cells by the draft's column ids."""

    id: str
    ids: tuple[str, ...]
    name: str
    cells: Mapping[str, str]
    key: str = ""


def find_pairs(draft: Draft, newer: NewerTable, given: Pairs | None = None) -> Pairs:
    """`given` are those that the user has named. Each step uses what the one before it found."""
    given = given or Pairs()
    ours = _our_columns(draft)
    columns = _valid(given.columns, [each.id for each in newer.columns], [each.id for each in ours])
    _pair_columns_by_header(draft.imported.headers, ours, newer.columns, columns)
    versions = _our_rows(draft)
    rows = _valid(given.rows, [row.id for row in newer.rows], [each.id for each in versions])
    _pair_rows_by_name(versions, _their_rows(newer, columns), rows)
    _pair_columns_by_cells(ours, versions, newer, Pairs(rows, columns))
    telling = {column.id for column in ours if column.role not in _NO_EVIDENCE} & set(columns.values())
    _pair_rows_by_cells(versions, _their_rows(newer, columns), rows, telling)
    return Pairs(rows, columns)


def _valid(given: Mapping[str, str], theirs: Iterable[str], ours: Iterable[str]) -> dict[str, str]:
    free, wanted = set(ours), [each for each in theirs if each in given]
    found = {}
    for each in wanted:
        if given[each] in free:
            free.remove(given[each])
            found[each] = given[each]
    return found


def _our_columns(draft: Draft) -> list[Column]:
    """Those that the user removed come last, so that one which they added again is preferred."""
    present = {column.id for column in draft.columns}
    removed = (
        Column(each.id, read_heading(each.header).key, each.header, each.role)
        for each in draft.imported.columns
        if each.id not in present
    )
    return [*sorted(draft.columns, key=lambda column: column.computed), *removed]


def _pair_columns_by_header(
    imported: Mapping[str, str], ours: Sequence[Column], theirs: Sequence[Column], found: dict[str, str]
) -> None:
    tests: list[Callable[[Column, Column], bool]] = [
        lambda old, new: imported.get(old.id, old.header).casefold() == new.header.casefold(),
        lambda old, new: old.role == new.role and (old.role not in SHARED_ROLES or old.role == "name"),
        lambda old, new: _keys(old).intersection(_keys(new)) != set() and _measure_alike(old, new),
    ]
    for alike in tests:
        _pair_columns(ours, theirs, found, alike)


def _keys(column: Column) -> set[str]:
    return {column.key, read_heading(column.header).key} - {""}


def _measure_alike(old: Column, new: Column) -> bool:
    units = [table_unit(column) for column in (old, new)]
    return old.computed or not all(units) or units[0] == units[1] or converts(*units)


def _pair_columns_by_cells(
    ours: Sequence[Column], versions: Sequence[_Version], newer: NewerTable, found: Pairs
) -> None:
    """A renamed column still holds most of what it held."""
    earliest = {version.id: version for version in reversed(versions)}
    both = [(earliest[found.rows[row.id]], row) for row in newer.rows if row.id in found.rows][
        :_MOST_COMPARED
    ]

    def holds_the_same(old: Column, new: Column) -> bool:
        filled = [
            (mine.cells.get(old.id, ""), row.cells[new.id]) for mine, row in both if row.cells.get(new.id)
        ]
        agreed = [theirs for mine, theirs in filled if mine and is_same(mine, theirs)]
        return len(set(agreed)) > 1 and len(agreed) > 0.6 * len(filled)

    _pair_columns(ours, newer.columns, found.columns, holds_the_same)


def _pair_columns(
    ours: Sequence[Column],
    theirs: Sequence[Column],
    found: dict[str, str],
    alike: Callable[[Column, Column], bool],
) -> None:
    for new in (each for each in theirs if each.id not in found):
        taken = set(found.values())
        if old := next((old for old in ours if old.id not in taken and alike(old, new)), None):
            found[new.id] = old.id


def _name(cells: Mapping[str, str], columns: Iterable[str]) -> str:
    return " ".join(filter(None, map(cells.get, columns)))


def _our_rows(draft: Draft) -> list[_Version]:
    """Each as it was imported, and then each as it is now."""
    names = [column.id for column in draft.with_role("name")]

    def version(row_id: str, cells: Mapping[str, str], key: str = "") -> _Version:
        typed = [card_id(cells[column.id]) for column in id_columns if column.id in cells]
        return _Version(row_id, (*typed, row_id), fold(_name(cells, names)), cells, key)

    id_columns = draft.with_role("id")
    now = [version(row.id, row.cells) for row in draft.rows]
    present, imported = {row.id for row in draft.rows}, {row.id for row in draft.imported.rows}
    # A card that the user removed and then typed in again is the one that they typed.
    retyped = {each.name for each in now if each.id not in imported}
    before = (version(row.id, row.cells, row.key) for row in draft.imported.rows)
    return [*(each for each in before if each.id in present or each.key or each.name not in retyped), *now]


def _their_rows(newer: NewerTable, columns: Mapping[str, str]) -> list[_Version]:
    return [
        _Version(
            row.id,
            (row.id,),
            fold(newer.name(row)),
            {columns[column]: text for column, text in row.cells.items() if text and column in columns},
            newer.keys.get(row.id, ""),
        )
        for row in newer.rows
    ]


def _pair_rows_by_name(ours: Sequence[_Version], theirs: Sequence[_Version], found: dict[str, str]) -> None:
    shared = sorted({column for version in theirs for column in version.cells})
    marks: list[Callable[[_Version], Iterable[Hashable]]] = [
        lambda row: filter(None, [row.key]),
        # Namesakes are numbered by their figures, so their ids may have changed places.
        lambda row: [(row.name, *map(row.cells.get, shared))] if row.name else [],
        lambda row: [(each, row.name) for each in row.ids],
        lambda row: row.ids,
        lambda row: filter(None, [row.name]),
    ]
    for marks_of in marks:
        taken = set(found.values())
        index: defaultdict[Hashable, list[str]] = defaultdict(list)
        for version in (each for each in ours if each.id not in taken):
            for mark in marks_of(version):
                index[mark].append(version.id)
        for new in (each for each in theirs if each.id not in found):
            fitting = (old for mark in marks_of(new) for old in index.get(mark, ()) if old not in taken)
            if old := next(fitting, None):
                taken.add(found.setdefault(new.id, old))


def _pair_rows_by_cells(
    ours: Sequence[_Version], theirs: Sequence[_Version], found: dict[str, str], columns: set[str]
) -> None:
    """A renamed card still has most of its cells, and among them one that no other card has."""
    holders: defaultdict[tuple[str, str], dict[str, _Version]] = defaultdict(dict)
    for version in ours:
        for cell in version.cells.items():
            holders[cell].setdefault(version.id, version)
    counts = Counter(cell for version in theirs for cell in version.cells.items())
    taken = set(found.values())
    scored = [
        (score, new.id, old.id)
        for new in theirs
        if new.id not in found
        for cell in new.cells.items()
        if cell[0] in columns and counts[cell] == 1 and len(holders.get(cell, ())) == 1
        for old in holders[cell].values()
        if old.id not in taken and (score := _likeness(old, new, columns))
    ]
    for _, new_id, old_id in sorted(scored, key=lambda each: -each[0]):
        if new_id not in found and old_id not in taken:
            taken.add(found.setdefault(new_id, old_id))


def _likeness(old: _Version, new: _Version, columns: set[str]) -> float:
    """0 unless they are likely to be one card."""
    compared = [column for column in columns if column in old.cells or column in new.cells]
    agreed = sum(old.cells.get(column) == new.cells.get(column) for column in compared)
    share, names = agreed / len(compared), SequenceMatcher(None, old.name[:80], new.name[:80]).ratio()
    if old.key and new.key and fold(new.key) != new.name:
        # The site itself says that they are two, which only a change of all its keys would explain.
        return share if share == 1 and agreed > 1 else 0
    likely = (share > 0.5 and agreed > 1) or (share >= 0.5 and names >= _SIMILAR_NAMES)
    return share + names if likely else 0
