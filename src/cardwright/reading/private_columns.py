"""Columns that are for the deck's maker alone, which no guess puts on a card."""

import re

from cardwright.reading.column_profile import ColumnProfile
from cardwright.reading.vocabulary import means, mentions

_EMAIL = re.compile(r"[^\s@]@[^\s@]+\.[a-z]{2}", re.IGNORECASE)
_TELEPHONE = re.compile(r"(?:\+|\(\d{2,4}\)|0\d)[\d ()./-]{6,18}\d|\d{3}[-.]\d{3}-\d{4}")
_VERSION = re.compile(r"[vV]\d+(?:\.\d+)*[a-z]?|\d{1,2}\.\d{1,2}\.\d")
_FEWEST_DIGITS = 9


def is_private(each: ColumnProfile) -> bool:
    """By its header or its cells: ways to reach a person, notes, comments and versions."""
    if means(each.header, "version") or mentions(each.header, "contact"):
        return not (each.figures and (each.heading.unit or not means(each.header, "version", "contact")))
    cells = each.sample
    if 2 * sum(map(_is_telephone, cells)) > len(cells) or (
        2 * sum(bool(_VERSION.fullmatch(cell)) for cell in cells) > len(cells) > 0 and _has_dots(cells)
    ):
        return True
    # Above figures, "Note" and "Comments" are a mark and a count.
    if each.figures:
        return False
    if mentions(each.header, "private", "version") or any(
        _EMAIL.search(cell[:2000]) for cell in each.filled if "@" in cell
    ):
        return True
    return bool(cells) and 3 * sum(mentions(cell, "unfinished") for cell in cells[:30]) > len(cells[:30])


def _is_telephone(cell: str) -> bool:
    return _TELEPHONE.fullmatch(cell) is not None and sum(map(str.isdecimal, cell)) >= _FEWEST_DIGITS


def _has_dots(cells: list[str]) -> bool:
    """V6 and V8 are engines."""
    return any("." in cell or cell[0] == "v" for cell in cells)
