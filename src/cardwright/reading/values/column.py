"""What is known of a column before its values are read, and what comes of reading them."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date
from functools import lru_cache
from typing import NamedTuple

from cardwright.deck import StatKind, Value
from cardwright.messages import Problem, SettingPath
from cardwright.reading.values.dates import DateOrder, readings
from cardwright.reading.values.marks import Mark
from cardwright.reading.values.quantity import Quantity, is_blank, quantity


@dataclass(frozen=True, slots=True)
class Context:
    key: str
    label: str
    header_unit: str = ""
    unit: str | None = None
    """This and the next four are the user's own choices."""
    kind: StatKind | None = None
    words: tuple[str, ...] = ()
    decimal: Mark | None = None
    date_order: DateOrder | None = None
    table_decimal: Mark | None = None
    """This and the next are what the table's other columns prove."""
    table_date_order: DateOrder | None = None
    round_thousands: bool = False
    """Whether a column such as 18.000, 9.500 may be taken to be in thousands, whatever the language."""
    language: str = "en"
    today: date = date.max
    shown_label: str = ""
    """What messages call the stat, where that is not its header's label."""

    @property
    def name(self) -> str:
        return self.shown_label or self.label

    def setting(self, name: str) -> SettingPath:
        return "stats", self.key, name


class Amount(NamedTuple):
    value: float
    unit: str


class CellProblem(NamedTuple):
    cell: int
    problem: Problem | Callable[[str], Problem]
    """One that names its card is given the name later, so that renaming a card changes no column."""

    def about(self, card: str) -> Problem:
        return self.problem if isinstance(self.problem, Problem) else self.problem(card[:60])


@dataclass(frozen=True, slots=True)
class Values:
    kind: StatKind
    values: list[Value]
    unit: str = ""
    problems: list[CellProblem] = field(default_factory=list)
    decimal: Mark | None = None
    """Where `round_thousands` decided it."""


def neat(value: float) -> int | float | None:
    """Without the noise of binary arithmetic, and whole where it can be."""
    if isinstance(value, int) and abs(value) < 10**18:
        return value
    value = float(f"{value:.15g}")
    if not math.isfinite(value):
        return None
    return int(value) if value.is_integer() and abs(value) < 1e18 else value


class ScannedCell(NamedTuple):
    """What a cell could be by itself."""

    blank: bool
    dates: dict[DateOrder, date]
    quantity: Quantity | None
    """None for a date."""


@lru_cache(maxsize=50_000)
def scanned(cell: str) -> ScannedCell:
    dates = readings(cell)
    return ScannedCell(is_blank(cell), dates, None if dates else quantity(cell))


def is_figure(cell: str) -> bool:
    """Whether a cell by itself could be a stat's value."""
    _, dates, parsed = scanned(cell)
    return parsed is not None or bool(dates)
