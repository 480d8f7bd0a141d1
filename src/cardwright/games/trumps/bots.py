"""The bots of trumps."""

from collections.abc import Sequence

from cardwright.engine import Briefing, Event
from cardwright.games.trumps.memory import PileMemory
from cardwright.games.trumps.options import TrumpsOptions
from cardwright.games.trumps.types import Pick, TrumpsView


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
