"""Fitting a deck's layouts to another size of card. Going back to the first size restores them."""

import math

from msgspec.structs import replace

from cardwright.deck.layout import (
    Element,
    Layout,
    PictureElement,
    QrElement,
    ShapeElement,
    StatsElement,
    TextElement,
)
from cardwright.printing.sizes import Size

_LONGEST = 250
_SMALLEST_TYPE, _LARGEST_TYPE = 3, 200


def fitted(layout: Layout, old: Size, new: Size) -> Layout:
    """Boxes stretch with the card. Type and round things go by its area, which turning it leaves alone."""
    scale = math.sqrt(new.width * new.height / (old.width * old.height))

    def fit(element: Element) -> Element:
        if isinstance(element, TextElement | StatsElement):
            element = replace(element, size=_points(element.size * scale))
        if isinstance(element, TextElement):
            element = replace(element, least_size=min(element.least_size, element.size))
        if isinstance(element.box, str):
            return element
        x, y, width, height = element.box
        kept = scale if _keeps_its_shape(element, width / height) else None
        left, wide = _span(x, width, old.width, new.width, kept)
        top, tall = _span(y, height, old.height, new.height, kept)
        return replace(element, box=(left, top, wide, tall))

    return layout.with_elements(fit)


def _points(size: float) -> float:
    return float(min(max(round(size, 1), _SMALLEST_TYPE), _LARGEST_TYPE))


def _keeps_its_shape(element: Element, aspect: float) -> bool:
    is_badge = isinstance(element, ShapeElement) and element.shape not in ("rectangle", "banner")
    is_round = isinstance(element, PictureElement) and element.round
    return (isinstance(element, QrElement) or is_badge or is_round) and 0.85 < aspect < 1.15


def _span(start: float, length: float, old: float, new: float, scale: float | None) -> tuple[float, float]:
    """One side of a box. With `scale`, it keeps its middle and has that much of its length."""

    def moved(point: float) -> float:
        # What reaches past the cut is bleed, which is as wide on any card.
        return point if point < 0 else new + point - old if point > old else point * new / old

    first, last = moved(start), moved(start + length)
    if scale:
        first, last = ((first + last + side * length * scale) / 2 for side in (-1, 1))
    return round(min(max(first, -_LONGEST), _LONGEST), 2), round(min(max(last - first, 0.1), _LONGEST), 2)
