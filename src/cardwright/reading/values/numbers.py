"""Reads a column of numbers: one decimal mark and one unit for all its cells."""

from collections import Counter
from collections.abc import Sequence

from cardwright.deck import StatKind, Value
from cardwright.reading.text import fold, unaccented
from cardwright.reading.values import warnings
from cardwright.reading.values.column import Amount, CellProblem, Context, Values, neat
from cardwright.reading.values.dates import lacks_year, readings
from cardwright.reading.values.marks import Mark, number
from cardwright.reading.values.quantity import SCORES, Quantity, is_blank, quantity
from cardwright.reading.values.units import convert, header_scale, known_unit, split_scale, unit_identity
from cardwright.reading.values.warnings import decimal_mark
from cardwright.reading.vocabulary import mentions

_KIND_UNITS = {"duration": "s", "feet": "in"}
_CLOCK_UNITS = {"h:mm": "h", "hh:mm": "h", "m:ss": "s", "mm:ss": "s", "h:mm:ss": "s", "hh:mm:ss": "s"}


def read_numbers(cells: Sequence[str], context: Context) -> Values:
    found = {
        index: parsed for index, cell in enumerate(cells) if (parsed := quantity(cell)) and not readings(cell)
    }
    if any(lacks_year(cell) for index, cell in enumerate(cells) if index not in found):
        # Beside 03/04, 11/12 is no fraction.
        found = {index: parsed for index, parsed in found.items() if not lacks_year(cells[index])}
    decimal, rounded, problems = decimal_mark(found, cells, context)
    column = _Column(list(found.values()), context, decimal)
    amounts = {index: column.amount(parsed) for index, parsed in found.items()}
    usual = _commonest_unit(list(amounts.values()))
    kind = context.kind or column.kind(usual)
    bare = column.header_unit or context.unit or usual
    unit = _KIND_UNITS.get(kind) or (column.header_unit or usual if context.unit is None else context.unit)

    values: list[Value] = [None] * len(cells)
    for index, (value, written) in amounts.items():
        converted = value if (written or bare) == unit else convert(value, written or bare or unit, unit)
        if converted is None and column.stands_for_unit(written, usual):
            converted = value
        if converted is None:
            problems.append(warnings.not_convertible(index, cells[index], unit, context))
        else:
            values[index] = neat(converted)
    problems += [
        CellProblem(index, warnings.not_a_number(cell, context.card(index), context))
        for index, cell in enumerate(cells)
        if index not in found and not is_blank(cell)
    ]
    problems += warnings.unlike_money(found, cells)
    if context.unit is None:
        problems += warnings.unsure_unit(amounts, cells, usual, kind, context)
    if context.kind is None and not unit and _are_years(values, list(found.values()), context):
        kind = "year"
    return Values(kind, values, unit, problems, decimal if rounded else None)


