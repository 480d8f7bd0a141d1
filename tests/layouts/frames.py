"""Frames of quite different kinds. Boxes are left, top, width and height in millimetres from the cut."""

import io
import random

from PIL import Image, ImageChops, ImageDraw

SCALE = 12
CLEAR = (0, 0, 0, 0)


class Painter:
    def __init__(self, colour, size=(63.5, 88.9), bleed=0):
        self.bleed, self.chance = bleed, random.Random(1)
        self.image = Image.new("RGBA", [round((side + 2 * bleed) * SCALE) for side in size], colour)
        self.draw = ImageDraw.Draw(self.image)

    def corners(self, box):
        x, y, width, height = box
        return [round((each + self.bleed) * SCALE) for each in (x, y, x + width, y + height)]

    def panel(self, box, fill, line=None, radius=1.5):
        self.draw.rounded_rectangle(self.corners(box), radius * SCALE, fill, line, 5)

    def disc(self, box, fill, line=None):
        self.draw.ellipse(self.corners(box), fill, line, 7)

    def scrolls(self, colour):
        for _ in range(1500):
            x, y = (self.chance.randrange(-20, side) for side in self.image.size)
            side, start = self.chance.randrange(20, 60), self.chance.randrange(360)
            self.draw.arc((x, y, x + side, y + side), start, start + 250, colour, 3)

    def grain(self, box, depth):
        left, top, right, bottom = corners = self.corners(box)
        patch = self.image.crop(corners).convert("RGB")
        for side in (1, 5, 24):
            size = (right - left) // side, (bottom - top) // side
            noise = Image.frombytes("L", size, self.chance.randbytes(size[0] * size[1]))
            noise = noise.point(lambda level: level * depth // 255).resize(
                patch.size, Image.Resampling.BICUBIC
            )
            patch = ImageChops.subtract(patch, noise.convert("RGB"))
        self.image.paste(patch, corners)

    def chequer(self, box, square=16):
        left, top, right, bottom = self.corners(box)
        for y in range(top, bottom, square):
            for x in range(left, right, square):
                fill = "#cccccc" if ((x - left) // square + (y - top) // square) % 2 else "white"
                self.draw.rectangle((x, y, min(x + square, right), min(y + square, bottom)), fill)

    def saved(self, kind="PNG"):
        file = io.BytesIO()
        (self.image if kind == "PNG" else self.image.convert("RGB")).save(file, kind)
        return file.getvalue()


def ornate():
    frame = Painter("#6b1220", bleed=3.175)
    frame.scrolls("#d9a441")
    frame.panel((5, 4.5, 43, 8), "#f6e7c1", "#3a2408")
    frame.disc((49.5, 4, 9.5, 9.5), "#f6e7c1", "#3a2408")
    frame.panel((6, 15, 51.5, 33), CLEAR, "#d9a441", radius=5)
    frame.panel((5, 51, 53.5, 33), "#f6e7c1", "#3a2408")
    return frame.saved()


def dark():
    frame = Painter("#0d0e14")
    frame.panel((4, 4, 55.5, 38), CLEAR)
    frame.panel((4, 44, 55.5, 8), "#1c1f2b")
    frame.panel((4, 54, 55.5, 31), "#1a1c26")
    return frame.saved()


def round_window():
    frame = Painter("#1f7a70")
    frame.scrolls("#2fa596")
    frame.disc((12, 4, 39.5, 39.5), "white", "#f2c02e")
    frame.panel((8, 45.5, 47.5, 8), "#f2c02e", radius=4)
    frame.panel((5, 56, 53.5, 28), "#12403b")
    return frame.saved("JPEG")


def textured():
    frame = Painter("#7a5230")
    frame.grain((0, 0, 63.5, 88.9), 45)
    for box in ((5, 4, 53.5, 9), (5, 52, 53.5, 32)):
        frame.panel(box, "#fff0cc", radius=0)
        frame.grain(box, 22)
    frame.chequer((5, 15, 53.5, 35))
    return frame.saved("JPEG")


def no_window():
    frame = Painter("#27408b")
    frame.scrolls("#8fa8ee")
    frame.panel((6, 6, 51.5, 77), "#fffdf5", "#e2b23c", radius=3)
    return frame.saved("JPEG")


def landscape():
    return b"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 88.9 63.5">
      <path fill="#c2410c" fill-rule="evenodd" d="M0 0h88.9v63.5H0zM4 4h36v55.5H4z"/>
      <rect x="43" y="4" width="42" height="10" rx="2" fill="#431407"/>
      <rect x="43" y="16" width="42" height="43.5" rx="2" fill="#ffedd5"/></svg>"""


def stat_rows():
    frame = Painter("#d21f3c", size=(62, 100))
    frame.panel((4, 4, 54, 9), "#ffd400")
    frame.panel((4, 15, 54, 42), "#00ff00", radius=0)
    for row in range(4):
        frame.panel((4, 60 + 9 * row, 54, 7.5), "white" if row % 2 else "#14213d", radius=2)
    return frame.saved()


def full_art():
    frame = Painter(CLEAR)
    frame.panel((4, 4, 55.5, 9), (10, 10, 30, 200))
    frame.panel((4, 58, 55.5, 27), (10, 10, 30, 200))
    return frame.saved()


def busy_border():
    frame = Painter("#222222")
    frame.scrolls("#e2b23c")
    frame.panel((4, 4, 55.5, 81), CLEAR)
    return frame.saved()


def flat():
    frame = Painter("#f4c7d8")
    frame.panel((5, 14, 53.5, 36), CLEAR)
    return frame.saved()


def _three_panels(frame, window):
    frame.scrolls("#d9a441")
    frame.panel((5, 4, 53.5, 9), "#f6e7c1", "#3a2408")
    frame.panel((5, 15, 53.5, 35), window, "#3a2408")
    frame.panel((5, 52, 53.5, 32), "#f6e7c1", "#3a2408")
    return frame


def on_a_white_page():
    card, page = _three_panels(Painter("#27408b"), "#d8d8d8"), Painter("white", size=(95, 110))
    card.draw.text(card.corners((31, 32, 0, 0))[:2], "YOUR ART HERE", "#777777", anchor="mm", font_size=44)
    page.image.paste(card.image, (190, 130))
    return page.saved("JPEG")


def on_grey_squares():
    card, page = _three_panels(Painter("#27408b"), "white"), Painter("white", size=(72, 97))
    card.chequer((5.5, 15.5, 52.5, 34))
    page.chequer((0, 0, 72, 97))
    page.image.paste(card.image, (50, 48))
    return page.saved("JPEG")


def crossed_and_ruled():
    frame = _three_panels(Painter("#6b1220"), "white")
    left, top, right, bottom = frame.corners((5.5, 15.5, 52.5, 34))
    for ends in ((left, top, right, bottom), (left, bottom, right, top)):
        frame.draw.line(ends, "#999999", 3)
    for y in range(57, 82, 5):
        frame.draw.line(frame.corners((8, y, 47.5, 0)), "#999999", 3)
    return frame.saved("JPEG")


def clear_outlines():
    frame = Painter(CLEAR)
    for box in ((2, 2, 59.5, 84.9), (5, 4, 53.5, 9), (5, 15, 53.5, 35), (5, 52, 53.5, 32)):
        frame.panel(box, None, "#222222")
    return frame.saved()


def pixel_art():
    frame = Painter("#3b2d5c")
    for box, fill in (((5, 4, 53, 9), "#e8d9a8"), ((5, 15, 53, 35), CLEAR), ((5, 52, 53, 32), "#e8d9a8")):
        frame.panel(box, fill, radius=0)
    frame.image = frame.image.resize((65, 91), Image.Resampling.NEAREST)
    return frame.saved()
