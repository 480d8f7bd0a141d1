"""Finds a deck's layouts, and the pictures and fonts that they may use, all inside its folder."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path, PureWindowsPath

import msgspec

from cardwright.deck.layout import MOST_LAYOUTS, DeckPath, Layout, LayoutName
from cardwright.errors import CardwrightError, suggestion, unreadable_file
from cardwright.messages import Fix, Problem, shortened, tr
from cardwright.reading.encoding import decode
from cardwright.reading.layouts.parse import parse_layout
from cardwright.reading.limits import MEGABYTE, MOST_ZIP_MEMBERS, check_size
from cardwright.reading.picture_names import is_picture, written_source
from cardwright.reading.settings.model import settings_error
from cardwright.reading.text import unused

FONT_FOLDER = "fonts"
FONT_SUFFIXES = (".ttf", ".otf", ".ttc")


@dataclass(frozen=True, slots=True)
class Design:
    """A deck's layouts, and the files at hand for them, as paths from its folder."""

    layouts: tuple[Layout, ...] = ()
    pictures: tuple[str, ...] = ()
    fonts: tuple[str, ...] = ()
    problems: tuple[Problem, ...] = ()


def is_font(path: str) -> bool:
    return path.startswith(f"{FONT_FOLDER}/") and path.lower().endswith(FONT_SUFFIXES)


def load_design(folder: Path, files: Sequence[str]) -> Design:
    """`files` are the layouts that deck.toml lists."""
    found = (path.relative_to(folder).as_posix() for path in (folder / FONT_FOLDER).rglob("*.*"))
    fonts = tuple(sorted(path for path in found if is_font(path) and is_inside(folder, path)))
    layouts: list[Layout] = []
    problems: list[Problem] = []
    for file in map(written_source, files[:MOST_LAYOUTS]):
        try:
            name = unused(_name(file), {each.name for each in layouts}, "-")
            layout, mistakes = parse_layout(file, name, _text(folder, file))
        except CardwrightError as error:
            layout, mistakes = None, error.problems
        layouts += [layout] if layout else []
        problems += mistakes
    if not layouts:
        return Design(fonts=fonts, problems=tuple(problems))
    named = {each.file for layout in layouts for each in layout.pictures() if each.file}
    every = (path.relative_to(folder).as_posix() for path in islice(folder.rglob("*.*"), MOST_ZIP_MEMBERS))
    inside = sorted(path for path in named.union(filter(is_picture, every)) if is_inside(folder, path))
    return Design(tuple(layouts), tuple(inside), fonts, tuple(problems))


def _name(file: str) -> str:
    try:
        return msgspec.convert(PureWindowsPath(file).stem[:50], LayoutName)
    except msgspec.ValidationError:
        return "layout"


def is_inside(folder: Path, path: str) -> bool:
    """A link that leads out of the folder does not count."""
    try:
        file = folder / msgspec.convert(path, DeckPath)
    except msgspec.ValidationError:
        return False
    return os.path.isfile(file) and file.resolve().is_relative_to(folder.resolve())  # noqa: PTH113


def _text(folder: Path, file: str) -> str:
    if not is_inside(folder, file):
        message = tr('There is no layout "{name}" inside the deck.', name=shortened(file))
        there = sorted(f"layouts/{path.name}" for path in (folder / "layouts").glob("*.toml"))
        fix = suggestion(file, there) if there else Fix(tr("Put the file in the deck's layouts folder."))
        raise CardwrightError(settings_error(Problem("layout-not-found", message, fix), "look", "layouts"))
    try:
        check_size(file, (folder / file).stat().st_size, MEGABYTE, tr("Keep the cards' text in the table."))
        return decode(file, (folder / file).read_bytes()).text
    except OSError as error:
        raise unreadable_file(file, error) from error
