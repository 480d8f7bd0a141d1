"""Checking a finished file against what the shop asks for. It reads the bytes afresh and trusts nothing."""

import io
from dataclasses import dataclass, field

from pypdf import PageObject, PdfReader
from pypdf.generic import ContentStream, DictionaryObject

from cardwright.messages import Text, tr
from cardwright.printing.artwork import in_threads
from cardwright.printing.press.inks import total_ink
from cardwright.printing.press.objects import ColouredObjects, PdfObject, blends, parts_of, pixels
from cardwright.printing.sizes import INCH, Size

_TOLERANCE = 0.05
_PRESS_SPACES = ("/DeviceCMYK", "/DeviceGray", "/Pattern")


@dataclass(frozen=True, slots=True)
class PreflightCheck:
    claim: Text
    passed: bool


@dataclass(slots=True)
class _Paint:
    foreign: bool = False
    """Some colour is not given in ink."""
    mixed_black_text: bool = False
    totals: list[float] = field(default_factory=lambda: [0.0])


def preflight(pdf: bytes, size: Size, bleed: float, ink_limit: int) -> list[PreflightCheck]:
    reader = PdfReader(io.BytesIO(pdf))
    parts = parts_of(reader.pages)
    paint = _inspect(parts, reader)
    most = max(paint.totals)
    page = Size("", round(size.width + 2 * bleed, 2), round(size.height + 2 * bleed, 2))
    return [
        PreflightCheck(
            tr(
                "Every page is {page}, with a bleed box and a trim box of {card}",
                page=page.text,
                card=size.text,
            ),
            all(_boxes_fit(page, size, bleed) for page in reader.pages),
        ),
        PreflightCheck(tr("All colour is CMYK, with no RGB"), not paint.foreign),
        PreflightCheck(
            tr("Total ink is within {limit}% (the most is {most:.0f}%)", limit=ink_limit, most=most),
            most <= ink_limit + _TOLERANCE,
        ),
        PreflightCheck(tr("Black text is in black ink alone"), not paint.mixed_black_text),
        PreflightCheck(tr("Nothing is transparent"), not _has_transparency(parts)),
        PreflightCheck(tr("Every font is embedded"), all(map(_embedded, parts.fonts))),
        PreflightCheck(tr("A CMYK output intent is embedded"), _has_output_intent(reader)),
    ]


def _boxes_fit(page: PageObject, size: Size, bleed: float) -> bool:
    whole = (0, 0, size.width + 2 * bleed, size.height + 2 * bleed)
    trim = (bleed, bleed, size.width + bleed, size.height + bleed)
    boxes: PdfObject = page
    return all(
        name in page
        and all(abs(edge / 72 * INCH - mm) < _TOLERANCE for edge, mm in zip(boxes[name], wanted, strict=True))
        for name, wanted in (("/MediaBox", whole), ("/BleedBox", whole), ("/TrimBox", trim))
    )


def _inspect(parts: ColouredObjects, reader: PdfReader) -> _Paint:
    paint = _Paint()
    for stream, _ in parts.drawings:
        _inspect_drawing(ContentStream(stream, reader, "bytes"), paint)
    coloured = [thing for thing in (*parts.images, *parts.shadings) if "/ColorSpace" in thing]
    paint.foreign |= any(thing["/ColorSpace"] not in _PRESS_SPACES for thing in coloured)
    in_ink = [thing for thing in coloured if thing["/ColorSpace"] == "/DeviceCMYK"]
    paint.totals += in_threads(total_ink, (pixels(thing) for thing in in_ink if "/Width" in thing))
    functions = (part for thing in in_ink if "/Function" in thing for part in blends(thing["/Function"]))
    paint.totals += (100 * sum(part.get(end, ())) for part in functions for end in ("/C0", "/C1"))
    return paint


def _inspect_drawing(drawing: ContentStream, paint: _Paint) -> None:
    fills = [(0.0, 0.0, 0.0, 1.0)]
    for operands, operator in drawing.operations:
        if operator in (b"k", b"K"):
            cyan, magenta, yellow, black = map(float, operands)
            paint.totals.append(100 * (cyan + magenta + yellow + black))
            if operator == b"k":
                fills[-1] = (cyan, magenta, yellow, black)
        elif operator in (b"rg", b"RG") or (operator in (b"cs", b"CS") and operands[0] not in _PRESS_SPACES):
            paint.foreign = True
        elif operator == b"q":
            fills.append(fills[-1])
        elif operator == b"Q":
            fills.pop()
        elif operator in (b"Tj", b"TJ"):
            *colours, black = fills[-1]
            paint.mixed_black_text |= black > 0.9 and max(colours) > 0


def _has_transparency(parts: ColouredObjects) -> bool:
    return (
        any("/SMask" in image for image in parts.images)
        or any("/Group" in owner for _, owner in parts.drawings)
        or any(
            min(state.get("/ca", 1), state.get("/CA", 1)) < 1
            or state.get("/SMask", "/None") != "/None"
            or state.get("/BM", "/Normal") != "/Normal"
            for state in parts.states
        )
    )


def _embedded(font: PdfObject) -> bool:
    if "/DescendantFonts" in font:
        return all(_embedded(part.get_object()) for part in font["/DescendantFonts"])
    descriptor = font.get("/FontDescriptor", DictionaryObject()).get_object()
    return "/CharProcs" in font or any(key.startswith("/FontFile") for key in descriptor)


def _has_output_intent(reader: PdfReader) -> bool:
    intents: PdfObject = reader.root_object.get("/OutputIntents", ())
    # Bytes 16 to 20 of a profile name its colour space.
    return any(intent.get_object()["/DestOutputProfile"].get_data()[16:20] == b"CMYK" for intent in intents)
