"""Tell logos, drawings and sprites from photographs: a crop or a smooth enlargement would spoil them."""

from dataclasses import dataclass

from PIL import Image, ImageChops, ImageStat

Box = tuple[float, float, float, float]

_LARGEST_SPRITE, _MOST_SPRITE_COLOURS = 640, 64
_UNEVENNESS = 14
"""How far a scanned sheet or a JPEG's plain ground strays from its colour, out of 255."""


@dataclass(frozen=True, slots=True)
class Backdrop:
    colour: tuple[int, ...]
    subject: Box
    """All that is not backdrop, in fractions of the picture."""


def is_cut_out(thumbnail: Image.Image) -> bool:
    """Whether it has a clear background, rather than just rounded corners."""
    if thumbnail.mode != "RGBA":
        return False
    return sum(thumbnail.getchannel("A").histogram()[:128]) > 0.03 * thumbnail.width * thumbnail.height


def plain_backdrop(thumbnail: Image.Image) -> Backdrop | None:
    """The one colour that runs all round the picture, if there is one."""
    width, height = thumbnail.size
    if min(width, height) < 4:
        return None
    corners = [
        thumbnail.crop((x, y, x + 1, y + 1)).tobytes() for x in (0, width - 1) for y in (0, height - 1)
    ]
    if any(max(levels) - min(levels) > 2 * _UNEVENNESS for levels in zip(*corners, strict=True)):
        return None
    rim = Image.new("L", thumbnail.size, 255)
    rim.paste(0, (1, 1, width - 1, height - 1))
    colour = tuple(ImageStat.Stat(thumbnail, rim).median)
    red, green, blue = ImageChops.difference(thumbnail, Image.new("RGB", thumbnail.size, colour)).split()
    ink = ImageChops.lighter(ImageChops.lighter(red, green), blue).point(lambda level: level > _UNEVENNESS)
    box = ink.getbbox()
    if box is None or ImageStat.Stat(ink, rim).mean[0] > 0.02:
        return None
    return Backdrop(colour, (box[0] / width, box[1] / height, box[2] / width, box[3] / height))


def is_pixel_art(image: Image.Image) -> bool:
    """Whether it has a few colours and no soft edge, so that its pixels are meant to be seen."""
    colours = image.convert("RGBA").getcolors(1024) if max(image.size) <= _LARGEST_SPRITE else None
    if colours is None:
        return False
    pixels = [colour for _, colour in colours if isinstance(colour, tuple)]
    solid, clear = (sum(pixel[3] == alpha for pixel in pixels) for alpha in (255, 0))
    return solid + clear == len(pixels) and 3 <= solid + bool(clear) <= _MOST_SPRITE_COLOURS


def is_flat(image: Image.Image) -> bool:
    """Whether it is made of a few solid colours, as sprites and diagrams are."""
    if image.getcolors(256) is None:
        return False
    steps = ImageChops.difference(image, ImageChops.offset(image, 1, 0)).convert("L")
    return steps.histogram()[0] > 0.4 * image.width * image.height
