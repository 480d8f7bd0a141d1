"""What is known of a column before its values are read, and what comes of reading them."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from cardwright.deck import StatKind, Value
from cardwright.messages import (
    Problem,
    SettingPath,
)
from cardwright.reading.values.dates import DateOrder, readings
from cardwright.reading.values.marks import Mark
from cardwright.reading.values.quantity import quantity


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
    card_names: Sequence[str] = ()
    """By cell, for messages."""

    @property
    def name(self) -> str:
        return self.shown_label or self.label

    def card(self, cell: int) -> str:
        return self.card_names[cell][:60] if self.card_names else ""

    def setting(self, name: str) -> SettingPath:
        return "stats", self.key, name


class Amount(NamedTuple):
    value: float
    unit: str


class CellProblem(NamedTuple):
    cell: int
    problem: Problem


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


def is_figure(cell: str) -> bool:
    """Whether a cell by itself could be a stat's value."""
    return bool(readings(cell)) or quantity(cell) is not None
