"""Warnings for cells that could not be read as numbers, or that may have been read wrongly."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from statistics import median

from cardwright.deck import StatKind
from cardwright.messages import Fix, Problem, Text, shortened, tr
from cardwright.reading.values.column import Amount, CellProblem, Context
from cardwright.reading.values.dates import lacks_year, made_from_range, readings
from cardwright.reading.values.quantity import Quantity
from cardwright.reading.values.units import header_scale, known_unit, split_scale, unit_identity
from cardwright.reading.vocabulary import mentions

_LIKE_THE_OTHERS = Fix(tr("Write it as the other cells are."))
_SLIPS = {"extent": (100, 0.01, 1000, 0.001), "heavy": (1000, 0.001)}
"""How far out a length or a weight is when typed in the next unit up or down."""


def unsure_unit(
    amounts: Mapping[int, Amount], cells: Sequence[str], usual: str, kind: StatKind, context: Context
) -> Iterator[CellProblem]:
    """Numbers with no unit of their own, where the column leaves room for more than one."""
    bare = {index: value for index, (value, unit) in amounts.items() if value and not unit}
    unit = "s" if kind == "duration" else context.header_unit or usual
    if strays := _strays(amounts, bare, kind, context):
        for index in strays:
            message = _stray_message(shortened(cells[index]), unit, kind)
            fix = Fix(
                tr("Type its unit."),
                terminal=tr("Type its unit, or set unit under [stats.{key}] in deck.toml.", key=context.key),
            )
            yield CellProblem(index, Problem("other-unit", message, fix))
    elif bare and usual and kind == "number" and _mixed(amounts, bare, usual, context):
        first = min(bare)
        message = tr(
            '"{cell}" has no unit, and is taken to be in {unit} like other cells.',
            cell=shortened(cells[first]),
            unit=unit,
        )
        fix = Fix(
            terminal=tr("Type its unit, or set typed_in under [stats.{key}] in deck.toml.", key=context.key),
            page=tr("Type its unit, or choose the unit of the plain numbers in {stat}.", stat=context.name),
            setting=context.setting("typed_in"),
            values=tuple(dict.fromkeys([unit, *(each.unit for each in amounts.values() if each.unit)]))[:10],
        )
        yield CellProblem(first, Problem("missing-unit", message, fix))


def _stray_message(cell: str, unit: str, kind: StatKind) -> Text:
    if kind == "duration":
        return tr('"{cell}" is read in seconds, but seems to be in another unit than the rest.', cell=cell)
    if unit:
        return tr(
            '"{cell}" is read in {unit}, but seems to be in another unit than the rest.', cell=cell, unit=unit
        )
    return tr('"{cell}" seems to be in another unit than the rest.', cell=cell)


def _mixed(amounts: Mapping[int, Amount], bare: Mapping[int, float], usual: str, context: Context) -> bool:
    if usual == "%" and all(abs(value) < 1 for value in bare.values()):
        return True
    written = {amount.unit for amount in amounts.values()}
    units = {unit_identity(unit) for unit in written if known_unit(unit)}
    return not context.header_unit and (len(units) > 1 or 2 * len(bare) > len(amounts))


def _strays(
    amounts: Mapping[int, Amount], bare: Mapping[int, float], kind: StatKind, context: Context
) -> list[int]:
    slips = [slip for topic, each in _SLIPS.items() if mentions(context.label, topic) for slip in each]
    in_millions = header_scale(context.header_unit)[0] >= 6
    if not bare or not (slips or in_millions or kind == "duration"):
        return []
    if not (sizes := [value for value, _ in amounts.values() if value > 0]):
        return []
    if kind == "duration" and not context.header_unit:
        # Beside 1:21.5, 59.8 is a fast lap; beside 1h 59m, 117 is in minutes.
        clocks = [amount.value for amount in amounts.values() if amount.unit == "s"]
        least = min(clocks, default=0) / 4
        return [index for index, value in bare.items() if value < least]
    middle = median(sizes)
    if in_millions:
        return [index for index, value in bare.items() if value >= max(100_000, 500 * middle)]
    low, high = middle / 2, middle * 2
    near = [size for size in sizes if low <= size <= high]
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
            message = tr('In "{cell}", "{words}" is ignored.', cell=shortened(cells[index]), words=text)
            yield CellProblem(index, Problem("words-ignored", message, _LIKE_THE_OTHERS))


def not_convertible(cell: str, unit: str, context: Context, card: str) -> Problem:
    cell, stat = shortened(cell), context.name
    message = tr(
        '"{cell}" cannot be turned into a plain number, so {card} has no {stat}.',
        cell=cell,
        card=card,
        stat=stat,
    )
    if unit:
        message = tr(
            '"{cell}" cannot be turned into {unit}, so {card} has no {stat}.',
            cell=cell,
            unit=unit,
            card=card,
            stat=stat,
        )
    return Problem("unit-not-convertible", message, _LIKE_THE_OTHERS)


def not_a_number(cell: str, context: Context, card: str) -> Problem:
    key, names = context.key, {"cell": shortened(cell), "card": card, "stat": context.name}
    if ends := made_from_range(cell):
        message = tr(
            '"{cell}" looks like the range {low}-{high}, which a spreadsheet turned into a date, so '
            "{card} has no {stat}.",
            low=ends[0],
            high=ends[1],
            **names,
        )
        fix = Fix(
            tr("Type {high}, or set the column's format to Text and type the range again.", high=ends[1])
        )
        return Problem("range-made-a-date", message, fix)
    if lacks_year(cell):
        message = tr(
            '"{cell}" looks like a date with no year, and with the day or the month first, so {card} has no '
            "{stat}.",
            **names,
        )
        fix = Fix(
            tr("Type the year too."),
            terminal=tr(
                'Type the year too, and set date_order = "dmy" or "mdy" under [stats.{key}] in deck.toml.',
                key=key,
            ),
        )
        return Problem("date-without-year", message, fix)
    if readings(cell):
        message = tr(
            '"{cell}" is a date among numbers, so {card} has no {stat}. A spreadsheet may have made it from '
            "1.5 or 8-14.",
            **names,
        )
        fix = Fix(
            terminal=tr(
                'Type the number again, or set kind = "date" under [stats.{key}] in deck.toml.', key=key
            ),
            page=tr("Type the number again, or say that {stat} holds dates.", stat=context.name),
            setting=context.setting("kind"),
            values=("date",),
        )
        return Problem("date-among-numbers", message, fix)
    if cell.startswith(("#", "=")):
        message = tr('"{cell}" is a formula with no result, so {card} has no {stat}.', **names)
        return Problem("formula-without-result", message, Fix(tr("Fix it and save again, or type a number.")))
    fix = Fix(
        terminal=tr("Type a number, or list the words in order under [stats.{key}] in deck.toml.", key=key),
        page=tr("Type a number, or list the words of {stat} in order.", stat=context.name),
        setting=context.setting("words"),
    )
    return Problem("not-a-number", tr('"{cell}" is not a number, so {card} has no {stat}.', **names), fix)
