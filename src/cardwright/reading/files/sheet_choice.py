"""Chooses among a workbook's sheets, or the several decks of a JSON file."""

from collections.abc import Sequence

from cardwright.errors import CardwrightError, suggestion
from cardwright.messages import Fix, Problem, listing, shortened, tr
from cardwright.reading.text import tidy
from cardwright.reading.values.column import is_figure

ALL_SHEETS = "*"
"""No spreadsheet allows it in a sheet's name."""
PLENTY = 24
"""With this many figures a sheet is a deck, and not a cover page with a date on it."""


def named_sheet(file: str, wanted: str, names: Sequence[str]) -> str:
    """By its name in any case, or its number."""
    numbered = {str(number): name for number, name in enumerate(names, start=1)}
    loosely = {name.strip().casefold(): name for name in names}
    found = wanted if wanted in names else loosely.get(wanted.strip().casefold()) or numbered.get(wanted)
    if found is None:
        message = tr('There is no sheet "{name}".', name=shortened(wanted))
        fix = suggestion(wanted, names, setting=("table", "sheet"))
        raise CardwrightError(Problem("unknown-sheet", message, fix, file=file))
    return found


def figure_count(rows: Sequence[Sequence[str]]) -> int:
    return sum(is_figure(tidy(cell)) for row in rows[:100] for cell in row if cell)


def others_note(file: str, chosen: str, names: Sequence[str]) -> tuple[Problem, ...]:
    others = [name for name in names if name != chosen]
    if not others:
        return ()
    quoted = listing((f'"{name}"' for name in others), most=6)
    message = tr('Only "{sheet}" is read, and not {others}.', sheet=chosen, others=quoted)
    fix = Fix(
        terminal=tr("To choose, add --sheet NAME or --sheet all, or set sheet under [table] in deck.toml."),
        page=tr("Choose the one that has your cards."),
        setting=("table", "sheet"),
        values=(chosen, *others),
    )
    return (Problem("other-sheets", message, fix, file=file, severity="note"),)
