"""A press takes nothing see-through. So what lies under a soft edge is drawn into one picture with it.

Type stays type, on top of that picture, unless it was meant to be covered.
"""

import math
from collections.abc import Sequence
from dataclasses import replace

from PIL import Image, ImageStat

from cardwright.cache import digest
from cardwright.deck.layout import BLEED, COLOUR_KEYS, Rectangle, rectangle_of
from cardwright.messages import tr
from cardwright.pictures import Prepared
from cardwright.pictures.encoding import as_jpeg
from cardwright.pictures.store import store
from cardwright.printing.exports.rasteriser import Rasteriser
from cardwright.printing.pages import Face, Facts, Page
from cardwright.printing.renderer import Renderer
from cardwright.printing.sizes import INCH
from cardwright.progress import Progress

_DPI = 400
"""More than a photograph needs, since the edges of shapes are drawn into it too."""


def flattened(renderer: Renderer, pages: Sequence[Page], bleed: float, progress: Progress) -> list[Page]:
    faces = list(dict.fromkeys(placed.face for page in pages for placed in page.placed))
    renderer.gather_pictures(faces, progress)
    layers = {face: split for face in faces if (split := _split(renderer, face))}
    if not layers:
        return list(pages)
    size = renderer.size
    pixels = [math.ceil((side + 2 * max(bleed, BLEED)) / INCH * _DPI) for side in (size.width, size.height)]
    width, height = (count / _DPI * INCH for count in pixels)
    box = ((size.width - width) / 2, (size.height - height) / 2, width, height)
    under = [_with_elements(face, below) for face, (below, _) in layers.items()]
    rasteriser = Rasteriser(renderer, lambda _, done, total: progress(tr("Flattening"), done, total))
    jpegs = rasteriser.draw(
        under, (pixels[0], pixels[1]), _DPI, lambda image: as_jpeg(image, 95, full_colour=True).data
    )
    flat = {
        face: _on_picture(renderer, face, jpeg, box, above)
        for (face, (_, above)), jpeg in zip(layers.items(), jpegs, strict=True)
    }
    return [
        replace(page, placed=tuple(replace(one, face=flat.get(one.face, one.face)) for one in page.placed))
        for page in pages
    ]


def _with_elements(face: Face, elements: list[Facts]) -> Face:
    return replace(face, facts=face.facts | {"layout": face.facts["layout"] | {"elements": elements}})


def _on_picture(renderer: Renderer, face: Face, jpeg: bytes, box: Rectangle, above: list[Facts]) -> Face:
    # It is kept with the card's own picture, so that it is forgotten with it.
    group = renderer.artwork.stamp(face) or face.id
    part = Face(f"(flattened {face.id})", {"kind": "picture", "name": face.facts["name"]})
    path = store.keep(group, ("flattened", digest(jpeg)), jpeg, ".jpg")
    renderer.artwork.found[part.id] = Prepared(path, False, math.inf, group)
    plain = {"kind": "picture", "rotate": 0, "radius": 0, "round": False, "fit": "stretch", "number": 0}
    picture = plain | {"box": box, "part": len(face.parts)}
    return replace(_with_elements(face, [picture, *above]), parts=(*face.parts, part))


def _split(renderer: Renderer, face: Face) -> tuple[list[Facts], list[Facts]] | None:
    """The elements to draw into the picture, and those to draw over it. None if none is see-through."""
    elements: list[Facts] = face.facts["layout"]["elements"] if "layout" in face.facts else []
    soft = [at for at, element in enumerate(elements) if _is_see_through(renderer, face, element)]
    if not soft:
        return None
    below, above = [], []
    for at, element in enumerate(elements[: soft[-1] + 1]):
        covers = (_cover(renderer, face, later, element) for later in elements[at + 1 : soft[-1] + 1])
        if element["kind"] in ("picture", "shape", "icons") or any(share > 0.5 for share in covers):
            below.append(element)
        elif element["kind"] == "stats":
            below.append(element | {"layer": "ground"})
            above.append(element | {"layer": "type"})
        else:
            above.append(element)
    return below, above + elements[soft[-1] + 1 :]


def _picture(renderer: Renderer, face: Face, element: Facts) -> Prepared | None:
    found = renderer.artwork.found.get((face if element["part"] is None else face.parts[element["part"]]).id)
    return found if isinstance(found, Prepared) else None


def _opacity(colour: str | int) -> float:
    digits = colour[1:] if isinstance(colour, str) and colour.startswith("#") else ""
    return {4: int(digits[-1:] or "f", 16) / 15, 8: int(digits[-2:] or "ff", 16) / 255}.get(len(digits), 1)


def _is_see_through(renderer: Renderer, face: Face, element: Facts) -> bool:
    if element["kind"] == "picture":
        return (found := _picture(renderer, face, element)) is not None and found.path.suffix == ".png"
    if element["kind"] == "icons":
        return any(renderer.icons.get(name, {}).get("path", "").endswith(".png") for name in element["icons"])
    colours = [*(element.get(key, "") for key in COLOUR_KEYS), *element.get("gradient", ())]
    return element["kind"] in ("shape", "stats") and any(_opacity(colour) < 1 for colour in colours)


def _cover(renderer: Renderer, face: Face, upper: Facts, lower: Facts) -> float:
    """Roughly what share of the lower element's box the upper one hides."""
    (x, y, width, height), (left, top, wide, tall) = (_box(renderer, each) for each in (upper, lower))
    shared = (max(x, left), max(y, top), min(x + width, left + wide), min(y + height, top + tall))
    share = max(0, shared[2] - shared[0]) * max(0, shared[3] - shared[1]) / (wide * tall)
    if upper["kind"] == "shape":
        colours = [each for each in upper["gradient"] or [upper["fill"]] if each != ""]
        return share * sum(map(_opacity, colours)) / max(1, len(colours))
    if upper["kind"] != "picture" or share <= 0.5 or not (found := _picture(renderer, face, upper)):
        return 0
    with Image.open(found.path) as image:
        if not image.has_transparency_data:
            return share
        across, down = image.width / width, image.height / height
        x0, y0, x1, y1 = shared
        part = ((x0 - x) * across, (y0 - y) * down, (x1 - x) * across + 1, (y1 - y) * down + 1)
        return share * ImageStat.Stat(image.convert("RGBA").getchannel("A").crop(part)).mean[0] / 255


def _box(renderer: Renderer, element: Facts) -> Rectangle:
    return rectangle_of(element["box"], renderer.size.width, renderer.size.height)
