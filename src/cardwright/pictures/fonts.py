"""Checks a font that a stranger has sent, before it is stored beside the deck's pictures."""

import io

from cardwright.messages import Fix, Problem, tr
from cardwright.pictures.limits import PictureError

MOST_FONT_BYTES = 20_000_000
_SIGNATURES = (b"\0\1\0\0", b"OTTO", b"true", b"ttcf")


def is_font_data(data: bytes) -> bool:
    return data.startswith(_SIGNATURES)


def font_family(data: bytes) -> str:
    """Of a font that has passed `check_font`."""
    from fontTools.ttLib import TTFont

    with TTFont(io.BytesIO(data), fontNumber=0, lazy=True) as font:
        return str(font["name"].getBestFamilyName())


def check_font(data: bytes, name: str) -> None:
    from fontTools.ttLib import TTFont

    if len(data) > MOST_FONT_BYTES:
        message = tr("A font may have {size} MB at most.", size=MOST_FONT_BYTES // 10**6)
        raise PictureError(Problem("font-too-large", message, Fix(tr("Choose another.")), file=name))
    try:
        with TTFont(io.BytesIO(data), fontNumber=0, lazy=True) as font:
            usable = is_font_data(data) and font["name"].getBestFamilyName() and font["maxp"].numGlyphs
    except Exception:  # noqa: BLE001 - fontTools raises whatever its parsing trips over
        usable = False
    if not usable:
        fix = Fix(tr("Choose a .ttf or .otf file."))
        raise PictureError(Problem("not-a-font", tr("This is not a font that can be used."), fix, file=name))
