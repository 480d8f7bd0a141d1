"""Dates in any usual spelling."""

import re
from datetime import date, timedelta
from functools import lru_cache
from typing import Literal

from cardwright.reading.text import unaccented
from cardwright.reading.values.quantity import LONGEST
from cardwright.reading.vocabulary import lists

DateOrder = Literal["dmy", "mdy", "ymd"]
ORDERS: tuple[DateOrder, ...] = ("dmy", "mdy", "ymd")

_MONTHS = {
    name[:length]: number
    for names in lists("months")
    for number, name in enumerate(names, start=1)
    for length in (3, 4, len(name))
    if name[:length] != "jui"
} | {"mrz": 3, "maerz": 3}
_TIME = re.compile(
    r"(?:t|,? (?:at )?)\d{1,2}:\d\d(?::\d\d(?:[.,]\d+)?)? ?(?:[ap]m)? ?(?:[a-z]{1,4})? ?(?:[-+][\d:]+)?"
)
_WEEKDAY = re.compile(r"^(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,?|[a-z-]{2,13}\.?,) (?=.*\d{4})")
_FILLER = re.compile(r"(?<=\d)(?:st|nd|rd|th|er|o)\b|\b(?:of|de|del|the)\b|[*†]+$|\[[^\[\]]*\]| \([^()]*\)$")
_SEPARATED = re.compile(r"\d(?:[-/]|\. ?\d\d?\.) ?\d")
_MAY_BE_DATE = re.compile(rf"{_SEPARATED.pattern}|[A-Za-z]{{3}}|[^\x00-\x7f€£°]")
"""Rules out most figures at a glance."""
_LETTERS = re.compile("[a-z]+")
_NUMERIC = re.compile(r"(\d{1,4})([-/.]) ?(\d{1,2})\2 ?(\d{1,4})\.?")
_MONTH_ONLY = re.compile(r"(\d{4})-(0[1-9]|1[0-2])|(0[1-9]|1[0-2])/(\d{4})")


def readings(cell: str) -> dict[DateOrder, date]:
    """The date that a cell is under each order that fits it. Empty if it is no date."""
    return _readings(cell) if 5 < len(cell) <= LONGEST and _MAY_BE_DATE.search(cell) else {}


def made_from_range(cell: str) -> tuple[int, int] | None:
    """The two numbers that a spreadsheet took for a date, in "Aug-14" or "14-Aug"."""
    found = re.fullmatch(
        r"([a-z]{3,4})[-/ ](\d\d?)|(\d\d?)(?:[-/]|\. ?)([a-z]{3,4})\.?", unaccented(cell[:20])
    )
    month = found and _MONTHS.get(found[1] or found[4])
    if not found or not month:
        return None
    other = int(found[2] or found[3])
    return min(month, other), max(month, other)


def lacks_year(cell: str) -> bool:
    return re.fullmatch(r"(?:0[1-9]|[12]\d|3[01])/(?:0[1-9]|[12]\d|3[01])", cell) is not None


def precision(cell: str) -> Literal["day", "month", "year"]:
    """Of a cell that is read as a date."""
    if len(cell) == 4:
        return "year"
    if not readings(cell):
        return "day"
    text = _bare(unaccented(cell))
    return "month" if _MONTH_ONLY.fullmatch(text) or len(re.findall(r"\d+", text)) == 1 else "day"


def from_count(count: float) -> date | None:
    """The date behind a spreadsheet's day number, 20240131, or Unix seconds or milliseconds."""
    if 10_000 <= count < 80_000:
        return date(1899, 12, 30) + timedelta(days=int(count))
    if 1e7 <= count < 3e7:
        return _date(int(count) // 10_000, int(count) // 100 % 100, int(count) % 100)
    if 1e8 <= count < 4e9 or 1e11 <= count < 4e12:
        return date(1970, 1, 1) + timedelta(seconds=count if count < 1e11 else count / 1000)
    return None


@lru_cache(maxsize=50_000)
def _readings(cell: str) -> dict[DateOrder, date]:
    text = unaccented(cell)
    if found := _NUMERIC.fullmatch(text):
        return _numeric(found[1], found[3], found[4])
    if not _SEPARATED.search(text) and _MONTHS.keys().isdisjoint(_LETTERS.findall(text)):
        return {}
    text = _bare(text)
    if found := _NUMERIC.fullmatch(text):
        return _numeric(found[1], found[3], found[4])
    if found := _MONTH_ONLY.fullmatch(text):
        day = _date(int(found[1] or found[4]), int(found[2] or found[3]), 1)
    else:
        day = _worded(text) or _worded(_WEEKDAY.sub("", text))
    return dict.fromkeys(ORDERS, day) if day else {}


def _bare(text: str) -> str:
    return _FILLER.sub(" ", _TIME.sub("", text)).strip()


def _numeric(first: str, middle: str, last: str) -> dict[DateOrder, date]:
    if len(first) == 4:
        day = _date(int(first), int(middle), int(last))
        return dict.fromkeys(ORDERS, day) if day else {}
    if len(last) not in (2, 4) or len(first) > 2:
        return {}
    options: dict[DateOrder, date | None] = {
        "dmy": _date(_year(last), int(middle), int(first)),
        "mdy": _date(_year(last), int(first), int(middle)),
        "ymd": _date(_year(first), int(middle), int(last)) if len(first) == 2 else None,
    }
    return {order: day for order, day in options.items() if day}


def _worded(text: str) -> date | None:
    parts = re.findall(r"[a-z]+|\d+|[^\s,./'-]", text)
    numbers = [part for part in parts if part.isdecimal()]
    names = [part for part in parts if not part.isdecimal()]
    if len(names) != 1 or names[0] not in _MONTHS or len(numbers) not in (1, 2):
        return None
    if len(numbers) == 1:
        return _date(int(numbers[0]), _MONTHS[names[0]], 1) if len(numbers[0]) == 4 else None
    day, year = reversed(numbers) if len(numbers[0]) > 2 else numbers
    return _date(_year(year), _MONTHS[names[0]], int(day))


def _year(digits: str) -> int:
    # Where spreadsheets draw the line, so that the year is the one that its writer saw.
    return int(digits) if len(digits) > 2 else int(digits) + (2000 if int(digits) < 30 else 1900)


def _date(year: int, month: int, day: int) -> date | None:
    try:
        return date(year, month, day)
    except (ValueError, OverflowError):
        return None
