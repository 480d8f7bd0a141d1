"""Effect cells: any text gives a clear error, or a power that is worded, played, recorded and printed."""

import tempfile
import zlib
from collections.abc import Iterator
from contextlib import nullcontext
from pathlib import Path
from random import Random

from fuzz.campaign import Target, run
from fuzz.commands import printed_text
from fuzz.mutations import changed_words

_SUITS = ("fire", "water")
_SEEDS = (
    "damage 3 an enemy, then heal 3 a friend if hurt\nalways: armour 1; when hit: damage 1 an enemy",
    "with an attack: double if heads\neach turn: poison 2 all enemies for 3 turns, then grow 1",
    "when attacked: block, then reflect if fire\nwhen knocked out: damage 4 everyone, then revive",
    "Draw two cards and go again.\nWhen it comes into play, make an opponent discard 2 cards.",
    "swap, then trade, then peek\nonce: shield 2 itself for 2 turns; on entering: stun 1, then steal 1",
)
_WORDS = (
    ":", ";", ",", ".", "then", ", then", "and", "if", "if heads", "if hurt", "if fire", "for", "turns",
    "for 1 turn", "for 99 turns", "0", "1", "2", "999", "1000", "+3", "-1", "٣", "²", "a", "two", "give",
    "hit", "deal", "cards", "to", "make", "let", "this character", "the weakest enemy",
)  # fmt: skip


def seeds() -> Iterator[bytes]:
    """A special's Effect, and on the next line a character's."""
    return (each.encode() for each in _SEEDS)


def mutate(data: bytes, chance: Random) -> bytes:
    from cardwright.deck.parts import ACTIONS, TARGETS, TRIGGERS

    text, parts = data.decode(errors="replace"), [*chance.choice((ACTIONS, TARGETS, TRIGGERS))]
    if (used := [part for part in parts if part and part in text]) and chance.random() < 0.5:
        return text.replace(chance.choice(used), chance.choice(parts), 1).encode()
    return changed_words(data, chance, (*_WORDS, *parts))


def attempt(data: bytes) -> bool:
    from cardwright.deck import powers_text
    from cardwright.messages import Reader
    from cardwright.messages.languages import languages
    from cardwright.reading.powers import PowerError, read_powers

    special, _, character = data.decode(errors="replace").partition("\n")
    readers = [Reader(language) for language in languages()]
    for kind, text in (("special", special), ("character", character)):
        try:
            powers = read_powers(text, kind, _SUITS)
        except PowerError as error:
            for reader in readers:
                error.problem.text.words(reader)
            return False
        assert all(power.suits_kind(kind) for power in powers)
        assert read_powers(powers_text(powers), kind, _SUITS) == powers
        assert all(power.explain().words(reader) for power in powers for reader in readers)
    return _plays(special, character, zlib.crc32(data))


def _plays(special: str, character: str, seed: int) -> bool:
    from cardwright import CardwrightError, load_deck, play_match
    from cardwright.engine import Player, Record
    from cardwright.games import GAMES
    from cardwright.reading.writing import csv_bytes

    rows = [
        ["Name", "Kind", "Suit", "Amount", "Effect", "Copies", "Weak to", "Evolves from"],
        ["Cub", "character", "fire", "6", character, "6", "water", ""],
        ["Eel", "character", "water", "5", "", "4", "", ""],
        ["Bear", "character", "fire", "9", character, "2", "", "Cub"],
        ["Spark", "number", "fire", "3", "", "8", "", ""],
        ["Drip", "number", "water", "2", "", "6", "", ""],
        ["Trick", "special", "", "", special, "10", "", ""],
    ]
    with tempfile.TemporaryDirectory() as scratch:
        (table := Path(scratch, "cards.csv")).write_bytes(csv_bytes(rows))
        try:
            deck = load_deck(table)
        except CardwrightError:
            return False
        if seed % 40 == 0:
            assert "trick" in printed_text(table).lower()
    bots = ["random", "casual", "expert" if seed % 10 == 0 else "random"][seed % 3 == 0 :]
    match = play_match(deck, bots=bots, rules={"round_limit": 12}, seed=seed)
    record = Record.from_json(Record.of(match, [Player(name) for name in bots]).to_json(), GAMES)
    assert all(str(text) for _, text in record.story(0))
    assert record.resume().outcome == match.outcome
    return True


TARGET = Target("powers", seeds, mutate, lambda: nullcontext(attempt))

if __name__ == "__main__":
    run(TARGET)
