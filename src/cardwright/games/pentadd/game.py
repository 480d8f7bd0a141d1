"""The rules of pentadd."""

from cardwright.deck import CardId, Deck
from cardwright.engine import Chance, Event, Outcome, Seat, best_score_wins, circuits
from cardwright.games.pentadd.hand import Hand
from cardwright.games.pentadd.options import PentaddOptions
from cardwright.games.pentadd.sets import sets_in_play
from cardwright.games.pentadd.types import Ask, Asked, Dealt, Laid, Out, PentaddView, Received


class Pentadd:
    def __init__(self, deck: Deck, options: PentaddOptions, seats: int, dealer: Seat, chance: Chance) -> None:
        self.options, self.chance = options, chance
        self.circuits = circuits(seats, options.direction)
        self.turn = dealer
        self.outcome: Outcome | None = None
        self.rounds = 0
        self.sets = sets = sets_in_play(deck, options)
        self.hands: list[Hand] = []
        self.laid: tuple[Seat | None, ...] = (None,) * len(sets)
        self._code = {card: code for each in sets for card, code in zip(each.cards, each.codes, strict=True)}
        self._place = {card: place for place, card in enumerate(self._code)}
        self._set_of = {card: index for index, each in enumerate(sets) for card in each.cards}
        self._sizes = self._scores = (0,) * seats
        self._others: list[tuple[Seat, ...]] = []
        """For each seat, the others that hold cards, in playing order."""

    def deal(self) -> list[Event]:
        order = self.circuits[self.circuits[self.turn][1]]
        cards, seats = self.chance.shuffled(self._place), len(order)
        self.hands = [Hand(cards[order.index(seat) :: seats], self._place) for seat in range(seats)]
        events: list[Event] = [Dealt(self.sets, tuple([len(hand.cards) for hand in self.hands]))]
        events += [Received(hand.cards, to=seat) for seat, hand in enumerate(self.hands)]
        for index, each in enumerate(self.sets):
            events += [self._lay(seat, index) for seat in order if self._holds_all(seat, each.cards)]
        return events + self._take_stock(order)

    def legal_moves(self) -> list[Ask]:
        return self.hands[self.turn].asks

    def view(self, seat: Seat | None) -> PentaddView:
        if seat is None:
            return PentaddView(self.sets, self.laid, (), (), self._sizes, self._scores, self.rounds)
        hand = self.hands[seat]
        return PentaddView(
            self.sets, self.laid, hand.cards, hand.missing, self._sizes, self._scores, self.rounds
        )

    def scores(self) -> tuple[int, ...]:
        return self._scores

    def play(self, move: Ask) -> list[Event]:
        asker, asked, card = self.turn, move.seat, move.card
        self.rounds += 1
        given = card in self.hands[asked].cards
        events: list[Event] = [Asked(asker, asked, card, self._code[card], given)]
        if given:
            return events + self._hand_over(card, asked, asker)
        self.turn = asked if self.options.after_miss == "asked" else self._others[asker][0]
        return events

    def _hand_over(self, card: CardId, giver: Seat, taker: Seat) -> list[Event]:
        hands, index = self.hands, self._set_of[card]
        hands[giver].lose(card)
        hands[taker].gain(card)
        if self._holds_all(taker, self.sets[index].cards):
            return [self._lay(taker, index), *self._take_stock((giver, taker))]
        if not hands[giver].cards:
            return self._take_stock((giver,))
        self._sizes = tuple([len(hand.cards) for hand in hands])
        if self.options.must_hold and index not in map(self._set_of.get, hands[giver].cards):
            self._allow_asks(giver)
        return []

    def _holds_all(self, seat: Seat, cards: tuple[CardId, ...]) -> bool:
        return all(map(self.hands[seat].cards.__contains__, cards))

    def _lay(self, seat: Seat, index: int) -> Laid:
        hand, laid = self.hands[seat], self.sets[index]
        hand.cards = tuple([card for card in hand.cards if card not in laid.cards])
        self.laid = (*self.laid[:index], seat, *self.laid[index + 1 :])
        return Laid(seat, laid)

    def _take_stock(self, may_be_empty: tuple[Seat, ...]) -> list[Event]:
        """After cards or players have left the game: who goes on, and what they may ask."""
        seats = range(len(self.hands))
        self._sizes = sizes = tuple([len(hand.cards) for hand in self.hands])
        self._scores = tuple(map(self.laid.count, seats))
        self._others = [tuple([seat for seat in circuit[1:] if sizes[seat]]) for circuit in self.circuits]
        for seat in seats:
            self._allow_asks(seat)
        if not any(sizes):
            self.outcome = best_score_wins(self._scores, "played-out")
            return []
        if not sizes[self.turn]:
            self.turn = self._others[self.turn][0]
        return [Out(seat) for seat in may_be_empty if not sizes[seat]]

    def _allow_asks(self, seat: Seat) -> None:
        held = set(self.hands[seat].cards)
        open_sets = [each for each, by in zip(self.sets, self.laid, strict=True) if by is None and held]
        if self.options.must_hold:
            open_sets = [each for each in open_sets if not held.isdisjoint(each.cards)]
        missing = [card for each in open_sets for card in each.cards if card not in held]
        self.hands[seat].allow(missing, self._others[seat])
