"""The fonts for a deck: ours, then the deck's own, and the system's only when those fall short.

Leaving the system's out keeps a deck the same on every machine, and spares a slow search.
"""

import re
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path, PurePosixPath
from typing import TYPE_CHECKING

from cardwright.pictures import PictureError, PictureSource
from cardwright.pictures.store import store

if TYPE_CHECKING:
    import typst

BUNDLED_FONTS = Path(__file__).with_name("fonts")

SURELY_COVERED = re.compile("[\x00-\u017f\u2010-\u2027\u202f\u20ac\u2212]+")
"""Our fonts have these, so most decks need no font to be opened."""
_WIDTHS = {
    "extracondensed": 0.625, "condensed": 0.75, "semicondensed": 0.875,
    "semiexpanded": 1.125, "expanded": 1.25, "extraexpanded": 1.5,
}  # fmt: skip
_WIDTH = re.compile(r"(.+?) ((?:(?:semi|extra)[ -]?)?(?:condensed|expanded))", re.IGNORECASE)
_INVISIBLE = {"Cc", "Cf", "Zs", "Zl", "Zp"}
_VARIATION_SELECTORS = range(0xFE00, 0xFE10)


@dataclass(frozen=True, slots=True)
class Typefaces:
    fonts: "typst.Fonts"
    stamp: tuple[object, ...]
    """Changes when a different font could be chosen."""
    missing: frozenset[str]
    """Characters that no font has."""
    unknown: tuple[str, ...]
    """Families that the deck asks for and that were not found."""


def font_style(name: str) -> dict[str, str | float]:
    """Typst's family and width for a name such as "Barlow Condensed", which it knows only as "Barlow"."""
    found = _WIDTH.fullmatch(name.strip())
    if not found:
        return {"font": name.strip(), "stretch": 1}
    return {"font": found[1], "stretch": _WIDTHS[re.sub("[ -]", "", found[2]).lower()]}


def stored_fonts(sources: Iterable[str], stored: PictureSource) -> tuple[Path, ...]:
    """A stored deck's fonts as files, each in a folder of its own, since Typst takes fonts only from disk."""
    files = []
    for source in sources:
        with suppress(PictureError):
            group, ending = stored.stamp(source), PurePosixPath(source).suffix.lower()
            files.append(store.find(group, ending) or store.keep(group, ending, stored.read(source), ending))
    return tuple(files)


def choose_fonts(
    text: str, families: list[str], folder: Path | None, stored: tuple[Path, ...] = ()
) -> Typefaces:
    """Fonts that can set `text`. `folder` is the deck's, or None for one with `stored` fonts."""
    own = tuple(file.parent for file in stored)
    files: tuple[object, ...] = stored
    if folder and (folder / "fonts").is_dir():
        own = (folder / "fonts",)
        files = tuple(
            (path, path.stat().st_mtime_ns) for path in sorted(own[0].rglob("*.*")) if path.is_file()
        )
    missing = frozenset(filter(_needs_glyph, set(SURELY_COVERED.sub("", text))))
    for system in (False, True):
        fonts = _fonts(own, files, system)
        found = {family.casefold() for family in fonts.families()}
        unknown = tuple(family for family in families if family.casefold() not in found)
        missing = _not_in(fonts, missing)
        if not missing and not unknown:
            break
    return Typefaces(fonts, (files, system and len(found)), missing, unknown)


def font_families() -> list[str]:
    """The families that every deck may name."""
    return sorted(_fonts((), (), False).families())


def _needs_glyph(letter: str) -> bool:
    return unicodedata.category(letter) not in _INVISIBLE and ord(letter) not in _VARIATION_SELECTORS


@lru_cache(maxsize=8)
def _fonts(own: tuple[Path, ...], files: tuple[object, ...], system: bool) -> "typst.Fonts":
    """`files` is here for the cache alone, so that a font added while watching is seen."""
    import typst

    folders = [BUNDLED_FONTS, *own]
    return typst.Fonts(include_system_fonts=system, include_embedded_fonts=False, font_paths=folders)


@lru_cache(maxsize=64)
def _not_in(fonts: "typst.Fonts", letters: frozenset[str]) -> frozenset[str]:
    for font in fonts.fonts():
        if letters and font.path:
            covered = coverage(font.path, font.index)
            letters = frozenset(letter for letter in letters if ord(letter) not in covered)
    return letters


@lru_cache(maxsize=64)
def coverage(path: str, index: int = 0) -> frozenset[int]:
    """The code points that a font file has."""
    from fontTools.ttLib import TTFont, TTLibError

    try:
        with TTFont(path, fontNumber=index, lazy=True) as font:
            # Named by number, the glyphs need no table but the character map to be read.
            font.setGlyphOrder([str(number) for number in range(font["maxp"].numGlyphs)])
            last_resort = "lastresort" in Path(path).name.lower()  # macOS's font of placeholder boxes
            return frozenset(() if last_resort else font.getBestCmap() or ())
    except (OSError, TTLibError, KeyError):
        return frozenset()
