"""A page as plain data, in millimetres from its top left corner. Python plans pages and Typst draws them."""

from dataclasses import dataclass
from typing import Any, Literal

from cardwright.deck import Picture
from cardwright.messages import Text, shortened, tr, verbatim
from cardwright.printing.sizes import INCH, Size

Facts = dict[str, Any]
"""What a theme is told, as JSON."""


@dataclass(frozen=True, slots=True, eq=False)
class Face:
    """One side of one card."""

    id: str
    """A card's id, or words in brackets for the back and the extras."""
    facts: Facts
    picture: Picture | None = None
    parts: tuple["Face", ...] = ()
    """A layout's other pictures, each as a face that is only its picture."""

    @property
    def label(self) -> Text:
        """What to call it in a message or a caption."""
        if self.facts["kind"] == "back":
            return tr("The back")
        if self.facts["kind"] == "box":
            return tr("The box")
        return tr("Blank card") if self.facts.get("blank") else verbatim(shortened(self.facts["name"]))


@dataclass(frozen=True, slots=True)
class Placed:
    face: Face
    x: float
    y: float
    bleed: tuple[float, float, float, float] = (0, 0, 0, 0)
    """How far the design runs past the cut: left, top, right, bottom."""
    turned: bool = False
    """Upside down."""
    scale: float = 1


@dataclass(frozen=True, slots=True)
class Line:
    x1: float
    y1: float
    x2: float
    y2: float
    style: Literal["cut", "halo", "faint", "fold", "bold"] = "cut"


@dataclass(frozen=True, slots=True)
class Caption:
    text: str
    x: float
    y: float
    width: float
    size: float = 7
    """In points. It shrinks to fit the width."""
    centred: bool = False
    upward: bool = False
    bold: bool = False


@dataclass(frozen=True, slots=True)
class Page:
    width: float
    height: float
    placed: tuple[Placed, ...] = ()
    lines: tuple[Line, ...] = ()
    captions: tuple[Caption, ...] = ()


def page_of(face: Face, size: Size, bleed: float = 0) -> Page:
    """A page that is one card and its bleed."""
    placed = Placed(face, bleed, bleed, (bleed, bleed, bleed, bleed))
    return Page(size.width + 2 * bleed, size.height + 2 * bleed, (placed,))


def pixel_page(face: Face, size: Size, pixels: tuple[int, int], ppi: float) -> Page:
    """A page of exactly so many pixels. The card is in its middle, and bleed fills the rest."""
    width, height = (side / ppi * INCH for side in pixels)
    x, y = (width - size.width) / 2, (height - size.height) / 2
    return Page(width, height, (Placed(face, x, y, (x + 0.2, y + 0.2, x + 0.2, y + 0.2)),))
