"""Counting cards: which have been seen, and what the others may still hold."""

from collections.abc import Sequence

from cardwright.engine import Event, Seat
from cardwright.games.hands.masks import DeckMasks, Mask
from cardwright.games.hands.types import Called, Drew, Received, Replaced, Tied, Won


class CardCount:
    def __init__(self, masks: DeckMasks, seat: Seat, seats: int) -> None:
        self._masks, self._seat = masks, seat
        self.unseen: Mask = (1 << len(masks.bit)) - 1
        """In the stock, in another's hand, or face down in this trick."""
        self.known: list[Mask] = [0] * seats
        """By seat: the cards known to have been in its hand when this trick began."""
        self.doubted: list[Mask] = [0] * seats
        """By seat: the cards that it would likely have played by now, had it held them."""
        self._best = 0

    def note(self, events: Sequence[Event]) -> None:
        for event in events:
            if isinstance(event, Called):
                self._hear(event)
            elif isinstance(event, Won | Tied):
                self._see(event)
            elif isinstance(event, Received):
                cards = self._masks.of(event.cards)
                self.unseen &= ~cards
                self.known[self._seat] |= cards
            elif isinstance(event, Drew):
                for seat in event.seats:
                    self.doubted[seat] = 0
            elif isinstance(event, Replaced):
                self.unseen |= self.known[event.seat]
                self.known[event.seat] = self.doubted[event.seat] = 0

    def _hear(self, call: Called) -> None:
        stat = self._masks.stat[call.stat]
        if call.lead:
            self._best = call.rank
            self.doubted[call.seat] |= self._masks.leads_above(stat.share[call.rank])
        elif call.rank > self._best:
            self._best = call.rank
        else:
            self.doubted[call.seat] |= stat.above[self._best]

    def _see(self, trick: Won | Tied) -> None:
        shown = self._masks.of(filter(None, trick.cards))
        self.unseen &= ~shown
        self.known = [cards & ~shown for cards in self.known]
        if isinstance(trick, Won) and trick.remains and (best := trick.cards[trick.winner]):
            self.known[trick.winner] |= self._masks.bit[best]
