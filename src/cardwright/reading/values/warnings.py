"""Warnings for cells that could not be read as numbers, or that may have been read wrongly."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from statistics import median

from cardwright.deck import StatKind
from cardwright.reading.text import quoted
from cardwright.reading.values.column import Amount, CellProblem, Context, neat
from cardwright.reading.values.dates import lacks_year, made_from_range, readings
from cardwright.reading.values.marks import Mark, ambiguous, mark_votes, number, proven_mark
from cardwright.reading.values.quantity import Quantity
from cardwright.reading.values.units import header_scale, known_unit, split_scale, unit_identity
from cardwright.reading.vocabulary import mentions

_SLIPS = {"extent": (100, 0.01, 1000, 0.001), "heavy": (1000, 0.001)}
"""How far out a length or a weight is when typed in the next unit up or down."""


def unsure_unit(
    amounts: Mapping[int, Amount], cells: Sequence[str], usual: str, kind: StatKind, context: Context
) -> Iterator[CellProblem]:
    """Numbers with no unit of their own, where the column leaves room for more than one."""
    bare = {index: value for index, (value, unit) in amounts.items() if value and not unit}
    unit = "seconds" if kind == "duration" else context.header_unit or usual
    mend = f"Type its unit, or set unit {context.where}."
    if strays := _strays(amounts, bare, kind, context):
        for index in strays:
            read = f"is read in {unit}, but " if unit else ""
            yield CellProblem(
                index, f"{quoted(cells[index])} {read}seems to be in another unit than the rest. {mend}"
            )
    elif bare and usual and kind == "number" and _mixed(amounts, bare, usual, context):
        first = min(bare)
        yield CellProblem(
            first,
            f"{quoted(cells[first])} has no unit, and is taken to be in {unit} like other cells. {mend}",
        )


def _mixed(amounts: Mapping[int, Amount], bare: Mapping[int, float], usual: str, context: Context) -> bool:
    if usual == "%" and all(abs(value) < 1 for value in bare.values()):
        return True
    units = {unit_identity(amount.unit) for amount in amounts.values() if known_unit(amount.unit)}
    return not context.header_unit and (len(units) > 1 or 2 * len(bare) > len(amounts))


def _strays(
    amounts: Mapping[int, Amount], bare: Mapping[int, float], kind: StatKind, context: Context
) -> list[int]:
    sizes = [amount.value for amount in amounts.values() if amount.value > 0]
    if not bare or not sizes:
        return []
    if kind == "duration" and not context.header_unit:
        # Beside 1:21.5, 59.8 is a fast lap; beside 1h 59m, 117 is in minutes.
        clocks = [amount.value for amount in amounts.values() if amount.unit == "s"]
        least = min(clocks, default=0) / 4
        return [index for index, value in bare.items() if value < least]
    middle = median(sizes)
    if header_scale(context.header_unit)[0] >= 6:
        return [index for index, value in bare.items() if value >= max(100_000, 500 * middle)]
    near = [size for size in sizes if middle / 2 <= size <= middle * 2]
    slips = [slip for topic, each in _SLIPS.items() if mentions(context.label, topic) for slip in each]
    if not slips or len(near) < max(3, 0.7 * len(sizes)):
        return []
    # Only where all else is of a size: among animals, a mouse really is a thousandth of a lion.
    far = {
        index: amount.value for index, amount in amounts.items() if not middle / 3 < amount.value < middle * 3
    }
    slipped = [
        index
        for index, value in far.items()
        if index in bare and any(middle / 1.3 < value * slip < middle * 1.3 for slip in slips)
    ]
    return slipped if len(slipped) == sum(map(bool, far.values())) else []


def unlike_money(found: Mapping[int, Quantity], cells: Sequence[str]) -> Iterator[CellProblem]:
    """A price's unit is its currency, so words after it count for nothing: "a week" or "a year" alike."""
    left = {index: split_scale(parsed.tail)[2] for index, parsed in found.items() if parsed.currency}
    words = {index: text for index, text in left.items() if text.lower().rstrip(".") not in ("cr", "t", "mi")}
    usual = Counter(map(unit_identity, words.values())).most_common(1)
    for index, text in words.items():
        if text and unit_identity(text) != usual[0][0]:
            message = f"In {quoted(cells[index])}, {quoted(text)} is passed over."
            yield CellProblem(index, f"{message} Write it as the other cells are.")


def not_a_number(cell: str, context: Context) -> str:
    lost = f"so {{card}} has no {context.label}"
    if ends := made_from_range(cell):
        return (
            f"{quoted(cell)} looks like the range {ends[0]}-{ends[1]}, which a spreadsheet turned into "
            "a date, "
            f"{lost}. Type {ends[1]}, or set the column's format to Text and type the range again."
        )
    if lacks_year(cell):
        return (
            f"{quoted(cell)} looks like a date with no year, and with the day or the month first, {lost}. "
            f'Type the year too, and set date_order = "dmy" or "mdy" {context.where}.'
        )
    if readings(cell):
        return (
            f"{quoted(cell)} is a date among numbers, {lost}. "
            "A spreadsheet may have made it from 1.5 or 8-14: "
            f'type the number again, or set kind = "date" {context.where}.'
        )
    if cell.startswith(("#", "=")):
        return (
            f"{quoted(cell)} is a formula with no result, {lost}. Mend it and save again, or type a number."
        )
    return (
        f"{quoted(cell)} is not a number, {lost}. Type a number, or list the words in order {context.where}."
    )


def decimal_mark(
    found: dict[int, Quantity], cells: Sequence[str], context: Context
) -> tuple[Mark, list[CellProblem]]:
    votes = mark_votes(parsed.numeral for parsed in found.values())
    unsure = next((index for index, parsed in found.items() if ambiguous(parsed.numeral)), None)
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
