"""The one renderer: planned pages go through the deck's Typst theme to PDF, and from there to pixels."""

import json
from collections.abc import Callable, Sequence
from dataclasses import asdict
from functools import cached_property, lru_cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import typst

from cardwright.deck import Picture
from cardwright.pictures import PictureSource
from cardwright.printing.artwork import Artwork
from cardwright.printing.compiler import TypstJob
from cardwright.printing.content import Content
from cardwright.printing.layouts.faces import font_names, picture_windows
from cardwright.printing.pages import Face, Facts, Page, pixel_page
from cardwright.printing.photographs import with_photographs
from cardwright.printing.rich_text import gather_icons
from cardwright.printing.sizes import INCH, Size
from cardwright.printing.theme import Theme, is_own_theme, load_theme
from cardwright.printing.typefaces import choose_fonts, stored_fonts
from cardwright.progress import Progress, silent

if TYPE_CHECKING:
    from PIL.Image import Image

_Drawn = TypeVar("_Drawn")

PRINT_DPI = 300
_FINE_WIDTH = 500
USUAL_BLEED = 3.2
"""Themes always draw this much, so that a picture is cropped alike on screen, at home and for a shop."""


class Renderer:
    """Draws one deck at one size. Several threads may draw with it once its pictures are gathered."""

    def __init__(
        self,
        content: Content,
        picture_source: PictureSource,
        folder: Path | None,
        size: Size,
        *,
        bleed: float = 0,
        dpi: int = PRINT_DPI,
    ) -> None:
        """`folder` may hold fonts and a theme file. Give None for a deck that is not trusted."""
        look = content.deck.look
        self.content = content
        self.size = size
        self.theme = load_theme(look.theme, folder)
        # A designer's theme may go by a picture's own size, or hold photographs of its own.
        self._takes_proxies = not is_own_theme(self.theme.name)
        self.artwork = Artwork(picture_source, dpi)
        self.faces: dict[str, Face] = {}
        """By id, those that it has been given."""
        facts = content.facts | {"width": size.width, "height": size.height, "bleed": max(bleed, USUAL_BLEED)}
        self._gather_icons = partial(
            gather_icons, content.icon_names | content.icons.own(), content.deck, picture_source
        )
        self.icons, self.icon_errors = self._gather_icons()
        self.deck_json = _as_json(facts | {"icons": self.icons})
        families = [family for family in (look.title_font, look.text_font) if family]
        own = () if folder else stored_fonts(content.deck.fonts, picture_source)
        self.typefaces = choose_fonts(content.all_text, families + font_names(content.deck), folder, own)

    @cached_property
    def stamp(self) -> tuple[object, ...]:
        """All that decides how a face looks, other than the face itself."""
        files = (Face(source, {}, Picture(source)) for source in self.content.deck.files)
        return (self.theme.digest, self.typefaces.stamp, self.deck_json, *map(self.artwork.stamp, files))

    def windows(self) -> dict[str, list[float]]:
        """For each kind of card, its picture's left, top, width and height in millimetres."""
        of_layouts = picture_windows(self.content.deck, self.size)
        return _windows(self.theme, self.typefaces.fonts, self.deck_json) | of_layouts

    def gather_pictures(self, faces: Sequence[Face], progress: Progress = silent) -> None:
        faces = _with_parts(faces)
        self.faces.update({face.id: face for face in faces})
        if any(face.picture and face.id not in self.artwork.found for face in faces):
            self.artwork.gather(faces, self.windows(), progress)

    def pdf(self, pages: Sequence[Page]) -> bytes:
        def draw() -> bytes:
            made = self._job(pages).pdf()
            proxies = map(self.artwork.proxy, _with_parts(_faces_on(pages))) if self._takes_proxies else ()
            return with_photographs(made, filter(None, proxies))

        return self._with_pictures(draw)

    def pixels(self, pages: Sequence[Page], ppi: float) -> list["Image"]:
        """By way of PDF, because Typst's own PNGs take several times as long, most of it in compression."""
        from cardwright.printing.pdf_pixels import rasterised

        return rasterised(self.pdf(pages), ppi)

    def face_pixels(self, faces: Sequence[Face], width: int) -> list["Image"]:
        """Each cut to its edge, `width` pixels wide."""
        # PDFium draws no line thinner than a pixel, which would clog a small picture.
        times = 2 if width < _FINE_WIDTH else 1
        ppi, (wide, tall) = times * width / self.size.width * INCH, self.size.pixels_at(width)
        pages = [pixel_page(face, self.size, (times * wide, times * tall), ppi) for face in faces]
        return [image.reduce(times) if times > 1 else image for image in self.pixels(pages, ppi)]

    def reports(self, pages: Sequence[Page]) -> dict[str, list[Facts]]:
        """What the theme had to say about each face as it drew it: stats' places and text that fits badly."""
        found: dict[str, list[Facts]] = {}
        current: list[Facts] = []
        for fact in self._with_pictures(lambda: self._job(pages).facts()):
            if fact["kind"] == "face":
                current = found[fact["id"]] = []
            else:
                current.append(fact)
        return found

    def paginate(self, notes: Sequence[Facts]) -> list[Facts]:
        """For each face of notes, the size of type and how many of its notes go on each card."""
        job = TypstJob(
            self.theme, self.typefaces.fonts, self.deck_json, _as_json({"pages": [], "faces": notes})
        )
        pagination: list[Facts] = job.facts()[0]["notes"]
        return pagination

    def _with_pictures(self, draw: Callable[[], _Drawn]) -> _Drawn:
        """Removing a card clears pictures from the cache, though a preview or a print may be using them."""
        try:
            return draw()
        except (RuntimeError, FileNotFoundError):
            self._gather_icons()
            self.artwork.prepare_again()
            return draw()

    def _job(self, pages: Sequence[Page]) -> TypstJob:
        by_proxy = self._takes_proxies
        faces = _faces_on(pages)
        self.gather_pictures(faces)
        numbers = {face: number for number, face in enumerate(faces)}
        job = {
            "faces": [
                face.facts
                | {"id": face.id, "picture": self.artwork.facts(face, by_proxy=by_proxy)}
                | {"parts": [self.artwork.facts(part, by_proxy=by_proxy) for part in face.parts]}
                for face in faces
            ],
            "pages": [_page_facts(page, numbers) for page in pages],
        }
        pictures = [
            each["path"] for face in job["faces"] for each in (face["picture"], *face["parts"]) if each
        ]
        pictures += (icon["path"] for icon in self.icons.values() if "path" in icon)
        return TypstJob(self.theme, self.typefaces.fonts, self.deck_json, _as_json(job), frozenset(pictures))


