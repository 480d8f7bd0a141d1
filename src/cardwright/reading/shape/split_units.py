"""Figures whose units, or whose inches, are kept in the next column."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from cardwright.reading.shape.table import TableColumn
from cardwright.reading.values.quantity import is_bare_number
from cardwright.reading.values.units import is_currency, known_unit, split_scale
from cardwright.reading.vocabulary import mentions

_FEET = re.compile(r"(.*?)[ _(\[]*(?<![a-z])(?:ft|feet)[)\]]?", re.IGNORECASE)
_INCHES = re.compile(r"(.*?)[ _(\[]*(?<![a-z])(?:in|ins|inches)[)\]]?", re.IGNORECASE)


def rejoined(columns: Sequence[TableColumn]) -> list[TableColumn]:
    """Each such pair as one column, in the place of the first."""
    kept = {column.position: column for column in columns}
    for first, second in pairwise(columns):
        if first.position in kept and (whole := _with_units(first, second) or _with_inches(first, second)):
            kept[first.position] = whole
            del kept[second.position]
    return list(kept.values())


def _with_units(figures: TableColumn, units: TableColumn) -> TableColumn | None:
    if units.header and not mentions(units.header, "unit"):
        return None
    written = set(units.cells) - {""}
    if not written or not all(map(_is_unit, written)) or not any(map(is_bare_number, figures.cells)):
        return None
    if not units.header and (not figures.header or all(len(unit) == 1 for unit in written)):
        # Letters alone, with no header to go by, may be sets or sexes.
        return None
    pairs = zip(figures.cells, units.cells, strict=True)
    return replace(
        figures, cells=[f"{cell} {unit}".strip() if is_bare_number(cell) else cell for cell, unit in pairs]
    )


def _with_inches(feet: TableColumn, inches: TableColumn) -> TableColumn | None:
    large, small = _FEET.fullmatch(feet.header[:100]), _INCHES.fullmatch(inches.header[:100])
    if not large or not large[1] or not small or small[1] not in ("", large[1]):
        return None
    # Twelve or more would be the same height again, in inches alone.
    if not all(re.fullmatch(r"(?:(?:\d|1[01])(?:\.\d+)?)?", cell) for cell in inches.cells):
        return None
    pairs = zip(feet.cells, inches.cells, strict=True)
    cells = [f"{cell} ft {rest or 0} in" if cell.isdecimal() else cell for cell, rest in pairs]
    return replace(feet, header=large[1], name=large[1], cells=cells)


def _is_unit(text: str) -> bool:
    return bool(known_unit(text) or is_currency(text) or split_scale(text)[1])
