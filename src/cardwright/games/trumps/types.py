"""The moves, events and view of trumps. Tuples are by seat."""

from typing import Literal

from cardwright.deck import CardId
from cardwright.engine import Event, Move, Seat, View

WonBy = Literal["value", "top-card", "a-card"]


class Pick(Move, frozen=True):
    stat: str


class Dealt(Event, frozen=True):
    piles: tuple[int, ...]
    picker: Seat


class Won(Event, frozen=True):
    picker: Seat
    stat: str
    cards: tuple[CardId | None, ...]
    winner: Seat
    by: WonBy
    taken: int
    """With those from the middle."""


class Tied(Event, frozen=True):
    picker: Seat
    stat: str
    cards: tuple[CardId | None, ...]
    tied: tuple[Seat, ...]
    middle: int


class StreakShuffle(Event, frozen=True):
    seat: Seat


class PickPassed(Event, frozen=True):
    seat: Seat
    wins: int
    """That seat's, in a row."""
    picker: Seat


class Out(Event, frozen=True):
    seat: Seat


TrumpsEvent = Dealt | Won | Tied | StreakShuffle | PickPassed | Out


class TrumpsView(View, frozen=True, tag="trumps"):
    card: CardId | None
    """This seat's top card."""
    piles: tuple[int, ...]
    aside: tuple[int, ...] | None
    """None unless won cards go aside."""
    middle: tuple[CardId, ...]
    rounds: int
