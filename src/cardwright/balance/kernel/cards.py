"""What the kernel knows of the cards: of one deck, or of several candidates of one size."""

from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from cardwright.deck import BLANK, Deck

Ints = NDArray[np.integer[Any]]
Flags = NDArray[np.bool_]


@dataclass(frozen=True)
class Cards:
    ranks: Ints
    """By deck, stat and card: the higher wins. Blanks have BLANK, and only they do."""
    best_stat: Ints
    """By deck and card."""
    top: int | None = None
    """The top card's place in every deck."""
    a_cards: tuple[int, ...] = ()
    """The places of the others that are first in their sets."""

    @classmethod
    def of(cls, deck: Deck) -> Self:
        ranking, ids = deck.ranking, list(deck.card)
        keys = list(ranking.rank)
        top = ids.index(deck.top_card.id) if deck.top_card else None
        return cls(
            np.array([[list(ranks.values()) for ranks in ranking.rank.values()]]),
            np.array([[keys.index(ranking.best_stat[card]) for card in ids]]),
            top,
            tuple(at for at, card in enumerate(deck.cards) if card.place == 1 and at != top),
        )

    @property
    def size(self) -> int:
        return int(self.ranks.shape[2])

    @property
    def no_card(self) -> int:
        """Cards are numbered through all the decks, and this follows the last."""
        return self.best_stat.size

    def by_number(self) -> Ints:
        """Ranks by card number and stat. No card ranks below even a blank."""
        ranks = self.ranks.transpose(0, 2, 1).reshape(self.no_card, -1)
        return np.vstack([ranks, np.full(ranks.shape[1], BLANK - 1)])

    def marked(self, places: tuple[int, ...]) -> Flags:
        """By card number: whether it has one of these places in its deck."""
        return np.append(np.isin(np.arange(self.no_card) % self.size, places), False)
