"""Spellings that one cell alone would be misread in, and that only a whole column gives away."""

import re
from collections.abc import Iterable

from cardwright.reading.values.column import is_figure
from cardwright.reading.values.quantity import is_blank
from cardwright.reading.values.units import second_of_two_units
from cardwright.reading.vocabulary import ROLE_TOPICS, means, mentions

_FALLING = re.compile(r"^(\d{1,9}(?:\.\d+)?) ?[-–] ?(\d{1,9}(?:\.\d+)?)$")
_RUN = re.compile(r"([*+$€£●\u2600-\u27bf\U0001f300-\U0001faff])\1{0,9}")
_DASHED_HEIGHT = re.compile(r"([3-8])-(\d|1[01])")
_PRIMED_TIME = re.compile(r"(\d{1,3})['’′] ?([0-5]\d)(?:(?:[.,\"”″]|'')(\d*))?[\"”″]?")


def own_label(header: str, cells: list[str]) -> tuple[str, list[str]]:
    """Cells that all run like "Speed: 80" carry their own header."""
    label = next(filter(None, cells), "").partition(": ")[0]
    prefix = f"{label}: "
    if len(cells) < 2 or means(header, *ROLE_TOPICS) or not all(c.startswith(prefix) for c in cells if c):
        return header, cells
    figures = [cell.removeprefix(prefix) for cell in cells]
    return (label, figures) if 2 * sum(map(is_figure, figures)) > len(cells) else (header, cells)


def normalised(header: str, cells: list[str]) -> list[str]:
    """A height of 5-11 is no range, a lap of 1'23.4 is not in feet, and 66/90 kW/PS is no fraction."""
    if means(header, "set", "grouping"):
        return _filled_down(cells)
    if second_of_two_units(header.rpartition(" ")[2].strip("()[]")):
        return [cell.rpartition("/")[2].strip() if cell[:1].isdecimal() else cell for cell in cells]
    if mentions(header, "ago"):
        # Counted backwards, a range starts at its upper end.
        return [_FALLING.sub(lambda ends: max(ends.groups(), key=float), cell) for cell in cells]
    runs = _matches(_RUN, (cell.replace("\ufe0f", "") for cell in cells))
    if len(runs) > 1 and len({found[1] for found in runs.values()}) == 1:
        # A rating drawn as **** or as a row of flames.
        return [str(len(run)) if (run := cell.replace("\ufe0f", "")) in runs else cell for cell in cells]
    heights = _matches(_DASHED_HEIGHT, cells)
    if any(int(found[1]) >= int(found[2]) for found in heights.values()) and mentions(header, "tall"):
        return [cell.replace("-", "'") if cell in heights else cell for cell in cells]
    times = _matches(_PRIMED_TIME, cells)
    if times and (mentions(header, "race") or any(int(found[2]) > 12 for found in times.values())):
        clock = {cell: f"{found[1]}:{found[2]}.{found[3] or 0}" for cell, found in times.items()}
        return cells if mentions(header, "extent") else [clock.get(cell, cell) for cell in cells]
    return cells


def _filled_down(cells: list[str]) -> list[str]:
    """A set that is named only on its first card."""
    named = [cell for cell in cells if cell]
    once_each = len(cells) / 2 >= len(named) == len(set(named)) > 1 and cells[0]
    above = ""
    return [above := cell or above for cell in cells] if once_each else cells


def _matches(pattern: re.Pattern[str], cells: Iterable[str]) -> dict[str, re.Match[str]]:
    """Empty unless every cell fits or is blank."""
    matches = {}
    for cell in cells:
        if found := pattern.fullmatch(cell):
            matches[cell] = found
        elif not is_blank(cell):
            return {}
    return matches
