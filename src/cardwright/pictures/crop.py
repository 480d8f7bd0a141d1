"""Choose the part of a picture that goes in the frame."""

import math
from dataclasses import dataclass

from PIL import Image

from cardwright.pictures.drawings import Backdrop, Box, is_cut_out, plain_backdrop
from cardwright.pictures.frame import Frame
from cardwright.pictures.subject import find_focus

_THUMBNAIL = 64
_BREATHING_ROOM = 1.08
_FAINTEST = 8
"""Of 255. An eraser leaves specks fainter than this."""


@dataclass(frozen=True, slots=True)
class Crop:
    box: Box
    """In the picture's pixels. It reaches past the picture's edges only where there is a `fill`."""
    whole: bool = False
    fill: tuple[int, ...] | None = None

    @property
    def size(self) -> tuple[float, float]:
        return self.box[2] - self.box[0], self.box[3] - self.box[1]


def choose_crop(image: Image.Image, frame: Frame, *, whole: bool) -> Crop:
    entire = Crop((0, 0, *image.size), whole=True)
    if whole:
        return entire
    density = min(image.width / frame.width, image.height / frame.height) / max(frame.zoom, 1)
    window = (min(frame.width * density / image.width, 1), min(frame.height * density / image.height, 1))
    focus = frame.focus
    if focus is None:
        thumbnail = _thumbnail(image)
        if frame.automatic and is_cut_out(thumbnail):
            return Crop(_without_clear_margins(image), whole=True)
        thumbnail = thumbnail.convert("RGB")
        if frame.automatic and (backdrop := plain_backdrop(thumbnail)):
            return _around(backdrop, window, image.size)
        focus = find_focus(thumbnail, window)
    left, right = _span(focus[0], window[0], image.width)
    top, bottom = _span(focus[1], window[1], image.height)
    return Crop((left, top, right, bottom))


def _without_clear_margins(image: Image.Image) -> Box:
    visible = image.getchannel("A").point(lambda alpha: alpha > _FAINTEST)
    return visible.getbbox() or (0, 0, *image.size)


def _around(backdrop: Backdrop, window: tuple[float, float], size: tuple[int, int]) -> Crop:
    """Keep all of a subject on a plain ground, adding more ground where the frame needs it."""
    x0, y0, x1, y1 = backdrop.subject
    growth = max(1, _BREATHING_ROOM * max((x1 - x0) / window[0], (y1 - y0) / window[1]))
    left, right = _span((x0 + x1) / 2, window[0] * growth, size[0])
    top, bottom = _span((y0 + y1) / 2, window[1] * growth, size[1])
    return Crop((left, top, right, bottom), fill=backdrop.colour if growth > 1 else None)


def _span(centre: float, share: float, length: int) -> tuple[float, float]:
    """A stretch about this centre, slid to lie within the picture if it can."""
    if share > 1:
        return (centre - share / 2) * length, (centre + share / 2) * length
    start = min(max(centre - share / 2, 0), 1 - share)
    return start * length, min(start + share, 1) * length


def _thumbnail(image: Image.Image) -> Image.Image:
    """Sampled on a grid and then averaged, which costs a tenth of averaging every pixel."""
    scale = _THUMBNAIL / max(image.size)
    size = (math.ceil(image.width * scale) * 4, math.ceil(image.height * scale) * 4)
    return image.resize(size, Image.Resampling.NEAREST).reduce(4)
