"""Rich text: any cell is drawn, by a theme and by a layout, and all but its marks stays text."""

import re
import tempfile
import unicodedata
import zlib
from collections import Counter
from collections.abc import Iterator
from contextlib import nullcontext
from pathlib import Path
from random import Random

from fuzz.campaign import Target, run
from fuzz.commands import printed_text, succeeds
from fuzz.mutations import changed_words
from fuzz.samples import add_photographs

_SEEDS = (
    "**Sly.** Pay :coin: to *run*, or {gem} to ***hide***.|- one\\n- two [shield]<br>3. three",
    '#panic("x") $a_b$ <c> @d `e` // f|\\*2\\* 2*3 * 4 \\:coin: [no icon]%n= "g" -- ~h /* i */',
)
_WORDS = (
    "*", "**", "***", "****", "\\", "\\n", "%n", "<br>", "\n", "\n\n", "\n- ", "\n1. ", "\n2-3 - ", ":", "{",
    "}", "[", "]", ":coin:", "{Gold Coin}", "[star]", ":none:", "{Rules}", "{{", "#", "$", "_", "`", "@", '"',
    "#[", "\\u{41}", "#read(\"deck.toml\")", "https://a.invalid", "\u00ad", "\u00a0", "\u202e", "ب", "👩‍👧",
)  # fmt: skip
_MARKS = re.compile(r"\\n|%n|<(?:br|BR) ?/?>")
_SURELY_FITS = 120
_LAYOUT = """\
when = { column = "Name", is = ["A", "B"] }
front = [{ kind = "text", box = [4, 4, 55, 80], text = "{Rules}", size = 7 }]
"""


def seeds() -> Iterator[bytes]:
    """Two cells, with a bar between them."""
    return (each.encode() for each in _SEEDS)


def mutate(data: bytes, chance: Random) -> bytes:
    return changed_words(data, chance, _WORDS)


def attempt(data: bytes) -> bool:
    from cardwright import load_deck
    from cardwright.deck.rich_text import plain_text
    from cardwright.printing.theme import bundled_themes
    from cardwright.reading.writing import csv_bytes
    from tests.layouts.designs import deck_with

    text, themes = data.decode(errors="replace"), sorted(bundled_themes())
    assert _letters(plain_text(text)) == _letters(_MARKS.sub("", text))
    rows = [["Name", "Rules"], *zip(("A", "B", "Fox", "D"), text.partition("|")[::2] * 2, strict=True)]
    with tempfile.TemporaryDirectory() as scratch:
        deck = deck_with(
            Path(scratch, "deck"), _LAYOUT, settings='columns = { Name = "name", Rules = "rules" }'
        )
        with (deck / "deck.toml").open("a") as settings:
            settings.write(f'theme = "{themes[zlib.crc32(data) % len(themes)]}"')
        add_photographs(deck)
        (deck / "cards.csv").write_bytes(csv_bytes(rows))
        if not succeeds("show", deck):
            return False
        shown = Counter(printed_text(deck))
        cells = [cell for card in load_deck(deck).cards for cell in card.fields.values()]
    lost = sum(map(_must_be_shown, cells), Counter()) - shown
    assert not lost, f"Not on the cards: {lost}"
    return True


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text))


def _must_be_shown(cell: str) -> Counter[str]:
    """Its ASCII. A PDF's reader drops a hyphen that ends a line, and mirrors a bracket beside Arabic."""
    from cardwright.deck.rich_text import parse_text

    lines = parse_text(unicodedata.normalize("NFC", cell))
    if len(cell) > _SURELY_FITS or len(lines) > 4:
        return Counter()
    text = "".join(span.text for line in lines for span in line.spans if not span.icon)
    return Counter(re.findall(r"[!-,.-~]", text if cell.isascii() else re.sub(r"[][(){}<>]", "", text)))


TARGET = Target("rich_text", seeds, mutate, lambda: nullcontext(attempt))

if __name__ == "__main__":
    run(TARGET)
