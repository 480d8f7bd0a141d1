"""Write a deck that is in memory as a deck folder."""

import re
import shutil
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path, PurePosixPath

from cardwright.actions.decks import OpenDeck
from cardwright.deck import Deck
from cardwright.messages import Problem, untranslated
from cardwright.pictures import CleanPicture, PictureError, reencode
from cardwright.printing.theme import is_own_theme, own_theme_parts
from cardwright.reading.picture_names import PICTURE_FOLDER, is_address
from cardwright.reading.text import fold, unused
from cardwright.reading.writing import live_table, write_folder

_SVG = re.compile(rb"\s*(?:<\?xml[^>]*>\s*)?<svg\b")
_NOT_SHAPES = re.compile(
    rb"""(?i)<!|[<:](?:image|feImage|metadata|desc|script|foreignObject)|data:|href\s*=\s*["'][^#]"""
)
_CARRIED = {"fonts": (".ttf", ".otf", ".ttc", ".txt", ".md"), "licences": (".txt", ".md", "")}


def write_deck(opened: OpenDeck, folder: Path) -> list[Problem]:
    """Fill an empty folder, such as a draft. Returns a warning for each picture that is unusable."""
    moved, problems = _write_pictures(opened, folder)
    write_folder(folder, *live_table(_with_sources(opened.deck, moved), opened.formulas))
    for path, within in _carried_files(opened):
        (folder / within).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, folder / within)
    return problems


def _write_pictures(opened: OpenDeck, folder: Path) -> tuple[dict[str, str], list[Problem]]:
    """They are re-encoded, so that where a photo was taken is not passed on."""
    owners = {source: card.id for source, card in opened.deck.pictures.items() if card}
    sources = sorted(source for source in opened.deck.pictures if not is_address(source))

    def clean(source: str) -> CleanPicture | PictureError:
        try:
            data = opened.picture_source.read(source)
            return CleanPicture(data, ".svg") if _only_shapes(data) else reencode(data, source)
        except PictureError as error:
            return error

    (folder / PICTURE_FOLDER).mkdir(exist_ok=True)
    moved, stems, problems = {}, set[str](), []
    with ThreadPoolExecutor(2) as pool:
        for source, picture in zip(sources, pool.map(clean, sources), strict=True):
            if isinstance(picture, PictureError):
                problems.append(untranslated(str(picture), card=owners.get(source)))
                continue
            own = "" if "#" in source else fold(PurePosixPath(source).stem)[:60].replace(" ", "-")
            stems.add(stem := unused(own or owners.get(source, "logo"), stems, "-"))
            moved[source] = f"{PICTURE_FOLDER}/{stem}{picture.suffix}"
            (folder / moved[source]).write_bytes(picture.data)
    return moved, problems


def _only_shapes(data: bytes) -> bool:
    """An SVG with no photo, note or link in it has no location to give away, and stays sharp as it is."""
    return _SVG.match(data) is not None and _NOT_SHAPES.search(data) is None


def _with_sources(deck: Deck, moved: dict[str, str]) -> Deck:
    cards = tuple(
        replace(card, picture=replace(card.picture, source=moved[card.picture.source]))
        if card.picture and card.picture.source in moved
        else card
        for card in deck.cards
    )
    return replace(deck, cards=cards, look=replace(deck.look, logo=moved.get(deck.look.logo, deck.look.logo)))


def _carried_files(opened: OpenDeck) -> Iterator[tuple[Path, Path]]:
    """The deck's own fonts, licences and theme."""
    if opened.folder is None:
        return
    home = opened.folder.resolve()
    found = [
        path
        for name, kinds in _CARRIED.items()
        for path in (home / name).rglob("*")
        if path.suffix.lower() in kinds
    ]
    if is_own_theme(opened.deck.look.theme):
        found += own_theme_parts(opened.deck.look.theme, home)
    for path in map(Path.resolve, found):
        if path.is_file() and path.is_relative_to(home):
            yield path, path.relative_to(home)
