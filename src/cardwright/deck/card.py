"""One card, and the codes that Cardwright gives to cards when it puts them in sets."""

from dataclasses import dataclass, field
from string import ascii_uppercase
from typing import Literal

from cardwright.deck.battle import BattleRole
from cardwright.deck.stat import Stat, Value

CardId = str
Fit = Literal["auto", "crop", "whole"]
ADMIN_TAG = "admin"
NO_ICON = "none"
"""Chosen as the icon of a card, a stat or a suit, so that its name does not give it one."""


@dataclass(frozen=True, slots=True)
class Picture:
    source: str
    """A path from the deck's folder with forward slashes, a URL, or "book.xlsx#member" inside a workbook."""
    focus: tuple[float, float] | None = None
    """The point to keep central, as fractions of width and height. None finds the subject."""
    zoom: float = 1.0
    fit: Fit = "auto"
    """`auto` crops photographs, and keeps logos and drawings on a clear background whole."""
    credit: str = ""


@dataclass(frozen=True, slots=True)
class Card:
    id: CardId
    """Unique in the deck, and the same after sorting or editing the table. Each copy has its own."""
    name: str
    values: dict[str, Value] = field(default_factory=dict)
    figures: dict[str, str] = field(default_factory=dict)
    """Each value as people write it in the deck's language, without the stat's suffix."""
    code: str | None = None
    set_key: str | None = None
    """Shared by the cards of one set: "3" for 3A to 3E, or "C" for C1 to C4."""
    place: int | None = None
    """Within its set, from 1."""
    top: bool = False
    tags: tuple[str, ...] = ()
    """In lower case."""
    description: str = ""
    picture: Picture | None = None
    battle: BattleRole | None = None
    row: int | None = None
    """Where the file has it, from 1, for messages."""
    cells: dict[str, str] = field(default_factory=dict)
    """Those that the deck's layouts name, by column, but for figures. A picture's cell holds its source."""
    fields: dict[str, str] = field(default_factory=dict)
    """Rich text as it was typed, by the field's key. Empty ones are left out."""
    icon: str = ""
    """The one chosen as its art. A picture goes before it."""

    @property
    def admin(self) -> bool:
        return ADMIN_TAG in self.tags

    def figure(self, stat: Stat) -> str:
        value = self.values.get(stat.key)
        return "–" if value is None else self.figures.get(stat.key) or str(value)

    def say(self, stat: Stat) -> str:
        """The figure with its unit, for a sentence."""
        blank = self.values.get(stat.key) is None
        return self.figure(stat) if blank or not stat.suffix else f"{self.figure(stat)} {stat.suffix}"


SET_SIZES = range(3, 9)


def code_at(index: int, set_size: int) -> str:
    """For cards in the order of their sets, counted from 0: 1A, 1B and so on."""
    group, place = divmod(index, set_size)
    return f"{group + 1}{ascii_uppercase[place]}"
