"""Open a picture by its content, since file names may be wrong, and say what a file is that is no picture."""

import io
import re
import struct
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib import import_module

from PIL import Image, UnidentifiedImageError

from cardwright.messages import Fix, Problem, tr
from cardwright.pictures.limits import MOST_PIXELS, UnusableError, too_many_pixels

Image.MAX_IMAGE_PIXELS = MOST_PIXELS
warnings.simplefilter("error", Image.DecompressionBombWarning)
# Pillow warns of damaged camera notes, which are dropped anyway.
warnings.filterwarnings("ignore", category=UserWarning, module=r"PIL\.")

DAMAGE = (OSError, ValueError, SyntaxError, EOFError, RuntimeError, IndexError, TypeError, struct.error)

_FORMATS = ("JPEG", "PNG", "GIF", "BMP", "WEBP", "TIFF", "AVIF")
"""Pillow has many more, and hands some to other programs."""
_MOST_BOXES = 16

_SAVE_AS = Fix(tr("Save it as JPEG, PNG, WebP, GIF, HEIC or SVG."))
_DAMAGED = Problem(
    "picture-damaged", tr("The picture is damaged or cut short."), Fix(tr("Copy, download or save it again."))
)


def format_of(data: bytes) -> str:
    """Pillow's name for the format, or "SVG"."""
    start = _markup(data)
    if re.search(rb"<(\w+:)?svg\b", start) and not _is_html(start):
        return "SVG"
    with opened(data) as file:
        # A phone's JPEG may hold a second picture, such as a depth map.
        return "JPEG" if file.format == "MPO" else str(file.format)


@contextmanager
def opened(data: bytes) -> Iterator[Image.Image]:
    """The file with only its header read, and known to be within the limit."""
    try:
        file = _open(data)
        if file.width * file.height > MOST_PIXELS:
            raise too_many_pixels()
        yield file
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        raise too_many_pixels() from None
    except UnidentifiedImageError:
        raise UnusableError(_not_a_picture(data)) from None
    except DAMAGE as error:
        raise UnusableError(_DAMAGED) from error


def _open(data: bytes) -> Image.Image:
    try:
        return Image.open(io.BytesIO(data), formats=_FORMATS)
    except UnidentifiedImageError:
        # The HEIF plugin is slow to import, so it is loaded only for a file with that kind of container.
        if data[4:8] != b"ftyp":
            raise
    _register_heif()
    if _is_cut_short(data):
        raise EOFError
    return Image.open(io.BytesIO(data), formats=["HEIF"])


def _register_heif() -> None:
    # pi-heif has no wheel for Python 3.15, or for Windows on ARM. Its sibling bundles a GPL encoder, so
    # installing that is the user's choice.
    for name in ("pi_heif", "pillow_heif"):
        with suppress(ImportError):
            import_module(name).register_heif_opener(thumbnails=False)
            return
    message = tr("The picture is a HEIC photo, which cannot be read here.")
    fix = Fix(
        tr("Save it as JPEG."), terminal=tr("Save it as JPEG, or install pillow-heif beside Cardwright.")
    )
    raise UnusableError(Problem("heic-not-supported", message, fix))


def _is_cut_short(heif: bytes) -> bool:
    """Whether the box of pixels reaches past the file's end. Newer decoders would invent what is missing."""
    end = 0
    for _ in range(_MOST_BOXES):
        head = heif[end : end + 16]
        size = int.from_bytes(head[:4])
        end += int.from_bytes(head[8:]) if size == 1 else size
        if head[4:8] == b"mdat":
            return end > len(heif)
    return False


def _not_a_picture(data: bytes) -> Problem:
    if not data:
        return Problem(
            "picture-empty", tr("The picture is an empty file."), Fix(tr("Copy or download it again."))
        )
    if _is_html(_markup(data)):
        fix = Fix(tr("Use the address or the file of the picture itself."))
        return Problem("picture-is-web-page", tr("This is a web page, not a picture."), fix)
    if data.startswith(b"%PDF"):
        return Problem("picture-is-pdf", tr("This is a PDF, not a picture."), _SAVE_AS)
    return Problem(
        "picture-format-unknown", tr("The picture is not in a known format, or is damaged."), _SAVE_AS
    )


def _markup(data: bytes) -> bytes:
    """The start of a file of tags, or nothing. Without its zero bytes, UTF-16 markup reads as ASCII."""
    start = data[:8192].replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n").lower()
    return start if start.startswith(b"<") else b""


def _is_html(markup: bytes) -> bool:
    return re.search(rb"<(!doctype )?html", markup[:512]) is not None
