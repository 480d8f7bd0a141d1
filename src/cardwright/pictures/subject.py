"""Find the part of a picture that a crop should keep, by colour, detail and skin in a thumbnail."""

import math
from collections.abc import Sequence
from operator import mul

from PIL import Image, ImageChops, ImageFilter, ImageOps

_COLOURS = 12
_MERE_TRIM = 0.95
_HEADROOM = 0.06
_CENTRE_PULL = 0.25
_TOP_PULL = 0.9
"""Heads are at the top, and losing one is worse than losing feet."""


def _band(low: int, high: int, fade: int) -> list[int]:
    return [max(0, 255 - 255 * max(low - level, level - high, 0) // fade) for level in range(256)]


# Skin of every shade has much the same hue; it differs mostly in brightness.
_SKIN = _band(45, 235, 25) + _band(98, 121, 7) + _band(140, 164, 6)


def find_focus(thumbnail: Image.Image, window: tuple[float, float]) -> tuple[float, float]:
    """Where to centre a window of this size. Both are in fractions of the picture."""
    if min(window) > _MERE_TRIM:
        return 0.5, 0.5
    parts = thumbnail.convert("YCbCr")
    unusual = _unusual_colours(thumbnail)
    detail = ImageOps.autocontrast(_detail(parts.getchannel(0)))
    bright, blue, red = parts.point(_SKIN).split()
    skin = ImageChops.multiply(ImageChops.multiply(bright, blue), red)
    interest = Image.blend(Image.blend(unusual, detail, 0.4), _face_like(skin), 0.45)
    # Squared, so that one strong subject outweighs a wide, mildly busy background.
    interest = ImageOps.autocontrast(interest.filter(ImageFilter.BoxBlur(1)))
    interest = ImageChops.multiply(interest, interest).convert("F")
    width, height = interest.size
    columns, rows = (_profile(interest, size) for size in ((width, 1), (1, height)))
    x, y = _best_centre(columns, window[0], 0), _best_centre(rows, window[1], _TOP_PULL)
    return x, y - _HEADROOM * window[1]


def _unusual_colours(image: Image.Image) -> Image.Image:
    """Bright where the colour is unlike those around the rim, which are taken for background."""
    indexed = image.quantize(_COLOURS, Image.Quantize.FASTOCTREE)
    palette = indexed.getpalette() or []
    colours = [palette[start : start + 3] for start in range(0, min(len(palette), 3 * _COLOURS), 3)]
    # A subject often stands on the bottom edge, so that is not counted as rim.
    inner = indexed.crop((image.width // 8, image.height // 12, image.width * 7 // 8, image.height))
    rim = [
        everywhere - inside for everywhere, inside in zip(indexed.histogram(), inner.histogram(), strict=True)
    ]
    scores = [
        sum(count * min(math.dist(colour, other), 120) for other, count in zip(colours, rim, strict=False))
        for colour in colours
    ]
    least, spread = min(scores), max(scores) - min(scores) or 1
    levels = bytes(round(255 * (score - least) / spread) for score in scores).ljust(256, b"\0")
    return Image.frombytes("L", image.size, indexed.tobytes().translate(levels))


def _detail(brightness: Image.Image) -> Image.Image:
    smooth = brightness.filter(ImageFilter.BoxBlur(1))
    return ImageChops.difference(brightness, smooth).filter(ImageFilter.BoxBlur(2))


def _face_like(skin: Image.Image) -> Image.Image:
    """Patches of skin colour, less the wide stretches of it that are sand, wood or wall."""
    surroundings = skin.filter(ImageFilter.BoxBlur(max(skin.size) // 4))
    return ImageChops.subtract(skin.filter(ImageFilter.BoxBlur(1)), surroundings)


def _profile(interest: Image.Image, size: tuple[int, int]) -> list[float]:
    return list(memoryview(interest.resize(size, Image.Resampling.BOX).tobytes()).cast("f"))


def _best_centre(profile: Sequence[float], window: float, start_pull: float) -> float:
    length = len(profile)
    span = max(1, round(window * length))
    if span >= length or not any(profile):
        return 0.5
    places = [(place + 0.5) / length - 0.5 for place in range(length)]
    weighted = [
        value * (1 - 4 * _CENTRE_PULL * place**2) * (1 - start_pull * place)
        for value, place in zip(profile, places, strict=True)
    ]
    # What lies at the window's edge counts for little, which leaves the subject some room.
    taper = [math.sin(math.pi * (place + 0.5) / span) ** 0.5 for place in range(span)]
    start = max(range(length - span + 1), key=lambda at: sum(map(mul, taper, weighted[at:])))
    return window / 2 + (1 - window) * start / (length - span)
