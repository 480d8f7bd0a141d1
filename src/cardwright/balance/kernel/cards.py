"""What the kernel knows of a deck. A card's number is its place in the deck."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cardwright.deck import BLANK, Card, Deck

Ints = NDArray[np.integer[Any]]
Flags = NDArray[np.bool_]


class Cards:
    """Each array ends with one more entry, for a seat that has no card."""

    def __init__(self, deck: Deck) -> None:
        ranking, stats = deck.ranking, list(deck.ranking.rank)
        self.size = self.no_card = len(deck.cards)
        self.ranks: Ints = np.array([[*each.values(), BLANK - 1] for each in ranking.rank.values()]).T.copy()
        """By card and stat: the higher wins."""
        self.best_stat: Ints = np.array([*(stats.index(ranking.best_stat[card]) for card in deck.card), 0])
        self.top = _marked(deck, lambda card: card is deck.top_card)
        self.a_cards = _marked(deck, lambda card: card.place == 1 and card is not deck.top_card)


def _marked(deck: Deck, test: Callable[[Card], bool]) -> Flags:
    return np.array([*map(test, deck.cards), False])
