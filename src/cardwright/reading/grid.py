"""The cells of a table as text, before anything is made of them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta

from cardwright.deck import Wins
from cardwright.messages import Problem

_LIKE_THOUSANDS = re.compile(r"-?[1-9]\d{0,2}\.\d{3}")


@dataclass(frozen=True, slots=True)
class Declared:
    """What a file says about a column outside its header."""

    unit: str = ""
    wins: Wins | None = None


@dataclass(frozen=True, slots=True)
class Grid:
    rows: Sequence[Sequence[str]]
    """As in the file, blank rows included. They may differ in length."""
    file: str = ""
    title: str = ""
    sheet: str | None = None
    """Which was read, where a workbook has several."""
    sheets: tuple[str, ...] = ()
    """The names of all a workbook's sheets."""
    records: bool = False
    """Made from JSON: a header, then exactly one row a card, counted from 1."""
    declared: dict[str, Declared] = field(default_factory=dict)
    """By header."""
    settings_text: str = ""
    """From a workbook's sheet called deck.toml."""
    problems: tuple[Problem, ...] = ()
    guessed_encoding: str | None = None
    """Of a text file that was not Unicode."""
    value_lines: bool = False
    """Made from text with one value on each line."""
    hidden_sheets: tuple[str, ...] = ()
    origins: tuple[tuple[str, int], ...] = ()
    """Where several sheets were joined: each card's sheet, and its row there."""


def cell_text(value: object) -> str:
    """A typed value as text that can be read in only one way."""
    match value:
        case None:
            return ""
        case bool():
            return "yes" if value else "no"
        case float():
            return _number_text(value)
        case datetime():
            return value.date().isoformat()
        case date():
            return value.isoformat()
        case time():
            return clock_text(value.hour * 3600 + value.minute * 60 + value.second + value.microsecond / 1e6)
        case timedelta():
            return clock_text(value.total_seconds())
    return str(value)


def clock_text(seconds: float, decimal: str = ".") -> str:
    """As m:ss, or h:mm:ss from an hour up."""
    whole, thousandths = divmod(round(abs(seconds) * 1000), 1000)
    minutes, second = divmod(whole, 60)
    hours, minute = divmod(minutes, 60)
    text = f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"
    fraction = f"{decimal}{thousandths:03}".rstrip("0") if thousandths else ""
    return ("-" if seconds < 0 else "") + text + fraction


def _number_text(number: float) -> str:
    if number.is_integer() and abs(number) < 1e18:
        return str(int(number))
    # Fifteen digits is all that a spreadsheet keeps: the rest is the noise of binary sums.
    text = f"{number:.15g}"
    # 1.234 is over a thousand in much of the world; 1.2340 is the same number everywhere.
    return text + "0" if _LIKE_THOUSANDS.fullmatch(text) else text
