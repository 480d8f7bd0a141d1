"""Fitting a deck's layouts to another size of card. Going back to the first size restores them."""

import math

from msgspec.structs import replace

from cardwright.deck.layout import (
    BLEED,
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

    def fit(element: Element, margin: float) -> Element:
        if isinstance(element, TextElement | StatsElement):
            element = replace(element, size=_points(element.size * scale))
        if isinstance(element, TextElement):
            element = replace(element, least_size=min(element.least_size, element.size))
        if isinstance(element.box, str):
            return element
        x, y, width, height = element.box
        kept = scale if _keeps_its_shape(element, width / height) else None
        left, wide = _span(x, width, old.width, new.width, margin, kept)
        top, tall = _span(y, height, old.height, new.height, margin, kept)
        return replace(element, box=(left, top, wide, tall))

    def fit_side(elements: tuple[Element, ...]) -> tuple[Element, ...]:
        # A frame is stretched together with its bleed, and what is on it must stay in its panels.
        frames = (each for each in elements if isinstance(each, PictureElement) and each.file)
        margin = BLEED if any(each.box == "bleed" for each in frames) else 0
        return tuple(fit(each, margin) for each in elements)

    return replace(layout, front=fit_side(layout.front), back=fit_side(layout.back))


def _points(size: float) -> float:
    return float(min(max(round(size, 1), _SMALLEST_TYPE), _LARGEST_TYPE))


def _keeps_its_shape(element: Element, aspect: float) -> bool:
    is_badge = isinstance(element, ShapeElement) and element.shape not in ("rectangle", "banner")
    is_round = isinstance(element, PictureElement) and element.round
    return (isinstance(element, QrElement) or is_badge or is_round) and 0.85 < aspect < 1.15


def _span(
    start: float, length: float, old: float, new: float, margin: float, scale: float | None
) -> tuple[float, float]:
    """One side of a box. With `scale`, it keeps its middle and has that much of its length."""

    def moved(point: float) -> float:
        # What reaches further past the cut is bleed, which is as wide on any card.
        inside = min(max(point, -margin), old + margin)
        return (inside + margin) * (new + 2 * margin) / (old + 2 * margin) - margin + point - inside

    first, last = moved(start), moved(start + length)
    if scale:
        first, last = ((first + last + side * length * scale) / 2 for side in (-1, 1))
    return round(min(max(first, -_LONGEST), _LONGEST), 2), round(min(max(last - first, 0.1), _LONGEST), 2)
