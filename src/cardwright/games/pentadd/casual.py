"""The casual bot of pentadd."""

from collections import deque
from collections.abc import Sequence

from cardwright.deck import CardId
from cardwright.engine import Briefing, Event, Seat
from cardwright.games.pentadd.options import PentaddOptions
from cardwright.games.pentadd.types import Ask, Asked, PentaddView


class CasualBot:
    """Asks for a card of its fullest set: from its known holder, else from anyone not known to lack it."""

    REMEMBERED = 6

    def __init__(self, briefing: Briefing[PentaddOptions]) -> None:
        self._seat, self._random = briefing.seat, briefing.random
        self._recent: deque[Asked] = deque(maxlen=self.REMEMBERED)

    def choose(self, view: PentaddView, moves: Sequence[Ask], events: Sequence[Event]) -> Ask:
        self._recent.extend([event for event in events if isinstance(event, Asked)])
        wanted = _wanted(view)
        holder: dict[CardId, Seat] = {}
        lacking = set()
        for ask in self._recent:
            if ask.given:
                holder[ask.card] = ask.asker
            else:
                lacking |= {(ask.asker, ask.card), (ask.asked, ask.card)}
        for card in wanted:
            if card in holder:
                return Ask(holder[card], card)
        others = [seat for seat, size in enumerate(view.hands) if size and seat != self._seat]
        hopes = [(seat, card) for card in wanted for seat in others if (seat, card) not in lacking]
        return Ask(*self._random.choice(hopes))


def _wanted(view: PentaddView) -> list[CardId]:
    """What the fullest set lacks; of equally full sets, the first."""
    hand = set(view.hand)
    fullest = max(view.sets, key=lambda each: len(hand.intersection(each.cards)))
    return [card for card in fullest.cards if card not in hand]
