"""Finding the parts of a PDF that carry colour."""

import io
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

from PIL import Image
from pypdf import PageObject, PdfReader, PdfWriter

PdfObject = Any
"""pypdf types a dictionary's values too loosely to be checked."""

_MODES = {1: "L", 3: "RGB", 4: "CMYK"}
_DEVICES = {"/DeviceGray": 1, "/DeviceRGB": 3, "/DeviceCMYK": 4}


@dataclass(slots=True)
class ColouredObjects:
    """Each once, however many pages share it."""

    drawings: list[tuple[PdfObject, PdfObject]] = field(default_factory=list)
    """A content stream, with the page, form or pattern that owns it."""
    images: list[PdfObject] = field(default_factory=list)
    shadings: list[PdfObject] = field(default_factory=list)
    fonts: list[PdfObject] = field(default_factory=list)
    states: list[PdfObject] = field(default_factory=list)


def parts_of(pages: Iterable[PageObject]) -> ColouredObjects:
    parts, seen = ColouredObjects(), set()

    def new(thing: PdfObject) -> bool:
        fresh = id(thing) not in seen
        seen.add(id(thing))
        return fresh

    def visit(stream: PdfObject, owner: PdfObject) -> None:
        parts.drawings.append((stream, owner))
        parts.fonts += filter(new, resources(owner, "/Font"))
        parts.states += filter(new, resources(owner, "/ExtGState"))
        parts.shadings += filter(new, resources(owner, "/Shading"))
        for thing in filter(new, [*resources(owner, "/XObject"), *resources(owner, "/Pattern")]):
            if thing.get("/Subtype") == "/Image":
                parts.images.append(thing)
            elif "/Shading" in thing:
                parts.shadings += filter(new, [thing["/Shading"]])
            else:
                visit(thing, thing)

    for page in pages:
        if new(page["/Contents"]):
            visit(page["/Contents"], page)
    # A colour emoji is a font whose letters are drawings.
    for font in parts.fonts:
        for glyph in filter(new, _values(font, "/CharProcs")):
            visit(glyph, font)
    return parts


def resources(owner: PdfObject, kind: str) -> Iterator[PdfObject]:
    if "/Resources" in owner:
        yield from _values(owner["/Resources"], kind)


def _values(owner: PdfObject, key: str) -> list[PdfObject]:
    return [value.get_object() for value in owner[key].values()] if key in owner else []


def channels(space: PdfObject) -> int:
    """How many numbers a colour takes in this colour space."""
    return _DEVICES[space] if isinstance(space, str) else int(space[1].get_object()["/N"])


def pixels(image: PdfObject) -> Image.Image:
    if image.get("/Filter") == "/DCTDecode":
        return Image.open(io.BytesIO(image.get_data()))
    mode = _MODES[channels(image["/ColorSpace"])]
    return Image.frombytes(mode, (image["/Width"], image["/Height"]), image.get_data())


def blends(function: PdfObject) -> Iterator[PdfObject]:
    """A gradient's function, and those that it is stitched from."""
    yield function
    for part in function.get("/Functions", ()):
        yield from blends(part.get_object())


def editable(pdf: bytes) -> PdfWriter:
    """Its pages and its title, without what it asks of a home printer's dialog."""
    reader, writer = PdfReader(io.BytesIO(pdf)), PdfWriter()
    for page in reader.pages:
        writer.add_page(page)
    writer.metadata = reader.metadata
    return writer


def as_bytes(writer: PdfWriter) -> bytes:
    file = io.BytesIO()
    writer.write(file)
    return file.getvalue()
