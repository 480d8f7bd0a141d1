"""How the cards of a deck compare, worked out once so that games compare small integers."""

from collections import Counter
from collections.abc import Sequence
from datetime import date
from functools import cached_property
from statistics import fmean

from cardwright.deck.card import Card, CardId
from cardwright.deck.stat import Stat, Value

BLANK = 0
"""The rank of a missing value: it loses to any value and ties with another blank."""


class Ranking:
    def __init__(self, cards: Sequence[Card], stats: Sequence[Stat]) -> None:
        self.rank: dict[str, dict[CardId, int]] = {stat.key: _ranks(cards, stat) for stat in stats}
        """By stat and card. The higher rank wins, whichever way the stat runs."""
        self.percentile = {key: _percentiles(ranks) for key, ranks in self.rank.items()}
        """By stat and card: the share of the other cards that it beats, a tie counting half."""
        self._cards = [card.id for card in cards]

    @cached_property
    def strength(self) -> dict[CardId, float]:
        return {
            card: fmean([shares[card] for shares in self.percentile.values()] or [0.5])
            for card in self._cards
        }

    @cached_property
    def pickable(self) -> dict[CardId, tuple[str, ...]]:
        """The stats that a card's holder may pick: a blank only when all are blank."""
        return {
            card: tuple(key for key, ranks in self.rank.items() if ranks[card] != BLANK) or tuple(self.rank)
            for card in self._cards
        }

    @cached_property
    def best_stat(self) -> dict[CardId, str]:
        return {
            card: max(keys, key=lambda key: self.percentile[key][card])
            for card, keys in self.pickable.items()
            if keys
        }


def magnitude(value: Value) -> float | None:
    """A value on the number line; a date is its day count."""
    return value.toordinal() if isinstance(value, date) else value


def _ranks(cards: Sequence[Card], stat: Stat) -> dict[CardId, int]:
    sizes = {card.id: magnitude(card.values.get(stat.key)) for card in cards}
    worst_first = sorted({size for size in sizes.values() if size is not None}, reverse=stat.wins == "low")
    places = {size: place for place, size in enumerate(worst_first, start=BLANK + 1)}
    return {card: BLANK if size is None else places[size] for card, size in sizes.items()}


def _percentiles(ranks: dict[CardId, int]) -> dict[CardId, float]:
    others = max(len(ranks) - 1, 1)
    shares, below = {}, 0
    for rank, count in sorted(Counter(ranks.values()).items()):
        shares[rank] = (below + (count - 1) / 2) / others
        below += count
    return {card: shares[rank] for card, rank in ranks.items()}
