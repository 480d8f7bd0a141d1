"""What a user's own theme is told and may use, found by printing with one that writes it on the cards."""

import re
import tempfile
from pathlib import Path

from PIL import Image
from pypdf import PdfReader

import cardwright
from tests.command import cardwright as run

_THEME = """
#import "../kit.typ"
#import "../kit.typ": *

#let paths(value, path) = if type(value) == dictionary {
  value.pairs().map(((key, inner)) => (path + "." + key, paths(inner, path + "." + key))).flatten()
} else if type(value) == array { value.map(inner => paths(inner, path)).flatten() } else { () }
#let say(lines) = for line in lines.dedup() { place(box(width: 1000mm, text(size: 6pt, "<" + line + ">"))) }

#let style = (font: "Outfit")
#let look = settings(colour: red, palette: (red,), title: style, text: style, strong: style)
#let window(kind) = live
#let front(card) = say(paths(card, "card") + ("card.window=" + card.window,))
#let back(face) = say(paths(deck, "deck") + paths(look, "look") + dictionary(kit).keys().map(n => "kit." + n))
#let notes-card(title) = ([], (fill: black, accent: black))
#let notes-area = live
"""
_TABLES = (
    "Name,Code,Span,Picture,Description\nOwl,1A,3,owl.png,Wise\nJay,1B,2,,\n",
    "Name,Kind,Suit,Amount,Effect\nOwl,character,hearts,,\nTwo,number,hearts,2,\nZap,special,,2,damage\n",
)


def told():
    for table in _TABLES:
        with tempfile.TemporaryDirectory() as scratch:
            folder = Path(scratch)
            (folder / "theme").mkdir()
            (folder / "theme/theme.typ").write_text(_THEME)
            (folder / "deck.toml").write_text('[look]\ntheme = "theme/theme.typ"')
            (folder / "cards.csv").write_text(table)
            Image.new("RGB", (60, 60), "teal").save(folder / "owl.png")
            printed = run("print", folder, "-o", folder / "deck.pdf")
            assert printed.returncode == 0, printed.stderr
            text = "".join(page.extract_text() for page in PdfReader(folder / "deck.pdf").pages)
        yield from (f"typst {name}" for name in re.findall("<(.*?)>", "".join(text.split())))


def kit_arguments():
    for file in (Path(cardwright.__file__).parent / "printing/typst/kit").glob("*.typ"):
        for name, given in re.findall(r"^#let ([\w-]+)\((.*?)\) =", file.read_text("utf-8"), re.M | re.S):
            while (flat := re.sub(r"\([^()]*\)", "", given)) != given:
                given = flat
            arguments = [each.strip() for each in given.split(",") if each.strip()]
            # A theme breaks if a function needs more than it did, as well as fewer.
            needed = sum(":" not in each and ".." not in each for each in arguments)
            yield f"typst kit.{name} takes {needed}"
            yield from (f"typst kit.{name} {each.partition(':')[0]}:" for each in arguments if ":" in each)
