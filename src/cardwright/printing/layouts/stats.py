"""Where a layout puts each stat. Typst draws it there, and the browser puts its button there."""

import math

from cardwright.deck import Deck, Stat
from cardwright.deck.layout import Element, Rectangle, StatsElement, TextElement, columns_in
from cardwright.printing.sizes import Size

_WHOLE = (0.0, 0.0, 1.0, 1.0)


def stats_of(deck: Deck, element: StatsElement) -> list[Stat]:
    return list(filter(None, map(deck.stat_in, element.stats)) if element.stats else deck.shown_stats)


def stat_cells(element: StatsElement, count: int) -> list[Rectangle]:
    """As shares of the element's box, row by row."""
    across = max(1, min(element.columns, count))
    down = math.ceil(count / across)
    return [(at % across / across, at // across / down, 1 / across, 1 / down) for at in range(count)]


def stat_boxes(deck: Deck, elements: list[Element], size: Size) -> dict[str, Rectangle]:
    """By key, as shares of the card. A row of a table goes before a text that holds the same stat."""
    boxes: dict[str, Rectangle] = {}
    for element in sorted(elements, key=lambda each: isinstance(each, StatsElement)):
        if isinstance(element, StatsElement):
            stats = stats_of(deck, element)
            cells = stat_cells(element, len(stats))
        elif isinstance(element, TextElement):
            stats = list(filter(None, map(deck.stat_in, set(columns_in(element.text)))))
            stats, cells = (stats, [_WHOLE]) if len(stats) == 1 else ([], [])
        else:
            continue
        boxes |= {stat.key: _on_card(element, cell, size) for stat, cell in zip(stats, cells, strict=True)}
    return boxes


def _on_card(element: Element, cell: Rectangle, size: Size) -> Rectangle:
    """The upright box around a part of an element, which may be rotated."""
    x, y, width, height = element.rectangle(size.width, size.height)
    middle = complex(x + width / 2, y + height / 2)
    turn = complex(math.cos(math.radians(element.rotate)), math.sin(math.radians(element.rotate)))
    corners = [
        middle + turn * complex((across - 0.5) * width, (down - 0.5) * height)
        for across in (cell[0], cell[0] + cell[2])
        for down in (cell[1], cell[1] + cell[3])
    ]
    left, *_, right = sorted(corner.real / size.width for corner in corners)
    top, *_, bottom = sorted(corner.imag / size.height for corner in corners)
    return left, top, right - left, bottom - top
