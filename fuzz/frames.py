"""Frames: any picture gives a clear error, or a layout that is drawn."""

import io
import tempfile
import zlib
from collections.abc import Iterator
from contextlib import nullcontext
from pathlib import Path
from random import Random

from PIL import Image, ImageDraw

from fuzz.campaign import Target, run
from fuzz.commands import printed_text, succeeds
from fuzz.mutations import changed_bytes
from fuzz.samples import BATTLE, ZOO

_SIDES = (1, 31, 32, 99, 100, 126, 176, 300, 301)
_COLOURS = ((0, 0, 0, 0), (0, 0, 0, 128), "white", "black", "#f6e7c1", "#00ff00", "#808080")
_TABLES = (ZOO, BATTLE, "Name,Cost,Type,Rules\nFox,2,Beast,Runs away from any fight.\nOwl,X,Bird,Sees all.\n")


def seeds() -> Iterator[bytes]:
    frame = Image.new("RGBA", (252, 352), "#6b1220")
    draw = ImageDraw.Draw(frame)
    for box, fill in (((20, 16, 190, 48), "white"), ((20, 60, 232, 190), 0), ((20, 204, 232, 334), "white")):
        draw.rectangle(box, fill)
        yield _saved(frame)


def mutate(data: bytes, chance: Random) -> bytes:
    try:
        frame = Image.open(io.BytesIO(data)).convert("RGBA")
    except Exception:  # noqa: BLE001 - an earlier change may have damaged it in any way
        return changed_bytes(data, chance)
    across, down = (sorted(chance.randint(-9, side + 9) for _ in "ab") for side in frame.size)
    match chance.randrange(10):
        case 0:
            return changed_bytes(data, chance)
        case 1:
            frame = frame.resize((chance.choice(_SIDES), chance.choice(_SIDES)), Image.Resampling.NEAREST)
        case 2:
            frame = frame.convert(chance.choice(("1", "L", "LA", "P", "RGB")))
        case 3:
            frame = frame.crop((across[0], down[0], across[1] + 1, down[1] + 1))
        case _:
            draw = ImageDraw.Draw(frame)
            shape = chance.choice((draw.rectangle, draw.rectangle, draw.ellipse))
            shape((across[0], down[0], across[1], down[1]), *chance.choices(_COLOURS, k=2))
    return _saved(frame)


def _saved(frame: Image.Image) -> bytes:
    frame.save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def attempt(data: bytes) -> bool:
    from tests.reading.tables import folder_of

    luck = zlib.crc32(data)
    with tempfile.TemporaryDirectory() as scratch:
        deck = folder_of(Path(scratch, "deck"), {"deck.toml": "", "cards.csv": _TABLES[luck % len(_TABLES)]})
        (frame := Path(scratch, "frame.png")).write_bytes(data)
        if not succeeds("frame", frame, deck, *["--back"] * (luck % 7 == 0)):
            return False
        printed_text(deck)
        return True


TARGET = Target("frames", seeds, mutate, lambda: nullcontext(attempt))

if __name__ == "__main__":
    run(TARGET)
