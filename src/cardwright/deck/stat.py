"""A figure on which cards are compared."""

from dataclasses import dataclass
from datetime import date
from typing import Literal

Value = int | float | date | None
"""A number in the stat's unit, a date, or a blank. A worded value is its place in `Stat.words`, from 1."""

Wins = Literal["high", "low"]
StatKind = Literal["number", "year", "date", "duration", "feet", "words"]

MOST_SHOWN = 10
"""How many stats fit on a card's face."""


@dataclass(frozen=True, slots=True)
class Stat:
    key: str
    label: str
    wins: Wins = "high"
    unit: str = ""
    """What values are measured in: "km/h", "£", "s" for a duration, "in" for feet and inches."""
    suffix: str = ""
    """Printed small after each figure. Empty where the figure says it all, as in "£9" or "41:07"."""
    shown: bool = True
    """On the card's face, and so played."""
    kind: StatKind = "number"
    words: tuple[str, ...] = ()
    header: str = ""
    column: int | None = None
    """Its place in the file, from 1. None for a computed stat."""
    invented: tuple[float, float] | None = None
    """The range within which tuning may move it. None for a fact, which is never changed."""
    cost: bool = False
    """A rules card shows it beside the name, and not in a lower corner."""
    icon: str = ""
    """The one chosen for it. Empty leaves that to its label."""
