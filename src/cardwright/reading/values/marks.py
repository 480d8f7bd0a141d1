"""Decimal and thousands marks, which are decided for a whole column."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import Literal

Mark = Literal[".", ","]

_DOUBTFUL = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")
_WHOLE = r"\d+|[1-9]\d{0,2}(?:[ '%s]\d{3})+"
_READS: dict[Mark, re.Pattern[str]] = {
    # The last form of grouping is India's: 12,34,567.
    ".": re.compile(rf"(?:{_WHOLE % ','}|[1-9]\d?(?:,\d\d)+,\d{{3}})?(?:\.\d*)?"),
    ",": re.compile(rf"(?:{_WHOLE % '.'})?(?:,\d+)?"),
}
_OTHER: dict[Mark, Mark] = {".": ",", ",": "."}


def ambiguous(numeral: str) -> bool:
    """Whether it is one number in England and another in Germany."""
    return _DOUBTFUL.fullmatch(numeral) is not None


def well_formed(numeral: str) -> bool:
    return any(pattern.fullmatch(numeral) for pattern in _READS.values())


def proven_mark(numeral: str) -> Mark | None:
    """The decimal mark, where the numeral can be read with only one."""
    if numeral.isdecimal():
        return None
    fitting = [mark for mark, pattern in _READS.items() if pattern.fullmatch(numeral)]
    return fitting[0] if len(fitting) == 1 else None


def mark_votes(numerals: Iterable[str]) -> Counter[Mark]:
    return Counter(filter(None, map(proven_mark, numerals)))


def number(numeral: str, decimal: Mark) -> int | float:
    """The value of a well-formed numeral. `decimal` settles only those that could be read either way."""
    if numeral.isdecimal():
        return int(numeral)
    mark = proven_mark(numeral) or decimal
    digits = numeral.replace(_OTHER[mark], "").replace(" ", "").replace("'", "").replace(mark, ".")
    return float(digits) if "." in digits else int(digits)
