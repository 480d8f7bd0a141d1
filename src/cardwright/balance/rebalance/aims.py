"""Steering a search by play. A search weighs too many decks to play them all, so it follows an `Aim`.

Each deck that it arrives at is played, and the aim is corrected by how those games went.
"""

from dataclasses import dataclass, replace

import numpy as np

from cardwright.balance.limits import MOST_FIRST_PLAYER_EDGE, MOST_SHUT_OUTS, deciding_share
from cardwright.balance.quick import PLAYERS, QuickCheck
from cardwright.balance.rebalance.standings import CandidateDecks, Numbers

AIMED_SHUT_OUTS = 0.04
"""What to aim for. Fewer would make games longer."""
SEARCH_SEEDS = 1_000_003
"""Added to the user's seed, so that the result is measured in games that the search did not see."""
_HOLDER_WINS = deciding_share(PLAYERS) - 0.04
_FIRST_PLAYER_EDGE = MOST_FIRST_PLAYER_EDGE - 0.015


@dataclass(frozen=True, slots=True)
class Aim:
    least_wins: float = 0
    most_wins: float = 1
    """Of the rounds, the share that the picker wins. More makes shut-outs, and less makes games long."""
    most_edge: float = 1
    """How far a card may stand above the average: see `CandidateDecks.edge`."""

    def miss(self, decks: CandidateDecks) -> Numbers:
        """On the scale of `CandidateDecks.faults`."""
        miss = np.zeros(len(decks.beats))
        if self.most_wins < 1:
            wins = decks.picker_wins
            miss += 10 * np.maximum(0, np.maximum(wins - self.most_wins, self.least_wins - wins))
        if self.most_edge < 1:
            miss += 5 * np.maximum(0, decks.edge - self.most_edge).sum(axis=1)
        return miss

    def faults(self, decks: CandidateDecks) -> Numbers:
        return decks.faults() + self.miss(decks)

    def against_deciding_cards(self, deck: CandidateDecks, played: QuickCheck) -> "Aim":
        if (strongest := strongest_holder(played)) <= _HOLDER_WINS:
            return self
        # The last of a card's edge counts most, so this much of it goes further than in proportion.
        shrink = ((_HOLDER_WINS - 0.52) / (strongest - 0.5)) ** 0.5
        return replace(self, most_edge=min(self.most_edge, shrink * float(deck.edge.max())))


def near_the_limits(played: QuickCheck) -> tuple[float, float]:
    """How far the picker's advantage, and the strongest card, are from being safely fair. 0 is safe."""
    play = played.play
    assert play.shut_outs
    picker = max(
        0, play.shut_outs.high - MOST_SHUT_OUTS, play.wins_by_place[0].value - 0.5 - MOST_FIRST_PLAYER_EDGE
    )
    return picker, max(0, strongest_holder(played) - deciding_share(PLAYERS) + 0.02)


def strongest_holder(played: QuickCheck) -> float:
    """The share that the strongest card's holder surely wins, and half of what is in doubt."""
    return max(((wins.low + wins.value) / 2 for wins in played.holder_wins.values() if wins), default=0.5)


def wins_for_fewer_shut_outs(wins: float, played: QuickCheck, each: int) -> float:
    """The picker's wins that give AIMED_SHUT_OUTS with `each` cards dealt, and little edge for starting."""
    play = played.play
    assert play.shut_outs
    # A shut-out is a win in every round of the deal; the edge for starting grows with the usual run of wins.
    for_shut_outs = wins * (AIMED_SHUT_OUTS / max(play.shut_outs.value, AIMED_SHUT_OUTS / 4)) ** (1 / each)
    edge = play.wins_by_place[0].value - 0.5
    for_first_player = 1 - (1 - wins) * edge / _FIRST_PLAYER_EDGE if edge > _FIRST_PLAYER_EDGE else 1
    return float(min(for_shut_outs, for_first_player))


def wins_for_length(wins: float, rounds: float, wanted: float) -> float:
    """A game's length goes with the odds that the pick changes hands."""
    odds = max(1 - wins, 0.01) / wins * wanted / rounds
    return 1 / (1 + odds)
