"""What a watchful player knows of where the cards lie."""

from bisect import bisect_left, bisect_right
from collections import deque
from dataclasses import dataclass

from cardwright.deck import CardId, Deck
from cardwright.engine import Event, Seat
from cardwright.games.trumps.options import TrumpsOptions
from cardwright.games.trumps.types import Dealt, StreakShuffle, Tied, Won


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
