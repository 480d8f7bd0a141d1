"""Decode a picture file to upright sRGB pixels, no more of them than are needed."""

import io
import math
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import lru_cache
from typing import TYPE_CHECKING

from PIL import Image, ImageChops
from PIL.JpegImagePlugin import get_sampling

from cardwright.messages import Fix, Problem, tr
from cardwright.pictures.formats import DAMAGE, opened
from cardwright.pictures.limits import UnusableError

if TYPE_CHECKING:
    from PIL.ImageCms import ImageCmsTransform

Scale = Callable[[float, float], float]
"""From a picture's upright width and height, how many pixels are wanted for each of its own."""

_ORIENTATION = 0x0112
_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}

_BYTES_A_PIXEL = {"WEBP": 16, "HEIF": 10, "AVIF": 10}
"""The memory that decoding takes, where it is more than the usual 4."""
_MOST_MEMORY_IF_UNTRUSTED = 500_000_000

# Threads of their own rather than a lock, because the allocator keeps freed memory for each thread.
_large_pictures = ThreadPoolExecutor(2)
_huge_pictures = ThreadPoolExecutor(1)

_COMPARED_SIDE = 32
_MOST_DRIFT = 12
"""Of 255, in any colour of any patch. Saving a JPEG again moves a patch's mean by a few."""


def decode(
    data: bytes, kind: str, scale: Scale, *, trusted: bool, ycbcr: bool = False
) -> tuple[Image.Image, float]:
    """The picture in sRGB, as RGB or RGBA, and how many of the file's pixels lie along each of its own.

    With `ycbcr`, a camera's JPEG stays in that mode, which is quicker to resize and to save again.
    """
    with opened(data) as file:
        width, height = file.size
        orientation = _orientation(file)
        wanted = scale(height, width) if orientation >= 5 else scale(width, height)
        least = (math.ceil(width * wanted), math.ceil(height * wanted))
        ycbcr = ycbcr and kind == "JPEG" and _has_coarse_srgb_colour(file)
        if kind == "JPEG":
            file.draft("YCbCr" if ycbcr else None, least)
        # A progressive JPEG is held entire, however small a draft is taken from it.
        held = width * height if file.info.get("progressive") else file.width * file.height
        memory = held * _BYTES_A_PIXEL.get(kind, 4)
        if memory > _MOST_MEMORY_IF_UNTRUSTED and not trusted:
            raise UnusableError(
                Problem(
                    "picture-too-large-for-format",
                    tr("The picture is too large for its format."),
                    Fix(tr("Save it as JPEG, or save a smaller copy.")),
                )
            )
        if memory < 16_000_000:
            image = _reduced(file, least)
        else:
            threads = _large_pictures if memory < 150_000_000 else _huge_pictures
            image = threads.submit(_reduced, file, least).result()
        shrunk = width / image.width
        image = image if ycbcr else to_srgb(image, file.info.get("icc_profile"))
    if orientation in _TURNS:
        image = image.transpose(_TURNS[orientation])
    return image, shrunk


def _has_coarse_srgb_colour(jpeg: Image.Image) -> bool:
    """Whether it has colour for every other pixel only, and needs no profile."""
    profile = jpeg.info.get("icc_profile")
    is_coarse = jpeg.mode == "RGB" and get_sampling(jpeg) > 0 and "adobe_transform" not in jpeg.info
    return is_coarse and not (isinstance(profile, bytes) and _transform(profile, "RGB"))


def _orientation(file: Image.Image) -> int:
    # Pillow turns a TIFF by itself.
    if file.format != "TIFF":
        # The base method reads the header alone; PNG's own decodes the pixels and could hide their damage.
        with suppress(*DAMAGE):
            return int(Image.Image.getexif(file).get(_ORIENTATION, 1))
    return 1


def _reduced(image: Image.Image, least: tuple[int, int]) -> Image.Image:
    """Load and shrink by a whole factor, in strips, so that a huge picture is never held twice."""
    image.load()
    factor = min(image.width // least[0], image.height // least[1])
    if factor < 2:
        return plain_mode(image)
    size = (math.ceil(image.width / factor), math.ceil(image.height / factor))
    small = Image.new(plain_mode(image.crop((0, 0, 1, 1))).mode, size)
    rows = 16 * factor
    for top in range(0, image.height, rows):
        strip = image.crop((0, top, image.width, min(top + rows, image.height)))
        small.paste(plain_mode(strip).reduce(factor), (0, top // factor))
    image.close()
    return small


def plain_mode(image: Image.Image) -> Image.Image:
    """As L, RGB, RGBA, YCbCr or CMYK, in which pixels can be averaged."""
    if image.mode.startswith("I"):
        # Converting 16 bits directly would clip them to white, not scale them.
        return image.convert("I").point(lambda level: level / 257 + 0.5).convert("L")
    if image.mode == "F":
        return image.point(lambda level: level * 255).convert("L")
    if image.has_transparency_data:
        return image if image.mode == "RGBA" else image.convert("RGBA")
    return image if image.mode in ("L", "RGB", "YCbCr", "CMYK") else image.convert("RGB")


def to_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    """From a plain mode to RGB or RGBA. A picture without a usable profile is taken to be sRGB."""
    if isinstance(profile, bytes) and (transform := _transform(profile, image.mode)):
        return transform.apply(image)
    return image if image.mode in ("RGB", "RGBA") else image.convert("RGB")


@lru_cache(maxsize=8)
def _transform(profile: bytes, mode: str) -> "ImageCmsTransform | None":
    from PIL import ImageCms

    try:
        source = ImageCms.ImageCmsProfile(io.BytesIO(profile))
        if (source.profile.profile_description or "").startswith("sRGB"):
            return None
        result = "RGBA" if mode == "RGBA" else "RGB"
        # Without its one-pixel cache, a transform can be shared between threads.
        flags = ImageCms.Flags.NOCACHE | ImageCms.Flags.BLACKPOINTCOMPENSATION
        return ImageCms.buildTransform(source, ImageCms.createProfile("sRGB"), mode, result, flags=flags)
    except (OSError, ValueError, ImageCms.PyCMSError):
        return None


def look_alike(first: bytes, second: bytes) -> bool:
    """Both must have come from `reencode`, which checks them."""
    return max(ImageChops.difference(_patches(first), _patches(second)).tobytes()) <= _MOST_DRIFT


def _patches(data: bytes) -> Image.Image:
    with Image.open(io.BytesIO(data)) as image:
        return image.convert("RGBA").resize((_COMPARED_SIDE, _COMPARED_SIDE), Image.Resampling.BOX)
