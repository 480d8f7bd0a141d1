"""The colours of sets and suits, in the terminal."""

import re

from rich.text import Text

from cardwright.deck import Deck

_COLOURS = ("#1f55a5", "#b8332f", "#1d7f4e", "#b8620c", "#7a3b96", "#0c7c8c")


def set_colour(deck: Deck, index: int) -> str:
    """The deck's own colour for a set or suit, where it gives one."""
    own = [colour for colour in deck.look.set_colours if re.fullmatch("#[0-9a-fA-F]{6}", colour)]
    colours = own or _COLOURS
    return colours[index % len(colours)]


def badge(text: str, colour: str) -> Text:
    # As a background, since a printer's dark colours cannot be read as letters on a dark terminal.
    red, green, blue = bytes.fromhex(colour[1:])
    ink = "black" if 0.3 * red + 0.59 * green + 0.11 * blue > 150 else "bright_white"
    return Text.assemble((f" {text} ", f"bold {ink} on {colour}"))
