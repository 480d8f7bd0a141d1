"""Divides fetched cards into sets, and marks the top card."""

from collections.abc import Sequence

from cardwright.deck import SET_SIZES, code_at
from cardwright.errors import CardwrightError, suggestion
from cardwright.messages import Fix, Problem, shortened, tr
from cardwright.reading.text import fold
from cardwright.sources.result import Entry

CODE, TOP = "Code", "Top card"


def check_sets(cards: int, sets: int) -> None:
    if cards % sets or cards // sets not in SET_SIZES:
        fitting = max((sets * size for size in SET_SIZES if sets * size <= cards), default=0)
        message = tr("{cards} cards do not make {sets} equal sets of 3 to 8.", cards=cards, sets=sets)
        fix = Fix(
            tr("Ask for more cards or fewer sets."),
            terminal=tr("Add --cards {cards}.", cards=fitting) if fitting else None,
        )
        raise CardwrightError(Problem("cards-do-not-make-sets", message, fix))


def arranged(
    entries: Sequence[Entry], sets: int | None, top: str | None
) -> list[tuple[Entry, dict[str, str]]]:
    """The entries in the table's order, each with its cells for the columns that this adds."""
    best = _top_card(entries, top) if top else entries[0] if sets else None
    added = {entry.key: {TOP: "x" if entry is best else ""} if best else {} for entry in entries}
    if sets:
        check_sets(len(entries), sets)
        entries = sorted(entries, key=lambda entry: entry.grade)
        for at, entry in enumerate(entries):
            added[entry.key] = {CODE: code_at(at, len(entries) // sets), **added[entry.key]}
    return [(entry, added[entry.key]) for entry in entries]


def _top_card(entries: Sequence[Entry], name: str) -> Entry:
    for entry in entries:
        if name == entry.name or fold(name) in {fold(entry.name), fold(entry.handle)} - {""}:
            return entry
    message = tr('There is no card "{name}" to be the top card.', name=shortened(name))
    raise CardwrightError(
        Problem("unknown-top-card", message, suggestion(name, [entry.name for entry in entries]))
    )
