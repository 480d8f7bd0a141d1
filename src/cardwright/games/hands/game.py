"""The rules of hands."""

from cardwright.deck import CardId, Deck
from cardwright.engine import Chance, Event, Outcome, Seat, best_score_wins, turn_orders
from cardwright.games.hands.options import HandsOptions
from cardwright.games.hands.types import (
    Answer,
    Called,
    Dealt,
    Drew,
    HandsMove,
    HandsView,
    Lead,
    Received,
    Replaced,
    SitsOut,
    Tied,
    Won,
)
from cardwright.games.per_deck import per_deck
from cardwright.games.stat_games import Streak, deal


class Hands:
    def __init__(self, deck: Deck, options: HandsOptions, seats: int, dealer: Seat, chance: Chance) -> None:
        self.deck, self.options, self.chance = deck, options, chance
        self.turn_orders = turn_orders(seats, options.direction)
        self.turn = self.turn_orders[dealer][1]
        self.outcome: Outcome | None = None
        self.rounds = 0
        self.hands: list[list[CardId]] = []
        self.stock: list[CardId] = []
        """The top card first."""
        self.piles: list[list[CardId]] = [[] for _ in range(seats)]
        self.middle: tuple[CardId, ...] = ()
        self.resting: CardId | None = None
        self.streak = Streak()
        self.order = self.turn_orders[self.turn]
        self.played: list[CardId | None] = [None] * seats
        self.calls: tuple[Called, ...] = ()
        self._rank, self._figures = deck.ranking.rank, _figures_by_stat(deck)
        self._leads, self._answers = _moves_by_card(deck)
        self._scores = (0,) * seats

    def deal(self) -> list[Event]:
        options = self.options
        self.hands, self.stock = deal(
            self.deck, self.order, options.hand_size, self.chance, even=options.even_deal
        )
        dealt = Dealt(tuple(map(len, self.hands)), len(self.stock), self.turn)
        return [dealt, *(Received(tuple(hand), to=seat) for seat, hand in enumerate(self.hands))]

    def legal_moves(self) -> list[HandsMove]:
        cards = self.hands[self.turn]
        if self.resting:
            cards = [card for card in cards if card != self.resting]
        if self.calls:
            return list(map(self._answers.__getitem__, cards))
        leads: list[HandsMove] = []
        for card in cards:
            leads += self._leads[card]
        return leads

    def view(self, seat: Seat | None) -> HandsView:
        return HandsView(
            () if seat is None else tuple(self.hands[seat]),
            None if seat is None else self.played[seat],
            self.resting,
            self.order,
            self.calls,
            tuple(map(len, self.hands)),
            self._scores,
            self.middle,
            len(self.stock),
            self.rounds,
        )

    def scores(self) -> tuple[int, ...]:
        return self._scores

    def play(self, move: HandsMove) -> list[Event]:
        seat, card, calls = self.turn, move.card, self.calls
        stat = move.stat if type(move) is Lead else calls[0].stat
        self.hands[seat].remove(card)
        self.played[seat] = card
        call = Called(seat, stat, self._figures[stat][card], self._rank[stat][card], not calls)
        self.calls = calls = (*calls, call)
        if len(calls) < len(self.order):
            self.turn = self.order[len(calls)]
            return [call]
        return [call, *self._finish_trick(stat)]

    def _finish_trick(self, stat: str) -> list[Event]:
        leader, cards, options = self.order[0], tuple(self.played), self.options
        ranks = [call.rank for call in self.calls]
        best = max(ranks)
        self.rounds += 1
        self.played, self.calls, self.resting = [None] * len(cards), (), None
        if ranks.count(best) > 1:
            self.middle += tuple(filter(None, cards))
            tied = tuple(seat for seat, rank in zip(self.order, ranks, strict=True) if rank == best)
            events: list[Event] = [Tied(leader, stat, cards, tied, len(self.middle))]
            next_leader = leader
        else:
            winner = self.order[ranks.index(best)]
            events = self._award(stat, cards, winner)
            next_leader = winner if options.picker == "winner" else self.turn_orders[leader][1]
        if options.draw and len(self.stock) >= len(cards):
            everyone = self.turn_orders[leader]
            events += [Drew(everyone, "draw"), *[self._draw(seat, 1) for seat in everyone]]
        return events + self._begin_trick(next_leader)

    def _award(self, stat: str, cards: tuple[CardId | None, ...], winner: Seat) -> list[Event]:
        options, hand, best = self.options, self.hands[winner], cards[winner]
        assert best
        taken = [*filter(None, cards), *self.middle]
        if options.winner_remains:
            taken.remove(best)
            hand.append(best)
            self.resting = best
        self.middle = ()
        self.piles[winner] += taken
        self._scores = tuple(map(len, self.piles))
        events: list[Event] = [Won(self.order[0], stat, cards, winner, len(taken), options.winner_remains)]
        if options.admin_bonus and self.stock and self.deck.card[best].admin:
            events += [Drew((winner,), "admin"), self._draw(winner, 1)]
        if options.streak_replace and self.streak.completed_by(winner) and hand:
            self.stock += hand
            self.hands[winner] = []
            events += [Replaced(winner, len(hand)), self._draw(winner, len(hand))]
        return events

    def _draw(self, seat: Seat, count: int) -> Received:
        cards = self.stock[:count]
        del self.stock[:count]
        self.hands[seat] += cards
        return Received(tuple(cards), to=seat)

    def _begin_trick(self, leader: Seat) -> list[Event]:
        hands, everyone = self.hands, self.turn_orders[leader]
        if all(hands) and not self.resting:
            self.turn, self.order = leader, everyone
            return []
        able = tuple([seat for seat in everyone if hands[seat] and hands[seat] != [self.resting]])
        if len(able) < 2:
            self.order, self.outcome = (), best_score_wins(self._scores, "played-out")
            return []
        self.turn, self.order = able[0], able
        return [SitsOut(seat) for seat in everyone if seat not in able]


@per_deck
def _moves_by_card(deck: Deck) -> tuple[dict[CardId, list[Lead]], dict[CardId, Answer]]:
    leads = {card: [Lead(card, stat) for stat in stats] for card, stats in deck.ranking.pickable.items()}
    return leads, {card: Answer(card) for card in leads}


@per_deck
def _figures_by_stat(deck: Deck) -> dict[str, dict[CardId, str]]:
    return {stat.key: {card.id: card.say(stat) for card in deck.cards} for stat in deck.shown_stats}
