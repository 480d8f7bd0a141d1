"""Loading a deck and playing it from Python. `cardwright` exports these."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from random import Random

from cardwright.actions.decks import open_deck
from cardwright.deck import Deck
from cardwright.engine import BotMaker, Chance, Match, SeatedBot, play_out
from cardwright.games import choose_rules


def load_deck(name: str | Path, *, sheet: str | None = None) -> Deck:
    """Read a deck folder, its zip, a table, or a bundled example."""
    return open_deck(name, sheet=sheet).deck


def new_match(
    deck: Deck,
    game: str | None = None,
    *,
    seats: int = 2,
    rules: Mapping[str, object] | None = None,
    seed: int | None = None,
) -> Match:
    """Deal a game or preset, to be played move by move."""
    chance = None if seed is None else Chance(Random(seed))
    return Match(deck, choose_rules(deck, game, rules), seats, chance=chance)


def play_match(
    deck: Deck,
    game: str | None = None,
    *,
    bots: Sequence[str | BotMaker],
    rules: Mapping[str, object] | None = None,
    seed: int | None = None,
) -> Match:
    """Play a whole game with a bot a seat: a built-in one by name, or a class that takes a Briefing."""
    match = new_match(deck, game, seats=len(bots), rules=rules, seed=seed)
    bot_random = Random(None if seed is None else f"whim {seed}")
    makers = [match.rules.spec.bot(bot) if isinstance(bot, str) else bot for bot in bots]
    play_out(match, [SeatedBot(match, seat, make, bot_random) for seat, make in enumerate(makers)])
    return match
