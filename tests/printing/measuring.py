"""Measuring finished files with PDFium, which had no part in making them."""

import tempfile
from pathlib import Path

import numpy as np
import pypdfium2

from cardwright.actions.print_deck import PrintChoices, print_deck

MM = 72 / 25.4
RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)


def printed(opened, **choices):
    """The PDF's bytes and the report. The paper is A4 unless chosen."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "deck.pdf")
        report = print_deck(opened, path, PrintChoices(**{"paper": "a4"} | choices))
        return path.read_bytes(), report


def pages(pdf):
    return list(pypdfium2.PdfDocument(pdf))


def page_size(page):
    return tuple(round(side / MM, 2) for side in page.get_size())


def raster(page, per_mm=2):
    return np.asarray(page.render(scale=per_mm / MM).to_pil().convert("RGB")).astype(np.int16)


def where(pixels, colour, within=60):
    red, green, blue = (np.abs(pixels[..., at] - part) < within for at, part in enumerate(colour))
    return red & green & blue


def extent(mask, per_mm):
    """Left, top, width and height of what is set, in millimetres."""
    rows, columns = np.flatnonzero(mask.any(axis=1)), np.flatnonzero(mask.any(axis=0))
    return tuple(n / per_mm for n in (columns[0], rows[0], np.ptp(columns) + 1, np.ptp(rows) + 1))


def text_of(page):
    return " ".join(page.get_textpage().get_text_range().split())


def letters(page):
    """Each letter, with its left, top, right and bottom in millimetres from the page's top left."""
    text, height = page.get_textpage(), page.get_height()
    for index in range(text.count_chars()):
        if (letter := text.get_text_range(index, 1)).strip():
            left, bottom, right, top = text.get_charbox(index)
            yield letter, (left / MM, (height - top) / MM, right / MM, (height - bottom) / MM)


def place_of(page, words):
    """The middle of the first of these words on the page, in millimetres."""
    found = list(letters(page))
    start = "".join(letter[0] for letter, _ in found).index(words.replace(" ", ""))
    left, top, right, bottom = found[start][1]
    return (left + right) / 2, (top + bottom) / 2
