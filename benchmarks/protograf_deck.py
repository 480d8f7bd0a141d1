"""The photo deck laid out by protograf. Run by its own interpreter, in the deck's folder: pdf|png OUT."""

import csv
import sys
from pathlib import Path

import protograf as pg

# Popped, because protograf parses what is left.
out, kind = Path(sys.argv.pop()), sys.argv.pop()
out.mkdir(parents=True, exist_ok=True)
with Path("cards.csv").open(newline="") as file:
    header, *rows = csv.reader(file)
for row in rows:
    row[1] = str(Path(row[1]).resolve())  # protograf skips a picture that it cannot find
stats = header[3:]
keys = ["name", "picture", "about", *(f"s{i}" for i in range(len(stats)))]

pg.Create(filename="deck.pdf", paper="A4", margin_left=0.25, margin_right=0.25, margin_top=4, margin_bottom=4)
pg.Data(data_list=[keys, *rows])
pg.Deck(width=6.8, height=10.6, fill="#14467a", stroke=None, grid_marks=True, grid_marks_length=0.2)
heading = {"font_size": 16, "stroke": "white", "align": "centre", "css": "white-space:nowrap"}
frame = Path("pictures/frame.png").resolve()
parts = [
    pg.image(pg.T("{{picture}}"), x=0.7, y=1.5, width=5.4, height=4.05),
    pg.image(str(frame), x=0, y=0, width=6.8, height=10.6)
    if frame.exists()
    else pg.rectangle(x=0.7, y=5.7, width=5.4, height=4.3, rounding=0.25, fill="white", stroke=None),
    pg.text(text=pg.T("<b>{{name}}</b>"), html=True, x=0.7, y=0.6, width=5.4, height=0.8, **heading),
    pg.text(
        text=pg.T("{{about}}"), wrap=True, x=0.9, y=8.75, width=5, height=1.2, font_size=5.5, align="left"
    ),
]
for i, label in enumerate(stats):
    y = 6.07 + 0.36 * i
    parts += [
        pg.text(text=label, x=0.9, y=y, font_size=7, align="left"),
        pg.text(text=pg.T("{{s" + str(i) + "}}"), x=5.9, y=y, font_size=7, align="right"),
        pg.line(x=0.9, y=y + 0.09, length=5, stroke_width=0.3),
    ]
pg.Card("*", *parts)
pg.Save(directory=str(out), cards=kind == "png", dpi=300)
