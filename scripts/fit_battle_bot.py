"""Improve the weights by which battle's expert judges a position in a deck with powers, and print them.

Wherever the expert has a close choice, each of its likely moves is played on for a few turns with the same
cards to come. The weights are fitted to the differences between those results. So the luck of the deal
cancels out, and a measure gets no credit for merely going with a good position.
"""

import argparse
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import numpy as np

from benchmarks.powers_deck import write_powers_deck
from cardwright import load_deck
from cardwright.deck import Deck
from cardwright.engine import Bot, Briefing, Chance
from cardwright.games.battle.game import Battle
from cardwright.games.battle.lookahead import after, copied
from cardwright.games.battle.options import BattleOptions
from cardwright.games.battle.power_bots import CasualPowerBot, ExpertPowerBot
from cardwright.games.battle.prospects import HAND_WEIGHTS, TEAM_WEIGHTS, WEIGHTS

EXPERT = 0
RULES = [*[BattleOptions()] * 19, BattleOptions(starting_characters=3, starting_hand=4)]
"""A few games have big teams and hands, so that the weights fit those too."""
CLOSE = 0.14
"""To the best move's prospects."""
TURNS_AHEAD, LATER_SHARE = 5, 0.75
"""A result blends the prospects after each of the next turns, as in TD(lambda)."""
CAUTION = 0.5
"""How firmly a weight is held where the games say little about it."""


def going(game: Battle) -> bool:
    return not game.outcome and game.rounds < game.options.round_limit


def play_one(game: Battle, bots: Sequence[Bot]) -> None:
    game.play(bots[game.turn].choose(game.view(game.turn), game.legal_moves(), ()))  # type: ignore[arg-type]


def result_of(game: Battle, expert: ExpertPowerBot, rival: Bot) -> float:
    result, left = 0.0, 1.0
    for _ in range(TURNS_AHEAD):
        moved = False
        while going(game) and (game.attack or not moved):
            moved |= game.turn == EXPERT and not game.attack
            play_one(game, (expert, rival))
        prospects = expert.judge(game.view(EXPERT)).prospects(game)
        result, left = result + left * (1 - LATER_SHARE) * prospects, left * LATER_SHARE
    return result + left * prospects


def comparisons(deck: Deck, number: int) -> Iterator[list[list[float]]]:
    """For each close choice of a game, a row a move: its result, its prospects, and its measures."""
    options, random = RULES[number % len(RULES)], Random(number)
    game = Battle(deck, options, 2, number % 2, Chance(random))
    expert = ExpertPowerBot(Briefing(deck, options, EXPERT, 2, random))
    rival = CasualPowerBot(Briefing(deck, options, 1 - EXPERT, 2, random))
    game.deal()
    while going(game):
        if game.turn == EXPERT:
            view, seed = game.view(EXPERT), random.random()
            judge, worth = expert.judge(view), expert.likely_moves(view, game.legal_moves())
            close = [move for move in worth if worth[move] > max(worth.values()) - CLOSE]
            results = [after(game, move, Chance(Random(seed)), defended=True) for move in close]
            if len(open_games := list(filter(going, results))) > 1:
                yield [
                    [
                        result_of(copied(each, each.chance), expert, rival),
                        judge.prospects(each),
                        *judge.measures(each),
                    ]
                    for each in open_games
                ]
        play_one(game, (expert, rival))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=5000, help="for each deck")
    games = parser.parse_args().games
    with TemporaryDirectory() as folder:
        decks = [load_deck("rascals"), load_deck(write_powers_deck(Path(folder)))]
    curvature, slope = CAUTION * np.eye(len(WEIGHTS)), np.zeros(len(WEIGHTS))
    for deck in decks:
        for number in range(games):
            for rows in map(np.array, comparisons(deck, number)):
                mean = rows.mean(axis=0)
                # The slope of tanh(odds / 2) turns a measure into prospects.
                measures = (rows - mean)[:, 2:] * (1 - mean[1] ** 2) / 2
                curvature += measures.T @ measures
                slope += measures.T @ (rows[:, 0] - rows[:, 1])
    fitted, sides = (WEIGHTS + np.linalg.solve(curvature, slope)).round(2).tolist(), len(TEAM_WEIGHTS)
    print("TEAM_WEIGHTS =", {name: (fitted[at], fitted[sides + at]) for at, name in enumerate(TEAM_WEIGHTS)})
    print("HAND_WEIGHTS =", dict(zip(HAND_WEIGHTS, fitted[2 * sides :], strict=True)))


if __name__ == "__main__":
    main()
