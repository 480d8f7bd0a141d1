"""A table with its clutter gone: columns of equal length, one place in each for every card."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from cardwright.messages import Problem, untranslated
from cardwright.reading.grid import Declared

Severity = Literal["error", "warning", "note"]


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


@dataclass
class Places:
    """Gathers problems, placing each as the file has it, whichever way the table runs."""

    file: str
    turned: bool = False
    line_names: dict[int, str] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)

    def report(
        self,
        message: str,
        line: int | None = None,
        column: TableColumn | None = None,
        severity: Severity = "warning",
        card: str | None = None,
    ) -> None:
        row, name = line, column.name if column else None
        if self.turned:
            row = column.position if column else None
            name = None if line is None else self.line_names.get(line) or f"#{line}"
        self.problems.append(untranslated(message, row, name, card, self.file or None, severity))


@dataclass(frozen=True, slots=True)
class Table:
    columns: tuple[TableColumn, ...]
    lines: tuple[int, ...]
    """The number of each card's line."""
    header_line: int
    """0 where there is none."""
    title: str = ""
    turned: bool = False
    """Whether the file's columns are the cards."""
