"""Settles a column's decimal mark, and warns where its cells leave that in doubt."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import filterfalse
from operator import attrgetter

from cardwright.messages import Fix, Problem, shortened, tr
from cardwright.reading.values.column import CellProblem, Context, neat
from cardwright.reading.values.locales import usual_decimal_mark
from cardwright.reading.values.marks import (
    Mark,
    ambiguous,
    mark_of_round_thousands,
    mark_votes,
    number,
    proven_mark,
)
from cardwright.reading.values.quantity import Quantity
from cardwright.reading.vocabulary import mentions


def decimal_mark(
    found: dict[int, Quantity], cells: Sequence[str], context: Context
) -> tuple[Mark, bool, list[CellProblem]]:
    """The column's decimal mark, whether round thousands decided it, and a warning if it is not certain."""
    numerals = list(map(attrgetter("numeral"), found.values()))
    marked = list(filterfalse(str.isdecimal, numerals))
    votes, doubtful = mark_votes(marked), next(filter(ambiguous, marked), None)
    unsure = None if doubtful is None else list(found)[numerals.index(doubtful)]
    usual = usual_decimal_mark(context.language)
    proven = max(votes, key=lambda mark: (votes[mark], mark == usual), default=None)
    mark = context.decimal or proven or context.table_decimal or usual
    if context.round_thousands and unsure is not None and not context.decimal:
        rounded = mark_of_round_thousands(marked)
        if rounded and rounded != mark:
            problem = _ambiguous_mark(cells[unsure], number(found[unsure].numeral, rounded), context)
            return rounded, True, [CellProblem(unsure, problem)]
    problems = []
    settled = context.decimal or (len(votes) < 2 and (proven or context.table_decimal))
    if unsure is not None and not settled:
        # Whoever writes "Weight" and 15,000 hardly ever means fifteen.
        is_likely = (
            usual == "." and "," in found[unsure].numeral and mentions(context.label, "measure", "many")
        )
        problem = _ambiguous_mark(cells[unsure], number(found[unsure].numeral, mark), context)
        problems.append(
            CellProblem(unsure, replace(problem, severity="note") if is_likely and not votes else problem)
        )
    if votes.keys() - {mark}:
        odd = next(
            index for index, parsed in found.items() if proven_mark(parsed.numeral) not in (None, mark)
        )
        message = tr(
            '"{cell}" does not use "{mark}" for decimals as the rest of the column does. '
            "It is read as {value}.",
            cell=shortened(cells[odd]),
            mark=mark,
            value=neat(number(found[odd].numeral, mark)) or 0,
        )
        problems.append(
            CellProblem(odd, Problem("other-decimal-mark", message, Fix(tr("Retype it if that is wrong."))))
        )
    return mark, False, problems


def _ambiguous_mark(cell: str, value: float, context: Context) -> Problem:
    message = tr(
        'The mark in "{cell}" could be for decimals or thousands. It is read as {value}.',
        cell=shortened(cell),
        value=neat(value) or 0,
    )
    fix = Fix(
        terminal=tr(
            'Set decimal = "." or "," under [stats.{key}] in deck.toml to settle it.', key=context.key
        ),
        page=tr("Choose the mark that {stat} uses for decimals.", stat=context.name),
        setting=context.setting("decimal"),
        values=(".", ","),
    )
    return Problem("ambiguous-decimal-mark", message, fix)
