"""Playing open hands out quickly and plainly, to see where a move leads. Nobody draws."""

from collections.abc import Sequence
from typing import NamedTuple

from cardwright.engine import Seat, turn_orders
from cardwright.games.hands.masks import BestLead, Mask, StatMasks
from cardwright.games.hands.options import HandsOptions
from cardwright.games.hands.types import HandsView


class TrickState(NamedTuple):
    """Of a trick in progress."""

    stat: StatMasks
    best: int
    winner: Seat | None
    """None while it is tied."""
    card: Mask
    """The winner's."""


class Playout:
    def __init__(self, options: HandsOptions, view: HandsView, resting: Mask, tricks: int) -> None:
        self._turn_orders = turn_orders(len(view.hands), options.direction)
        self._remains, self._rotate = options.winner_remains, options.picker == "rotate"
        played = len(view.calls) + 1
        self._start = view.order[0], view.order[played:], len(view.middle) + played, resting, tricks
        self._piles = view.piles

    def scores(self, standing: TrickState, hands: list[Mask], leads: list[list[BestLead]]) -> list[int]:
        """Each seat leads its best card, and answers with its cheapest that goes ahead, or its cheapest."""
        stat, best, winner, winning = standing
        waiting: Sequence[Seat]
        leader, waiting, pot, resting, tricks = self._start
        scores = list(self._piles)
        while True:
            for seat in waiting:
                hand = hands[seat] & ~resting
                if ahead := hand & stat.above[best]:
                    card = winning = ahead & -ahead
                    winner, best = seat, stat.rank[card.bit_length()]
                elif (card := hand & -hand) & stat.level[best]:
                    winner = None
                hands[seat] ^= card
                pot += 1
            resting = 0
            if winner is not None:
                if self._remains:
                    resting = winning
                    hands[winner] |= winning
                scores[winner] += pot - self._remains
                pot, leader = 0, self._turn_orders[leader][1] if self._rotate else winner
            tricks -= 1
            able: Sequence[Seat] = self._turn_orders[leader]
            if tricks and (resting or 0 in hands):
                able = [seat for seat in able if hands[seat] & ~resting]
            if not tricks or len(able) < 2:
                return scores
            leader, waiting = able[0], able[1:]
            hand = hands[leader] & ~resting
            for _, winning, stat, best in leads[leader]:  # noqa: B007 - the loop finds the lead
                if winning & hand:
                    break
            hands[leader] ^= winning
            winner, pot = leader, pot + 1
