"""Draw an SVG as pixels, after cutting every link that leads out of it."""

import base64
import binascii
import io
import re
from xml.etree import ElementTree

from PIL import Image

from cardwright.messages import Fix, Problem, tr
from cardwright.pictures.formats import format_of, opened
from cardwright.pictures.limits import MOST_SVG_BYTES, UnusableError, too_many_bytes
from cardwright.pictures.raster import Scale
from cardwright.pictures.svg_renderer import UNDRAWABLE, draw, draw_in_subprocess

_NAMESPACE = "http://www.w3.org/2000/svg"
_DEEPEST = 100
_LONGEST_SIDE = 4096
_MOST_EMBEDDED_PIXELS = 40_000_000
_PIXELS_IN = {"": 1, "px": 1, "pt": 4 / 3, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96, "em": 16}
_NUMBER = r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d{1,2})?"
_EMBEDDED = re.compile(r"data:image/(?:png|jpe?g|gif|webp);base64,(.*)", re.DOTALL)

ElementTree.register_namespace("", _NAMESPACE)


def rasterise(data: bytes, scale: Scale, *, trusted: bool) -> Image.Image:
    """As RGB, or RGBA where anything shows through."""
    root = _parse(data)
    _cut_links(root)
    width, height = _size(root)
    factor = min(scale(width, height), _LONGEST_SIDE / max(width, height))
    size = (max(1, round(width * factor)), max(1, round(height * factor)))
    png = (draw if trusted else draw_in_subprocess)(ElementTree.tostring(root, encoding="unicode"), *size)
    image = Image.open(io.BytesIO(png), formats=["PNG"]).convert("RGBA")
    # Smoothing leaves an opaque drawing a little clear at its rim and where two shapes meet.
    inner = image.getchannel("A").crop((1, 1, max(image.width - 1, 2), max(image.height - 1, 2))).histogram()
    return image if any(inner[:128]) or inner[255] < 0.95 * sum(inner) else image.convert("RGB")


def _parse(data: bytes) -> ElementTree.Element:
    if len(data) > MOST_SVG_BYTES:
        raise too_many_bytes(MOST_SVG_BYTES)
    try:
        root = ElementTree.fromstring(data.lstrip())
    except (ElementTree.ParseError, ValueError, LookupError) as error:
        raise UnusableError(UNDRAWABLE) from error
    level = [root]
    for _ in range(_DEEPEST):
        level = [child for element in level for child in element]
    if level:
        raise UnusableError(UNDRAWABLE)
    # An SVG copied out of a web page has no namespace.
    for element in root.iter():
        if not element.tag.startswith("{"):
            element.tag = f"{{{_NAMESPACE}}}{element.tag}"
    return root


def _cut_links(root: ElementTree.Element) -> None:
    pixels = 0
    for element in root.iter():
        for name, target in element.items():
            if name.rpartition("}")[2] != "href":
                continue
            if embedded := _EMBEDDED.match(target.strip()):
                pixels += _pixels_in(embedded[1])
            elif not target.strip().startswith("#") or element.tag.endswith("}image"):
                del element.attrib[name]
    if pixels > _MOST_EMBEDDED_PIXELS:
        raise UnusableError(
            Problem(
                "svg-pictures-too-large",
                tr("The picture is an SVG with very large pictures inside."),
                Fix(tr("Export it as PNG.")),
            )
        )


def _pixels_in(encoded: str) -> int:
    try:
        data = base64.b64decode(encoded + "==")
    except (binascii.Error, ValueError) as error:
        raise UnusableError(UNDRAWABLE) from error
    if format_of(data) == "SVG":
        raise UnusableError(UNDRAWABLE)
    with opened(data) as file:
        return file.width * file.height


def _size(root: ElementTree.Element) -> tuple[float, float]:
    """Its shape, which is also set on it so that the renderer agrees."""
    width, height = _length(root.get("width", "")), _length(root.get("height", ""))
    box = [float(number) for number in re.findall(_NUMBER, root.get("viewBox", "")[:200])]
    if not (width and height):
        width, height = box[2:] if len(box) == 4 else (300, 150)
    if not (1e-6 < width < 1e9 and 1e-6 < height < 1e9):
        raise UnusableError(UNDRAWABLE)
    root.attrib |= {"width": str(width), "height": str(height)}
    return width, height


def _length(text: str) -> float:
    found = re.fullmatch(rf"({_NUMBER})\s*([a-z]*)", text.strip()[:40])
    return float(found[1]) * _PIXELS_IN.get(found[2], 0) if found else 0
