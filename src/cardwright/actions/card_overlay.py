"""A card with its picture cut out, for a page to crop or draw behind.

It is found by drawing the card twice, once with a black picture and once with a white one, so it is
right for any theme, with whatever badges and ribbons lie over the window.
"""

import io
from dataclasses import dataclass, replace

from PIL import Image, ImageChops

from cardwright.actions.decks import OpenDeck
from cardwright.actions.faces import Box, picture_window
from cardwright.actions.renderer import renderer_for
from cardwright.deck import Card, Picture
from cardwright.pictures import Frame
from cardwright.pictures.crop import choose_crop

_WIDTH = 760
_CLEAR = 240


@dataclass(frozen=True, slots=True)
class CardOverlay:
    frame: bytes
    """A PNG of the card, clear where its picture shows."""
    square: Box
    """Where a square picture lies. It covers the window, and so may reach past the card."""
    window: Box
    """What a photo is cropped to."""
    visible: Box


class _Colours:
    """A source with a plain picture of every colour."""

    def read(self, source: str) -> bytes:
        file = io.BytesIO()
        Image.new("RGB", (64, 64), source).save(file, "PNG")
        return file.getvalue()

    def stamp(self, source: str) -> str:
        return "plain colours"


def card_overlay(opened: OpenDeck, card: Card) -> CardOverlay:
    dark, light = (_drawn(opened, card, colour) for colour in ("black", "white"))
    clear = ImageChops.subtract(light, dark).convert("L")
    left, top, wide, tall = window = picture_window(opened, card.id)
    side = max(wide * dark.width, tall * dark.height)
    width, height = side / dark.width, side / dark.height
    x0, y0, x1, y1 = clear.point(lambda level: 255 * (level > _CLEAR)).getbbox() or (0, 0, *dark.size)
    return CardOverlay(
        _cut_out(dark, clear),
        (left + (wide - width) / 2, top + (tall - height) / 2, width, height),
        window,
        (x0 / dark.width, y0 / dark.height, (x1 - x0) / dark.width, (y1 - y0) / dark.height),
    )


def chosen_focus(photo: bytes, shape: float) -> tuple[float, float] | None:
    """Where a photo is centred if nobody says, in a window of this shape. None if it is shown whole."""
    with Image.open(io.BytesIO(photo)) as image:
        crop = choose_crop(image, Frame(round(1000 * shape), 1000), whole=False)
        left, top, right, bottom = crop.box
        centre = ((left + right) / 2 / image.width, (top + bottom) / 2 / image.height)
    return None if crop.whole or crop.fill else centre


def _drawn(opened: OpenDeck, card: Card, colour: str) -> Image.Image:
    """Not by `card_image`, whose cache would keep the card under a picture that nobody would erase."""
    renderer = renderer_for(replace(opened, picture_source=_Colours()))
    credit = card.picture.credit if card.picture else ""
    face = renderer.content.front(replace(card, picture=Picture(colour, fit="crop", credit=credit)))
    return renderer.face_pixels([face], _WIDTH)[0]


def _cut_out(dark: Image.Image, clear: Image.Image) -> bytes:
    # What is drawn over black is already multiplied by its opacity.
    opacity = ImageChops.invert(clear.point(lambda level: 255 if level > _CLEAR else level))
    file = io.BytesIO()
    Image.merge("RGBa", (*dark.split(), opacity)).convert("RGBA").save(file, "PNG", compress_level=1)
    return file.getvalue()
