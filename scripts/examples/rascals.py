"""Draw the pictures of the `rascals` example: python scripts/examples/rascals.py (needs npm).

Each is a collage of Fluent Emoji. The names, powers and jokes are written in the deck's own cards.csv.
"""

from collage import Sticker, collage, emoji_drawings, eyes
from deck_folder import EXAMPLES

S = Sticker


def holding(main: str, *others: str) -> list[Sticker]:
    """One big emoji, with small ones in the corners."""
    corners = ((84, 17), (15, 18))
    return [S(main, 48, 57, 80), *(S(name, *at, 28) for name, at in zip(others, corners, strict=False))]


def before(backdrop: str, main: str) -> list[Sticker]:
    return [S(backdrop, 50, 48, 100), S(main, 50, 62, 70)]


SCENES = {
    "singe": holding("lizard", "fire"),
    "toastmaster": before("fire", "dragon-face"),
    "popcorn-hen": holding("chicken", "popcorn"),
    "chilli-fox": holding("fox", "hot-pepper"),
    "dribble": holding("tropical-fish", "droplet"),
    "lord-splashington": [S("water-wave", 26, 30, 50), S("spouting-whale", 54, 56, 84)],
    "bucket-crab": holding("crab", "bucket"),
    "otterly": holding("otter", "bubbles"),
    "munch": holding("bug", "leaf-fluttering-in-wind"),
    "flutterthump": holding("butterfly", "boxing-glove", "herb"),
    "hedgehug": holding("hedgehog", "herb"),
    "mossback": [S("seedling", 58, 22, 40), S("turtle", 50, 52, 90)],
    "fuzzbolt": holding("hatching-chick", "high-voltage"),
    "thunderhoot": before("cloud-with-lightning", "owl"),
    "buzzby": holding("honeybee", "light-bulb"),
    "static-sheep": holding("ewe", "high-voltage", "balloon"),
    "birthday-candle": [S("candle")],
    "hot-potato": before("fire", "potato"),
    "volcano-hiccup": [S("volcano"), eyes(50, 68, 30)],
    "leaky-tap": [S("droplet"), eyes(50, 58, 32)],
    "cloudburst": [S("cloud-with-rain"), eyes(50, 38, 32)],
    "belly-flop": [S("water-wave")],
    "conker": [S("chestnut"), eyes(50, 50, 34)],
    "nettle-tickle": holding("herb", "feather"),
    "timber": [S("evergreen-tree", turn=25), eyes(50, 52, 28, 25)],
    "flat-battery": [S("battery"), eyes(50, 46, 32)],
    "bright-idea": [S("light-bulb"), eyes(50, 34, 32)],
    "thunderclap": before("high-voltage", "clapping-hands"),
    "dustbin-lid": [S("shield")],
    "dodgy-mushroom": holding("mushroom", "nauseated-face"),
    "stampede": holding("elephant", "dashing-away"),
    "midnight-snack": holding("bat", "crescent-moon"),
    "lucky-comet": holding("comet", "coin"),
    "double-trouble": [S("boxing-glove", 30, 44, 58, -20), S("boxing-glove", 68, 60, 58, 20)],
    "rabbit-hole": [S("hole", 50, 62, 90), S("rabbit-face", 50, 46, 56)],
    "zoomies": holding("dog", "dashing-away"),
    "nosy-neighbour": holding("giraffe", "magnifying-glass-tilted-left"),
    "picnic": holding("basket", "red-apple", "sandwich"),
}


def main() -> None:
    drawings = emoji_drawings()
    folder = EXAMPLES / "rascals" / "pictures"
    folder.mkdir(exist_ok=True)
    for name, stickers in SCENES.items():
        (folder / f"{name}.svg").write_bytes(collage(stickers, drawings).encode())
    print(f"Wrote {len(SCENES)} pictures to {folder}")


if __name__ == "__main__":
    main()
