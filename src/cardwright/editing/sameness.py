"""Whether a cell was changed, or a spreadsheet program only wrote it in its own way."""

import math
import re

from cardwright.reading.text import tidy
from cardwright.reading.values.column import Context
from cardwright.reading.values.dates import readings
from cardwright.reading.values.marks import Mark
from cardwright.reading.values.quantity import is_blank
from cardwright.reading.values.read import read_values

_SHORTENED = re.compile(r"\d[.,](\d+)E[+-]\d+")
_EMOJI = re.compile("[\U00010000-\U0010ffff]")
_MARKS: tuple[Mark, ...] = (".", ",")


def is_same(cell: str, original: str) -> bool:
    cell, original = tidy(cell), tidy(original)
    if cell == original or is_mangled(cell, original) or (is_blank(cell) and is_blank(original)):
        return True
    if original.lower() in ("true", "false"):
        return cell.lower() == original.lower()
    if days := readings(original):
        own = readings(cell)
        # Where both could have the day or the month first, 01/02 and 02/01 are two dates.
        if len(set(days.values())) > 1 < len(set(own.values())):
            return own == days
        return not set(days.values()).isdisjoint(own.values())
    # A spreadsheet shows, and saves, about ten digits of a fraction.
    return _same_amount(cell, original, 1e-9 if "." in original else 0)


def is_mangled(cell: str, original: str) -> bool:
    """Whether saving lost some of it: letters as "?", digits to 1.2E+11, or minutes taken for hours."""
    if "?" in cell and cell != original:
        # Windows counts an emoji as two letters.
        return _is_masked(cell, original) or _is_masked(cell, _EMOJI.sub(r"\g<0>\g<0>", original))
    if short := _SHORTENED.fullmatch(cell):
        return cell != original and _same_amount(cell, original, 0.51 * 10 ** -len(short[1]))
    return original.count(":") == 1 and cell.lstrip("0") == f"{original}:00".lstrip("0")


def _is_masked(cell: str, text: str) -> bool:
    pairs = zip(cell, text, strict=False)
    return len(cell) == len(text) and all(
        own == was or (own == "?" and not was.isascii()) for own, was in pairs
    )


def _same_amount(cell: str, original: str, tolerance: float) -> bool:
    value, unit = _amount(original, None)
    return value is not None and any(
        own is not None and own_unit in ("", unit) and math.isclose(own, value, rel_tol=tolerance)
        for own, own_unit in (_amount(cell, mark) for mark in _MARKS)
    )


def _amount(cell: str, mark: Mark | None) -> tuple[float | None, str]:
    read = read_values([cell], Context("", "", decimal=mark))
    return read.values[0] if isinstance(read.values[0], int | float) else None, read.unit
