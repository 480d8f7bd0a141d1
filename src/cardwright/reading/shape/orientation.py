"""Tells whether the cards are a table's rows or its columns."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from statistics import fmean, pstdev
from typing import Literal

from cardwright.reading.heading import looks_like_unit, read_heading
from cardwright.reading.shape.table import TableLine, is_text
from cardwright.reading.values.column import is_figure
from cardwright.reading.values.marks import number
from cardwright.reading.values.quantity import is_blank, quantity
from cardwright.reading.values.units import known_unit
from cardwright.reading.vocabulary import ROLE_TOPICS, means, mentions

_QUALITY = re.compile(r"\w{3}(?:ness|[^c]ity|ence|[hk]eit|dade|idad|ité)$")

Cells = Sequence[Sequence[str]]


def cards_are_columns(lines: Sequence[TableLine]) -> Literal["yes", "probably", "no"]:
    """A stat's values are of one sort and one size, and its label reads like a label."""
    widest = max(line.filled for line in lines[:60])
    rows = [line.cells for line in lines[:60] if line.filled >= max(widest / 2, 2)]
    columns = [
        column
        for column in zip(*rows, strict=True)
        if 2 * sum(map(bool, column)) > len(rows) and not means(column[0], "unit", "wins")
    ][:60]
    if len(rows) < 2 or len(columns) < 3 or sum(map(is_text, columns[0][1:])) < 0.7 * (len(rows) - 1):
        return "no"
    top, side = [column[0] for column in columns[1:]], columns[0][1:]
    down = [column[1:] for column in columns[1:]]
    across = list(zip(*down, strict=True))
    labels = _like_labels(side) - _like_labels(top)
    sorts = _mixed_sorts(down) - _mixed_sorts(across)
    if labels < 0 or sorts < -0.05 or not any(is_figure(cell) for row in across for cell in row):
        return "no"
    spread_down, spread_across = _spread(down), _spread(across)
    if labels >= 0.3 and (labels > 0.6 or spread_across <= spread_down + 0.15 or sorts > 0):
        return "yes" if len(side) > 1 or sorts > 0 else "probably"
    if not all(map(is_text, top)) or (
        any(char.isdecimal() for cell in top for char in cell[-1:]) and not labels
    ):
        return "no"
    if sorts >= 0.15 and not _mixed_sorts(across):
        return "probably"
    named_side = means(columns[0][0], "name", "thing") and not labels
    evenly_sized = spread_down > 0.5 and spread_across < spread_down / 3 and min(len(top), len(side)) > 2
    return "probably" if evenly_sized and not named_side else "no"


def _like_labels(cells: Sequence[str]) -> float:
    return fmean(
        _has_unit(cell)
        or means(cell, *ROLE_TOPICS)
        or mentions(cell, "measure", "rank", "date", "race")
        or bool(_QUALITY.search(cell))
        for cell in cells
    )


def _has_unit(cell: str) -> bool:
    """ "Bolt (JAM)" and "Milk (250 ml)" are names."""
    unit = read_heading(cell).unit
    return bool(unit) and looks_like_unit(unit) and not unit[0].isdecimal()


def _mixed_sorts(lines: Cells) -> float:
    """The share of cells that are not of their line's usual sort."""
    counts = [Counter(_sort(cell) for cell in line if not is_blank(cell)) for line in lines]
    return fmean([1 - max(sorts.values()) / sorts.total() for sorts in counts if sorts] or [0])


def _sort(cell: str) -> str:
    parsed = quantity(cell)
    if parsed is None:
        return "date" if is_figure(cell) else "text"
    unit = known_unit(parsed.tail or parsed.currency)
    return unit.measures if unit else parsed.form


def _spread(lines: Cells) -> float:
    """By how many powers of ten the numbers along a line differ."""
    spreads = []
    for line in lines:
        found = filter(None, map(quantity, line))
        sizes = [math.log10(1 + abs(number(parsed.numeral, ".") * parsed.factor)) for parsed in found]
        if len(sizes) > 1:
            spreads.append(pstdev(sizes))
    return fmean(spreads or [0])
