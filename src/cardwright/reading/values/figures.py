"""Writes values as people would, in the deck's language."""

import math
from collections.abc import Callable, Iterable
from datetime import date
from functools import lru_cache
from typing import TYPE_CHECKING

from cardwright.deck import Stat, Value
from cardwright.reading.grid import clock_text
from cardwright.reading.values.units import is_currency

if TYPE_CHECKING:
    from babel import Locale

_MOST_LANGUAGES = 200
_DATE_PATTERNS = {"en": "d MMM y"}
"""English with no region would otherwise be written as in the United States."""
_RAISED = str.maketrans("0123456789-", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻")
_TOO_LONG = 1e10
"""From here a number no longer fits beside its label."""


def suffix(unit: str, kind: str, language: str) -> str:
    return "" if kind in ("duration", "feet") or _leads(unit, language) else unit


def figures(stat: Stat, values: Iterable[Value], language: str, decimals: int | None) -> dict[Value, str]:
    """The figure of each value. Unless `decimals` says otherwise, two values never look the same."""
    distinct = set(values) - {None}
    days: dict[Value, str] = {value: _day(value, language) for value in distinct if isinstance(value, date)}
    numbers = [value for value in distinct if isinstance(value, int | float)]
    for digits in range(3, 16):
        write = _writer(stat, language, decimals, digits, numbers)
        written: dict[Value, str] = {value: write(value) for value in numbers}
        if decimals is not None or len(set(written.values())) == len(written):
            break
    return {**written, **days}


def is_language(language: str) -> bool:
    from babel import UnknownLocaleError

    try:
        _locale(language)
    except (UnknownLocaleError, ValueError, TypeError):
        return False
    return True


@lru_cache(_MOST_LANGUAGES)
def _locale(language: str) -> "Locale":
    from babel import Locale

    return Locale.parse(language.replace("-", "_"))


def _leads(unit: str, language: str) -> bool:
    return is_currency(unit) and not unit.isalpha() and language[:2] not in ("de", "fr", "es", "it")


@lru_cache(_MOST_LANGUAGES)
def _marks(language: str) -> tuple[str, str]:
    from babel.numbers import get_decimal_symbol, get_group_symbol

    group = get_group_symbol(_locale(language))
    # Few fonts have the narrow space that French asks for.
    return get_decimal_symbol(_locale(language)), group.replace("\u202f", "\u00a0")


@lru_cache(maxsize=50_000)
def _day(day: date, language: str) -> str:
    from babel.dates import format_date

    return format_date(day, _DATE_PATTERNS.get(language, "medium"), _locale(language))


def _writer(
    stat: Stat, language: str, decimals: int | None, digits: int, numbers: list[float]
) -> Callable[[float], str]:
    point, group = _marks(language)
    marks = str.maketrans({".": point, ",": group, "-": "−"})
    if stat.kind == "words":
        return lambda value: stat.words[int(value) - 1]
    if stat.kind == "duration":
        return lambda value: clock_text(value, point)
    if stat.kind == "feet":
        return lambda value: f"{int(value // 12)}′ {value % 12:.{digits}g}″".translate(marks)
    if stat.kind == "year":
        return lambda value: (
            f"{-value} BC" if value < 0 and language[:2] == "en" else f"{value}".translate(marks)
        )
    # A column typed with a few decimals keeps them all; one that a sum produced is rounded.
    typed = all(round(value, 3) == value for value in numbers)
    money = is_currency(stat.unit)
    lead = stat.unit if _leads(stat.unit, language) else ""

    def write(value: float) -> str:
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
        return f"{'−' if value < 0 else ''}{lead}{text}"

    return write


def _trimmed(numeral: str) -> str:
    return numeral.rstrip("0").rstrip(".") if "." in numeral else numeral


def _compact(size: float, digits: int, language: str) -> str:
    from babel.numbers import format_compact_decimal

    places = digits - 1 - math.floor(math.log10(size)) % 3
    return format_compact_decimal(size, locale=_locale(language), fraction_digits=places)
