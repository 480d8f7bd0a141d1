"""One player's cards, with the asks that they allow."""

from bisect import bisect_left
from collections.abc import Iterable, Mapping
from functools import lru_cache

from cardwright.deck import CardId
from cardwright.engine import Seat
from cardwright.games.pentadd.types import Ask


class Hand:
    """A hundred asks may be open, so a card that changes hands is spliced in or out of them."""

    def __init__(self, cards: Iterable[CardId], place: Mapping[CardId, int]) -> None:
        self._place = place.__getitem__
        self.cards = tuple(sorted(cards, key=self._place))
        self.missing: tuple[CardId, ...] = ()
        self.asks: list[Ask] = []
        """For each missing card, one to each of the others. Replaced, never changed."""
        self._others: tuple[Seat, ...] = ()

    def allow(self, missing: Iterable[CardId], others: tuple[Seat, ...]) -> None:
        self.missing, self._others, self.asks = tuple(missing), others, []
        for card in self.missing:
            self.asks += _asks(card, others)

    def gain(self, card: CardId) -> None:
        at = bisect_left(self.cards, self._place(card), key=self._place)
        self.cards = (*self.cards[:at], card, *self.cards[at:])
        at, width = self.missing.index(card), len(self._others)
        self.missing = self.missing[:at] + self.missing[at + 1 :]
        self.asks = self.asks.copy()
        del self.asks[at * width : (at + 1) * width]

    def lose(self, card: CardId) -> None:
        at = self.cards.index(card)
        self.cards = self.cards[:at] + self.cards[at + 1 :]
        at, width = bisect_left(self.missing, self._place(card), key=self._place), len(self._others)
        self.missing = (*self.missing[:at], card, *self.missing[at:])
        self.asks = self.asks.copy()
        self.asks[at * width : at * width] = _asks(card, self._others)


@lru_cache(maxsize=8192)
def _asks(card: CardId, seats: tuple[Seat, ...]) -> tuple[Ask, ...]:
    return tuple(Ask(seat, card) for seat in seats)