def _faces_on(pages: Sequence[Page]) -> list[Face]:
    return list(dict.fromkeys(placed.face for page in pages for placed in page.placed))


def _with_parts(faces: Sequence[Face]) -> list[Face]:
    return [*faces, *{part.id: part for face in faces for part in face.parts}.values()]


def _as_json(facts: Facts) -> str:
    """Half of a surrogate pair, which a JSON table can hold and Typst refuses, becomes a question mark."""
    return json.dumps(facts, ensure_ascii=False).encode(errors="replace").decode()


def _page_facts(page: Page, numbers: dict[Face, int]) -> Facts:
    placed = [
        {
            "face": numbers[one.face],
            "x": one.x,
            "y": one.y,
            "bleed": one.bleed,
            "turned": one.turned,
            "scale": one.scale,
        }
        for one in page.placed
    ]
    return {
        "width": page.width,
        "height": page.height,
        "placed": placed,
        "lines": [asdict(line) for line in page.lines],
        "captions": [asdict(caption) for caption in page.captions],
    }


@lru_cache(maxsize=32)
def _windows(theme: Theme, fonts: typst.Fonts, deck_json: str) -> dict[str, list[float]]:
    job = TypstJob(theme, fonts, deck_json, _as_json({"pages": [], "faces": []}))
    windows: dict[str, list[float]] = job.facts()[0]["windows"]
    return windows
