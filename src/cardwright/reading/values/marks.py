"""What the decimal and thousands marks in a numeral can mean."""

import re
from collections import Counter
from collections.abc import Collection, Iterable
from functools import lru_cache
from typing import Literal

Mark = Literal[".", ","]

_AMBIGUOUS = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")
_WHOLE = r"\d+|[1-9]\d{0,2}(?:[ '%s]\d{3})+"
_READS: dict[Mark, re.Pattern[str]] = {
    # The last form of grouping is India's: 12,34,567.
    ".": re.compile(rf"(?:{_WHOLE % ','}|[1-9]\d?(?:,\d\d)+,\d{{3}})?(?:\.\d*)?"),
    ",": re.compile(rf"(?:{_WHOLE % '.'})?(?:,\d+)?"),
}
_OTHER: dict[Mark, Mark] = {".": ",", ",": "."}


def ambiguous(numeral: str) -> bool:
    """Whether it is one number in England and another in Germany."""
    return _AMBIGUOUS.fullmatch(numeral) is not None


def well_formed(numeral: str) -> bool:
    return bool(_READS["."].fullmatch(numeral) or _READS[","].fullmatch(numeral))


@lru_cache(maxsize=20_000)
def proven_mark(numeral: str) -> Mark | None:
    """The decimal mark, where the numeral can be read with only one."""
    if numeral.isdecimal():
        return None
    point, comma = _READS["."].fullmatch(numeral), _READS[","].fullmatch(numeral)
    return None if bool(point) == bool(comma) else "." if point else ","


def mark_votes(numerals: Iterable[str]) -> Counter[Mark]:
    return Counter(filter(None, map(proven_mark, numerals)))


def mark_of_round_thousands(numerals: Collection[str]) -> Mark | None:
    """The decimal mark of 18.000 and 9.500: nobody pads every value of a column with two zeros."""
    marked = [numeral for numeral in numerals if not numeral.isdecimal()]
    if len(marked) < 2 or not all(ambiguous(numeral) and numeral.endswith("00") for numeral in marked):
        return None
    if len({numeral[-4] for numeral in marked}) > 1 or not any(numeral.endswith("000") for numeral in marked):
        return None
    return "," if marked[0][-4] == "." else "."


def has_three_decimals(numeral: str) -> bool:
    return len(numeral) > 4 and numeral[-4] == proven_mark(numeral)


def number(numeral: str, decimal: Mark) -> int | float:
    """The value of a well-formed numeral. `decimal` settles only those that could be read either way."""
    if numeral.isdecimal():
        return int(numeral)
    mark = proven_mark(numeral) or decimal
    digits = numeral.replace(_OTHER[mark], "").replace(" ", "").replace("'", "").replace(mark, ".")
    return float(digits) if "." in digits else int(digits)
