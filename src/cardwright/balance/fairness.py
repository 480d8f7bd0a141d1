"""What can be said of a deck's cards and stats exactly, without playing."""

from collections import Counter
from dataclasses import dataclass
from itertools import combinations
from statistics import StatisticsError, correlation, fmean

from cardwright.deck import BLANK, CardId, Deck

ALIKE = 0.9
"""From this rank correlation up, two stats say the same thing."""
FLAT = 0.5
"""A stat on which this share of all pairs of cards tie is dead."""


@dataclass(frozen=True, slots=True)
class Fairness:
    unbeatable: tuple[CardId, ...]
    """Best or joint best on every stat."""
    hopeless: tuple[CardId, ...]
    """On no stat do they beat half the others."""
    best_for: dict[str, int]
    """By stat, the cards whose best it is."""
    equal_pairs: dict[str, float]
    """By stat, the share of all pairs of cards that tie on it."""
    blanks: dict[str, int]
    correlations: dict[tuple[str, str], float]
    ties: float
    """The chance that one card, played on its best stat, ties with another."""

    @property
    def alike(self) -> list[tuple[str, str]]:
        return [pair for pair, agreement in self.correlations.items() if agreement >= ALIKE]

    @property
    def dead(self) -> list[str]:
        """Flat, or no card's best. The second of two alike is left to `alike`."""
        duplicates = [second for _, second in self.alike]
        unused = [key for key, cards in self.best_for.items() if not cards and key not in duplicates]
        return [key for key, equal in self.equal_pairs.items() if equal >= FLAT or key in unused]


def fairness(deck: Deck) -> Fairness:
    """Of the stats on the cards' faces. The deck needs two cards and a stat."""
    ranking, others = deck.ranking, len(deck.cards) - 1
    counts = {key: Counter(ranks.values()) for key, ranks in ranking.rank.items()}
    beaten = {key: _beaten_by_rank(each) for key, each in counts.items()}
    tops = {key: max(each) for key, each in counts.items()}
    best = Counter(ranking.best_stat.values())
    return Fairness(
        unbeatable=tuple(
            card for card in deck.card if all(ranks[card] == tops[key] for key, ranks in ranking.rank.items())
        ),
        hopeless=tuple(
            card
            for card in deck.card
            if all(2 * beaten[key][ranks[card]] < others for key, ranks in ranking.rank.items())
        ),
        best_for={key: best[key] for key in counts},
        equal_pairs={
            key: sum(level * (level - 1) for level in each.values()) / (others * (others + 1))
            for key, each in counts.items()
        },
        blanks={key: each[BLANK] for key, each in counts.items()},
        correlations={(a, b): _agreement(deck, a, b) for a, b in combinations(counts, 2)},
        ties=fmean(
            (counts[key][ranking.rank[key][card]] - 1) / others for card, key in ranking.best_stat.items()
        ),
    )


def _beaten_by_rank(counts: Counter[int]) -> dict[int, int]:
    beaten, below = {}, 0
    for rank in sorted(counts):
        beaten[rank] = below
        below += counts[rank]
    return beaten


def _agreement(deck: Deck, first: str, second: str) -> float:
    percentile = deck.ranking.percentile
    try:
        return correlation(list(percentile[first].values()), list(percentile[second].values()))
    except StatisticsError:  # one of them is the same on every card
        return 0
