"""Running Typst on a theme and its data.

The data goes as files, since any change of `sys.inputs` would void Typst's cache. A compiler cannot be
shared between threads, but all of them share that cache.
"""

import json
import os
import re
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Any

import typst

from cardwright.errors import CardwrightError
from cardwright.messages import Problem, joined, tr
from cardwright.pictures.store import store
from cardwright.printing.pages import Facts
from cardwright.printing.theme import Theme, is_own_theme

_MOST_PICTURES = 24
"""A compiler holds on to every file that it has read, so it is dropped after this many."""
_NOTHING: Any = {"main.typ": b""}
_AS_PDF: dict[str, Any] = {"format": "pdf", "timestamp": 0, "pdf_tags": False, "pdf_standards": "1.4"}


@dataclass(frozen=True, slots=True)
class TypstJob:
    theme: Theme
    fonts: typst.Fonts
    deck_json: str
    job_json: str
    pictures: frozenset[str] = frozenset()
    """Paths from the folder of prepared pictures."""

    def pdf(self) -> bytes:
        if is_own_theme(self.theme.name):
            with self._own_compiler() as compiler:
                made = compiler.compile(**_AS_PDF)
        else:
            with self._kept_compiler() as compiler:
                made = compiler.compile(self._beside_bundled_theme(), **_AS_PDF)
        assert isinstance(made, bytes)
        return made

    def facts(self) -> list[Facts]:
        """All that the theme reports. Only a new compiler can be given data for a query."""
        if is_own_theme(self.theme.name):
            with self._own_compiler() as compiler:
                return _facts(compiler)
        return _facts(typst.Compiler(self._beside_bundled_theme(), root=store.folder, font_paths=self.fonts))

    def _data(self, folder: str = "") -> dict[str, bytes]:
        # Typst parses whatever it is handed as source, and a comment is quickest. The kit cuts the mark off.
        data = {"deck.json": self.deck_json, "job.json": self.job_json}
        return {folder + name: b"//" + text.encode() for name, text in data.items()}

    def _beside_bundled_theme(self) -> Any:
        """The theme is read from disk, where a compiler parses only what is imported, and only once."""
        folder = f"theme-{self.theme.digest[:16]}/"
        root = os.fspath(store.folder / folder)
        for name, content in self.theme.files.items():
            try:
                os.utime(f"{root}/{name}")  # Trimming the cache spares what was used lately.
            except OSError:
                store.write(Path(root, name), content)
        return {"main.typ": f'#include "{folder}main.typ"'.encode()} | self._data(folder)

    @contextmanager
    def _kept_compiler(self) -> Iterator[typst.Compiler]:
        idle = _idle_compilers(self.fonts, store.folder)
        try:
            kept = idle.pop()
        except IndexError:
            kept = _Kept(typst.Compiler(_NOTHING, root=store.folder, font_paths=self.fonts))
        yield kept.compiler
        kept.pictures |= self.pictures
        if len(kept.pictures) <= _MOST_PICTURES:
            idle.append(kept)

    @contextmanager
    def _own_compiler(self) -> Iterator[typst.Compiler]:
        """For a designer's theme, whose mistakes are theirs to fix."""
        files: Any = self.theme.sources | self._data()
        with self._own_root() as root:
            try:
                yield typst.Compiler(files, root=root, font_paths=self.fonts)
            except RuntimeError as error:
                detail = _diagnosis(typst.Compiler(files, root=root, font_paths=self.fonts), self.theme)
                message = tr("The theme {theme} has a mistake. Typst says:", theme=self.theme.name)
                problem = Problem("theme-mistake", joined([message, detail or str(error)], "\n"))
                raise CardwrightError(problem) from error

    @contextmanager
    def _own_root(self) -> Iterator[Path]:
        """The one folder that Typst may read. It must hold the cards' pictures and the theme's own."""
        if not (assets := self.theme.assets):
            yield store.folder
            return
        cards = {path.lstrip("/"): (store.folder / path.lstrip("/")).read_bytes() for path in self.pictures}
        with tempfile.TemporaryDirectory(prefix="cardwright-") as folder:
            for name, data in (assets | cards).items():
                file = Path(folder, name)
                file.parent.mkdir(parents=True, exist_ok=True)
                file.write_bytes(data)
            yield Path(folder)


@dataclass(slots=True)
class _Kept:
    compiler: typst.Compiler
    pictures: set[str] = field(default_factory=set)


@lru_cache(maxsize=2)
def _idle_compilers(fonts: typst.Fonts, root: Path) -> list[_Kept]:
    return []


def age_typst_cache() -> None:
    """Typst drops what ten compilations have not used, but does not count a query as one."""
    typst.Compiler(_NOTHING, font_paths=typst.Fonts(False, False)).compile(format="svg")


def _facts(compiler: typst.Compiler) -> list[Facts]:
    facts: list[Facts] = json.loads(compiler.query("<fact>", field="value"))
    return facts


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
