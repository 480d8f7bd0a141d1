"""Reads a column as words, dates or numbers."""

from collections.abc import Sequence

from cardwright.deck import Value
from cardwright.errors import suggestion
from cardwright.messages import Fix, Problem, joined, shortened, tr
from cardwright.reading.text import fold
from cardwright.reading.values.column import CellProblem, Context, Values
from cardwright.reading.values.date_column import are_dates, read_dates
from cardwright.reading.values.numbers import read_numbers
from cardwright.reading.values.quantity import is_blank


def read_values(cells: Sequence[str], context: Context) -> Values:
    if context.words:
        return _read_words(cells, context)
    if context.kind == "date" or (context.kind is None and are_dates(cells, context)):
        return read_dates(cells, context)
    return read_numbers(cells, context)


def _read_words(cells: Sequence[str], context: Context) -> Values:
    exact = {word: place for place, word in enumerate(context.words, start=1)}
    loose = {fold(word) or word: place for word, place in exact.items()}
    values: list[Value] = [exact.get(cell) or loose.get(fold(cell)) for cell in cells]
    problems = [
        CellProblem(index, _unknown_word(shortened(cell), context))
        for index, cell in enumerate(cells)
        if values[index] is None and not is_blank(cell)
    ]
    return Values("words", values, problems=problems)


def _unknown_word(cell: str, context: Context) -> Problem:
    choices = suggestion(cell, context.words).advice
    fix = Fix(
        terminal=joined(
            [
                choices,
                tr(
                    "Fix the cell, or add the word to words under [stats.{key}] in deck.toml.",
                    key=context.key,
                ),
            ]
        ),
        page=joined([choices, tr("Fix the cell, or add the word to those of {stat}.", stat=context.name)]),
        setting=context.setting("words"),
    )
    return Problem("unknown-word", tr('There is no word "{name}".', name=cell), fix)
