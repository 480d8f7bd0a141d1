"""The rules of trumps."""

from collections import deque

from cardwright.deck import CardId, Deck
from cardwright.engine import Chance, Event, Outcome, Seat, best_score_wins, turn_orders
from cardwright.games.per_deck import per_deck
from cardwright.games.stat_games import Streak, deal
from cardwright.games.trumps.options import TrumpsOptions
from cardwright.games.trumps.types import (
    Dealt,
    Out,
    Pick,
    PickPassed,
    StreakShuffle,
    Tied,
    TrumpsView,
    Won,
    WonBy,
)

Shown = tuple[CardId | None, ...]


class Trumps:
    def __init__(self, deck: Deck, options: TrumpsOptions, seats: int, dealer: Seat, chance: Chance) -> None:
        self.deck, self.options, self.chance = deck, options, chance
        self.turn_orders = turn_orders(seats, options.direction)
        self.turn = self.turn_orders[dealer][1]
        self.outcome: Outcome | None = None
        self.rounds = 0
        self.piles: list[deque[CardId]] = []
        self.middle: tuple[CardId, ...] = ()
        self.aside = (0,) * seats if options.won_cards == "aside" else None
        self.streak = Streak()
        self._passing = Streak(options.passing_streak) if options.passing_streak else None
        self._sizes: tuple[int, ...] = ()
        self._rank, self._picks = deck.ranking.rank, _picks_by_card(deck)
        self._top_card = deck.top_card.id if deck.top_card and options.top_card != "off" else ""
        self._playing = list(range(seats))
        self._shown: list[CardId | None] = [None] * seats
        """Written over in each round. It is None for a seat that is out."""

    def deal(self) -> list[Event]:
        order, options = self.turn_orders[self.turn], self.options
        piles, _ = deal(self.deck, order, options.deal_cards, self.chance, even=options.even_deal)
        self.piles = [deque(pile) for pile in piles]
        self._sizes = tuple(map(len, piles))
        return [Dealt(self._sizes, self.turn)]

    def legal_moves(self) -> tuple[Pick, ...]:
        return self._picks[self.piles[self.turn][0]]

    def view(self, seat: Seat | None) -> TrumpsView:
        card = self.piles[seat][0] if seat is not None and self._sizes[seat] else None
        return TrumpsView(card, self._sizes, self.aside, self.middle, self.rounds)

    def scores(self) -> tuple[int, ...]:
        return self.aside or self._sizes

    def play(self, move: Pick) -> list[Event]:
        self.rounds += 1
        stat, piles, shown = move.stat, self.piles, self._shown
        rank = self._rank[stat]
        pot = [*self.middle]
        best = winner = -1
        tied = False
        for seat in self._playing:
            shown[seat] = card = piles[seat].popleft()
            pot.append(card)
            if (own := rank[card]) > best:
                best, winner, tied = own, seat, False
            elif own == best:
                tied = True
        cards = tuple(shown)

        if self._top_card in cards and (outright := self._outright_winner(cards)):
            events = self._award(stat, cards, pot, *outright)
        elif (tied or self.options.tie == "any") and (level := self._level(rank, cards, best)):
            self.middle = tuple(pot)
            events = [Tied(self.turn, stat, cards, level, len(pot))]
        else:
            events = self._award(stat, cards, pot, winner, "value")
        self._sizes = tuple(map(len, piles))
        if 0 in self._sizes:
            events += self._drop_the_empty_handed()
        if self._passing and isinstance(events[0], Won) and not self.outcome:
            events += self._pass_the_pick(self._passing, events[0].winner)
        return events

    def _outright_winner(self, cards: Shown) -> tuple[Seat, WonBy] | None:
        holder = cards.index(self._top_card)
        if self.options.top_card == "picker" and holder != self.turn:
            return None
        if self.options.top_card == "beaten-by-a":
            for seat in self.turn_orders[self.turn]:
                card = cards[seat]
                if card and seat != holder and self.deck.card[card].place == 1:
                    return seat, "a-card"
        return holder, "top-card"

    def _level(self, rank: dict[CardId, int], cards: Shown, best: int) -> tuple[Seat, ...]:
        """The seats whose equal values tie the round."""
        ranks = {seat: rank[card] for seat, card in enumerate(cards) if card}
        counting = [own for own in ranks.values() if own == best or self.options.tie == "any"]
        return tuple([seat for seat, own in ranks.items() if counting.count(own) > 1])

    def _award(self, stat: str, cards: Shown, pot: list[CardId], winner: Seat, by: WonBy) -> list[Event]:
        options, picker, count = self.options, self.turn, len(pot)
        if self.aside:
            self.aside = (*self.aside[:winner], self.aside[winner] + count, *self.aside[winner + 1 :])
        elif options.pickup == "shuffled":
            self.piles[winner].extend(self.chance.shuffled(pot))
        else:
            self.piles[winner].extend(filter(None, cards[winner:] + cards[:winner] + self.middle))
        self.middle = ()
        self.turn = winner if options.picker == "winner" else self.turn_orders[picker][1]
        events: list[Event] = [Won(picker, stat, cards, winner, by, count)]
        if options.streak_shuffle and self.streak.completed_by(winner) and self.piles[winner]:
            self.piles[winner] = deque(self.chance.shuffled(self.piles[winner]))
            events.append(StreakShuffle(winner))
        return events

    def _pass_the_pick(self, streak: Streak, winner: Seat) -> list[Event]:
        if not streak.completed_by(winner):
            return []
        self.turn = next(seat for seat in self.turn_orders[winner][1:] if self.piles[seat])
        return [PickPassed(winner, streak.complete, self.turn)]

    def _drop_the_empty_handed(self) -> list[Event]:
        were_playing = self._playing
        self._playing = [seat for seat in were_playing if self.piles[seat]]
        self._shown = [None] * len(self.piles)
        if len(self._playing) > 1:
            self.turn = next(seat for seat in self.turn_orders[self.turn] if self.piles[seat])
        elif self.aside:
            self.outcome = best_score_wins(self.aside, "played-out")
            return []
        elif self._playing:
            self.outcome = Outcome(tuple(self._playing), self.scores(), "last-player")
        else:
            self.outcome = Outcome(tuple(were_playing), self.scores(), "played-out")
            return []
        return [Out(seat) for seat in were_playing if not self.piles[seat]]


@per_deck
def _picks_by_card(deck: Deck) -> dict[CardId, tuple[Pick, ...]]:
    ranking = deck.ranking
    picks = {stats: tuple(map(Pick, stats)) for stats in dict.fromkeys(ranking.pickable.values())}
    return {card: picks[stats] for card, stats in ranking.pickable.items()}
