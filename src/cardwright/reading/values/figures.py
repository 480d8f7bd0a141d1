"""Writes values as people would, in the deck's language."""

import math
import re
from collections.abc import Callable, Sequence
from datetime import date
from functools import lru_cache
from typing import NamedTuple

from cardwright.deck import Stat, StatKind, Value
from cardwright.memo import remembered_each
from cardwright.reading.grid import clock_text
from cardwright.reading.values.dates import precision
from cardwright.reading.values.locales import MOST_LANGUAGES, base_language, locale_of, number_marks
from cardwright.reading.values.units import is_currency

_ENGLISH_MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")
_DATE_FIELD = re.compile(r"%\((\w+)\)s")
_RAISED = str.maketrans("0123456789-", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻")
_TOO_LONG = 1e10
"""From here a number no longer fits beside its label."""


def suffix(unit: str, kind: str, language: str) -> str:
    return "" if kind in ("duration", "feet") or _goes_first(unit, language) else unit


class _Style(NamedTuple):
    kind: StatKind
    unit: str
    words: tuple[str, ...]
    language: str
    decimals: int | None
    digits: int
    typed: bool
    """A column typed with a few decimals keeps them all; one that a sum produced is rounded."""


def figures(stat: Stat, values: Sequence[Value], language: str, decimals: int | None) -> list[str | None]:
    """The figure of each value. Unless `decimals` says otherwise, two numbers never look the same."""
    distinct = set(values)
    typed = all(round(value, 3) == value for value in distinct if type(value) is float)
    for digits in range(3, 16):
        style = _Style(stat.kind, stat.unit, stat.words, language, decimals, digits, typed)
        written = remembered_each(_figure, values, given=(style,), key=(stat.key, digits), repeats=True)
        if decimals is not None or stat.kind == "date" or len(set(written)) == len(distinct):
            break
    return written


def date_figure(language: str, day: Value, cell: str) -> str | None:
    """No more exact than its cell, so that "March 2017" gains no day."""
    if not isinstance(day, date):
        return None
    match precision(cell) if day.day == 1 else "day":
        case "year":
            return str(day.year)
        case "month":
            return _month(day, language)
    return whole_date(day, language)


def _figure(style: _Style, value: Value) -> str | None:
    if value is None:
        return None
    return whole_date(value, style.language) if isinstance(value, date) else _writer(style)(value)


def _goes_first(unit: str, language: str) -> bool:
    is_sign = is_currency(unit) and not unit.isalpha()
    return is_sign and base_language(language) not in ("de", "fr", "es", "it")


def _month(day: date, language: str) -> str:
    from babel.dates import format_skeleton

    return format_skeleton("yMMM", day, locale=locale_of(language))


def whole_date(day: date, language: str) -> str:
    if language == "en":
        # For English with no region, Babel would put the month first, as in the United States.
        return f"{day.day} {_ENGLISH_MONTHS[day.month - 1]} {day.year}"
    pattern, fields = _date_pattern(language)
    # Each field is worded once, for the first date that has its day, its month or its year.
    alike = {"d": date(2000, 1, day.day), "M": date(2000, day.month, 1), "y": date(day.year, 1, 1)}
    return pattern % {field: _date_field(alike.get(field[0], day), field, language) for field in fields}


@lru_cache(MOST_LANGUAGES)
def _date_pattern(language: str) -> tuple[str, list[str]]:
    from babel.dates import get_date_format

    pattern = str(get_date_format("medium", locale_of(language)).format)
    return pattern, _DATE_FIELD.findall(pattern)


@lru_cache(maxsize=5000)
def _date_field(day: date, field: str, language: str) -> str:
    from babel.dates import format_date

    return format_date(day, field, locale_of(language))


@lru_cache(maxsize=500)
def _writer(style: _Style) -> Callable[[float], str]:
    kind, unit, words, language, decimals, digits, typed = style
    point, group = number_marks(language)
    marks = str.maketrans({".": point, ",": group, "-": "−"})
    if kind == "words":
        return lambda value: words[int(value) - 1]
    if kind == "duration":
        return lambda value: clock_text(value, point)
    if kind == "feet":
        return lambda value: f"{int(value // 12)}′ {value % 12:.{digits}g}″".translate(marks)
    if kind == "year":
        return lambda value: (
            f"{-value} BC" if value < 0 and base_language(language) == "en" else f"{value}".translate(marks)
        )
    money, prefix = is_currency(unit), unit if _goes_first(unit, language) else ""
    if prefix and base_language(language) == "pt":
        prefix += "\u00a0"

    def write(value: float) -> str:
        if type(value) is int and 0 <= value < 1000 and decimals is None:
            return f"{prefix}{value}"
        size = abs(value)
        if size >= 1e15 or 0 < size < 1e-5:
            mantissa, power = f"{size:.{digits - 1}e}".split("e")
            text = f"{_trimmed(mantissa).translate(marks)}×10{str(int(power)).translate(_RAISED)}"
        elif size >= _TOO_LONG and decimals is None:
            text = _compact(size, digits, language)
        elif decimals is not None:
            text = f"{size:,.{decimals}f}".translate(marks)
        elif money and size % 1 and round(size, 2) == size:
            text = f"{size:,.2f}".translate(marks)
        else:
            places = 3 if typed or not size else max(digits - 1 - math.floor(math.log10(size)), 0)
            text = _trimmed(f"{size:,.{places}f}").translate(marks)
        return f"{'−' if value < 0 else ''}{prefix}{text}"

    return write


def _trimmed(numeral: str) -> str:
    return numeral.rstrip("0").rstrip(".") if "." in numeral else numeral


def _compact(size: float, digits: int, language: str) -> str:
    from babel.numbers import format_compact_decimal

    places = digits - 1 - math.floor(math.log10(size)) % 3
    return format_compact_decimal(size, locale=locale_of(language), fraction_digits=places)
