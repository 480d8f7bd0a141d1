"""The simulator beside an exact answer, from a model of trumps that shares no code with the engine."""

from collections import defaultdict
from functools import cache
from itertools import permutations

import pytest

from cardwright.actions.report.judge import judge_deck
from cardwright.actions.simulate import simulate_games
from cardwright.games import choose_rules
from tests.decks import stat_deck

CARDS = {"a": (9, 1), "b": (7, 4), "c": (7, 5), "d": (3, 8), "e": (2, 2), "f": (1, 8)}
DECK = stat_deck(CARDS, stats=("size", "speed"))
GAMES = 6000


@cache
def casual_pick(card):
    def standing(stat):
        own = CARDS[card][stat]
        return sum((own > other[stat]) + (own >= other[stat]) for other in CARDS.values())

    return max((0, 1), key=standing)


@cache
def following(piles, middle, picker):
    """The positions after one round, all equally likely."""
    stat = casual_pick(piles[picker][0])
    first, second = (CARDS[pile[0]][stat] for pile in piles)
    rest, pot = [pile[1:] for pile in piles], middle + piles[0][0] + piles[1][0]
    if first == second:
        return [(tuple(rest), "".join(sorted(pot)), picker)]
    winner = int(second > first)
    taken = ("".join(order) for order in permutations(pot))
    return [
        (tuple(pile + cards * (seat == winner) for seat, pile in enumerate(rest)), "", winner)
        for cards in taken
    ]


def exact(deals):
    """Seat 0's chance, the mean rounds and the share of ties, by following every way that play can go."""
    chances = {(("".join(deal[:3]), "".join(deal[3:])), "", 0): 1 / len(deals) for deal in deals}
    wins = rounds = ties = 0
    while sum(chances.values()) > 1e-6:
        after = defaultdict(float)
        for position, chance in chances.items():
            rounds += chance
            for piles, middle, picker in (outcomes := following(*position)):
                ties += bool(middle) * chance
                if all(piles):
                    after[piles, middle, picker] += chance / len(outcomes)
                else:
                    wins += chance / len(outcomes) * (bool(piles[0]) if any(piles) else 0.5)
        chances = after
    return wins, rounds, ties / rounds


def near(estimate, truth):
    """Within twice the 95% interval, which chance alone misses once in ten thousand."""
    return abs(estimate.value - truth) <= estimate.high - estimate.low < 0.04


@pytest.fixture(scope="module")
def report():
    return judge_deck(DECK, games=GAMES, jobs=1)


def test_the_first_players_edge_ties_and_length_agree_with_all_720_deals(report):
    wins, rounds, ties = exact(list(permutations(CARDS)))
    assert near(report.play.wins_by_place[0], wins)
    assert near(report.play.ties, ties)
    result = simulate_games(DECK, choose_rules(DECK), ["casual"] * 2, games=GAMES, seed=1, jobs=1)
    assert result.rounds.mean == pytest.approx(rounds, rel=0.03)


@pytest.mark.parametrize("card", ["a", "e"])
def test_what_a_card_is_worth_agrees_with_all_deals(report, card):
    first_holds, _, _ = exact([deal for deal in permutations(CARDS) if card in deal[:3]])
    other_holds, _, _ = exact([deal for deal in permutations(CARDS) if card in deal[3:]])
    [figures] = [each for each in report.cards if each.id == card]
    assert near(figures.holder_wins, (first_holds + 1 - other_holds) / 2)


def test_six_cards_are_too_few_to_judge_and_the_report_says_so_first(report):
    assert report.findings[0].kind == "too-small"
