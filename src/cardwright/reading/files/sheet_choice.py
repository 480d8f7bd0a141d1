"""Chooses among a workbook's sheets, or the several decks of a JSON file."""

from collections.abc import Sequence

from cardwright.english import some_of
from cardwright.errors import CardwrightError, unknown
from cardwright.messages import Problem, untranslated
from cardwright.reading.text import tidy
from cardwright.reading.values.column import is_figure

PLENTY = 24
"""With this many figures a sheet is a deck, and not a cover page with a date on it."""


def named_sheet(file: str, wanted: str, names: Sequence[str]) -> str:
    """By its name in any case, or its number."""
    numbered = {str(number): name for number, name in enumerate(names, start=1)}
    loosely = {name.strip().casefold(): name for name in names}
    found = wanted if wanted in names else loosely.get(wanted.strip().casefold()) or numbered.get(wanted)
    if found is None:
        raise CardwrightError(f"{file}: {unknown('sheet', wanted, names)}")
    return found


def figure_count(rows: Sequence[Sequence[str]]) -> int:
    return sum(is_figure(tidy(cell)) for row in rows[:100] for cell in row if cell)


def others_note(file: str, chosen: str, names: Sequence[str]) -> tuple[Problem, ...]:
    others = [f'"{name}"' for name in names if name != chosen]
    message = (
        f'Only "{chosen}" is read, and not {some_of(others)}. To choose, add --sheet NAME, '
        "or set sheet under [table] in deck.toml."
    )
    return (untranslated(message, file=file, severity="note"),) if others else ()
