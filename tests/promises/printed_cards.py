"""What a card shows on paper, in a form that can be kept.

`printed/VERSION.json` holds `printed_cards` of each deck in `stored/VERSION`, as that release drew it.
"""

import tempfile
from pathlib import Path

import pypdfium2
from PIL import Image

from cardwright.actions.print_deck import PrintChoices, print_deck


def printed_cards(opened):
    """By id. Of a card's copies, one."""
    different = {card.name: card.id for card in opened.deck.cards}
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "card.pdf")
        for card in different.values():
            print_deck(opened, file, PrintChoices(paper="a4", backs="none", only=(card,)))
            yield card, _shown(pypdfium2.PdfDocument(file.read_bytes())[0])


def _shown(page):
    text, objects = page.get_textpage(), list(page.get_objects())
    # The first shape is the card's ground, which has its set's colour.
    shapes = (each for each in objects if each.type == pypdfium2.raw.FPDF_PAGEOBJ_PATH)
    left, bottom, right, top = next(shapes).get_bounds()
    colour = (
        page.render().to_pil().getpixel((round(left + 13), round(page.get_height() - (top + bottom) / 2)))
    )
    pictures = [
        list(each.get_bitmap().to_pil().convert("RGB").resize((3, 3), Image.Resampling.BOX).tobytes())
        for each in objects
        if isinstance(each, pypdfium2.PdfImage)
    ]
    words = sorted(text.get_text_bounded(left + 9, bottom + 9, right - 9, top - 9).split())
    return {
        "size": [round(right - left), round(top - bottom)],
        "colour": colour[:3],
        "words": words,
        "pictures": pictures,
    }
