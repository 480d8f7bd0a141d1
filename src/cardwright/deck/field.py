"""A column of text that cards show."""

from dataclasses import dataclass
from typing import Literal, get_args

Slot = Literal["cost", "type", "rules", "flavour", "corner", "detail", "field"]
"""Where a bundled theme puts it. They leave out a plain "field", which is for layouts and a deck's theme."""
SLOTS: tuple[Slot, ...] = get_args(Slot)

MOST_FIELDS = 30
MOST_FIELD_LENGTH = 2000
MOST_ICONS = 200


@dataclass(frozen=True, slots=True)
class Field:
    key: str
    label: str
    slot: Slot
    header: str = ""
    labelled: bool = False
    """Whether its text needs its label beside it. "Range: Far" does, and the only rules do not."""
