"""Draw docs/images/own-design.webp: a frame, and the cards that `cardwright frame` makes of it."""

import io
import shutil
import tempfile
from pathlib import Path

from PIL import Image, ImageDraw

from cardwright.actions.decks import open_deck
from cardwright.actions.faces import card_image
from cardwright.actions.frame import add_frame
from cardwright.examples import example_folders
from cardwright.pictures import reencode

PICTURE = Path(__file__).resolve().parents[1] / "docs/images/own-design.webp"
WIDTH, HEIGHT, GAP, ARROW = 300, 420, 18, 70
GROUND = "#d9dce1"
TABLE = """Name,Picture,Cost,Type,Rules,Attack,Health
Gorilla,gorilla.svg,5,Guardian,**Guard.** Other animals cannot be attacked while it is in play.,6,7
Bat,bat.svg,1,Scout,**Flying.** Look at the top card of your deck. You may discard it.,1,1
Giraffe,giraffe.svg,3,Lookout,When it enters play gain 2 :coin: and draw a card.,2,5
"""
_LEAVES = "".join(
    f'<use href="#leaf" fill="{("#3f8f4a", "#6fb554", "#2b6e3f")[at % 3]}" '
    f'transform="translate({x} {at * 37}) rotate({(at * 67) % 140 - 70})"/>'
    for x in (14, 621)
    for at in range(26)
)
FRAME = f"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 635 889">
<defs><path id="leaf" d="M0 0C-34-22-26-66 0-88C26-66 34-22 0 0z" stroke="#12351f" stroke-width="3"/></defs>
<rect width="635" height="889" fill="#17452b"/>{_LEAVES}
<g stroke="#c9973b" stroke-width="8">
<path fill="white" d="M66 500V250Q66 150 190 150H445Q569 150 569 250V500z"/>
<rect x="146" y="40" width="440" height="92" rx="46" fill="#f8ecca"/>
<circle cx="88" cy="88" r="48" fill="#7a2e12"/>
<rect x="56" y="566" width="523" height="280" rx="22" fill="#f8ecca"/>
<rect x="110" y="488" width="415" height="64" rx="32" fill="#4a2a12"/>
</g></svg>"""


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        shutil.copytree(example_folders()["animals"] / "pictures", folder / "pictures")
        for file, text in (("cards.csv", TABLE), ("deck.toml", ""), ("frame.svg", FRAME)):
            (folder / file).write_text(text, encoding="utf-8")
        add_frame(folder / "frame.svg", folder)
        opened = open_deck(folder)
        cards = [card_image(opened, card.id, width=2 * WIDTH) for card in opened.deck.cards]
    sheet = Image.new("RGB", (4 * (WIDTH + GAP) + GAP + ARROW, HEIGHT + 2 * GAP), GROUND)
    rounded = Image.new("L", (WIDTH * 4, HEIGHT * 4))
    ImageDraw.Draw(rounded).rounded_rectangle((0, 0, *rounded.size), radius=56, fill=255)
    for at, data in enumerate([reencode(FRAME.encode()).data, *cards]):
        face = Image.open(io.BytesIO(data)).resize((WIDTH, HEIGHT), Image.Resampling.LANCZOS)
        sheet.paste(face, (GAP + at * (WIDTH + GAP) + ARROW * bool(at), GAP), rounded.reduce(4))
    arrow = Image.new("L", (ARROW * 4, ARROW * 4))
    corners = [(40, 110), (140, 110), (140, 50), (250, 140), (140, 230), (140, 170), (40, 170)]
    ImageDraw.Draw(arrow).polygon(corners, 255)
    sheet.paste("#4a5866", (WIDTH + GAP * 3 // 2, GAP + (HEIGHT - ARROW) // 2), arrow.reduce(4))
    sheet.save(PICTURE, quality=88)


if __name__ == "__main__":
    main()
