"""Tables that are not one plain block: several side by side, or a label before each value in a row."""

import re
from collections import Counter
from collections.abc import Sequence
from difflib import get_close_matches

from cardwright.reading.heading import looks_like_unit
from cardwright.reading.shape.table import SAMPLE, TableLine, is_text
from cardwright.reading.text import fold
from cardwright.reading.values.column import is_figure
from cardwright.reading.vocabulary import ROLE_TOPICS, means


def block_starts(header: Sequence[str]) -> tuple[list[int], int]:
    """Where each block begins, and how wide they are. A header that does not repeat has no blocks."""
    filled = [at for at, cell in enumerate(header) if cell]
    names = [fold(header[at]) for at in filled]
    size = len(set(names))
    if size < 2 or len(names) == size or names != names[:size] * (len(names) // size):
        return [], 0
    starts = filled[::size]
    offsets = [at - starts[index // size] for index, at in enumerate(filled)]
    return (starts, offsets[-1] + 1) if offsets == offsets[:size] * len(starts) else ([], 0)


def stacked(lines: Sequence[TableLine], starts: Sequence[int], width: int) -> list[list[TableLine]]:
    """Each block's lines, moved to where the first block is."""
    before, after = [""] * starts[0], [""] * (len(lines[0].cells) - starts[0] - width)
    return [
        [
            TableLine(line.number, [*before, *cells, *after])
            for line in lines
            if any(cells := line.cells[start : start + width])
        ]
        for start in starts
    ]


def labelled_values(lines: Sequence[TableLine]) -> tuple[list[TableLine], dict[int, str]] | None:
    """For rows such as "Lion, weight, 190, speed, 80": the lines without their labels, and new headers.

    The pairs may come in any order. The headers are by column, from 0.
    """
    sample = [line for line in lines[:SAMPLE] if line.filled > 3 and any(map(is_figure, line.cells))]
    counts = Counter(cell for line in sample for cell in set(line.cells))
    usual = {cell for cell, count in counts.items() if 2 * count > len(sample) > 1 and is_text(cell)}
    columns = [at for at in range(len(lines[0].cells) - 1) if usual and _labels_figures(sample, at, usual)]
    labels = list(
        dict.fromkeys(cell for line in sample for at in columns if (cell := line.cells[at]) in usual)
    )
    # In "190, kg, 80, km/h" the words are units.
    if len(columns) < 2 or len(labels) != len(columns) or 2 * sum(map(_is_unit, labels)) > len(labels):
        return None
    if not _has_only_numbered_headers(lines, sample[0], columns):
        return None
    places = {label: at + 1 for label, at in zip(labels, columns, strict=True)}
    # A text may have its label too, as in "name, Lion".
    for at, cell in enumerate(sample[0].cells[:-1]):
        if means(cell, *ROLE_TOPICS) and all(line.cells[at] == cell for line in sample):
            places.setdefault(cell, at + 1)
    moved = [bare for line in lines if (bare := _without_labels(line, places))]
    headers = {at - 1: "" for at in places.values()} | {
        at: label.rstrip(":= ") for label, at in places.items()
    }
    return (moved, headers) if len(moved) == len(lines) else None


def _labels_figures(sample: Sequence[TableLine], at: int, usual: set[str]) -> bool:
    """Whether a column has words that most rows have, each with a figure after it."""
    labelled = [line for line in sample if line.cells[at] in usual and len(line.cells[at]) <= 40]
    return 2 * sum(is_figure(line.cells[at + 1]) for line in labelled) > len(sample)


def _is_unit(word: str) -> bool:
    return " " not in word and looks_like_unit(word)


def _has_only_numbered_headers(lines: Sequence[TableLine], first: TableLine, columns: Sequence[int]) -> bool:
    """ "Value 1" and "Value 2" say nothing. Under real headers, a repeated word is just a fact."""
    above = [line for line in lines[: lines.index(first)] if line.filled > 1]
    return not above or len({re.sub(r"\d+|\b[A-Za-z]\b", "", above[-1].cells[at + 1]) for at in columns}) == 1


def _without_labels(line: TableLine, places: dict[str, int]) -> TableLine | None:
    """None if the line has a label of its own, or the same one twice."""
    pairs = [(line.cells[at - 1], line.cells[at]) for at in places.values() if line.cells[at - 1]]
    if places.keys().isdisjoint(label for label, _ in pairs):
        return line
    # A label that is typed on every row is sometimes mistyped.
    values = {
        label if label in places else "".join(get_close_matches(label[:40], places, n=1, cutoff=0.7)): value
        for label, value in pairs
    }
    if "" in values or len(values) < len(pairs):
        return None
    cells = list(line.cells)
    for label, at in places.items():
        cells[at - 1], cells[at] = "", values.get(label, "")
    return TableLine(line.number, cells)
