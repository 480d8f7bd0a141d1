"""Rich text for themes, and the icons that it names."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import asdict

from cardwright.deck import MOST_FIELD_LENGTH, Deck
from cardwright.deck.rich_text import parse_text
from cardwright.icons import bundled_icon
from cardwright.pictures import Frame, PictureError, PictureSource, prepare, prepared_folder
from cardwright.printing.pages import Facts

_ICON_FRAME = Frame(256, 256, fit="whole")
_BLANKS = re.compile("[\\s\x00-\x1f\x7f-\x9f\ud800-\udfff]+", re.ASCII)
_UNPRINTABLE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\ud800-\udfff]+")


def tidy(text: str) -> str:
    """On one line, without control characters, and with accents joined to their letters."""
    return unicodedata.normalize("NFC", _BLANKS.sub(" ", text[:MOST_FIELD_LENGTH]).strip())


def text_length(text: str) -> int:
    """The room that it takes, in Latin letters. Chinese, Japanese and Korean ones are wider and taller."""
    text = tidy(text)
    wide = 0 if text.isascii() else sum(unicodedata.east_asian_width(letter) in "WF" for letter in text)
    return len(text) + 2 * wide


def rich_lines(text: str) -> list[Facts]:
    """What the kit's `write-rich` draws."""
    text = unicodedata.normalize("NFC", _UNPRINTABLE.sub(" ", text[:MOST_FIELD_LENGTH]))
    return [asdict(line) for line in parse_text(text)]


def literal_lines(text: str) -> list[Facts]:
    """As `rich_lines`, for one line in which no mark has a meaning."""
    return (
        [{"spans": [{"text": text, "bold": False, "italic": False, "icon": ""}], "marker": ""}]
        if text
        else []
    )


def find_icon(name: str, deck: Deck, pictures: PictureSource) -> Facts | None:
    """What the kit's `named-icon` draws, or None if nothing has the name. Raises for an unusable file."""
    source = icon_source(name, deck)
    if name not in deck.icons or source not in deck.pictures:
        bundled = bundled_icon(source)
        return asdict(bundled) if bundled else None
    path = prepare(pictures, source, _ICON_FRAME).path
    return {"path": "/" + path.relative_to(prepared_folder()).as_posix()}


def is_bundled(name: str, deck: Deck) -> bool:
    return bundled_icon(icon_source(name, deck)) is not None


def icon_source(name: str, deck: Deck) -> str:
    source = deck.icons.get(name, name)
    return deck.icons.get(source, source)


def gather_icons(
    names: Iterable[str], deck: Deck, pictures: PictureSource
) -> tuple[dict[str, Facts], list[PictureError]]:
    """Those that there are, by name, and what is wrong with any that cannot be used."""
    found, errors = {}, []
    for name in sorted(names):
        try:
            if icon := find_icon(name, deck, pictures):
                found[name] = icon
        except PictureError as error:
            errors.append(error)
    return found, errors
