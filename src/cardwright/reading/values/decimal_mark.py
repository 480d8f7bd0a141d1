"""Chooses a column's decimal mark, and says so where it could not be sure."""

from collections.abc import Sequence

from cardwright.reading.text import quoted
from cardwright.reading.values.column import CellProblem, Context, neat
from cardwright.reading.values.marks import Mark, doubtful, mark_votes, number, proven_mark
from cardwright.reading.values.quantity import Quantity
from cardwright.reading.vocabulary import mentions


def decimal_mark(
    found: dict[int, Quantity], cells: Sequence[str], context: Context
) -> tuple[Mark, list[CellProblem]]:
    votes = mark_votes(parsed.numeral for parsed in found.values())
    unsure = next((index for index, parsed in found.items() if doubtful(parsed.numeral)), None)
    usual: Mark = "." if context.language == "en" else ","
    proven = max(votes, key=lambda mark: (votes[mark], mark == usual), default=None)
    mark = context.decimal or proven or context.table_decimal or usual
    mend = f'Set decimal = "." or "," {context.where} to settle it.'
    findings = []
    if (
        unsure is not None
        and not context.decimal
        and (len(votes) > 1 or not (proven or context.table_decimal))
    ):
        value = neat(number(found[unsure].numeral, mark))
        message = (
            f"The mark in {quoted(cells[unsure])} could be for decimals or thousands. It is read as {value}."
        )
        # Whoever writes "Weight" and 15,000 hardly ever means fifteen.
        english = usual == "." and "," in found[unsure].numeral and mentions(context.label, "measure", "many")
        findings.append(
            CellProblem(unsure, f"{message} {mend}", "note" if english and not votes else "warning")
        )
    odd = next(
        (index for index, parsed in found.items() if proven_mark(parsed.numeral) not in (None, mark)), None
    )
    if odd is not None:
        message = (
            f'{quoted(cells[odd])} does not use "{mark}" for decimals as the rest of the column does. '
            f"It is read as {neat(number(found[odd].numeral, mark))}: retype it if that is wrong."
        )
        findings.append(CellProblem(odd, message))
    return mark, findings
