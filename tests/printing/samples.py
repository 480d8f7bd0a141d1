"""Decks made for printing."""

from dataclasses import replace
from pathlib import Path

from PIL import Image

from cardwright.actions.decks import OpenDeck
from cardwright.deck import BattleRole, Card, Deck, Look, Stat
from cardwright.pictures import FolderPictures

LABELS = ["Height", "Weight", "Top speed", "Lifespan", "Ferocity", "Wits", "Rarity", "Range", "Found", "Eggs"]
NAMES = ["Otter", "Heron", "Badger", "Stoat", "Pike", "Wren", "Adder", "Hare", "Newt", "Rook", "Vole", "Owl"]

# Paints the card red (a back blue), its bleed green, and a black bar along its top.
PROBE = """
#import "../kit.typ": *
#let style = (font: "Outfit")
#let look = settings(colour: "#000000", palette: ("#000000",), title: style, text: style, strong: style)
#let window(kind) = trim
#let painted(colour) = {
  at(sheet, fill: rgb("#00ff00"))
  at(trim, fill: rgb(colour))
  at(inset((..trim, h: 14mm), all: 4mm), fill: black)
}
#let front(card) = painted("#ff0000")
#let back(face) = painted("#0000ff")
#let notes-area = live
#let notes-card(title) = (painted("#ff0000"), (fill: black, accent: black))
"""


def animals(count=4, stats=3, names=NAMES, *, sets=4, description="", **more):
    """The first card is the top card, the second an admin's, and the second stat's lowest wins."""
    columns = tuple(
        Stat(f"s{n}", label, wins="low" if n == 1 else "high", suffix="km/h" if n == 2 else "")
        for n, label in enumerate(LABELS[:stats])
    )
    cards = tuple(
        Card(
            id=f"c{n}",
            name=names[n % len(names)],
            values={stat.key: 1000 * (place + 1) + n for place, stat in enumerate(columns)},
            code=f"{n // sets + 1}{'ABCDEFGH'[n % sets]}" if sets else None,
            set_key=str(n // sets + 1) if sets else None,
            place=n % sets + 1 if sets else None,
            top=n == 0,
            tags=("admin",) if n == 1 else (),
            description=description,
            row=n + 2,
        )
        for n in range(count)
    )
    return Deck("Riverbank", columns, cards, **more)


def brawl():
    cards = (
        Card(
            "duke",
            "Duke of Custard",
            battle=BattleRole("character", "hearts"),
            description="Fond of pudding.",
        ),
        Card("thump", "Pillow Thump", battle=BattleRole("number", "fire", 7)),
        Card("gas", "Sleepy Gas", battle=BattleRole("special", None, 3, "stun"), description="Zzz."),
    )
    return Deck("Brawl", (), cards, rules={"battle": {"hit_points": 14}})


def opened(deck, folder=None, **look):
    return OpenDeck(replace(deck, look=Look(**look)), FolderPictures(folder or Path()), folder=folder)


def with_card(deck, index=0, **changes):
    cards = list(deck.cards)
    cards[index] = replace(cards[index], **changes)
    return replace(deck, cards=tuple(cards))


def own_theme(deck, folder, source=PROBE):
    (folder / "own.typ").write_text(source, encoding="utf-8")
    return opened(deck, folder, theme="own.typ")


def deck_folder(folder, rows=("Otter,70,9", "Heron,90,2", "Badger,30,12")):
    folder.mkdir(exist_ok=True)
    (folder / "cards.csv").write_text("\n".join(["Name,Height,Weight", *rows]), encoding="utf-8")
    return folder


def save_picture(path, colour="#3060c0", size=(900, 700)):
    Image.new("RGB", size, colour).save(path)
    return path.name