class _Column:
    """What one cell cannot tell: whether "5m" is metres, minutes or millions, and "8/10" a score."""

    def __init__(self, found: Sequence[Quantity], context: Context, decimal: Mark) -> None:
        self.found, self.context, self.decimal = found, context, decimal
        self.header_unit = _CLOCK_UNITS.get(context.header_unit.lower(), context.header_unit)
        self.header_power, self.counted = header_scale(self.header_unit)
        stated = known_unit(self.header_unit or context.unit or "")
        tails = {parsed.tail for parsed in found}
        others = [known_unit(tail) for tail in tails if tail.lower() not in ("m", "k")]
        self.measures = {unit.measures for unit in [stated, *others] if unit}
        scaled = any(split_scale(tail)[1] for tail in tails if tail[:2].strip().lower() != "m")
        self.counts = scaled or self.header_power > 0 or any(parsed.currency for parsed in found)
        large = any(len(parsed.numeral) > 4 and not parsed.tail for parsed in found)
        if mentions(context.label, "extent") and not self.counts:
            self.measures.add("length")
        elif large or mentions(context.label, "many"):
            self.counts = True
        lower = Counter(parsed.over for parsed in found if parsed.form == "fraction")
        self.out_of = len(lower) == 1 and min(lower) in SCORES
        self.tails = {tail: self._scale_and_unit(tail) for tail in tails}

    def amount(self, parsed: Quantity) -> Amount:
        value = number(parsed.numeral, self.decimal) * parsed.factor
        if parsed.form == "fraction":
            return Amount(value, f"/{parsed.over}") if self.out_of else Amount(value / parsed.over, "")
        if parsed.form == "clock" and parsed.over == 2 and unit_identity(self.header_unit) == "h":
            return Amount(value * 60, "s")
        power, unit = self.tails[parsed.tail]
        unit = parsed.currency or unit
        if power and self.header_power:
            # Under "Sales (millions)", "1.5 billion" is 1500.
            alike = not self.counted or unit_identity(unit) == unit_identity(self.counted)
            return Amount(value * 10.0 ** (power - self.header_power), "" if alike else unit)
        return Amount(value * 10**power, unit)

    def kind(self, usual: str) -> StatKind:
        forms = Counter(parsed.form for parsed in self.found)
        stated = unit_identity(self.context.unit or self.header_unit)
        if forms["clock"] and (2 * forms["clock"] >= len(self.found) or stated in ("", "s")):
            return "duration"
        if forms["feet"] and (stated or unit_identity(usual)) in ("ft", "in", "ft/in", "ft in"):
            return "feet"
        return "year" if forms["era"] else "number"

    def stands_for_unit(self, written: str, usual: str) -> bool:
        """Whether a unit that does not convert is only another name for the column's own."""
        if not written:
            return True
        if unit_identity(written) != unit_identity(usual):
            return False
        both_known = known_unit(written) and known_unit(self.header_unit)
        return self.context.unit is not None or not both_known

    def _scale_and_unit(self, tail: str) -> tuple[int, str]:
        word, power, rest = split_scale(tail)
        english = self.context.language == "en"
        if tail in ("m", "M") and self.measures & {"time", "length"}:
            return 0, "min" if "time" in self.measures else "m"
        if word == "m" and not self.counts and not self.measures & {"dollars", "euros", "pounds"}:
            return 0, tail
        if tail == "K" and ("temperature" in self.measures or self._about_heat()):
            return 0, tail
        if (tail == "T" and self.counts) or (tail == "mi" and self.context.language == "pt"):
            return (12 if tail == "T" else 6), ""
        if tail.rstrip(".").lower() == "cr" and any(each.currency in ("₹", "INR") for each in self.found):
            return 7, ""
        if unaccented(word) == "mil" and english:
            return 6, rest
        return (12 if word == "Billion" and self.context.language == "de" else power), rest

    def _about_heat(self) -> bool:
        return any(word.startswith(("temp", "melt", "boil")) for word in fold(self.context.label).split())


def _commonest_unit(amounts: Sequence[Amount]) -> str:
    spellings = Counter(amount.unit for amount in amounts if amount.unit)
    units: Counter[str] = Counter()
    for spelling, count in spellings.items():
        units[unit_identity(spelling)] += count
    if not units:
        return ""
    # Ties go by name, so that sorting the table changes nothing.
    usual = max(units, key=lambda unit: (units[unit], unit))
    if known_unit(usual) is None and 2 * units[usual] < len(amounts):
        return ""
    written = max(
        (text for text in spellings if unit_identity(text) == usual), key=lambda t: (spellings[t], t)
    )
    return usual if written in ("'", '"') else written


def _are_years(values: Sequence[Value], found: Sequence[Quantity], context: Context) -> bool:
    years = [value for value in values if isinstance(value, int)]
    if not years or len(years) < len(found) or max(years) > 2200:
        return False
    named = mentions(context.label, "year", "date") and not {"per", "pro", "por", "par", "a"} & set(
        fold(context.label).split()
    )
    if named:
        return 2 * sum(abs(year) >= 1000 for year in years) >= len(years)
    unmarked = all(parsed.numeral.isdecimal() for parsed in found)
    return unmarked and len(years) >= 5 and min(years) >= 1850 and max(years) <= 2040
