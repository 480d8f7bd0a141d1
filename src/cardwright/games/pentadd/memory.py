"""What a player who forgets nothing knows of who holds each card."""

from collections.abc import Sequence

from cardwright.deck import CardId
from cardwright.engine import Event, Seat
from cardwright.games.pentadd.types import Asked, Dealt, Laid, Received, SetInPlay


class CardLocations:
    # Players mostly ask for sets that they have begun, so an asker is this much likelier to hold the rest.
    ASKER_WEIGHT = 3.0

    def __init__(self, seat: Seat, seats: int, *, must_hold: bool) -> None:
        self._seat, self._must_hold = seat, must_hold
        self._others = [other for other in range(seats) if other != seat]
        self._set_of: dict[CardId, SetInPlay] = {}
        self.holder: dict[CardId, Seat] = {}
        """Of the cards whose place is certain."""
        self.suspects: dict[CardId, list[Seat]] = {}
        """Of the rest, which have not moved since the deal: the seats that may hold each."""
        self.public: set[CardId] = set()
        """The cards that everyone has seen change hands."""
        self._askers: set[tuple[Seat, str]] = set()
        """Who has asked for a set, by its key, while not known to hold any of it."""
        self._unknown = [0] * seats
        """How many of each seat's cards are not in `holder`."""
        self._places = [0] * seats
        """How many cards each seat is suspected of holding."""
        self._clues: list[tuple[Seat, list[CardId]]] = []
        """The seat was dealt at least one of these cards."""
        self._dealt_to: dict[CardId, Seat] = {}

    def note(self, events: Sequence[Event]) -> None:
        for event in events:
            if isinstance(event, Asked):
                self._hear(event)
            elif isinstance(event, Laid):
                for card in event.set.cards:
                    self._pin(card, event.seat)
            elif isinstance(event, Dealt):
                self._set_of = {card: each for each in event.sets for card in each.cards}
                self._unknown = list(event.hands)
            elif isinstance(event, Received):
                self._pick_up(event.cards)
        while self._deduce():
            pass

    def likeliest(self, card: CardId) -> tuple[float, Seat]:
        """The best chance of finding a card with one ask, and whom to ask."""
        if card in self.holder:
            return 1.0, self.holder[card]
        key, total, best = self._set_of[card].key, 0.0, (0.0, 0)
        for seat in self.suspects[card]:
            weight = self._unknown[seat] / self._places[seat]
            if (seat, key) in self._askers:
                weight *= self.ASKER_WEIGHT
            total += weight
            if weight > best[0]:
                best = weight, seat
        return best[0] / total, best[1]

    def _pick_up(self, hand: Sequence[CardId]) -> None:
        self.holder = dict.fromkeys(hand, self._seat)
        self.suspects = {card: self._others.copy() for card in self._set_of if card not in self.holder}
        self._unknown[self._seat] = 0
        for seat in self._others:
            self._places[seat] = len(self.suspects)

    def _hear(self, ask: Asked) -> None:
        card, asker, wanted = ask.card, ask.asker, self._set_of[ask.card]
        self._clear(card, asker)
        if asker != self._seat and asker not in map(self.holder.get, wanted.cards):
            self._askers.add((asker, wanted.key))
            if self._must_hold:
                self._clues.append((asker, [each for each in wanted.cards if each in self.suspects]))
        if ask.given:
            self._pin(card, ask.asked)
            self.holder[card] = asker
            self.public.add(card)
        else:
            self._clear(card, ask.asked)

    def _clear(self, card: CardId, seat: Seat) -> None:
        """The seat does not hold the card."""
        suspects = self.suspects.get(card)
        if suspects and seat in suspects:
            suspects.remove(seat)
            self._places[seat] -= 1
            if len(suspects) == 1:
                self._pin(card, suspects[0])

    def _pin(self, card: CardId, seat: Seat) -> None:
        """The seat holds the card."""
        if card in self.suspects:
            for suspect in self.suspects.pop(card):
                self._places[suspect] -= 1
            self.holder[card] = self._dealt_to[card] = seat
            self._unknown[seat] -= 1

    def _deduce(self) -> bool:
        """Draw one conclusion from the hand sizes or the clues, if there is one to draw."""
        for seat in self._others:
            unknown, places = self._unknown[seat], self._places[seat]
            if places and unknown in (0, places):
                conclude = self._pin if unknown else self._clear
                for card in [card for card, suspects in self.suspects.items() if seat in suspects]:
                    conclude(card, seat)
                return True
        self._clues = [clue for clue in self._clues if clue[0] not in map(self._dealt_to.get, clue[1])]
        for seat, cards in self._clues:
            possible = [card for card in cards if seat in self.suspects.get(card, ())]
            if len(possible) == 1:
                self._pin(possible[0], seat)
                return True
        return False
