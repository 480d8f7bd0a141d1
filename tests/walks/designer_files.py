"""What a designer brings: a working spreadsheet, a frame, a back and icons."""

import io

import xlsxwriter
from PIL import Image, ImageDraw

NAVY, GOLD, CREAM, PEARL = (20, 52, 59), (201, 162, 74), (241, 228, 195), (230, 40, 220)
_HEADERS = ["Card Name", "Cost", "Type", "Rules Text", "Flavor", "ATK", "DEF", "Qty", "Designer notes"]
_CARDS = [
    ["Harbour Rat", 1, "Crew", "When played, gain 1 :pearl:.", "Here first.\nHere last.", 1, 1, 2, "ask Jo"],
    ["Captain Ødegård", 7, "Crew", "**Boarding.** Pay 2 {tide}: draw a card.<br>Discard one.", "", 6, 5, 1],
    ["Fog Bank ", 2, "Weather", "Ships can't attack until your next turn.", "", None, None, 1],
    ["Kraken", "X", "Beast", "Deal X damage to every Ship.", "Big & <mostly> wet.", 8, "*", 1, "nerf??"],
    ["Squall", 0, "Weather", "Deal 1 damage to each player. :lightening:", "", None, None, 1],
]  # fmt: skip


def workbook():
    with xlsxwriter.Workbook(file := io.BytesIO()) as book:
        sheet = book.add_worksheet()
        sheet.merge_range(0, 0, 0, 4, "Saltmarsh")
        for at, row in enumerate([_HEADERS, *_CARDS], 2):
            sheet.write_row(at, 0, row)
    return file.getvalue()


def frame():
    """A poker card with bleed: a name bar, a window, a type bar, a text panel and three badges."""
    image = Image.new("RGBA", (825, 1125), NAVY)
    pen = ImageDraw.Draw(image)
    pen.rounded_rectangle((190, 84, 740, 170), 20, CREAM, GOLD, 3)
    pen.rounded_rectangle((88, 190, 737, 600), 30, (0, 0, 0, 0), GOLD, 4)
    pen.rounded_rectangle((88, 616, 737, 672), 14, "#274f58", GOLD, 2)
    pen.rounded_rectangle((88, 688, 737, 945), 18, CREAM, GOLD, 3)
    for centre in ((129, 127), (125, 1000), (700, 1000)):
        pen.circle(centre, 48, "#7a1f24", GOLD, 4)
    return _saved(image)


def back():
    image = Image.new("RGB", (825, 1125), NAVY)
    ImageDraw.Draw(image).circle((412, 562), 200, GOLD)
    return _saved(image)


def icon(colour):
    image = Image.new("RGBA", (64, 64))
    ImageDraw.Draw(image).circle((32, 32), 30, colour)
    return _saved(image)


def _saved(image):
    image.save(file := io.BytesIO(), "PNG")
    return file.getvalue()
