"""A long list kept as blocks side by side, each under the same header."""

from collections.abc import Sequence

from cardwright.reading.shape.table import TableLine
from cardwright.reading.text import fold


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
