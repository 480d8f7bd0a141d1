"""Decode a picture file to upright pixels, no more of them than are needed."""

import io
import math
import struct
import warnings
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from importlib import import_module
from types import ModuleType

from PIL import Image

from cardwright.messages import (
    Fix,
    Problem,
    tr,
)
from cardwright.pictures.colour import plain_mode, to_srgb
from cardwright.pictures.formats import heif_is_cut_short
from cardwright.pictures.limits import MOST_PIXELS, UnusableError, too_many_pixels

Scale = Callable[[float, float], float]
"""From a picture's upright width and height, how many pixels are wanted for each of its own."""

Image.MAX_IMAGE_PIXELS = MOST_PIXELS
warnings.simplefilter("error", Image.DecompressionBombWarning)
# Pillow warns of damaged camera notes, which are dropped anyway.
warnings.filterwarnings("ignore", category=UserWarning, module=r"PIL\.")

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
_DAMAGE = (OSError, ValueError, SyntaxError, EOFError, RuntimeError, IndexError, TypeError, struct.error)

_BYTES_A_PIXEL = {"WEBP": 16, "HEIF": 10, "AVIF": 10}
"""The memory that decoding takes, where it is more than the usual 4."""
_MOST_MEMORY_IF_UNTRUSTED = 500_000_000

# Threads of their own rather than a lock, because the allocator keeps freed memory for each thread.
_large_pictures = ThreadPoolExecutor(2)
_huge_pictures = ThreadPoolExecutor(1)


def decode(data: bytes, kind: str, scale: Scale, *, trusted: bool) -> tuple[Image.Image, float]:
    """The picture in sRGB, as RGB or RGBA, and how many of the file's pixels lie along each of its own."""
    with opened(data, kind) as file:
        width, height = file.size
        orientation = _orientation(file)
        wanted = scale(height, width) if orientation >= 5 else scale(width, height)
        least = (math.ceil(width * wanted), math.ceil(height * wanted))
        if kind == "JPEG":
            file.draft(None, least)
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
        image = to_srgb(image, file.info.get("icc_profile"))
    if orientation in _TURNS:
        image = image.transpose(_TURNS[orientation])
    return image, shrunk


@contextmanager
def opened(data: bytes, kind: str) -> Iterator[Image.Image]:
    """The file with only its header read, and known to be within the limit."""
    if kind == "HEIF":
        _heif_plugin().register_heif_opener(thumbnails=False)
    try:
        if kind == "HEIF" and heif_is_cut_short(data):
            raise EOFError
        file = Image.open(io.BytesIO(data), formats=[kind])
        if file.width * file.height > MOST_PIXELS:
            raise too_many_pixels()
        yield file
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        raise too_many_pixels() from None
    except _DAMAGE as error:
        raise UnusableError(
            Problem(
                "picture-damaged",
                tr("The picture is damaged or cut short."),
                Fix(tr("Copy, download or save it again.")),
            )
        ) from error


def _heif_plugin() -> ModuleType:
    # pi-heif ends at Python 3.14. Its sibling bundles a GPL encoder, so installing that is the user's choice.
    for name in ("pi_heif", "pillow_heif"):
        with suppress(ImportError):
            return import_module(name)
    fix = Fix(
        tr("Save it as JPEG."), terminal=tr("Save it as JPEG, or install pillow-heif beside Cardwright.")
    )
    raise UnusableError(
        Problem("heic-not-supported", tr("The picture is a HEIC photo, which cannot be read here."), fix)
    )


def _orientation(file: Image.Image) -> int:
    # Pillow turns a TIFF by itself.
    if file.format != "TIFF":
        # The base method reads the header alone; PNG's own decodes the pixels and could hide their damage.
        with suppress(*_DAMAGE):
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
