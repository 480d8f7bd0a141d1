"""The expert bot of pentadd."""

from collections.abc import Sequence
from math import prod

from cardwright.deck import CardId
from cardwright.engine import Briefing, Event, Seat
from cardwright.games.pentadd.memory import Whereabouts
from cardwright.games.pentadd.options import PentaddOptions
from cardwright.games.pentadd.types import Ask, PentaddView, SetInPlay

Hope = tuple[float, Seat, CardId]
"""The chance that a seat holds a card."""


class ExpertBot:
    """Goes for the set that it is likeliest to finish in this turn, and minds what its asks give away."""

    # An ask that fails points the others to the cards of that set that nobody knew were here.
    KEPT_PER_SECRET = 0.6

    def __init__(self, briefing: Briefing[PentaddOptions]) -> None:
        self._memory = Whereabouts(briefing.seat, briefing.seats, must_hold=briefing.options.must_hold)

    def choose(self, view: PentaddView, moves: Sequence[Ask], events: Sequence[Event]) -> Ask:
        self._memory.note(events)
        missing, best = set(view.missing), -1.0
        for each in view.sets:
            hopes = [(*self._memory.likeliest(card), card) for card in each.cards if card in missing]
            if hopes and (worth := self._worth(each, hopes, missing)) > best:
                best, plan = worth, hopes
        # Guesses come first: a card taken before a miss is on show, and is simply taken back.
        _, seat, card = max([hope for hope in plan if hope[0] < 1] or plan)
        return Ask(seat, card)

    def _worth(self, wanted: SetInPlay, hopes: list[Hope], missing: set[CardId]) -> float:
        chance, public = prod([hope[0] for hope in hopes]), self._memory.public
        if chance == 1:
            return chance
        secrets = [card for card in wanted.cards if card not in missing and card not in public]
        return chance * self.KEPT_PER_SECRET ** len(secrets)
