"""Highest: a stat comes up, each player lays a card, and the best scores a point."""

from cardwright.engine import (
    Event,
    GameSpec,
    Move,
    Options,
    Paragraph,
    RandomBot,
    View,
    best_score_wins,
    turn_orders,
)
from cardwright.messages import Problem, tr, trn

HAND = 3


class Lay(Move, frozen=True):
    card: str


class Laid(Event, frozen=True):
    seat: int
    card: str


class Scored(Event, frozen=True):
    seat: int


class HighestView(View, frozen=True, tag="highest"):
    stat: str
    laid: tuple[str, ...]
    your_hand: tuple[str, ...]
    rounds: int


class Highest:
    def __init__(self, deck, options, seats, dealer, chance):
        self.deck, self.chance = deck, chance
        self.order = turn_orders(seats, options.direction)[dealer]
        self.points, self.laid = [0] * seats, {}
        self.rounds, self.outcome = 0, None

    @property
    def turn(self):
        return self.order[len(self.laid)]

    def deal(self):
        cards = self.chance.shuffled(self.deck.card)
        self.hands = [cards[seat * HAND : (seat + 1) * HAND] for seat in range(len(self.order))]
        self.stat = self.chance.choice(list(self.deck.ranking.rank))
        return []

    def legal_moves(self):
        return [Lay(card) for card in self.hands[self.turn]]

    def play(self, move):
        seat = self.turn
        self.hands[seat].remove(move.card)
        self.laid[seat] = move.card
        if len(self.laid) < len(self.order):
            return [Laid(seat, move.card)]
        winner = max(self.laid, key=lambda each: self.deck.ranking.rank[self.stat][self.laid[each]])
        self.points[winner] += 1
        self.laid, self.rounds = {}, self.rounds + 1
        if self.rounds == HAND:
            self.outcome = best_score_wins(self.scores(), "played-out")
        return [Laid(seat, move.card), Scored(winner)]

    def view(self, seat):
        hand = () if seat is None else tuple(self.hands[seat])
        return HighestView(self.stat, tuple(self.laid.values()), hand, self.rounds)

    def scores(self):
        return tuple(self.points)


def refusal(deck, options, seats):
    return (
        None
        if deck.shown_stats and len(deck.cards) >= HAND * seats
        else Problem("too-few-cards", tr("Add cards and stats."))
    )


def tell(event, narrator):
    player = narrator.names[event.seat]
    if isinstance(event, Laid):
        card = narrator.card(event.card)
        return narrator.about(
            event.seat,
            tr("You lay {card}.", card=card),
            tr("{player} lays {card}.", player=player, card=card),
        )
    return narrator.about(event.seat, tr("You score a point."), tr("{player} scores a point.", player=player))


HIGHEST = GameSpec(
    id="highest",
    title=tr("Highest"),
    about=tr("Lay your best card."),
    revision=1,
    seats=range(2, 5),
    score="point",
    score_text=lambda score: trn("{count} point", "{count} points", score),
    seconds_per_move=5,
    options=Options,
    game=Highest,
    moves=Lay,
    events=Laid | Scored,
    casual=RandomBot,
    expert=RandomBot,
    refusal=refusal,
    explain=lambda options, deck: [Paragraph(tr("A round"), tr("Each lays a card, and the best scores."))],
    tell_event=tell,
    name_move=lambda move, narrator: tr("Lay {card}", card=narrator.card(move.card)),
)
