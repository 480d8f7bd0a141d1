"""Finds the header, with any lines that complete it: a group above, units or directions below."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from cardwright.reading.grid import Declared
from cardwright.reading.heading import looks_like_unit
from cardwright.reading.shape.table import TableLine, TypicalLine, is_text
from cardwright.reading.text import is_sentence
from cardwright.reading.values.column import is_figure
from cardwright.reading.values.quantity import quantity
from cardwright.reading.vocabulary import ROLE_TOPICS, direction, means, mentions

_SEARCHED = 60


class Header(NamedTuple):
    cells: list[str]
    declared: list[Declared]
    start: int
    end: int
    """The lines from `start` up to `end` are the header's."""


def find_header(lines: Sequence[TableLine], profile: TypicalLine) -> int | None:
    """The index of the line that names the columns."""
    best, best_worth, cards_seen = None, 0.0, 0
    for index, line in enumerate(lines[:_SEARCHED]):
        if _is_header(line, lines[index + 1 : index + 30], profile):
            after_gap = index > 0 and line.number > lines[index - 1].number + 1
            # Below cards, a line of words is a card whose figures are wrong, unless it is plainly a header.
            if cards_seen and not (best is None and (_names_roles(line) or (after_gap and cards_seen < 5))):
                continue
            if best is not None and index <= best + 2 and _declares(line, profile):
                continue
            worth = line.filled + 2 * _names_roles(line) + 0.5 * after_gap
            if worth > best_worth or (worth == best_worth and not _names_roles(line) and _labels(line)):
                best, best_worth, cards_seen = index, worth, 0
        elif profile.is_full(line) and profile.has_figure(line):
            cards_seen += 1
            if best is not None or cards_seen > 10:
                break
    return best


def read_header(lines: Sequence[TableLine], index: int, profile: TypicalLine) -> Header:
    cells, start, end = list(lines[index].cells), index, index + 1
    declared = [Declared()] * len(cells)
    if index and lines[index - 1].number == lines[index].number - 1:
        grouped = _under_groups(cells, lines[index - 1].cells, profile)
        cells, start = grouped or cells, index - bool(grouped)
    for line in lines[end : end + 3]:
        said = _declares(line, profile)
        if said == "wins":
            declared = [
                replace(old, wins=direction(cell)) for old, cell in zip(declared, line.cells, strict=True)
            ]
        elif said == "unit":
            units = ["" if means(cell, "unit") else cell.strip("()[]-– ") for cell in line.cells]
            declared = [replace(old, unit=unit) for old, unit in zip(declared, units, strict=True)]
        elif _continues(cells, line, profile):
            cells = _joined(cells, line.cells)
        else:
            break
        end += 1
    return Header(cells, declared, start, end)


def _labels(line: TableLine) -> bool:
    return any(mentions(cell, "measure") for cell in line.cells)


def _names_roles(line: TableLine) -> bool:
    return any(means(cell, "name", "thing", "code", "picture", "description") for cell in line.cells)


def _is_header(line: TableLine, below: Sequence[TableLine], profile: TypicalLine) -> bool:
    # A table may leave its corner empty, above the names.
    if line.number == 1 and profile.texts[:1] == [0] and not line.cells[0] and all(line.cells[1:]):
        return True
    if 2 * line.filled < profile.filled or line.filled < min(profile.filled, 2):
        return False
    words, figures = profile.words_in(line), profile.figures_in(line)
    if words > figures or (words == figures > 0 and (_names_roles(line) or _labels(line))):
        return True
    if not profile.figures:
        return any(means(cell, *ROLE_TOPICS, "rules", "headword") for cell in line.cells) or _heads_sentences(
            line, below
        )
    cells = [line.cells[at] for at in profile.figures if is_figure(line.cells[at])]
    named = any(means(cell, "name") for cell in line.cells)
    unlike = bool(below) and not any(
        _are_years([other.cells[at] for at in profile.figures]) for other in below
    )
    if unlike and _are_years(cells):
        return True
    return named or (bool(cells) and _names_roles(line) and not any(map(_is_plain_number, cells)))


def _heads_sentences(line: TableLine, below: Sequence[TableLine]) -> bool:
    """In any language, a first line with a word or two where the others have sentences is a header."""
    if line.number > 1 or len(below) < 2 or any(len(cell) > 24 or is_sentence(cell) for cell in line.cells):
        return False
    columns = zip(*(other.cells for other in below), strict=True)
    return any(5 * sum(map(is_sentence, cells)) >= 4 * len(cells) for cells in columns)


def _is_plain_number(cell: str) -> bool:
    parsed = quantity(cell)
    return parsed is not None and not parsed.tail and "-" not in cell[1:]


def _are_years(cells: Sequence[str]) -> bool:
    """Such as 2019, 2020, 2021: the headers of a table of one figure over time."""
    years = [int(cell) for cell in cells if len(cell) == 4 and cell.isdecimal() and "1800" < cell < "2100"]
    steps = {later - earlier for earlier, later in pairwise(years)}
    return len(years) == len(cells) > 1 and (min(steps) > 0 or max(steps) < 0) and len(steps) <= 2


def _declares(line: TableLine, profile: TypicalLine) -> str | None:
    """Whether the line gives each stat's "unit" or which way it "wins"."""
    said = [line.cells[at].strip("()[]") for at in profile.figures if line.cells[at].strip("-–")]
    label = profile.label(line)
    if not said or 2 * sum(map(is_figure, said)) > len(said):
        return None
    if all(map(direction, said)) and (not label or mentions(label, "wins", "better") or len(said) > 2):
        return "wins"
    if means(label, "unit") or (not label.strip("-–") and 3 * sum(map(looks_like_unit, said)) >= len(said)):
        return "unit"
    return None


def _continues(header: Sequence[str], line: TableLine, profile: TypicalLine) -> bool:
    """Whether the line is the lower half of the header."""
    under_name = all(not line.cells[at] for at in profile.texts if header[at])
    return under_name and profile.words_in(line) > 1 and not profile.has_figure(line)


def _joined(upper: Sequence[str], lower: Sequence[str]) -> list[str]:
    joined, group = [], ""
    for above, below in zip(upper, lower, strict=True):
        group = above or group
        joined.append(f"{group} {below}".strip() if below else above)
    return joined


def _under_groups(cells: Sequence[str], above: Sequence[str], profile: TypicalLine) -> list[str] | None:
    """The header completed from the line above, where it has gaps or repeats without it."""
    if sum(map(bool, above)) < 2 or not all(is_text(cell) or cell.isdecimal() for cell in above if cell):
        return None
    gaps = any(above[at] and not cells[at] for at in profile.figures + profile.texts)
    repeated = {cell for cell in cells if cell and cells.count(cell) > 1}
    if not gaps and not repeated:
        return None
    both = _joined(above, cells)
    return [whole if not cell or cell in repeated else cell for cell, whole in zip(cells, both, strict=True)]
