"""deck.toml: any settings can be shown, checked, printed and played, or give a clear error."""

import tempfile
import zlib
from collections.abc import Iterator
from contextlib import nullcontext
from datetime import date, time
from pathlib import Path
from random import Random

from fuzz import oddities
from fuzz.campaign import Target, run
from fuzz.commands import succeeds
from fuzz.mutations import changed_toml
from fuzz.samples import BATTLE, ZOO

_WORDS = (
    "utf-16", "utf-7", "idna", "hex", "rot13", "punycode", "unicode_escape", "undefined", "cp1250",
    "columns", "de", "ar", "hi", "ja", "pt-BR", "root", "en_US_POSIX", "zh-Hant", "und", "en@x", "kg",
    "lb", "s", "%", "°C", "name", "id", "picture", "credit", "tags", "code", "set", "place", "top",
    "copies", "stat", "ignore", "kind", "year", "date", "duration", "feet", "words", "low", "dmy",
    "whole", "crop", "#fff", "lion.png", "zoo.csv", "1x1", "30x30", "300x30", "40x200", "0x0",
    "1e3x1e3", "nanxnan", "tarot", "mini", "Inter", "lion.png#a", "hands", "pentadd", "quartets",
    "battle", "little-ones", "chosen", "rock-paper-scissors", "all", "9^9^9", "weight^weight",
    "(-8)^0.5", "born+born", "born*2", "born-1e9", "year(weight)", "round(weight,1e9)", "round(1,-9^9)",
    "log(0)", "min()", "max(born,1)", "born if top_speed else 1", "'a'*9", "1e308*10", "1%0",
    "days_since(born)", "weight>1", "weight.real", "[1]", "lambda:1", "-" * 300 + "1", "(" * 300,
    "sqrt(-1)",
)  # fmt: skip
VALUES = (*oddities.VALUES, *_WORDS * 2, date(1, 1, 1), time(1), float("nan"), float("inf"))
_COMMON = """\
format = 1
title = "Zoo"
description = "Beasts"
language = "en"
credits = ["The keepers"]
link = "https://zoo.invalid"
"""
_LOOK = """
[look]
theme = "{theme}"
size = "poker"
colour = "#14467a"
set_colours = ["#b3382c"]
title_font = ""
text_font = ""
logo = "lion.png"
"""
_STATS = """\
game = "trumps"
shown = ["weight", "born", "lap", "level", "ratio"]
columns = { Name = "name", "#8" = "stat", Text = "description" }
sets = { 1 = "Plains" }
cards.lion = { picture = "lion.png", focus = [0.5, 0.3], zoom = 1.5, fit = "auto", credit = "Ann" }
stats.weight = { column = "#3", label = "Mass", unit = "kg", wins = "high", decimals = 1, invented = [1, 9] }
stats.born = { kind = "date", date_order = "ymd" }
stats.lap = { kind = "duration", decimal = "." }
stats.level = { words = ["Beginner", "Expert"] }
stats.ratio = { formula = "weight / top_speed", unit = "%", decimals = 2, kind = "number" }
rules.trumps = { deal_cards = 2, dealer = "random", dealer_seat = 0, stakes = "tea", even_deal = true }
rules.hands = { hand_size = 2, draw = true }
rules.pentadd = { set_size = 3 }
source = { kind = "url" }
[table]
file = "zoo.csv"
encoding = "utf-8"
separator = ","
plain = false
cards_in = "rows"
header_row = 1
last_row = 7
"""
_BATTLE = """\
game = "battle"
suits = { fire = "red" }
rules.battle = { match = "colour", hit_points = 5, starting_characters = 1, starting_hand = 2 }
table = { file = "battle.csv" }
"""


def seeds() -> Iterator[bytes]:
    from cardwright.printing.theme import bundled_themes

    for theme in bundled_themes():
        for own in (_STATS, _BATTLE):
            yield (_COMMON + own + _LOOK.format(theme=theme)).encode()


def mutate(data: bytes, chance: Random) -> bytes:
    return changed_toml(data, chance, VALUES)


def attempt(data: bytes) -> bool:
    from tests.reading.tables import folder_of, picture

    files = {"deck.toml": data, "zoo.csv": ZOO, "battle.csv": BATTLE, "lion.png": picture()}
    with tempfile.TemporaryDirectory() as scratch:
        deck = folder_of(Path(scratch, "deck"), files)
        if not succeeds("show", deck):
            return succeeds("check", deck)
        succeeds("show", deck, "--json")
        succeeds("play", deck, "--pace=0", "--seed=1", "--save", f"{scratch}/game.json", typed="1\n" * 6)
        # Drawing is slow, so each input meets one way of it.
        drawing = (
            ("check",),
            ("print", "-o", f"{scratch}/deck.pdf"),
            ("export", "--to=xlsx", "-o", f"{scratch}/deck.xlsx"),
            ("export", "--to=zip", "-o", f"{scratch}/deck.zip"),
        )
        command, *flags = drawing[zlib.crc32(data) % len(drawing)]
        return succeeds(command, deck, *flags)


TARGET = Target("settings", seeds, mutate, lambda: nullcontext(attempt))

if __name__ == "__main__":
    run(TARGET)
