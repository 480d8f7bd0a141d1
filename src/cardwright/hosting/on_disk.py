"""The decks that are served from disk: those named to `serve`, and the examples."""

import re
import unicodedata
from collections.abc import Container, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from cardwright.actions.decks import OpenDeck, open_deck
from cardwright.examples import FIRST_EXAMPLES, example_folders
from cardwright.messages import Fix, Problem, tr
from cardwright.pictures import PictureError
from cardwright.printing.theme import DEFAULT_THEME, is_own_theme
from cardwright.reading import SETTINGS_FILE
from cardwright.reading.picture_names import is_address
from cardwright.reading.text import unused


def open_named(names: Sequence[str], sheet: str | None) -> dict[str, OpenDeck]:
    """By id. An id comes from the file's name, so that links outlast a restart."""
    examples = example_folders()
    named: dict[str, OpenDeck] = {}
    for name in dict.fromkeys(names):
        opened = open_deck(name, sheet=sheet)
        # A later example gives way to a user's file of its name, whose links and games may be older.
        keeps_name = name not in named and opened.folder == examples.get(name)
        deck_id = name if keeps_name else _free_id(Path(name).resolve(), {*named, *FIRST_EXAMPLES})
        named[deck_id] = without_own_theme(opened)
    return named


def without_own_theme(opened: OpenDeck) -> OpenDeck:
    """A theme file is code, and could hold a thread for ever. The rest of the deck's look stays."""
    deck = opened.deck
    if not is_own_theme(deck.look.theme):
        return opened
    notice = Problem(
        "theme-file-not-run",
        tr(
            "A server runs no theme file, so {deck} is drawn as {theme} here.",
            deck=deck.title,
            theme=DEFAULT_THEME,
        ),
        Fix(terminal=tr("`cardwright print` uses {theme}.", theme=deck.look.theme)),
        file=SETTINGS_FILE,
    )
    plain = replace(deck, look=replace(deck.look, theme=DEFAULT_THEME))
    return replace(opened, deck=plain, problems=(notice, *opened.problems))


def picture_stamps(opened: OpenDeck) -> str:
    """Changes when a picture file does, so that browsers fetch the cards again. It downloads nothing."""
    stamps = []
    for source in opened.deck.pictures:
        with suppress(PictureError):
            stamps.append(source if is_address(source) else opened.picture_source.stamp(source))
    return "\n".join(stamps)


def _free_id(path: Path, taken: Container[str]) -> str:
    name = path.parent.name if path.name == SETTINGS_FILE else path.stem
    plain = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().lower()
    return unused("-".join(re.findall("[a-z0-9]+", plain))[:40] or "deck", taken, "-")
