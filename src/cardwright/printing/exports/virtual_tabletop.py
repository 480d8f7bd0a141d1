"""A game file for VirtualTabletop.io: the deck face down, a hand, and a button to gather and shuffle."""

import io
import json
import zipfile
import zlib
from collections.abc import Sequence

from cardwright.messages import Reader, tr
from cardwright.pictures.encoding import as_webp
from cardwright.printing.exports.rasteriser import Rasteriser
from cardwright.printing.pages import Face, Facts

_PIXELS, _WIDTH = 500, 160
_FILE_VERSION = 1
"""The site brings older files up to date as it loads them."""


def tabletop_file(rasteriser: Rasteriser, fronts: Sequence[Face], backs: Sequence[Face]) -> bytes:
    size = rasteriser.renderer.size
    buffer, addresses, faces = io.BytesIO(), dict[Face, str](), list(dict.fromkeys([*backs, *fronts]))
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for face, image in zip(faces, rasteriser.at_width(faces, _PIXELS, as_webp), strict=True):
            signed = int.from_bytes(zlib.crc32(image).to_bytes(4), signed=True)
            name = f"assets/{signed}_{len(image)}"
            if f"/{name}" not in addresses.values():
                archive.writestr(name, image)
            addresses[face] = f"/{name}"
        cards = [
            {"image": addresses[front], "back": addresses[back], "label": front.facts["name"]}
            for front, back in zip(fronts, backs, strict=True)
        ]
        widgets = _widgets(cards, size.pixels_at(_WIDTH)[1], rasteriser.renderer.content.reader)
        meta = {"version": _FILE_VERSION, "info": {"name": backs[0].facts["name"], "image": cards[0]["back"]}}
        archive.writestr("0.json", json.dumps({widget["id"]: widget for widget in widgets} | {"_meta": meta}))
    return buffer.getvalue()


def _widgets(cards: Sequence[Facts], height: int, reader: Reader) -> list[Facts]:
    card = {"width": _WIDTH, "height": height}
    picture = {"type": "image", "x": 0, "y": 0, "color": "transparent"} | card
    types = {f"card-{number}": each for number, each in enumerate(cards, start=1)}
    alike = len({each["back"] for each in cards}) == 1
    back = (
        {"valueType": "static", "value": cards[0]["back"]}
        if alike
        else {"valueType": "dynamic", "value": "back"}
    )
    pile = {"width": _WIDTH + 8, "height": height + 8, "onEnter": {"activeFace": 0}}
    hand = {"width": 1500, "height": height + 8, "onEnter": {"activeFace": 1}, "stackOffsetX": 70}
    gather = [
        {"func": "RECALL", "holder": "pile"},
        {"func": "FLIP", "holder": "pile", "face": 0},
        {"func": "SHUFFLE", "holder": "pile"},
    ]
    return [
        {"id": "pile", "type": "holder", "x": 716, "y": 200} | pile,
        {"id": "hand", "type": "holder", "x": 50, "y": 980 - height, "childrenPerOwner": True} | hand,
        {
            "id": "shuffle",
            "type": "button",
            "x": 760,
            "y": 100,
            "text": tr("Gather and shuffle").words(reader),
            "clickRoutine": gather,
        },
        {
            "id": "deck",
            "type": "deck",
            "parent": "pile",
            "cardDefaults": card | {"enlarge": 2.5},
            "cardTypes": types,
            "faceTemplates": [
                {"radius": 8, "objects": [picture | back]},
                {"radius": 8, "objects": [picture | {"valueType": "dynamic", "value": "image"}]},
            ],
        },
        *(
            {"id": key, "type": "card", "deck": "deck", "cardType": key, "parent": "pile", "x": 4, "y": 4}
            for key in types
        ),
    ]
