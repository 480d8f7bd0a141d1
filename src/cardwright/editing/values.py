"""Writing given values into a draft's cells."""

from collections.abc import Mapping

from cardwright.deck import Deck, Stat, Value
from cardwright.editing.compile import DraftReading, compile_draft
from cardwright.editing.draft import Column, Draft
from cardwright.editing.units import decimal_mark, with_mark, with_unit
from cardwright.reading.writing import value_cell


def with_values(compiled: DraftReading, values: Mapping[tuple[str, str], Value]) -> Draft:
    """`values` are by card id and stat key. Each is written as the other cells of its column are."""
    draft, deck = compiled.draft, compiled.deck
    cells: dict[str, dict[str, str]] = {}
    for column in (each for each in draft.with_role("stat") if not each.computed):
        own = {card: value for (card, key), value in values.items() if key == column.key}
        mark = column.stat.decimal or draft.settings.table.decimal
        mark = mark or decimal_mark(row.cells.get(column.id, "") for row in draft.rows if own)
        for card, value in own.items():
            if row := compiled.row_of(deck.card[card]):
                text = with_mark(value_cell(deck.stat[column.key], value), mark)
                cells.setdefault(row.id, {})[column.id] = with_unit(column, text)
    return draft.changed(
        rows=tuple(row.with_cells(cells[row.id]) if row.id in cells else row for row in draft.rows)
    )


def with_values_kept(before: DraftReading, draft: Draft) -> DraftReading:
    """`draft` is `before` with fewer rows or columns, which may have shown how to read the rest.

    A stat that would now be read otherwise has its cells and settings spelt out.
    """
    after = compile_draft(draft)
    stats = before.deck.stat
    for column in (each for each in draft.with_role("stat") if not each.computed and each.key in stats):
        if _as_read(before.deck, column.key, after.deck) != _as_read(after.deck, column.key, before.deck):
            draft = _spelt_out(draft, column, stats[column.key], before.deck)
    return after if draft is after.draft else compile_draft(draft)


def _as_read(deck: Deck, key: str, other: Deck) -> object:
    stat = deck.stat.get(key)
    values = {card.id: card.values.get(key) for card in deck.cards if card.id in other.card}
    return stat and (stat.kind, stat.unit, stat.wins), values


def _spelt_out(draft: Draft, column: Column, stat: Stat, deck: Deck) -> Draft:
    rows = (
        row.with_cells({column.id: value_cell(stat, deck.card[row.id].values.get(stat.key))})
        if row.id in deck.card
        else row
        for row in draft.rows
    )
    unit = stat.unit if stat.kind == "number" else None
    kind = None if stat.kind == "words" else stat.kind
    spelt = draft.changed(rows=tuple(rows))
    return spelt.with_stat(column.id, kind=kind, unit=unit, typed_in=unit, wins=stat.wins, decimal=".")
