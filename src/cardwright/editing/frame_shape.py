"""The size of card that a picture of a frame was drawn for, judged by its proportions."""

from dataclasses import dataclass

from cardwright.deck.layout import BLEED, Rectangle
from cardwright.pictures.frame_regions import Box
from cardwright.printing.sizes import CARD_SIZES, Size, card_size

_SAME_SHAPE = 0.008
"""How far two ratios of width to height may differ. Bleed changes a poker card's by 0.02."""


@dataclass(frozen=True, slots=True)
class FrameShape:
    size: Size
    bleed: bool

    def rectangle(self, box: Box) -> Rectangle:
        past = BLEED if self.bleed else 0
        width, height = self.size.width + 2 * past, self.size.height + 2 * past
        return box[0] * width - past, box[1] * height - past, box[2] * width, box[3] * height

    @property
    def aspect(self) -> float:
        _, _, width, height = self.rectangle((0, 0, 1, 1))
        return width / height


def frame_shape(aspect: float, present: Size, *, keep_size: bool) -> FrameShape:
    """The card that a frame of this shape was drawn for, and whether it was drawn with bleed."""
    # A mini card is nearly a poker card's shape, and nobody wants one unasked.
    named = [card_size(f"{name}-landscape" if aspect > 1 else name) for name in CARD_SIZES if name != "mini"]

    def error(shape: FrameShape) -> float:
        off = abs(shape.aspect - aspect) / max(aspect, 1) ** 2
        return off - (0.003 if shape.size == present else 0)

    sizes = [present] if keep_size else [present, *named]
    best = min((FrameShape(size, bleed) for size in sizes for bleed in (False, True)), key=error)
    if keep_size or error(best) < _SAME_SHAPE:
        return best
    ratio = max(aspect, 1 / aspect)
    short = min(max(round(75 / ratio**0.5), 40), 70)
    sides = short, min(round(short * ratio, 1), 200)
    width, height = sides[::-1] if aspect > 1 else sides
    return FrameShape(card_size(f"{width}x{height}"), bleed=False)
