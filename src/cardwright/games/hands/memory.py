"""Counting cards: which have been seen, and a guess at what the others may still hold."""

from collections.abc import Sequence
from random import Random

from cardwright.engine import Event, Seat
from cardwright.games.hands.masks import BestLead, DeckMasks, Mask
from cardwright.games.hands.types import Called, Drew, HandsView, Received, Replaced, Tied, Won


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


class HandGuesser:
    def __init__(self, masks: DeckMasks, count: CardCount, view: HandsView) -> None:
        self.unseen = count.unseen
        self.face_down: dict[Seat, Mask] = {}
        """A card that fits each call."""
        for call in view.calls:
            fitting = masks.stat[call.stat].level[call.rank]
            fitting = fitting & count.known[call.seat] or fitting & self.unseen
            self.face_down[call.seat] = card = fitting & -fitting
            self.unseen &= ~card
        self._known = [cards & ~self.face_down.get(seat, 0) for seat, cards in enumerate(count.known)]
        self._leads = [
            masks.leads(cards | self.face_down.get(seat, 0)) for seat, cards in enumerate(self._known)
        ]
        unknown = [size - cards.bit_count() for size, cards in zip(view.hands, self._known, strict=True)]
        self._gaps: list[tuple[Seat, int, list[BestLead]]] = []
        """A seat, how many of its cards are unknown, and what they may be."""
        for seat, size in enumerate(unknown):
            if size:
                likely = self.unseen & ~count.doubted[seat]
                # Doubts that leave too few cards to go round were wrong: somebody held back.
                pool = likely if likely.bit_count() >= sum(unknown) else self.unseen
                self._gaps.append((seat, size, masks.leads(pool)))

    def deal(self, random: Random) -> tuple[list[Mask], list[list[BestLead]]]:
        """Each seat's hand in one world that fits, and its cards as leads, the best first."""
        hands, leads, taken, chance = self._known.copy(), self._leads.copy(), 0, random.random
        for seat, size, pool in self._gaps:
            own = leads[seat] = leads[seat].copy()
            before, full = taken, len(own) + size
            while len(own) < full:
                lead = pool[int(chance() * len(pool))]
                if not lead[1] & taken:
                    taken |= lead[1]
                    own.append(lead)
            own.sort(reverse=True)
            hands[seat] |= taken ^ before
        return hands, leads
