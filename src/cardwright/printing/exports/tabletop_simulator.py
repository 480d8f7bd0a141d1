"""Sheets of cards and a saved object for Tabletop Simulator."""

import hashlib
import io
import json
from collections.abc import Iterator, Sequence
from itertools import islice

from PIL import Image

from cardwright.printing.exports.rasteriser import Rasteriser, file_word
from cardwright.printing.pages import Face, Facts

_ACROSS, _DOWN, _LONGEST_SIDE = 10, 7, 4096
_PER_SHEET = _ACROSS * _DOWN
_FACE_DOWN = {
    "posX": 0,
    "posY": 1,
    "posZ": 0,
    "rotX": 0,
    "rotY": 180,
    "rotZ": 180,
    "scaleX": 1,
    "scaleY": 1,
    "scaleZ": 1,
}


def simulator_files(
    rasteriser: Rasteriser, fronts: Sequence[Face], backs: Sequence[Face], address: str
) -> Iterator[tuple[str, bytes]]:
    """`address` is the URL of the folder in which the game will find the pictures."""
    size, title = rasteriser.renderer.size, backs[0].facts["name"]
    across, down = _shape(min(len(fronts), _PER_SHEET), size.height / size.width)
    width = min(750, _LONGEST_SIDE // across, int(_LONGEST_SIDE // down * size.width / size.height))
    cards = rasteriser.at_width(fronts, width, lambda image: image)
    alike = len(set(backs)) == 1
    if alike:
        [(back_name, back_data)] = rasteriser.at_width(backs[:1], width, lambda image: _jpeg("back", image))
        yield back_name, back_data
    sheets: Facts = {}
    for start in range(0, len(fronts), _PER_SHEET):
        count = min(_PER_SHEET, len(fronts) - start)
        if count < _PER_SHEET and start:
            down = max(2, -(-count // across))
        name, data = _jpeg(f"sheet-{len(sheets) + 1}", _sheet(list(islice(cards, count)), across, down))
        yield name, data
        if not alike:
            # The game then takes each card's back from its own slot of a second sheet.
            different = list(dict.fromkeys(wanted := backs[start : start + count]))
            drawn = dict(
                zip(different, rasteriser.at_width(different, width, lambda image: image), strict=True)
            )
            back_name, back_data = _jpeg("back", _sheet([drawn[back] for back in wanted], across, down))
            yield back_name, back_data
        sheets[str(len(sheets) + 1)] = {
            "FaceURL": f"{address.rstrip('/')}/{name}",
            "BackURL": f"{address.rstrip('/')}/{back_name}",
            "NumWidth": across,
            "NumHeight": down,
            "BackIsHidden": True,
            "UniqueBack": not alike,
        }
    saved = {"SaveName": title, "ObjectStates": [_deck(title, fronts, sheets)]}
    yield f"{file_word(title)}.json", json.dumps(saved, indent=2).encode()


def _shape(count: int, tallness: float) -> tuple[int, int]:
    """The grid on which each card gets most pixels. The game needs at least two each way."""
    grids = [(across, max(2, -(-count // across))) for across in range(2, _ACROSS + 1)]
    return min(
        (grid for grid in grids if grid[1] <= _DOWN), key=lambda grid: max(grid[0], grid[1] * tallness)
    )


def _sheet(cards: Sequence[Image.Image], across: int, down: int) -> Image.Image:
    width, height = cards[0].size
    sheet = Image.new("RGB", (across * width, down * height))
    for slot, card in enumerate(cards):
        sheet.paste(card, (slot % across * width, slot // across * height))
    return sheet


def _jpeg(stem: str, image: Image.Image) -> tuple[str, bytes]:
    """Named for its content, because the game caches pictures by name."""
    buffer = io.BytesIO()
    image.save(buffer, "JPEG", quality=92, subsampling=0)
    return f"{stem}-{hashlib.sha256(buffer.getvalue()).hexdigest()[:8]}.jpg", buffer.getvalue()


def _deck(title: str, fronts: Sequence[Face], sheets: Facts) -> Facts:
    cards = []
    for number, face in enumerate(fronts):
        sheet, slot = divmod(number, _PER_SHEET)
        key = str(sheet + 1)
        cards.append(
            {
                "Name": "Card",
                "CardID": int(key) * 100 + slot,
                "Nickname": face.facts["name"],
                "Transform": _FACE_DOWN,
                "CustomDeck": {key: sheets[key]},
            }
        )
    if len(cards) == 1:
        return cards[0]
    return {
        "Name": "DeckCustom",
        "Nickname": title,
        "Transform": _FACE_DOWN,
        "DeckIDs": [card["CardID"] for card in cards],
        "CustomDeck": sheets,
        "ContainedObjects": cards,
    }
