"""Tell a picture's format from its first bytes, since file names lie."""

import re

from cardwright.messages import (
    Fix,
    Problem,
    tr,
)
from cardwright.pictures.limits import UnusableError

_SIGNATURES = {
    "JPEG": rb"\xff\xd8\xff",
    "PNG": rb"\x89PNG",
    "GIF": rb"GIF8[79]a",
    "WEBP": rb"RIFF....WEBP",
    "AVIF": rb"....ftyp(avi[fs]|mif1.{4,16}avif)",
    "HEIF": rb"....ftyp(he[iv][cxms]|m[is]f1)",
    "TIFF": rb"II\*\x00|MM\x00\*",
    "BMP": rb"BM....\x00\x00\x00\x00",
}
_SAVE_AS = Fix(tr("Save it as JPEG, PNG, WebP, GIF, HEIC or SVG."))
_MOST_BOXES = 16


def format_of(data: bytes) -> str:
    """Pillow's name for the format, or "SVG"."""
    for name, signature in _SIGNATURES.items():
        if re.match(signature, data, re.DOTALL):
            return name
    if not data:
        raise UnusableError(
            Problem(
                "picture-empty", tr("The picture is an empty file."), Fix(tr("Copy or download it again."))
            )
        )
    # Without its zero bytes, UTF-16 markup reads as ASCII.
    start = data[:8192].replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n").lower()
    if start.startswith(b"<") and re.search(rb"<(!doctype )?html", start[:512]):
        raise UnusableError(
            Problem(
                "picture-is-web-page",
                tr("This is a web page, not a picture."),
                Fix(tr("Use the address or the file of the picture itself.")),
            )
        )
    if start.startswith(b"<") and re.search(rb"<(\w+:)?svg\b", start):
        return "SVG"
    if start.startswith(b"%pdf"):
        raise UnusableError(Problem("picture-is-pdf", tr("This is a PDF, not a picture."), _SAVE_AS))
    raise UnusableError(
        Problem("picture-format-unknown", tr("The picture is not in a known format."), _SAVE_AS)
    )


def heif_is_cut_short(data: bytes) -> bool:
    """Whether the box of pixels reaches past the file's end. Newer decoders would invent what is missing."""
    end = 0
    for _ in range(_MOST_BOXES):
        head = data[end : end + 16]
        size = int.from_bytes(head[:4])
        end += int.from_bytes(head[8:]) if size == 1 else size
        if head[4:8] == b"mdat":
            return end > len(data)
    return False
