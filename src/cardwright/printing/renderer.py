"""The one renderer: planned pages go through the deck's Typst theme to PDF, or one to PNG."""

import json
import re
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict
from functools import cached_property, lru_cache, partial
from pathlib import Path
from typing import Any, TypeVar

import typst

from cardwright.deck import Picture
from cardwright.errors import CardwrightError
from cardwright.messages import (
    Problem,
    joined,
    tr,
)
from cardwright.pictures import PictureSource, prepared_folder
from cardwright.printing.artwork import Artwork
from cardwright.printing.content import Content
from cardwright.printing.layouts.faces import font_names, picture_windows
from cardwright.printing.pages import Face, Facts, Page, pixel_page
from cardwright.printing.photographs import with_photographs
from cardwright.printing.rich_text import gather_icons
from cardwright.printing.sizes import INCH, Size
from cardwright.printing.theme import Theme, is_own_theme, load_theme
from cardwright.printing.typefaces import choose_fonts, stored_fonts
from cardwright.progress import Progress, silent

PRINT_DPI = 300
USUAL_BLEED = 3.2
"""Themes always draw this much, so that a picture is cropped alike on screen, at home and for a shop."""

_Result = TypeVar("_Result")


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
        self.icons, self.icon_errors = gather_icons(
            content.icon_names | content.icons.own(), content.deck, picture_source
        )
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
        made = self._run(
            pages,
            lambda compiler: compiler.compile(format="pdf", timestamp=0, pdf_tags=False, pdf_standards="1.4"),
            by_proxy=self._takes_proxies,
        )
        assert isinstance(made, bytes)
        proxies = map(self.artwork.proxy, _with_parts(_faces_on(pages))) if self._takes_proxies else ()
        return with_photographs(made, filter(None, proxies))

    def png(self, page: Page, ppi: float) -> bytes:
        made = self._run([page], lambda compiler: compiler.compile(format="png", ppi=ppi), by_proxy=False)
        assert isinstance(made, bytes)
        return made

    def face_png(self, face: Face, width: int) -> bytes:
        """One face cut to its edge, `width` pixels wide."""
        ppi = width / self.size.width * INCH
        return self.png(pixel_page(face, self.size, self.size.pixels_at(width), ppi), ppi)

    def reports(self, pages: Sequence[Page]) -> dict[str, list[Facts]]:
        """What the theme had to say about each face as it drew it: stats' places and text that fits badly."""
        found: dict[str, list[Facts]] = {}
        current: list[Facts] = []
        for fact in self._run(pages, _facts, by_proxy=self._takes_proxies):
            if fact["kind"] == "face":
                current = found[fact["id"]] = []
            else:
                current.append(fact)
        return found

    def paginate(self, notes: Sequence[Facts]) -> list[Facts]:
        """For each face of notes, the size of type and how many of its notes go on each card."""
        job = _as_json({"pages": [], "faces": notes})
        pagination: list[Facts] = _run(self.theme, self.typefaces.fonts, self.deck_json, job, _facts)[0][
            "notes"
        ]
        return pagination

    def _run(
        self, pages: Sequence[Page], ask: Callable[[typst.Compiler], _Result], *, by_proxy: bool
    ) -> _Result:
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
        return _run(self.theme, self.typefaces.fonts, self.deck_json, _as_json(job), ask, pictures)


def age_typst_cache() -> None:
    """Typst drops what ten compilations have not used, but does not count a query as one."""
    typst.Compiler(b"", font_paths=typst.Fonts(False, False)).compile(format="svg")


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
    job = _as_json({"pages": [], "faces": []})
    windows: dict[str, list[float]] = _run(theme, fonts, deck_json, job, _facts)[0]["windows"]
    return windows


def _facts(compiler: typst.Compiler) -> list[Facts]:
    facts: list[Facts] = json.loads(compiler.query("<fact>", field="value"))
    return facts


def _run(
    theme: Theme,
    fonts: typst.Fonts,
    deck_json: str,
    job: str,
    ask: Callable[[typst.Compiler], _Result],
    pictures: Sequence[str] = (),
) -> _Result:
    # A compiler a call: they cost little, cannot be shared between threads, and share Typst's own cache.
    # Any change of `sys.inputs` would void that cache, so the data goes as files (which the stubs omit).
    files: Any = theme.sources | {"deck.json": deck_json.encode(), "job.json": job.encode()}
    with _root(theme, pictures) as root:
        compiler = partial(typst.Compiler, files, root=root, font_paths=fonts)
        try:
            return ask(compiler())
        except RuntimeError as error:
            if not is_own_theme(theme.name):
                raise
            detail = _diagnosis(compiler(), theme) or str(error)
            message = tr("The theme {theme} has a mistake. Typst says:", theme=theme.name)
            raise CardwrightError(Problem("theme-mistake", joined([message, detail], "\n"))) from error


@contextmanager
def _root(theme: Theme, pictures: Sequence[str]) -> Iterator[Path]:
    """The one folder that Typst may read. It must hold the cards' pictures and the theme's own."""
    if not (assets := theme.assets):
        yield prepared_folder()
        return
    cards = {path.lstrip("/"): (prepared_folder() / path.lstrip("/")).read_bytes() for path in pictures}
    with tempfile.TemporaryDirectory(prefix="cardwright-") as folder:
        for name, data in (assets | cards).items():
            file = Path(folder, name)
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(data)
        yield Path(folder)


def _diagnosis(compiler: typst.Compiler, theme: Theme) -> str:
    """The mistake at its line, which compiling tells and a query does not."""
    try:
        compiler.compile()
    except typst.TypstError as error:
        # Typst places the files that it was handed under its root, which is not where the designer has them.
        local = re.sub(r"(?<=┌─ ).*?[/\\]theme[/\\]theme\.typ", lambda _: theme.name, error.diagnostic)
        steps = re.split(r"\n(?=help: while)", local)
        return "".join([steps[0], *(step for step in steps[1:] if f"┌─ {theme.name}" in step)]).strip()
    return ""
