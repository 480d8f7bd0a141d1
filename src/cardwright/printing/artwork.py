"""Getting each face's picture ready for the theme's window."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache, partial
from pathlib import Path
from typing import TypeVar

from cardwright.messages import tr
from cardwright.pictures import Frame, PictureError, PictureSource, Prepared, Proxy, prepare, proxy_for
from cardwright.printing.pages import Face, Facts
from cardwright.printing.sizes import INCH
from cardwright.progress import Progress

_Given = TypeVar("_Given")
_Made = TypeVar("_Made")

THREADS = min(4, os.cpu_count() or 1)
"""No more, since each may hold a whole photograph in memory."""
_FEW = 4
_LOGO_WINDOW = (40.0, 40.0)


def in_threads(work: Callable[[_Given], _Made], items: Iterable[_Given]) -> Iterator[_Made]:
    """Results in order. Pillow and Typst both release the GIL; an error or Ctrl-C drops what is waiting."""
    pool = ThreadPoolExecutor(THREADS)
    started = pool.map(work, items)

    def results() -> Iterator[_Made]:
        try:
            yield from started
        finally:
            pool.shutdown(cancel_futures=True)

    return results()


class Artwork:
    def __init__(self, picture_source: PictureSource, dpi: int) -> None:
        self.picture_source = picture_source
        self.dpi = dpi
        self.found: dict[str, Prepared | PictureError] = {}
        """By face."""
        self._proxies: dict[str, Proxy | None] = {}
        self._asked: set[tuple[str, Frame]] = set()

    def gather(self, faces: Sequence[Face], windows: dict[str, list[float]], progress: Progress) -> None:
        wanted = {face.id: face for face in faces if face.picture and face.id not in self.found}
        # Each new thread keeps memory of its own, and a server draws a few cards in each of several already.
        mapped = map if len(wanted) <= _FEW else in_threads
        results = mapped(partial(self._prepare, windows=windows), wanted.values())
        for done, (name, result) in enumerate(zip(wanted, results, strict=True), start=1):
            self.found[name] = result
            progress(tr("Preparing pictures"), done, len(wanted))

    def prepare_again(self) -> None:
        """Whatever has gone from the cache comes back, under the name that it had."""
        for source, frame in self._asked.copy():
            proxy_for(prepare(self.picture_source, source, frame))

    def proxy(self, face: Face) -> Proxy | None:
        if face.id not in self._proxies and isinstance(found := self.found.get(face.id), Prepared):
            self._proxies[face.id] = proxy_for(found)
        return self._proxies.get(face.id)

    def facts(self, face: Face, *, by_proxy: bool = False) -> Facts | None:
        """None where there is no usable picture, so that the theme draws its own art."""
        found = self.found.get(face.id)
        if not isinstance(found, Prepared):
            return None
        file = (self.proxy(face) or found) if by_proxy else found
        path = f"/{file.path.parent.name}/{file.path.name}"
        return {"path": path, "whole": found.whole} | (_shape(found.path) if found.whole else {})

    def stamp(self, face: Face) -> str | None:
        try:
            return self.picture_source.stamp(face.picture.source) if face.picture else None
        except PictureError:
            return None

    def _prepare(self, face: Face, windows: dict[str, list[float]]) -> Prepared | PictureError:
        picture = face.picture
        assert picture is not None
        sides = windows[kind][2:] if (kind := face.facts["window"]) in windows else _LOGO_WINDOW
        sides = face.facts.get("picture_size", sides)
        width, height = (max(1, round(side / INCH * self.dpi)) for side in sides)
        frame = Frame(width, height, picture.focus, picture.zoom, picture.fit)
        try:
            found = prepare(self.picture_source, picture.source, frame)
            if face.facts.get("frame") and not 0.88 < _shape(found.path)["aspect"] * height / width < 1.14:
                # Stretching it this far would show.
                frame = Frame(width, height, (0.5, 0.5), fit="crop")
                found = prepare(self.picture_source, picture.source, frame)
        except PictureError as error:
            return error
        self._asked.add((picture.source, frame))
        return found


@lru_cache(maxsize=4096)
def _shape(path: Path) -> Facts:
    """Its proportions, whether it has a clear background, and whether it would vanish against white."""
    from PIL import Image, ImageStat

    with Image.open(path) as image:
        clear, pale = image.has_transparency_data, False
        if clear:
            small = image.resize((32, 32), Image.Resampling.NEAREST).convert("LA")
            tones = ImageStat.Stat(small.getchannel("L"), small.getchannel("A"))
            pale = tones.count[0] > 0 and tones.mean[0] > 225
        return {"aspect": image.width / image.height, "clear": clear, "pale": pale}
