"""Fit the weights by which battle's expert judges a position in a deck with powers, and print them.

It is a logistic regression of who won on the measures after each move, in games between careless casual bots.
"""

from collections.abc import Iterator
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import numpy as np

from benchmarks.powers_deck import write_powers_deck
from cardwright import load_deck
from cardwright.deck import Deck
from cardwright.engine import Briefing, Chance
from cardwright.games.battle.game import Battle
from cardwright.games.battle.options import BattleOptions
from cardwright.games.battle.power_bots import CasualPowerBot
from cardwright.games.battle.prospects import HAND_WEIGHTS, TEAM_WEIGHTS, judge_for

GAMES = 2000
CARELESS = 0.15
"""The share of moves made at random, so that positions which the bot avoids are seen too."""


def positions(deck: Deck, random: Random) -> Iterator[list[float]]:
    """Of one game: whether the seat went on to win, and then its measures."""
    options = BattleOptions()
    game, judge, seen = Battle(deck, options, 2, 0, Chance(random)), judge_for(deck, options), []
    bots = [CasualPowerBot(Briefing(deck, options, seat, 2, random)) for seat in (0, 1)]
    game.deal()
    while not game.outcome and game.rounds < options.round_limit:
        seat, moves = game.attack.seat if game.attack else game.turn, game.legal_moves()
        careless = random.random() < CARELESS
        game.play(
            random.choice(moves) if careless else bots[game.turn].choose(game.view(game.turn), moves, ())
        )
        if not game.attack and not game.outcome:
            seen.append((seat, judge.measures(game, seat)))
    if game.outcome:
        yield from ([seat in game.outcome.winners, *measures] for seat, measures in seen)


def main() -> None:
    with TemporaryDirectory() as folder:
        decks = [load_deck("rascals"), load_deck(write_powers_deck(Path(folder)))]
    random = Random(1)
    rows = np.array(
        [row for deck in decks for _ in range(GAMES) for row in positions(deck, random)], dtype=float
    )
    won, measures = rows[:, 0], np.column_stack([rows[:, 1:], np.ones(len(rows))])
    weights, caution = np.zeros(measures.shape[1]), 20 * np.eye(measures.shape[1])
    for _ in range(8):  # Newton's method
        chance = 1 / (1 + np.exp(-measures @ weights))
        curvature = (measures.T * (chance * (1 - chance))) @ measures + caution
        weights += np.linalg.solve(curvature, measures.T @ (won - chance) - caution @ weights)
    fitted, sides = weights.round(2).tolist(), len(TEAM_WEIGHTS)
    print("TEAM_WEIGHTS =", {name: (fitted[at], fitted[sides + at]) for at, name in enumerate(TEAM_WEIGHTS)})
    print("HAND_WEIGHTS =", dict(zip(HAND_WEIGHTS, fitted[2 * sides : -1], strict=True)))
    print("BASE =", fitted[-1])


if __name__ == "__main__":
    main()
