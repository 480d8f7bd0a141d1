"""Draw docs/images/starters.webp, the picture of every starter layout. Run it after changing one."""

import io
import tempfile
from pathlib import Path

from PIL import Image

from cardwright.actions.copy_layout import copy_layout
from cardwright.actions.decks import open_deck
from cardwright.actions.faces import card_image
from cardwright.editing.starter_layouts import STARTERS

PICTURE = Path(__file__).resolve().parents[1] / "docs/images/starters.webp"
TABLE = """Name,Type,Cost,Attack,Defence,Rules,Flavour
Dragon,Fire,6,7,4,**Flying.** Deal 1 damage to each other creature.,It sleeps where the mountain is warm.
Tornado,Air,3,4,1,Return a creature to its owner's hand.,Hold on to your hat.
Octopus,Water,5,3,8,It can block any number of creatures.,One arm for each of you.
Wolf,Forest,2,3,2,Other wolves get +1 Attack.,Never only one.
Dare,Light,0,0,0,Tell a story in which every word begins with the same letter.,
Volcano,Earth,7,9,9,Destroy every card on the table.,It has been patient.
"""
SHORT, LONG, GAP = 252, 352, 14


def main() -> None:
    sheet, left = Image.new("RGB", (len(STARTERS) * (LONG + GAP), 2 * LONG + GAP), "white"), 0
    for number, name in enumerate(STARTERS):
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "cards.csv").write_text(TABLE, encoding="utf-8")
            Path(folder, "deck.toml").write_text('title = "Wild Things"\n', encoding="utf-8")
            _, size = copy_layout(name, Path(folder))
            opened, width = open_deck(folder), LONG if size.width > size.height else SHORT
            cards = opened.deck.cards
            for row, card in enumerate((cards[number % len(cards)].id, None)):
                face = Image.open(io.BytesIO(card_image(opened, card, width=width)))
                sheet.paste(face, (left, row * (LONG + GAP) + (LONG - face.height) // 2))
        left += width + GAP
    sheet.crop((0, 0, left - GAP, sheet.height)).save(PICTURE, quality=85)


if __name__ == "__main__":
    main()
