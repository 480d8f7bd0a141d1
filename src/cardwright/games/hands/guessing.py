"""Guessing the other hands from what has been seen and heard."""

from random import Random

from cardwright.engine import Seat
from cardwright.games.hands.masks import BestLead, DeckMasks, Mask
from cardwright.games.hands.memory import CardCount
from cardwright.games.hands.types import HandsView


class Guesser:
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
        untold = [size - cards.bit_count() for size, cards in zip(view.hands, self._known, strict=True)]
        self._gaps: list[tuple[Seat, int, list[BestLead]]] = []
        """A seat, how many of its cards are unknown, and what they may be."""
        for seat, size in enumerate(untold):
            if size:
                likely = self.unseen & ~count.doubted[seat]
                # Doubts that leave too few cards to go round were wrong: somebody held back.
                pool = likely if likely.bit_count() >= sum(untold) else self.unseen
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
