"""What each kind of print shop asks for."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest
from pathlib import Path

from cardwright.printing.pages import Face, Page, page_of
from cardwright.printing.sizes import INCH, Size

_PROFILES = Path(__file__).with_name("profiles")


@dataclass(frozen=True, slots=True)
class Shop:
    bleed: float
    ink_limit: int
    """The most that the four inks may add up to, in per cent."""
    profile: Path
    back_first: bool = False
    usual_size: str = ""
    """For a deck that names no size."""

    def pages(self, fronts: Sequence[Face], backs: Sequence[Face], size: Size, bleed: float) -> list[Page]:
        """With no backs, the fronts alone."""
        sides = zip_longest(backs, fronts) if self.back_first else zip_longest(fronts, backs)
        return [page_of(face, size, bleed) for pair in sides for face in pair if face]


SHOPS = {
    "press": Shop(bleed=3, ink_limit=300, profile=_PROFILES / "coated-300.icc"),
    "drivethru": Shop(
        bleed=INCH / 8,
        ink_limit=240,
        profile=_PROFILES / "coated-240.icc",
        back_first=True,
        usual_size="poker",
    ),
}
