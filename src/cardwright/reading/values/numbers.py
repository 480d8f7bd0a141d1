"""Reads a column of numbers: one decimal mark and one unit for all its cells."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from itertools import compress, count
from operator import attrgetter, not_

from cardwright.deck import StatKind, Value
from cardwright.memo import remembered_each
from cardwright.reading.text import fold, unaccented
from cardwright.reading.values import warnings
from cardwright.reading.values.column import Amount, CellProblem, Context, Values, neat, scanned
from cardwright.reading.values.dates import lacks_year
from cardwright.reading.values.decimal_mark import decimal_mark
from cardwright.reading.values.locales import base_language
from cardwright.reading.values.marks import Mark, number
from cardwright.reading.values.quantity import SCORES, Quantity
from cardwright.reading.values.units import convert, header_scale, known_unit, split_scale, unit_identity
from cardwright.reading.vocabulary import mentions

_KIND_UNITS = {"duration": "s", "feet": "in"}
_CLOCK_UNITS = {"h:mm": "h", "hh:mm": "h", "m:ss": "s", "mm:ss": "s", "h:mm:ss": "s", "hh:mm:ss": "s"}


def read_numbers(cells: Sequence[str], context: Context) -> Values:
    scans = remembered_each(scanned, cells, key=context.key)
    parsed = list(map(attrgetter("quantity"), scans))
    found: dict[int, Quantity] = dict(compress(enumerate(parsed), parsed))
    unread = [index for index in compress(count(), map(not_, parsed)) if not scans[index].blank]
    if any(lacks_year(cells[index]) for index in unread):
        # Beside 03/04, 11/12 is no fraction.
        found = {index: each for index, each in found.items() if not lacks_year(cells[index])}
        parsed = list(map(found.get, range(len(cells))))
        unread = [index for index, scan in enumerate(scans) if index not in found and not scan.blank]
    decimal, rounded, problems = decimal_mark(found, cells, context)
    column = _Column(list(found.values()), context)
    given = (column.notation(decimal),)
    by_cell = remembered_each(_amount, parsed, given=given, key=context.key, repeats=True)
    amounts = dict(zip(found, filter(None, by_cell), strict=True))
    spellings = Counter(map(attrgetter("unit"), amounts.values()))
    usual = _commonest_unit(spellings)
    kind = context.kind or column.kind(usual)
    bare = column.header_unit or context.unit or usual
    unit = _KIND_UNITS.get(kind) or (column.header_unit or usual if context.unit is None else context.unit)

    alike = {each for each in spellings if column.stands_for_unit(each, usual)}
    foreign = {each for each in spellings.keys() - alike if _converted(Amount(1, each), bare, unit) is None}
    values = remembered_each(_value, by_cell, given=(bare, unit, foreign), key=context.key, repeats=True)
    if foreign:
        problems += [
            CellProblem(index, partial(warnings.not_convertible, cells[index], unit, context))
            for index, amount in amounts.items()
            if amount.unit in foreign
        ]
    problems += [CellProblem(at, partial(warnings.not_a_number, cells[at], context)) for at in unread]
    if column.currencies:
        problems += warnings.unlike_money(found, cells)
    if context.unit is None:
        problems += warnings.unsure_unit(amounts, cells, usual, kind, context)
    if context.kind is None and not unit and _are_years(values, column.found, context):
        kind = "year"
    return Values(kind, values, unit, problems, decimal if rounded else None)


@dataclass(frozen=True, slots=True)
class _Notation:
    """All that a column has settled about how its cells are written."""

    decimal: Mark
    out_of: bool
    """Whether its fractions are scores."""
    header_unit: str
    header_power: int
    counted: str
    tails: dict[str, tuple[int, str]]
    """The power of ten and the unit that each means."""


def _amount(notation: _Notation, parsed: Quantity | None) -> Amount | None:
    if parsed is None:
        return None
    value = number(parsed.numeral, notation.decimal) * parsed.factor
    if parsed.form == "fraction":
        return (
            Amount(value, f"/{parsed.denominator}")
            if notation.out_of
            else Amount(value / parsed.denominator, "")
        )
    if parsed.form == "clock" and not parsed.has_hours and unit_identity(notation.header_unit) == "h":
        return Amount(value * 60, "s")
    power, unit = notation.tails[parsed.tail]
    unit = parsed.currency or unit
    if power and notation.header_power:
        # Under "Sales (millions)", "1.5 billion" is 1500.
        alike = not notation.counted or unit_identity(unit) == unit_identity(notation.counted)
        return Amount(value * 10.0 ** (power - notation.header_power), "" if alike else unit)
    return Amount(value * 10**power, unit)


def _converted(amount: Amount, bare: str, unit: str) -> float | None:
    written = amount.unit or bare
    return amount.value if written == unit else convert(amount.value, written or unit, unit)


def _value(bare: str, unit: str, foreign: set[str], amount: Amount | None) -> Value:
    """`bare` is the unit of an amount that has none. Those in `foreign` units have no value."""
    if amount is None or amount.unit in foreign:
        return None
    converted = _converted(amount, bare, unit)
    return neat(amount.value if converted is None else converted)


class _Column:
    """What one cell cannot tell: whether "5m" is metres, minutes or millions, and "8/10" a score."""

    def __init__(self, found: Sequence[Quantity], context: Context) -> None:
        self.found, self.context = found, context
        self.header_unit = _CLOCK_UNITS.get(context.header_unit.lower(), context.header_unit)
        self.header_power, self.counted = header_scale(self.header_unit)
        stated = known_unit(self.header_unit or context.unit or "")
        self.tails: set[str] = set(map(attrgetter("tail"), found))
        self.currencies: set[str] = set(map(attrgetter("currency"), found)) - {""}
        self.forms = Counter(map(attrgetter("form"), found))
        others = [known_unit(tail) for tail in self.tails if tail.lower() not in ("m", "k")]
        self.measures = {unit.measures for unit in [stated, *others] if unit}
        scaled = any(split_scale(tail)[1] for tail in self.tails if tail[:2].strip().lower() != "m")
        self.counts = scaled or self.header_power > 0 or bool(self.currencies)
        if mentions(context.label, "extent") and not self.counts:
            self.measures.add("length")
        elif any(self.tails) and (mentions(context.label, "many") or self._has_large_numbers()):
            self.counts = True

    def notation(self, decimal: Mark) -> _Notation:
        fractions = (each for each in self.found if each.form == "fraction") if self.forms["fraction"] else ()
        denominators = {each.denominator for each in fractions}
        out_of = len(denominators) == 1 and min(denominators) in SCORES
        tails = {tail: self._scale_and_unit(tail) for tail in self.tails}
        return _Notation(decimal, out_of, self.header_unit, self.header_power, self.counted, tails)

    def kind(self, usual: str) -> StatKind:
        forms, stated = self.forms, unit_identity(self.context.unit or self.header_unit)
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

    def _has_large_numbers(self) -> bool:
        """Beside "1.2m", 850,000 shows that millions are meant. Beside "14.2 m", 180.6 is metres."""
        widest = max((_whole_digits(each) for each in self.found if each.tail == "m"), default=0)
        bare = (each for each in self.found if len(each.numeral) > 4 and not each.tail)
        return any(_whole_digits(each) > max(widest + 1, 3) for each in bare)

    def _scale_and_unit(self, tail: str) -> tuple[int, str]:
        word, power, rest = split_scale(tail)
        language = base_language(self.context.language)
        if tail in ("m", "M") and self.measures & {"time", "length"}:
            return 0, "min" if "time" in self.measures else "m"
        if word == "m" and not self.counts and not self.measures & {"dollars", "euros", "pounds"}:
            return 0, tail
        if tail == "K" and ("temperature" in self.measures or self._about_heat()):
            return 0, tail
        if (tail == "T" and self.counts) or (tail == "mi" and language == "pt"):
            return (12 if tail == "T" else 6), ""
        if tail.rstrip(".").lower() == "cr" and self.currencies & {"₹", "INR"}:
            return 7, ""
        if unaccented(word) == "mil" and language == "en":
            return 6, rest
        return (12 if word == "Billion" and language == "de" else power), rest

    def _about_heat(self) -> bool:
        return any(word.startswith(("temp", "melt", "boil")) for word in fold(self.context.label).split())


def _whole_digits(parsed: Quantity) -> int:
    return sum(map(str.isdigit, re.sub(r"[.,]\d\d?$", "", parsed.numeral)))


def _commonest_unit(written_units: Counter[str]) -> str:
    """The empty one counts the amounts that have none."""
    spellings = {text: times for text, times in written_units.items() if text}
    units: Counter[str] = Counter()
    for spelling, times in spellings.items():
        units[unit_identity(spelling)] += times
    if not units:
        return ""
    # Ties go by name, so that sorting the table changes nothing.
    usual = max(units, key=lambda unit: (units[unit], unit))
    if known_unit(usual) is None and 2 * units[usual] < written_units.total():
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
    recent = len(years) >= 5 and min(years) >= 1850 and max(years) <= 2040
    return recent and all(parsed.numeral.isdecimal() for parsed in found)
