"""The moves, events and view of hands. Tuples of counts or of shown cards are by seat."""

from typing import Literal

from cardwright.deck import CardId
from cardwright.engine import Event, Move, Seat, View


class Lead(Move, frozen=True):
    card: CardId
    stat: str


class Answer(Move, frozen=True):
    card: CardId


HandsMove = Lead | Answer


class Dealt(Event, frozen=True):
    hands: tuple[int, ...]
    stock: int
    leader: Seat


class Received(Event, frozen=True):
    """Only for the seat that was dealt or drew them."""

    cards: tuple[CardId, ...]


class Called(Event, frozen=True):
    """A card is on the table, face down."""

    seat: Seat
    stat: str
    figure: str
    """As it is said, with its unit."""
    rank: int
    """The value's place in the deck: the higher rank wins, and 0 is a blank."""
    lead: bool


class Won(Event, frozen=True):
    leader: Seat
    stat: str
    cards: tuple[CardId | None, ...]
    winner: Seat
    taken: int
    """With those from the middle, and without a card that remains."""
    remains: bool


class Tied(Event, frozen=True):
    leader: Seat
    stat: str
    cards: tuple[CardId | None, ...]
    tied: tuple[Seat, ...]
    middle: int


class Drew(Event, frozen=True):
    """These seats drew one card each, in this order."""

    seats: tuple[Seat, ...]
    by: Literal["draw", "admin"]


class Replaced(Event, frozen=True):
    seat: Seat
    count: int


class SitsOut(Event, frozen=True):
    """Of the trick that now begins."""

    seat: Seat


HandsEvent = Dealt | Received | Called | Won | Tied | Drew | Replaced | SitsOut


class HandsView(View, frozen=True, tag="hands"):
    hand: tuple[CardId, ...]
    played: CardId | None
    """This seat's card in the trick, no longer in `hand`."""
    resting: CardId | None
    """The last trick's winning card, which may not be played in this one."""
    order: tuple[Seat, ...]
    """Those who play in this trick, the leader first."""
    calls: tuple[Called, ...]
    hands: tuple[int, ...]
    piles: tuple[int, ...]
    middle: tuple[CardId, ...]
    stock: int
    rounds: int
