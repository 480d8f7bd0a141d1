"""Tables that are not one plain block: several side by side, or a label before each value in a row."""

import re
from collections import Counter
from collections.abc import Sequence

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
    columns = [at for at in range(len(lines[0].cells) - 1) if _labels_figures(sample, at)]
    counts = Counter(line.cells[at] for line in sample for at in columns if line.cells[at])
    labels = [label for label in counts if counts[label] > 1]
    if len(sample) < 2 or len(columns) < 2 or len(labels) != len(columns):
        return None
    if not _has_only_numbered_headers(lines, sample[0], columns):
        return None
    places = {label: at + 1 for label, at in zip(labels, columns, strict=True)}
    for line in lines:
        found = [line.cells[at] for at in columns if line.cells[at]]
        if not places.keys().isdisjoint(found) and (len(set(found)) < len(found) or set(found) - set(places)):
            return None
    # A text may have its label too, as in "name, Lion".
    for at, cell in enumerate(sample[0].cells[:-1]):
        if (
            means(cell, *ROLE_TOPICS)
            and all(line.cells[at] == cell for line in sample)
            and cell not in places
        ):
            places[cell] = at + 1
    headers = {at - 1: "" for at in places.values()} | {
        at: label.rstrip(":= ") for label, at in places.items()
    }
    return [_without_labels(line, places) for line in lines], headers


def _labels_figures(sample: Sequence[TableLine], at: int) -> bool:
    """Whether a column has a few words, each with a figure after it. In "190, kg, 80" the word is a unit."""
    labels = {line.cells[at] for line in sample} - {""}
    if not labels or not all(is_text(label) and len(label) <= 40 for label in labels):
        return False
    if any(looks_like_unit(label) and at and is_figure(sample[0].cells[at - 1]) for label in labels):
        return False
    return 2 * sum(is_figure(line.cells[at + 1]) for line in sample) > len(sample) and all(
        sum(label in line.cells for line in sample) > len(sample) / 2 for label in labels
    )


def _has_only_numbered_headers(lines: Sequence[TableLine], first: TableLine, columns: Sequence[int]) -> bool:
    """ "Value 1" and "Value 2" say nothing. Under real headers, a repeated word is just a fact."""
    above = [line for line in lines[: lines.index(first)] if line.filled > 1]
    return not above or len({re.sub(r"\d+|\b[A-Za-z]\b", "", above[-1].cells[at + 1]) for at in columns}) == 1


def _without_labels(line: TableLine, places: dict[str, int]) -> TableLine:
    pairs = {line.cells[at - 1]: line.cells[at] for at in places.values()}
    if places.keys().isdisjoint(pairs):
        return line
    cells = list(line.cells)
    for label, at in places.items():
        cells[at - 1], cells[at] = "", pairs.get(label, "")
    return TableLine(line.number, cells)
