"""A game of battle, as the balance report sees it."""

from collections.abc import Sequence

from cardwright.deck import CardId
from cardwright.engine import BalanceData, Event
from cardwright.games.battle.types import (
    Dealt,
    Got,
    HandScrapped,
    PaidBack,
    Passed,
    PlayedEvent,
    Refilled,
    SatOut,
    StockedUp,
    Stole,
)

EARLY_TURNS = 6
_TURN_TAKEN = PlayedEvent | Passed | SatOut


def balance_data(events: Sequence[Event], seats: int) -> BalanceData:
    """Luck gives a seat its characters, its starting hand and the ordinary draws of its early turns."""
    dealt: list[list[CardId]] = [[] for _ in range(seats)]
    turns, extra = [0] * seats, False
    for event in events:
        match event:
            case Dealt(teams):
                dealt = [[fighter.card for fighter in team] for team in teams]
            case Got(cards, to=int(seat)):
                if not extra and turns[seat] < EARLY_TURNS:
                    dealt[seat] += cards
                extra = False
            case Refilled():
                # From here on, play has decided what there is to draw.
                break
            case _ if isinstance(event, _TURN_TAKEN) and not isinstance(event, PaidBack):
                turns[event.seat] += 1
                if min(turns) >= EARLY_TURNS:
                    break
                extra = isinstance(event, StockedUp) or (
                    isinstance(event, (Stole, HandScrapped)) and event.count > 0
                )
    return BalanceData(dealt)
