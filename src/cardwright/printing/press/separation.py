"""Rewriting a drawn PDF for the press. Doing it afterwards means that any theme will serve, as it is."""

import re
import zlib
from datetime import UTC, datetime

from PIL import Image
from pypdf import PdfWriter
from pypdf.generic import (
    ArrayObject,
    BooleanObject,
    DictionaryObject,
    FloatObject,
    NameObject,
    NumberObject,
    RectangleObject,
    StreamObject,
    TextStringObject,
)

from cardwright.messages import tr
from cardwright.printing.artwork import in_threads
from cardwright.printing.press.inks import Inks
from cardwright.printing.press.objects import PdfObject, blends, channels, parts_of, pixels
from cardwright.printing.sizes import INCH
from cardwright.progress import Progress

STANDARD = "PDF/X-1a:2003"

# Typst names a colour space before each colour, and sets a text's colour, then its outline, just before it.
_OUTLINE = rb"(?:\s*/c\d+ CS [\d. ]+SCN|\s*[\d.]+ [wjJM]\b)*"
_COLOUR = re.compile(rb"/c\d+ (?:cs|CS) ((?:[\d.]+ )+)(scn|SCN)(?=(%s\s*BT)?)" % _OUTLINE)
_STENCIL_FINENESS = 4


def separate(writer: PdfWriter, inks: Inks, progress: Progress) -> None:
    """Make every colour CMYK, and give cut-out pictures hard edges in place of transparency."""
    parts = parts_of(writer.pages)
    for stream, _ in parts.drawings:
        _replace_data(stream, zlib.compress(_recoloured(stream.get_data(), inks)), "/FlateDecode")
    for _, owner in parts.drawings:
        if "/Resources" in owner:
            owner["/Resources"].pop("/ColorSpace", None)
    for shading in parts.shadings:
        _separate_gradient(shading, inks)
    jpegs = in_threads(lambda image: inks.jpeg(pixels(image)), parts.images)
    for done, (image, jpeg) in enumerate(zip(parts.images, jpegs, strict=True), start=1):
        _replace_data(image, jpeg, "/DCTDecode")
        _set(image, ColorSpace="/DeviceCMYK", Decode=[1, 0] * 4)
        if "/SMask" in image:
            image[NameObject("/Mask")] = image.pop("/SMask")
            _make_stencil(image["/Mask"])
        progress(tr("Converting pictures to CMYK"), done, len(parts.images))


def label_for_press(writer: PdfWriter, inks: Inks, bleed: float, condition: str) -> None:
    """Add the page boxes, the output intent and the entries that PDF/X asks for."""
    margin = bleed / INCH * 72
    for page in writer.pages:
        width, height = page.mediabox.width, page.mediabox.height
        page.bleedbox = page.mediabox
        page.trimbox = RectangleObject((margin, margin, width - margin, height - margin))
    profile, intent = StreamObject(), DictionaryObject()
    _replace_data(profile, zlib.compress(inks.profile), "/FlateDecode")
    _set(profile, N=4)
    _set(intent, Type="/OutputIntent", S="/GTS_PDFX")
    intent[NameObject("/OutputConditionIdentifier")] = TextStringObject(condition)
    intent[NameObject("/Info")] = TextStringObject(inks.name)
    # pypdf has no public way to add a stream or an Info entry that is a name.
    intent[NameObject("/DestOutputProfile")] = writer._add_object(profile)
    writer.root_object[NameObject("/OutputIntents")] = ArrayObject([intent])
    now = datetime.now(UTC).strftime("D:%Y%m%d%H%M%SZ")
    writer.add_metadata({"/GTS_PDFXVersion": STANDARD, "/CreationDate": now, "/ModDate": now})
    _set(writer._info, Trapped="/False")
    writer.compress_identical_objects(remove_duplicates=False, remove_unreferenced=True)
    writer.generate_file_identifiers()


def _recoloured(drawing: bytes, inks: Inks) -> bytes:
    def in_ink(found: re.Match[bytes]) -> bytes:
        numbers = tuple(map(float, found[1].split()))
        stroke = found[2] == b"SCN"
        colour = inks.paint(numbers * (3 // len(numbers)), fine=stroke or found[3] is not None)
        return "".join([*(f" {ink:.4f}" for ink in colour), " K" if stroke else " k"]).encode()

    return _COLOUR.sub(in_ink, drawing)


def _separate_gradient(shading: PdfObject, inks: Inks) -> None:
    functions = list(blends(shading["/Function"])) if "/Function" in shading else []
    # Conic and repeating gradients are little programs: they are left for the check to report.
    if channels(shading["/ColorSpace"]) == 4 or {function["/FunctionType"] for function in functions} - {
        2,
        3,
    }:
        return
    for function in functions:
        _set(function, Range=[0, 1] * 4)
        for end in ("C0", "C1"):
            if len(colour := tuple(map(float, function.get(f"/{end}", ())))) in (1, 3):
                _set(function, **{end: inks.colour(colour * (3 // len(colour)))})
    _set(shading, ColorSpace="/DeviceCMYK")


def _make_stencil(mask: PdfObject) -> None:
    """Each pixel's opacity becomes a share of finer dots, too small for the press to show."""
    opacity = pixels(mask)
    size = (opacity.width * _STENCIL_FINENESS, opacity.height * _STENCIL_FINENESS)
    dots = opacity.resize(size, Image.Resampling.NEAREST).convert("1")
    _replace_data(mask, zlib.compress(dots.tobytes()), "/FlateDecode")
    del mask["/ColorSpace"]
    _set(mask, ImageMask=True, Width=size[0], Height=size[1], BitsPerComponent=1, Decode=[1, 0])


def _replace_data(stream: PdfObject, encoded: bytes, encoding: str) -> None:
    StreamObject.set_data(stream, encoded)
    stream.decoded_self = None
    _set(stream, Filter=encoding)


def _set(dictionary: PdfObject, **entries: object) -> None:
    for key, value in entries.items():
        dictionary[NameObject(f"/{key}")] = _as_pdf(value)


def _as_pdf(value: object) -> PdfObject:
    match value:
        case bool():
            return BooleanObject(value)
        case int():
            return NumberObject(value)
        case list() | tuple():
            return ArrayObject(map(_as_pdf, value))
        case str():
            return NameObject(value)
    return FloatObject(value)
