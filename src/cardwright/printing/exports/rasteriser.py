"""Drawing many faces to an exact number of pixels."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from PIL.Image import Image

from cardwright.messages import tr
from cardwright.printing.artwork import in_threads
from cardwright.printing.document import Reports, batches
from cardwright.printing.pages import Face, Page, pixel_page
from cardwright.printing.renderer import Renderer
from cardwright.printing.sizes import INCH
from cardwright.progress import Progress

_Finished = TypeVar("_Finished")

_BATCH = 8


class Rasteriser:
    """Draws on every core, and keeps what the theme reported."""

    def __init__(self, renderer: Renderer, progress: Progress) -> None:
        self.renderer = renderer
        self.reports: Reports = {}
        self._progress = progress

    def draw(
        self, faces: Sequence[Face], pixels: tuple[int, int], ppi: float, finish: Callable[[Image], _Finished]
    ) -> Iterator[_Finished]:
        """Each face in order, after `finish`, which runs in the drawing threads too."""
        renderer = self.renderer

        def work(pages: Sequence[Page]) -> tuple[list[_Finished], Reports]:
            return list(map(finish, renderer.pixels(pages, ppi))), renderer.reports(pages)

        renderer.gather_pictures(faces, self._progress)
        pages = [pixel_page(face, renderer.size, pixels, ppi) for face in faces]
        done = 0
        for finished, reports in in_threads(work, batches(pages, _BATCH)):
            self.reports |= reports
            done += len(finished)
            self._progress(tr("Drawing cards"), done, len(faces))
            yield from finished

    def at_width(
        self, faces: Sequence[Face], width: int, finish: Callable[[Image], _Finished]
    ) -> Iterator[_Finished]:
        size = self.renderer.size
        return self.draw(faces, size.pixels_at(width), width / size.width * INCH, finish)


def file_word(name: str) -> str:
    """A name as part of a file's name that every system and upload form accepts."""
    plain = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().lower()
    return "-".join(re.findall("[a-z0-9]+", plain))[:48].strip("-") or "card"
