"""Draw the pictures of the `heroes` example: python scripts/examples/heroes.py (needs npm).

Each is a collage of Fluent Emoji. The names and jokes are written in the deck's own cards.csv.
"""

from collage import Sticker, collage, emoji_drawings, eyes
from deck_folder import EXAMPLES

S = Sticker

SCENES = {
    "king-burpalot": [S("pig-face", 46, 60, 78), S("crown", 44, 20, 40, -8), S("dashing-away", 84, 82, 30)],
    "queen-sprinklebottom": [
        S("unicorn", 52, 56, 84),
        S("doughnut", 26, 26, 28, -30),
        S("sparkles", 86, 16, 24),
    ],
    "sir-nibbles": [S("hamster", 46, 60, 78), S("top-hat", 46, 22, 38, -6), S("sandwich", 80, 80, 36, -15)],
    "grumpy-broccoli": [S("broccoli"), eyes(50, 36, 34), S("anger-symbol", 87, 13, 24)],
    "banana-skin": [S("banana"), eyes(62, 30, 26), S("dizzy", 22, 22, 30)],
    "runaway-doughnut": [
        S("dashing-away", 82, 80, 34),
        S("doughnut", 44, 48, 80, -15),
        eyes(40, 26, 32, -15),
    ],
    "brain-freeze": [
        S("soft-ice-cream"),
        eyes(50, 36, 28),
        S("snowflake", 14, 24, 24),
        S("snowflake", 85, 62, 24),
    ],
    "spaghetti-lasso": [S("spaghetti"), eyes(44, 50, 32), S("cowboy-hat-face", 15, 17, 28)],
    "mighty-wobble": [S("flexed-biceps", 19, 46, 38), S("custard", 54, 52, 84, 6), eyes(54, 52, 34, 6)],
    "pancake-pile-up": [S("pancakes", 50, 54, 90, -6), eyes(50, 56, 34, -6)],
    "musical-beans": [
        S("beans", 44, 56, 78),
        eyes(36, 34, 28),
        S("musical-notes", 82, 18, 32),
        S("dashing-away", 84, 84, 28),
    ],
    "cakequake": [S("collision", 50, 50, 98), S("birthday-cake", 50, 52, 72, -10), eyes(52, 62, 28, -10)],
    "admiral-quackers": [S("duck", 52, 62, 76), S("top-hat", 36, 18, 32, 8), S("anchor", 84, 26, 26, 15)],
    "duchess-tickles": [S("octopus", 50, 60, 80), S("womans-hat", 52, 22, 52, 8), S("feather", 87, 50, 26)],
    "gary-the-shy-shark": [S("shark"), S("tulip", 15, 78, 32, -15), S("sweat-droplets", 16, 16, 20)],
    "slippery-soap": [S("soap", turn=-12), eyes(48, 48, 34, -12)],
    "toothbrush-tickle": [S("toothbrush"), eyes(40, 34, 28), S("bubbles", 80, 22, 34)],
    "soggy-sponge": [S("sponge"), eyes(50, 48, 36), S("sweat-droplets", 85, 85, 26)],
    "last-loo-roll": [S("roll-of-paper"), eyes(44, 52, 34), S("red-exclamation-mark", 91, 16, 24, 12)],
    "plunger-of-doom": [
        S("high-voltage", 18, 30, 34),
        S("high-voltage", 84, 40, 30),
        S("plunger"),
        eyes(34, 66, 28, 40),
    ],
    "wet-fish-slap": [S("collision", 24, 26, 46), S("fish", 54, 56, 84, 20), S("sweat-droplets", 20, 84, 26)],
    "bottom-pincher": [S("shorts", 74, 22, 42, 15), S("crab", 46, 60, 78)],
    "royal-flush": [S("toilet", 50, 60, 78), eyes(69, 42, 26), S("crown", 69, 15, 30, 8)],
    "surprise-bath-time": [S("duck", 34, 38, 36), S("bathtub"), eyes(50, 72, 28), S("bubbles", 85, 16, 26)],
    "lord-hopsalot": [S("frog", 50, 60, 80), S("crown", 50, 20, 36, 6), S("kiss-mark", 78, 64, 20, -15)],
    "disco-daisy": [
        S("mirror-ball", 83, 17, 32),
        S("cow-face", 46, 58, 82),
        S("sunglasses", 46, 52, 52),
        S("musical-notes", 13, 13, 22),
    ],
    "professor-pong": [
        S("skunk", 46, 58, 80),
        S("graduation-cap", 22, 54, 30, -10),
        S("dashing-away", 86, 84, 26),
    ],
    "turbo-snail": [S("fire", 84, 76, 30, 90), S("snail", 44, 54, 80), S("chequered-flag", 82, 16, 26)],
    "wiggly-worm": [S("worm"), S("waving-hand", 86, 16, 24)],
    "ants-in-your-pants": [
        S("ant", 32, 26, 34, 20),
        S("ant", 70, 24, 34, -10),
        S("briefs", 50, 60, 84),
        eyes(50, 58, 30),
    ],
    "grandads-socks": [S("socks"), eyes(56, 38, 32), S("fly", 13, 18, 22, 30), S("fly", 88, 86, 18, -40)],
    "cactus-cuddle": [S("cactus"), eyes(50, 30, 26), S("two-hearts", 86, 14, 24)],
    "very-old-egg": [S("egg"), eyes(50, 46, 34), S("glasses", 50, 46, 50), S("fly", 87, 16, 22, -30)],
    "stinky-cheese": [S("cheese-wedge", 50, 58, 84), eyes(48, 60, 34), S("nauseated-face", 84, 16, 28)],
    "chicken-stampede": [
        S("rooster", 74, 28, 46),
        S("rooster", 28, 26, 40, -10),
        S("dashing-away", 84, 80, 30),
        S("rooster", 42, 66, 64, -8),
    ],
    "poo-of-destiny": [S("pile-of-poo", 50, 56, 82), S("sparkles", 16, 22, 28), S("sparkles", 85, 26, 24)],
    "tiny-arms-terry": [S("t-rex", 50, 60, 78), S("billed-cap", 30, 24, 30), S("balloon", 82, 24, 34, 10)],
    "countess-boo": [S("ghost", 48, 56, 84), S("ribbon", 64, 20, 30, 20), S("teddy-bear", 84, 80, 30, 10)],
    "captain-snooze": [S("sloth", 48, 58, 82), S("zzz", 84, 15, 28)],
    "wobbly-tooth": [S("tooth", turn=14), eyes(53, 40, 36, 14)],
    "recorder-practice": [S("flute"), S("musical-notes", 22, 22, 32), S("hear-no-evil-monkey", 78, 78, 40)],
    "teddy-tackle": [
        S("teddy-bear", turn=-8),
        S("boxing-glove", 18, 56, 30, -40),
        S("boxing-glove", 82, 46, 30, 20),
    ],
    "monday-morning": [S("alarm-clock", turn=10), eyes(51, 46, 36, 10)],
    "flying-slipper": [S("wing", 44, 36, 56), S("flat-shoe", 50, 46, 92, -8), eyes(76, 62, 26)],
    "extra-homework": [S("books", 46, 48, 82), eyes(44, 34, 32), S("dog-face", 81, 81, 36)],
    "grannys-big-kiss": [S("old-woman", 40, 44, 78), S("kiss-mark", 70, 72, 54, -12)],
    "under-bed-monster": [
        S("alien-monster", 46, 72, 54),
        eyes(46, 72, 26),
        S("bed", 50, 22, 78, -8),
        S("socks", 86, 84, 24),
    ],
    "dad-dancing": [S("man-dancing"), S("musical-notes", 15, 50, 24), S("see-no-evil-monkey", 84, 20, 28)],
    "giant-sneeze": [S("sneezing-face", 42, 56, 76), S("joker", 82, 22, 30, 25), S("joker", 86, 78, 24, 70)],
    "dragon-sauce": [S("fire", 50, 44, 86), S("hot-pepper", 50, 60, 72), eyes(58, 56, 28)],
    "boingerang": [S("boomerang"), eyes(56, 30, 30), S("dizzy", 20, 60, 28)],
    "very-long-story": [S("yawning-face", 46, 44, 72), S("open-book", 72, 78, 44, -10), S("zzz", 87, 13, 24)],
    "magic-plaster": [
        S("adhesive-bandage"),
        eyes(50, 50, 32),
        S("sparkles", 18, 20, 28),
        S("magic-wand", 82, 82, 28),
    ],
    "only-napping": [S("headstone", 42, 54, 82), eyes(42, 32, 32), S("pizza", 80, 76, 38)],
}


def main() -> None:
    drawings = emoji_drawings()
    folder = EXAMPLES / "heroes" / "pictures"
    folder.mkdir(exist_ok=True)
    for name, stickers in SCENES.items():
        (folder / f"{name}.svg").write_bytes(collage(stickers, drawings).encode())
    print(f"Wrote {len(SCENES)} pictures to {folder}")


if __name__ == "__main__":
    main()
