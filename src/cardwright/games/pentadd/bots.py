"""The bots of pentadd."""

from collections import deque
from collections.abc import Sequence
from math import prod

from cardwright.deck import CardId
from cardwright.engine import Briefing, Event, Seat
from cardwright.games.pentadd.memory import CardLocations
from cardwright.games.pentadd.options import PentaddOptions
from cardwright.games.pentadd.types import Ask, Asked, PentaddView, SetInPlay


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
        guesses = [(seat, card) for card in wanted for seat in others if (seat, card) not in lacking]
        return Ask(*self._random.choice(guesses))


def _wanted(view: PentaddView) -> list[CardId]:
    """What the fullest set lacks; of equally full sets, the first."""
    hand = set(view.hand)
    fullest = max(view.sets, key=lambda each: len(hand.intersection(each.cards)))
    return [card for card in fullest.cards if card not in hand]


Guess = tuple[float, Seat, CardId]
"""The chance that a seat holds a card."""


class ExpertBot:
    """Goes for the set that it is likeliest to finish in this turn, and minds what its asks give away."""

    # An ask that fails points the others to the cards of that set that nobody knew were here.
    KEPT_PER_SECRET = 0.6

    def __init__(self, briefing: Briefing[PentaddOptions]) -> None:
        self._memory = CardLocations(briefing.seat, briefing.seats, must_hold=briefing.options.must_hold)

    def choose(self, view: PentaddView, moves: Sequence[Ask], events: Sequence[Event]) -> Ask:
        self._memory.note(events)
        missing, best = set(view.missing), -1.0
        for each in view.sets:
            guesses = [(*self._memory.likeliest(card), card) for card in each.cards if card in missing]
            if guesses and (worth := self._worth(each, guesses, missing)) > best:
                best, plan = worth, guesses
        # Guesses come first: a card taken before a miss is on show, and is simply taken back.
        _, seat, card = max([guess for guess in plan if guess[0] < 1] or plan)
        return Ask(seat, card)

    def _worth(self, wanted: SetInPlay, guesses: list[Guess], missing: set[CardId]) -> float:
        chance, public = prod([guess[0] for guess in guesses]), self._memory.public
        if chance == 1:
            return chance
        secrets = [card for card in wanted.cards if card not in missing and card not in public]
        return chance * self.KEPT_PER_SECRET ** len(secrets)
