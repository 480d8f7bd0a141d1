"""Which row, column and entry is which, after the maker and the site have both moved and renamed things."""

from collections import Counter
from collections.abc import Mapping, Sequence

from cardwright.reading.heading import read_heading
from cardwright.reading.identity import card_id
from cardwright.reading.text import fold
from cardwright.sources.last_fetch import Fetched, LastFetch
from cardwright.sources.merging.sameness import is_same
from cardwright.sources.merging.sheet import Row, Sheet
from cardwright.sources.result import NAME, Entry

_MOST_COMPARED = 50


def rows_by_key(sheet: Sheet, last_fetch: LastFetch) -> dict[str, Row]:
    """A card that the maker deleted has none."""
    name, own_id = sheet.column("name"), sheet.column("id")
    by_id: dict[str, list[Row]] = {}
    by_name: dict[str, list[Row]] = {}
    for row in sheet.rows:
        by_id.setdefault(card_id(row[own_id]) if row[own_id] else row.id, []).append(row)
        by_name.setdefault(row[name], []).append(row)
    rows = {}
    for key, card in last_fetch.cards.items():
        # A row copied to start a new card has the same id.
        if alike := by_id.get(card.id):
            rows[key] = next((each for each in alike if each[name] == card.cells.get(NAME)), alike[0])
    # An id may be missing, or spoilt: a spreadsheet makes a date of "1-2".
    taken = set(rows.values())
    for key, card in last_fetch.cards.items():
        free = [row for row in by_name.get(card.cells.get(NAME) or card.id, []) if row not in taken]
        if key not in rows and free:
            rows[key] = free[0]
            taken.add(free[0])
    return rows


def columns_by_header(
    sheet: Sheet, headers: Sequence[str], pairs: Sequence[tuple[Row, Fetched]]
) -> dict[str, int]:
    """By header, then by its stat's key, then by holding what was fetched. A deleted column has none."""
    name = sheet.column("name")
    found = {} if name is None else {NAME: name}
    kept_apart = ("name", "id", "picture", "credit")
    own = {each.position - 1: each for each in sheet.reading.columns if each.role not in kept_apart}
    tests = (
        lambda header, at: own[at].header == header,
        lambda header, at: read_heading(header).key in (own[at].key, read_heading(own[at].header).key),
        lambda header, at: _holds(at, header, pairs[:_MOST_COMPARED]),
    )
    for test in tests:
        for header in headers:
            fitting = (at for at in own if at not in found.values() and test(header, at))
            if header not in found and (column := next(fitting, None)) is not None:
                found[header] = column
    return found


def _holds(column: int, header: str, pairs: Sequence[tuple[Row, Fetched]]) -> bool:
    filled = [(row[column], card.cells[header]) for row, card in pairs if card.cells.get(header)]
    agreed = [fetched for cell, fetched in filled if is_same(cell, fetched)]
    return len(set(agreed)) > 1 and len(agreed) > 0.6 * len(filled)


def former_keys(entries: Sequence[Entry], last_fetch: LastFetch) -> dict[str, str]:
    """The ledger's key for each entry that it has: the same one, else by name, else by the other cells."""
    former = {entry.key: entry.key for entry in entries if entry.key in last_fetch.cards}
    for mark in (_name, _other_cells):
        taken = set(former.values())
        old = _unique({key: mark(card.cells) for key, card in last_fetch.cards.items() if key not in taken})
        new = _unique({entry.key: mark(entry.cells) for entry in entries if entry.key not in former})
        former |= {key: old[shared] for shared, key in new.items() if shared in old}
    return former


def _name(cells: Mapping[str, str]) -> str:
    return fold(cells.get(NAME, ""))


def _other_cells(cells: Mapping[str, str]) -> str:
    others = sorted((header, cell) for header, cell in cells.items() if header != NAME and cell)
    return repr(others) if len(others) > 1 else ""


def _unique(marks: Mapping[str, str]) -> dict[str, str]:
    counts = Counter(marks.values())
    return {mark: key for key, mark in marks.items() if mark and counts[mark] == 1}
