"""The move, events and view of pentadd. Tuples of counts are by seat."""

from msgspec import Struct

from cardwright.deck import CardId
from cardwright.engine import Event, Move, Seat, View


class SetInPlay(Struct, frozen=True, gc=False):
    key: str
    name: str
    """The deck's name for it, or else "Set 3"."""
    cards: tuple[CardId, ...]
    codes: tuple[str, ...]
    """One for each card: the deck's own, or those that cutting it into sets gave."""


class Ask(Move, frozen=True):
    seat: Seat
    card: CardId


class Dealt(Event, frozen=True):
    sets: tuple[SetInPlay, ...]
    hands: tuple[int, ...]


class Received(Event, frozen=True):
    """Only for the seat that was dealt them."""

    cards: tuple[CardId, ...]


class Asked(Event, frozen=True):
    asker: Seat
    asked: Seat
    card: CardId
    code: str
    given: bool


class Laid(Event, frozen=True):
    seat: Seat
    set: SetInPlay


class Out(Event, frozen=True):
    seat: Seat


PentaddEvent = Dealt | Received | Asked | Laid | Out


class PentaddView(View, frozen=True, tag="pentadd"):
    sets: tuple[SetInPlay, ...]
    laid: tuple[Seat | None, ...]
    """For each of `sets`, who laid it."""
    hand: tuple[CardId, ...]
    """In the order of `sets`."""
    missing: tuple[CardId, ...]
    """The cards that this seat may ask for, in the order of `sets`."""
    hands: tuple[int, ...]
    scores: tuple[int, ...]
    rounds: int
