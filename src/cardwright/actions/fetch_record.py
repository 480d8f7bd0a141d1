"""The record of a deck's last fetch: as its draft's last import, and carried into a copy of the deck."""

from collections.abc import Iterable, Mapping
from pathlib import Path

import msgspec

from cardwright.editing.draft import Column, Draft, Row
from cardwright.editing.last_import import ImportedColumn, ImportedRow, LastImport
from cardwright.editing.pairs import NewerTable, find_pairs
from cardwright.reading import SETTINGS_FILE, load_files
from cardwright.reading.heading import read_heading
from cardwright.reading.settings.write import amended
from cardwright.sources.last_fetch import LAST_FETCH_FILE, LastFetch, fingerprint, read_last_fetch
from cardwright.sources.result import NAME


def site_table(
    headers: Iterable[str], rows: Mapping[str, Mapping[str, str]], keys: Mapping[str, str]
) -> NewerTable:
    """Each column's id is its header."""
    columns = {
        each: Column(each, read_heading(each).key, each, "name" if each == NAME else "stat")
        for each in headers
    }
    known = [
        Row(row, {key: cell for key, cell in cells.items() if key in columns}) for row, cells in rows.items()
    ]
    return NewerTable(list(columns.values()), known, keys)


def with_last_fetch(draft: Draft, last: LastFetch) -> Draft:
    """A folder keeps no ids for its columns, and its rows may have lost theirs, so they are found again."""
    table = site_table(last.columns, {card.id: card.cells for card in last.cards.values()}, {})
    pairs = find_pairs(draft.changed(last_import=LastImport()), table)
    ids = {column.id: pairs.columns.get(column.id, f"deleted {column.id}") for column in table.columns}
    columns = (ImportedColumn(ids[column.id], column.header, column.role) for column in table.columns)
    rows = (
        ImportedRow(
            pairs.rows.pop(card.id, f"deleted {key}"),
            {ids[header]: cell for header, cell in card.cells.items() if cell and header in ids},
            key=key,
        )
        for key, card in last.cards.items()
    )
    return draft.changed(last_import=LastImport(tuple(columns), tuple(rows)))


def carry_source(original: Path | None, copy: Path, *, only_columns_of: Draft | None = None) -> None:
    """Lets `copy`, a deck folder just written, be refreshed too. The cards that it lacks count as deleted."""
    if (
        original is None
        or not (original / LAST_FETCH_FILE).is_file()
        or not (original / SETTINGS_FILE).is_file()
    ):
        return
    files = load_files(original)
    if not files.settings.source:
        return
    last_fetch = read_last_fetch(original)
    if only_columns_of:
        last_fetch = without_other_columns(last_fetch, only_columns_of)
    before, after = (
        {card.id: card.picture.source for card in each.read().deck.cards if card.picture}
        for each in (files, load_files(copy))
    )
    for key, card in last_fetch.cards.items():
        old, path = card.picture, copy / after.get(card.id, "")
        # The copy's pictures were encoded afresh, which must not pass for the maker's own work.
        if old and before.get(card.id) == old.file and old.is_untouched(original) and path.is_file():
            new = msgspec.structs.replace(old, file=after[card.id], written=fingerprint(path.read_bytes()))
            last_fetch.cards[key] = msgspec.structs.replace(card, picture=new)
    last_fetch.write(copy)
    (copy / SETTINGS_FILE).write_bytes(amended(copy / SETTINGS_FILE, "source", files.settings.source))


def without_other_columns(last: LastFetch, draft: Draft) -> LastFetch:
    """Their headers stay, so that a refresh knows them as deleted and does not bring them back."""
    present = {column.id for column in draft.typed_columns()}
    kept = {
        NAME,
        *(each.header for each in with_last_fetch(draft, last).imported.columns if each.id in present),
    }
    cards = {
        key: msgspec.structs.replace(
            card, cells={header: cell for header, cell in card.cells.items() if header in kept}
        )
        for key, card in last.cards.items()
    }
    return msgspec.structs.replace(last, cards=cards)
