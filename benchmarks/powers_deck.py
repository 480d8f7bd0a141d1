"""A battle deck in which every character and every special has a power that one word cannot describe."""

import csv
from pathlib import Path

SUITS = ("fire", "water", "leaf")
CHARACTERS = (
    "always: armour 1",
    "each turn: heal 1 itself",
    "when knocked out: damage 4 all enemies",
    "on entering: stun 1 an opponent",
    "once: damage 6 an enemy",
    "when hit: damage 1 an enemy",
    "always: boost 2",
    "each turn: draw 1 if heads",
    "once: shield 1 all friends",
    "when knocked out: draw 2",
    "on entering: poison 1 all enemies",
    "when hit: grow 1 itself",
)
EVOLUTIONS = ("always: armour 2", "each turn: heal 2 itself", "on entering: damage 3 all enemies")
SPECIALS = (
    "shield 1 a friend",
    "poison 2 an enemy for 3 turns",
    "damage 3 everyone",
    "damage 3 an enemy, then heal 3 a friend",
    "damage 8 an enemy if heads",
    "with an attack: double",
    "when attacked: block",
    "draw 1, then again",
    "peek an opponent",
    "swap",
    "grow 4 a friend",
    "discard 2 an opponent",
    "trade an opponent",
    "damage 4 all enemies if hurt",
)


def write_powers_deck(folder: Path) -> Path:
    rows: list[tuple[object, ...]] = [("Name", "Kind", "Suit", "Amount", "Effect", "Weak to", "Evolves from")]
    for at, power in enumerate((*CHARACTERS, *EVOLUTIONS)):
        base = f"Beast {at - len(CHARACTERS)}" if at >= len(CHARACTERS) else ""
        rows.append(
            (f"Beast {at}", "character", SUITS[at % 3], 20 if base else 14, power, SUITS[(at + 1) % 3], base)
        )
    rows += [(f"Trick {at}", "special", "", "", power) for at, power in enumerate(SPECIALS)]
    rows += [
        (f"{size} of {suit}", "number", suit, size)
        for suit in SUITS
        for size in (2, 3, 3, 4, 4, 5, 5, 6, 7, 8)
    ]
    table = folder / "powers.csv"
    with table.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(rows)
    return table
