"""What `pick` or `tune` made of a deck, as a change to its draft: formulas and other columns stay."""

import re
from collections.abc import Sequence
from dataclasses import replace as revised

from msgspec.structs import replace

from cardwright.balance.rebalance.tune import Change
from cardwright.deck import Card, Deck, Stat
from cardwright.editing.compile import DraftReading, compile_draft
from cardwright.editing.draft import Draft
from cardwright.editing.ids import with_column_for
from cardwright.errors import CardwrightError
from cardwright.reading.writing import deck_table


def picked_draft(compiled: DraftReading, picked: Deck) -> Draft:
    """Stats that were not picked leave the card's face, and stay in the table for formulas to use."""
    draft = with_column_for(compiled.draft, "code")
    grouping = {each.id: "" for role in ("set", "place", "code", "copies") for each in draft.with_role(role)}
    code = draft.with_role("code")[0].id
    rows = tuple(
        replace(row, id=card.id).with_cells(grouping | {code: card.code or ""})
        for card in picked.cards
        if (row := compiled.row_of(compiled.deck.card[card.id]))
    )
    columns = tuple(
        replace(column, shown=column.key in picked.stat) if column.role == "stat" else column
        for column in draft.columns
    )
    return draft.changed(rows=rows, columns=columns, settings=revised(draft.settings, sets={}))


def tuned_draft(compiled: DraftReading, changes: Sequence[Change]) -> Draft:
    """Raises unless the new figures can be typed so that they, and those beside them, read as they should."""
    stats = {change.stat for change in changes}
    wanted = {(card.id, stat): card.values.get(stat) for card in compiled.deck.cards for stat in stats}
    wanted |= {(change.card, change.stat): change.after for change in changes}
    # A column is read as a whole, so only trying shows which decimal mark it takes.
    for mark in ",." if compiled.draft.settings.table.decimal == "," else ".,":
        draft = _with_changes(compiled, changes, mark)
        cards = compile_draft(draft).deck.card
        missed = [stat for (card, stat), value in wanted.items() if cards[card].values.get(stat) != value]
        if not missed:
            return draft
    raise CardwrightError(
        f"{compiled.deck.stat[missed[0]].label} cannot be changed card by card, as it is computed or shared "
        "by copies: leave it as a fact."
    )


def _with_changes(compiled: DraftReading, changes: Sequence[Change], mark: str) -> Draft:
    draft = compiled.draft
    columns = {column.key: column.id for column in draft.with_role("stat")}
    for change in changes:
        if row := compiled.row_of(compiled.deck.card[change.card]):
            text = re.sub(r"(?<=\d)\.(?=\d)", mark, _typed(compiled.deck.stat[change.stat], change.after))
            draft = draft.with_row(draft.row(row.id).with_cells({columns[change.stat]: text}))
    return draft


def _typed(stat: Stat, value: float) -> str:
    """As an exported table would have it: a word, a time or a number."""
    rows, _ = deck_table(Deck("", stats=(stat,), cards=(Card("card", "Card", {stat.key: value}),)))
    return rows[1][1]
