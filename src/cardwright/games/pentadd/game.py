"""The rules of pentadd."""

from bisect import bisect_left
from collections.abc import Iterable, Mapping
from functools import lru_cache

from cardwright.deck import CardId, Deck
from cardwright.engine import Chance, Event, Outcome, Seat, best_score_wins, turn_orders
from cardwright.games.pentadd.options import PentaddOptions
from cardwright.games.pentadd.sets import sets_in_play
from cardwright.games.pentadd.types import Ask, Asked, Dealt, Laid, Out, PentaddView, Received


class Pentadd:
    def __init__(self, deck: Deck, options: PentaddOptions, seats: int, dealer: Seat, chance: Chance) -> None:
        self.options, self.chance = options, chance
        self.turn_orders = turn_orders(seats, options.direction)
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
        order = self.turn_orders[self.turn_orders[self.turn][1]]
        cards, seats = self.chance.shuffled(self._place), len(order)
        self.hands = [Hand(cards[order.index(seat) :: seats], self._place) for seat in range(seats)]
        events: list[Event] = [Dealt(self.sets, tuple([len(hand.cards) for hand in self.hands]))]
        events += [Received(hand.cards, to=seat) for seat, hand in enumerate(self.hands)]
        for index, each in enumerate(self.sets):
            events += [self._lay(seat, index) for seat in order if self._holds_all(seat, each.cards)]
        return events + self._update_players(order)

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
            return [self._lay(taker, index), *self._update_players((giver, taker))]
        if not hands[giver].cards:
            return self._update_players((giver,))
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

    def _update_players(self, may_be_empty: tuple[Seat, ...]) -> list[Event]:
        """After cards or players have left the game: who goes on, and what they may ask."""
        seats = range(len(self.hands))
        self._sizes = sizes = tuple([len(hand.cards) for hand in self.hands])
        self._scores = tuple(map(self.laid.count, seats))
        self._others = [tuple([seat for seat in order[1:] if sizes[seat]]) for order in self.turn_orders]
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
