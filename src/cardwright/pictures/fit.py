"""From a picture's file to the file that a card or a store needs."""

import math

from PIL import Image

from cardwright.pictures.crop import Crop, choose_crop
from cardwright.pictures.drawings import is_flat, is_pixel_art
from cardwright.pictures.encoding import as_jpeg, as_png
from cardwright.pictures.formats import format_of
from cardwright.pictures.frame import CleanPicture, Frame
from cardwright.pictures.raster import Scale, decode

_LONGEST_FROM_SVG = 1600


def fit(data: bytes, frame: Frame, *, trusted: bool) -> tuple[CleanPicture, bool, float]:
    """The picture for this frame, whether it is whole, and its sharpness."""
    kind = format_of(data)
    whole = frame.fit == "whole" or (frame.automatic and kind == "SVG")

    def scale(width: float, height: float) -> float:
        ratios = (frame.width / width, frame.height / height)
        return min(ratios) if whole else max(ratios) * max(frame.zoom, 1)

    image, detail = _load(data, kind, scale, trusted, ycbcr=True)
    crop = choose_crop(image, frame, whole=whole)
    if crop.whole and 1 < detail < math.inf and _density(crop, frame) < 0.9:
        # It was reduced for all of it to fill the frame, and now only its subject does.
        image, detail = _load(data, kind, lambda *_: 1 / (detail * _density(crop, frame)), trusted)
        crop = choose_crop(image, frame, whole=whole)
    density = _density(crop, frame)
    is_sprite = density < 1 and kind != "JPEG" and is_pixel_art(image)
    if is_sprite or (density < 0.75 and kind != "JPEG" and is_flat(image)):
        # Left small, a sprite would be smeared by whatever enlarges it.
        image = _cut(image, crop, density, Image.Resampling.NEAREST)
    else:
        image = _cut(image, crop, max(density, 1), Image.Resampling.HAMMING)
    if _has_clear_parts(image):
        picture = as_png(image)
    else:
        # The fewer pixels a picture has, the larger its flaws are shown.
        picture = as_jpeg(image, 88 if density > 0.9 else 94, full_colour=kind != "JPEG" or density < 0.9)
    return picture, crop.whole, math.inf if is_sprite else density * detail


def _density(crop: Crop, frame: Frame) -> float:
    return max(crop.size[0] / frame.width, crop.size[1] / frame.height)


def clean(data: bytes, longest: int) -> CleanPicture:
    kind = format_of(data)
    if kind == "SVG":
        longest = min(longest, _LONGEST_FROM_SVG)
    image, _ = _load(data, kind, lambda width, height: longest / max(width, height), trusted=False)
    lossless = _has_clear_parts(image) or (kind != "JPEG" and (is_flat(image) or is_pixel_art(image)))
    image.thumbnail((longest, longest), Image.Resampling.HAMMING, reducing_gap=None)
    return as_png(image) if lossless else as_jpeg(image, 90, full_colour=kind != "JPEG")


def _load(
    data: bytes, kind: str, scale: Scale, trusted: bool, *, ycbcr: bool = False
) -> tuple[Image.Image, float]:
    if kind == "SVG":
        from cardwright.pictures.svg import rasterise

        return rasterise(data, scale, trusted=trusted), math.inf
    return decode(data, kind, scale, trusted=trusted, ycbcr=ycbcr)


def _has_clear_parts(image: Image.Image) -> bool:
    return image.mode == "RGBA" and any(image.getchannel("A").histogram()[:255])


def _cut(image: Image.Image, crop: Crop, density: float, resampling: Image.Resampling) -> Image.Image:
    """The crop, with one pixel for every `density` of the picture's."""

    def scaled(width: float, height: float) -> tuple[int, int]:
        return max(1, round(width / density)), max(1, round(height / density))

    left, top, right, bottom = crop.box
    inside = (max(left, 0), max(top, 0), min(right, image.width), min(bottom, image.height))
    size = scaled(inside[2] - inside[0], inside[3] - inside[1])
    if abs(density - 1) < 0.002:
        # A shift of part of a pixel would only blur it.
        x, y = min(int(inside[0]), image.width - size[0]), min(int(inside[1]), image.height - size[1])
        inside = (max(x, 0), max(y, 0), x + size[0], y + size[1])
    if image.mode == "YCbCr" and crop.fill is None:
        # Its colour is coarse already and is averaged again on saving, so only brightness needs the filter.
        _, blue, red = image.resize(size, Image.Resampling.NEAREST, inside).split()
        return Image.merge("YCbCr", (image.getchannel(0).resize(size, resampling, inside), blue, red))
    part = (image.convert("RGB") if image.mode == "YCbCr" else image).resize(size, resampling, inside)
    if crop.fill is None:
        return part
    ground = Image.new(part.mode, scaled(*crop.size), crop.fill)
    ground.paste(part, (round(max(-left, 0) / density), round(max(-top, 0) / density)))
    return ground
