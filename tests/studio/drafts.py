"""Drafts made from a few lines of CSV, with no server."""

import io

import msgspec
from PIL import Image

from cardwright.editing.compile import compile_draft
from cardwright.editing.edit import apply_all
from cardwright.editing.edits import AnyEdit
from cardwright.editing.importing import draft_from
from cardwright.reading import parse_settings, read_deck, read_grid

ZOO = """Our zoo,,,,
Animal,Top speed (km/h),Weight,Rarity,Photo
Cheetah,120,50 kg,Rare,spots.jpg
Rhino,55,heavy,Legendary,
Lion,80,190 kg,Common,
Giraffe,60,1.2 t,Uncommon,
Hippo,30,"1,500 kg",Common,
Zebra,65,350 kg,Common,
"""
SPEED, WEIGHT, RARITY = "c2", "c3", "c4"
HASH = "a" * 64


def read(table=ZOO, toml=""):
    settings, _ = parse_settings(toml)
    return read_deck(read_grid("zoo.csv", table.encode(), settings.table), settings), settings


def draft_of(table=ZOO, toml="", hashes=None):
    return draft_from(*read(table, toml), hashes or {})


def edit(kind, **fields):
    return {"type": kind, **fields}


def cell(row, column, text):
    return edit("set-cells", row=row, cells={column: text})


def edited(draft, *edits):
    return apply_all(msgspec.convert(edits, tuple[AnyEdit, ...]), draft)


def deck_of(draft, *edits):
    return compile_draft(edited(draft, *edits)).deck


def picture(left="teal", right=None, size=(900, 600)):
    """A PNG, in two halves if it has two colours."""
    image, file = Image.new("RGB", size, left), io.BytesIO()
    image.paste(right or left, (size[0] // 2, 0, *size))
    image.save(file, "PNG")
    return file.getvalue()
