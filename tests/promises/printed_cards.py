"""What a card shows on paper, in a form that can be kept.

`printed/VERSION.json` holds `printed_cards` of the decks in `stored/VERSION`, as that release drew it.
"""

import tempfile
from contextlib import closing, contextmanager
from pathlib import Path

import pypdfium2
from PIL import Image

from cardwright.actions.decks import OpenDeck, open_deck
from cardwright.actions.print_deck import PrintChoices, print_deck
from cardwright.hosting.decks import StoredPictures
from cardwright.storage import Database, DeckStore, PictureStore

PRINTED = Path(__file__).with_name("printed")


@contextmanager
def opened_decks(expected):
    """Those of the sample in the working folder, by name."""
    with closing(Database.open(Path("data/cardwright.sqlite3"))) as database:
        store, found = DeckStore(database), {name: open_deck(Path(name)) for name in expected["folders"]}
        for number, deck in enumerate(expected["decks"], 1):
            content = store.read(deck["id"], store.find(deck["id"]).version)
            found[f"stored {number}"] = OpenDeck(
                content.deck, StoredPictures(PictureStore(database), content.pictures)
            )
        yield found


def printed_cards(opened):
    """By id. Of a card's copies, one. A side that a layout draws has a small picture of itself too."""
    deck = opened.deck
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "card.pdf")
        for card in {card.name: card for card in deck.cards}.values():
            has_back = deck.layout_of(card, "back")
            print_deck(
                opened,
                file,
                PrintChoices(paper="a4", backs="long-edge" if has_back else "none", only=(card.id,)),
            )
            pages = pypdfium2.PdfDocument(file.read_bytes())
            yield card.id, _shown(pages[0], deck.layout_of(card))
            if has_back:
                yield f"back of {card.id}", _shown(pages[1], has_back)


def _shown(page, layout):
    text, objects = page.get_textpage(), list(page.get_objects())
    # The first shape is the card's ground, which has its set's colour.
    shapes = (each for each in objects if each.type == pypdfium2.raw.FPDF_PAGEOBJ_PATH)
    left, bottom, right, top = next(shapes).get_bounds()
    image, height = page.render().to_pil(), page.get_height()
    colour = image.getpixel((round(left + 13), round(height - (top + bottom) / 2)))
    pictures = [
        list(each.get_bitmap().to_pil().convert("RGB").resize((3, 3), Image.Resampling.BOX).tobytes())
        for each in objects
        if isinstance(each, pypdfium2.PdfImage)
    ]
    if layout:
        card = image.crop((left, height - top, right, height - bottom)).convert("RGB")
        pictures.append(list(card.resize((9, 12), Image.Resampling.BOX).tobytes()))
    words = sorted(text.get_text_bounded(left + 9, bottom + 9, right - 9, top - 9).split())
    return {
        "size": [round(right - left), round(top - bottom)],
        "colour": colour[:3],
        "words": words,
        "pictures": pictures,
    }
