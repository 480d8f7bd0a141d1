"""A game of battle, as the balance report sees it."""

from collections.abc import Sequence

from cardwright.deck import CardId
from cardwright.deck.parts import ONCE, TURN
from cardwright.engine import BalanceData, Event
from cardwright.games.battle.types import (
    Dealt,
    Drew,
    Evolved,
    Got,
    HandScrapped,
    Hit,
    PaidBack,
    Passed,
    Played,
    PlayedEvent,
    PlayerAffected,
    Refilled,
    SatOut,
    StockedUp,
    Stole,
    Triggered,
    is_step,
)

EARLY_TURNS = 6
_MOVES = PlayedEvent | Passed | SatOut | Played | Triggered | Evolved


def _takes_turn(event: Event) -> bool:
    if isinstance(event, Played | Triggered):
        return event.when in (TURN, ONCE)
    return not isinstance(event, PaidBack) and not is_step(event)


def _brings_cards(event: Event) -> bool:
    """Whether the `Got` that follows it is no ordinary draw."""
    if isinstance(event, PlayerAffected):
        return event.action == "draw" and event.count > 0
    return isinstance(event, StockedUp) or (isinstance(event, (Stole, HandScrapped)) and event.count > 0)


def balance_data(events: Sequence[Event], seats: int) -> BalanceData:
    """Luck gives a seat its characters, its starting hand and the ordinary draws of its early turns."""
    dealt: list[list[CardId]] = [[] for _ in range(seats)]
    turns, extra = [0] * seats, False
    for event in events:
        # A class pattern is slow to say no, and these are half of all events.
        if type(event) in (Drew, Hit):
            continue
        match event:
            case Dealt(teams):
                dealt = [[fighter.card for fighter in team] for team in teams]
            case Got(cards, to=int(seat)):
                if not extra and turns[seat] < EARLY_TURNS:
                    dealt[seat] += cards
                extra = False
            case Refilled() | PlayerAffected(action="trade"):
                # From here on, play has decided what the players hold.
                break
            case _ if isinstance(event, _MOVES) and _takes_turn(event):
                turns[event.seat] += 1
                if min(turns) >= EARLY_TURNS:
                    break
                extra = _brings_cards(event)
            case PlayerAffected() | Stole() | HandScrapped():
                extra = _brings_cards(event)
    return BalanceData(dealt)
