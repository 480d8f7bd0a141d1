"""A table without its titles and notes: columns of equal length, with a cell for every card."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from statistics import median_high
from typing import NamedTuple

from cardwright.messages import Problem
from cardwright.reading.grid import Declared
from cardwright.reading.values.column import is_figure
from cardwright.reading.values.quantity import is_blank


class TableLine(NamedTuple):
    """A row of the file, or a column of it where the cards run across."""

    number: int
    cells: Sequence[str]

    @property
    def filled(self) -> int:
        return len(self.cells) - self.cells.count("")

    @property
    def first(self) -> str:
        return next(filter(None, self.cells), "")


@dataclass(frozen=True, slots=True)
class TableColumn:
    position: int
    """From 1."""
    header: str
    name: str
    """What deck.toml and messages call it: its header, or "#4" if that is missing or repeated."""
    cells: Sequence[str]
    declared: Declared
    multiline: dict[int, str] = field(default_factory=dict)
    """The cells that have line breaks, with them, by index."""

    def typed(self, index: int) -> str:
        return self.multiline.get(index) or self.cells[index]

    @property
    def as_typed(self) -> Sequence[str]:
        return list(map(self.typed, range(len(self.cells)))) if self.multiline else self.cells


@dataclass
class ProblemLog:
    """Gathers problems, placing each as the file has it, whichever way the table runs."""

    file: str
    transposed: bool = False
    line_names: dict[int, str] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)

    def add(
        self,
        problem: Problem,
        line: int | None = None,
        column: TableColumn | None = None,
        card: str | None = None,
    ) -> None:
        row, name = line, column.name if column else None
        if self.transposed:
            row = column.position if column else None
            name = None if line is None else self.line_names.get(line) or f"#{line}"
        self.problems.append(replace(problem, file=self.file or None, row=row, column=name, card=card))

    def has(self, column: TableColumn) -> bool:
        return any(self._is_about(problem, column) for problem in self.problems)

    def forget(self, columns: Iterable[TableColumn]) -> None:
        for column in columns:
            self.problems[:] = [each for each in self.problems if not self._is_about(each, column)]

    def _is_about(self, problem: Problem, column: TableColumn) -> bool:
        whole = (column.position, None) if self.transposed else (None, column.name)
        return (problem.row, problem.column) == whole


@dataclass(frozen=True, slots=True)
class Table:
    columns: tuple[TableColumn, ...]
    lines: tuple[int, ...]
    """The number of each card's line."""
    header_line: int
    """0 where there is none."""
    title: str = ""
    transposed: bool = False
    """Whether the file's columns are the cards."""


SAMPLE = 150


def is_text(cell: str) -> bool:
    return not is_blank(cell) and not is_figure(cell)


class TypicalLine:
    """What the ordinary lines of a table look like, against which the odd ones stand out."""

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
        return any(map(is_figure, map(line.cells.__getitem__, self.figures)))

    def words_in(self, line: TableLine) -> int:
        """How many of the line's cells have words where others have figures."""
        return sum(is_text(line.cells[at]) for at in self.figures)

    def label(self, line: TableLine) -> str:
        return next(filter(None, map(line.cells.__getitem__, self.texts)), "")

    def is_full(self, line: TableLine) -> bool:
        return line.filled >= max(0.7 * self.filled, min(self.filled, 2))
