"""The benchmarks' input: a deck of cards with photographs."""

import csv
import random
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

STATS = ["Height", "Weight", "Top speed", "Lifespan", "Ferocity", "Intelligence", "Rarity", "Range"]
WORDS = "ancient swift armoured giant northern crested hunter river forest desert night storm"
OCTAVES = [(3, 1.0), (9, 0.5), (30, 0.25), (120, 0.13), (450, 0.08)]


def photo(rng: np.random.Generator) -> Image.Image:
    """Layered noise, which compresses about as a photograph does."""
    pixels = rng.normal(128, 4, (900, 1200, 1)).repeat(3, axis=2)
    for rows, weight in OCTAVES:
        layer = Image.fromarray(rng.integers(0, 255, (rows, rows * 4 // 3, 3), "u1"))
        pixels += 0.7 * weight * (np.asarray(layer.resize((1200, 900)), "f") - 128)
    return Image.fromarray(pixels.clip(0, 255).astype("u1"))


def write_frame(folder: Path) -> None:
    """For cards of 62 x 100 mm with bleed, at 300 dpi: textured, around a soft window and a white panel."""

    def pixels(*millimetres: float) -> list[int]:
        return [round((each + 3.2) * 300 / 25.4) for each in millimetres]

    width, height = pixels(65.2, 103.2)
    frame = Image.blend(photo(np.random.default_rng(2)), Image.new("RGB", (1200, 900), "#14467a"), 0.8)
    frame, opacity = frame.resize((width, height)), Image.new("L", (width, height), 255)
    ImageDraw.Draw(frame).rounded_rectangle(pixels(4, 54, 58, 97), 30, "white")
    ImageDraw.Draw(opacity).rounded_rectangle(pixels(5.5, 13.5, 56.5, 51), 30, 0)
    frame.putalpha(opacity.filter(ImageFilter.GaussianBlur(6)))
    frame.save(folder / "pictures/frame.png")


def write_deck(folder: Path, cards: int = 104, size: tuple[int, int] = (1200, 900)) -> None:
    (folder / "pictures").mkdir(parents=True, exist_ok=True)
    chance, rng, words = random.Random(1), np.random.default_rng(1), WORDS.split()
    with (folder / "cards.csv").open("w", newline="") as file:
        table = csv.writer(file)
        table.writerow(["Name", "Picture", "Description", *STATS])
        for number in range(cards):
            picture = f"pictures/{number:03}.jpg"
            photo(rng).resize(size).save(folder / picture, quality=88)
            name = " ".join(chance.choices(words, k=1 + number % 5)).title()
            text = " ".join(chance.choices(words, k=20)).capitalize() + "."
            table.writerow([f"{name} {number}", picture, text, *(chance.randrange(1, 2000) for _ in STATS)])
