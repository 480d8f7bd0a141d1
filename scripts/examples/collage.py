"""Pictures made of Fluent Emoji, for the example decks."""

import json
from dataclasses import dataclass

from deck_folder import EXAMPLES, npm_files

PACKAGE = "@iconify-json/fluent-emoji-flat@1.2.6"
EMOJI_SIZE = 32
GOOGLY_EYES = (
    '<g fill="#fff" stroke="#321b41" stroke-width="1.2">'
    '<circle cx="8.5" cy="16" r="7.2"/><circle cx="23.5" cy="15" r="8"/></g>'
    '<g fill="#321b41"><circle cx="10.8" cy="18" r="3.3"/><circle cx="21.6" cy="12.4" r="3.6"/></g>'
)


@dataclass(frozen=True)
class Sticker:
    """An emoji with its centre and size on a page of 100 by 100, turned clockwise by so many degrees."""

    name: str
    x: float = 50
    y: float = 52
    size: float = 88
    turn: float = 0


def eyes(x: float, y: float, size: float = 30, turn: float = 0) -> Sticker:
    return Sticker("googly", x, y, size, turn)


def collage(stickers: list[Sticker], drawings: dict[str, str]) -> str:
    middle = EMOJI_SIZE // 2
    layers = (
        f'<g transform="translate({each.x} {each.y}) rotate({each.turn}) scale({each.size / EMOJI_SIZE}) '
        f'translate(-{middle} -{middle})">{drawings[each.name]}</g>'
        for each in stickers
    )
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="-2 -2 104 104">{"".join(layers)}</svg>\n'


def emoji_drawings() -> dict[str, str]:
    icons = json.loads(npm_files(PACKAGE)["icons.json"])["icons"]
    return {name: icon["body"] for name, icon in icons.items()} | {"googly": GOOGLY_EYES}


def emoji_pictures(names: dict[str, str]) -> dict[str, bytes]:
    """One emoji alone for each path."""
    drawings = emoji_drawings()
    return {path: collage([Sticker(name)], drawings).encode() for path, name in names.items()}


def emoji_licence() -> dict[str, bytes]:
    """The package names the licence and does not hold its text."""
    path = "licences/fluent-emoji/LICENSE"
    return {path: (EXAMPLES / "heroes" / path).read_bytes()}
