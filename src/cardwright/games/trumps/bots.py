"""The bots of trumps, and what the expert remembers of where the cards lie."""

from bisect import bisect_left, bisect_right
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass

from cardwright.deck import CardId, Deck
from cardwright.engine import Briefing, Event, Seat
from cardwright.games.trumps.options import TrumpsOptions
from cardwright.games.trumps.types import Dealt, Pick, StreakShuffle, Tied, TrumpsView, Won


class CasualBot:
    """Picks the stat on which its card ranks best in the deck."""

    def __init__(self, briefing: Briefing[TrumpsOptions]) -> None:
        self._best_stat = briefing.deck.ranking.best_stat

    def choose(self, view: TrumpsView, moves: Sequence[Pick], events: Sequence[Event]) -> Pick:
        assert view.card
        return Pick(self._best_stat[view.card])


class ExpertBot:
    """Tracks who took which cards and where they lie, and picks the best chance against what can come."""

    # A tie keeps the pick and raises the prize, so it is worth more than half a win.
    TIE_WORTH = 0.7

    def __init__(self, briefing: Briefing[TrumpsOptions]) -> None:
        self._seat, self._ranking = briefing.seat, briefing.deck.ranking
        self._memory = PileMemory(briefing.deck, briefing.options)

    def choose(self, view: TrumpsView, moves: Sequence[Pick], events: Sequence[Event]) -> Pick:
        card, memory = view.card, self._memory
        assert card
        for event in events:
            memory.note(event)
        memory.see(card)
        rivals = [seat for seat, size in enumerate(view.piles) if size and seat != self._seat]
        # A tie on the last card puts its player out.
        tie_worth = self.TIE_WORTH if view.piles[self._seat] > 1 else 0

        def worth(pick: Pick) -> float:
            rank, win, hold = self._ranking.rank[pick.stat][card], 1.0, 1.0
            for seat in rivals:
                below, level = memory.odds(seat, pick.stat, rank)
                win, hold = win * below, hold * level
            return win + tie_worth * (hold - win)

        return max(moves, key=worth)


@dataclass(slots=True)
class Packet:
    """Cards that lie together in a pile, in an unknown order."""

    known: list[CardId]
    unseen: int = 0


class PileMemory:
    def __init__(self, deck: Deck, options: TrumpsOptions) -> None:
        self._options, self._rank = options, deck.ranking.rank
        self._piles: list[deque[Packet]] = []
        self._middle: list[CardId] = []
        self._unseen = dict.fromkeys(deck.card)
        self._unseen_ranks = {stat: sorted(ranks.values()) for stat, ranks in self._rank.items()}

    def note(self, event: Event) -> None:
        match event:
            case Won(cards=cards, winner=winner):
                self._turn_over(cards)
                self._take(winner, [*filter(None, cards[winner:] + cards[:winner]), *self._middle])
            case Tied(cards=cards):
                self._turn_over(cards)
                self._middle += filter(None, cards)
            case Dealt(piles):
                self._piles = [deque([Packet([], size)]) for size in piles]
            case StreakShuffle(seat):
                pile = self._piles[seat]
                known = [card for packet in pile for card in packet.known]
                self._piles[seat] = deque([Packet(known, sum(packet.unseen for packet in pile))])

    def see(self, card: CardId) -> None:
        """This card can no longer come up unannounced."""
        if card in self._unseen:
            del self._unseen[card]
            for stat, ranks in self._unseen_ranks.items():
                del ranks[bisect_left(ranks, self._rank[stat][card])]

    def odds(self, seat: Seat, stat: str, rank: int) -> tuple[float, float]:
        """The chances that a seat's next card ranks below this, and that it ranks no higher."""
        packet, ranks = self._piles[seat][0], self._rank[stat]
        below = level = 0.0
        for card in packet.known:
            below += ranks[card] < rank
            level += ranks[card] <= rank
        if packet.unseen:
            unseen = self._unseen_ranks[stat]
            below += packet.unseen * bisect_left(unseen, rank) / len(unseen)
            level += packet.unseen * bisect_right(unseen, rank) / len(unseen)
        size = len(packet.known) + packet.unseen
        return below / size, level / size

    def _turn_over(self, cards: tuple[CardId | None, ...]) -> None:
        for pile, card in zip(self._piles, cards, strict=True):
            if card is None:
                continue
            packet = pile[0]
            if card in packet.known:
                packet.known.remove(card)
            else:
                packet.unseen -= 1
                self.see(card)
            if not packet.known and not packet.unseen:
                pile.popleft()

    def _take(self, winner: Seat, cards: list[CardId]) -> None:
        self._middle = []
        if self._options.won_cards == "aside":
            return
        if self._options.pickup == "shuffled":
            self._piles[winner].append(Packet(cards))
        else:
            self._piles[winner].extend(Packet([card]) for card in cards)
