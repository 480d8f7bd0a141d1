"""The casual bot of hands."""

from collections.abc import Sequence

from cardwright.engine import Briefing, Event
from cardwright.games.hands.options import HandsOptions
from cardwright.games.hands.types import Answer, HandsMove, HandsView, Lead


class CasualBot:
    """Leads its best-ranked card and stat. Answers with its weakest card that is ahead, else its weakest."""

    def __init__(self, briefing: Briefing[HandsOptions]) -> None:
        self._ranking = briefing.deck.ranking

    def choose(self, view: HandsView, moves: Sequence[HandsMove], events: Sequence[Event]) -> HandsMove:
        ranking = self._ranking
        cards = [card for card in view.hand if card != view.resting]
        if not view.calls:
            best = max(cards, key=lambda card: ranking.percentile[ranking.best_stat[card]][card])
            return Lead(best, ranking.best_stat[best])
        rank, to_beat = ranking.rank[view.calls[0].stat], max([call.rank for call in view.calls])
        ahead = [card for card in cards if rank[card] > to_beat]
        return Answer(min(ahead or cards, key=ranking.strength.__getitem__))
