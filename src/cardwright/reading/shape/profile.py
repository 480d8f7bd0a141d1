"""What the ordinary lines of a table look like, against which the odd ones stand out."""

from collections import Counter
from collections.abc import Sequence
from statistics import median_high

from cardwright.reading.shape.table import TableLine
from cardwright.reading.values.column import is_figure
from cardwright.reading.values.quantity import is_blank

SAMPLE = 150


def is_text(cell: str) -> bool:
    return not is_blank(cell) and not is_figure(cell)


class TypicalLine:
    def __init__(self, lines: Sequence[TableLine]) -> None:
        sample = lines[:SAMPLE]
        with_figures = [line for line in sample if line.filled > 1 and any(map(is_figure, line.cells))]
        self.filled = median_high([line.filled for line in with_figures or sample] or [0])
        """How many cells an ordinary line fills."""
        ordinary = [line for line in with_figures or sample if 2 * line.filled >= self.filled]
        figures = Counter(at for line in ordinary for at, cell in enumerate(line.cells) if is_figure(cell))
        texts = Counter(at for line in ordinary for at, cell in enumerate(line.cells) if is_text(cell))
        self.figures = sorted(at for at in figures if figures[at] >= texts[at])
        """The columns of figures, from 0."""
        self.texts = sorted(at for at in texts if figures[at] < texts[at] and 2 * texts[at] >= len(ordinary))
        """The columns of text that most lines fill."""

    def figures_in(self, line: TableLine) -> int:
        return sum(is_figure(line.cells[at]) for at in self.figures)

    def has_figure(self, line: TableLine) -> bool:
        return any(is_figure(line.cells[at]) for at in self.figures)

    def words_in(self, line: TableLine) -> int:
        """How many of the line's cells have words where others have figures."""
        return sum(is_text(line.cells[at]) for at in self.figures)

    def label(self, line: TableLine) -> str:
        return next((line.cells[at] for at in self.texts if line.cells[at]), "")

    def is_full(self, line: TableLine) -> bool:
        return line.filled >= max(0.7 * self.filled, min(self.filled, 2))
