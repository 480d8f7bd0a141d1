"""Rock, paper, scissors for the deal."""

from typing import Literal

from cardwright.engine.chance import Chance
from cardwright.engine.game import Event, Move, Seat, View

Sign = Literal["rock", "paper", "scissors"]
BEATS: dict[Sign, Sign] = {"rock": "scissors", "paper": "rock", "scissors": "paper"}
MOST_THROWS = 5


class Throw(Move, frozen=True):
    sign: Sign


class SignChosen(Event, frozen=True):
    seat: Seat


class SignsShown(Event, frozen=True):
    signs: tuple[Sign | None, ...]
    """By seat; None for those who had dropped out."""
    left: tuple[Seat, ...]


class ThrowView(View, frozen=True, tag="throws"):
    throw: int
    """From 1."""
    left: tuple[Seat, ...]
    ready: tuple[Seat, ...]
    sign: Sign | None
    """This seat's own choice."""


_THROWS = tuple(Throw(sign) for sign in BEATS)


class DealerContest:
    """Played one seat at a time like any game, with the signs hidden until all have chosen."""

    def __init__(self, seats: int, chance: Chance) -> None:
        self._seats, self._chance = seats, chance
        self._left = tuple(range(seats))
        self._signs: dict[Seat, Sign] = {}
        self._throw = 1
        self.dealer: Seat | None = None

    @property
    def turn(self) -> Seat:
        return self._left[len(self._signs)]

    def legal_moves(self) -> tuple[Throw, ...]:
        return _THROWS

    def play(self, move: Throw) -> list[Event]:
        seat = self.turn
        self._signs[seat] = move.sign
        if len(self._signs) < len(self._left):
            return [SignChosen(seat)]
        return [SignChosen(seat), self._show()]

    def view(self, seat: Seat | None) -> ThrowView:
        own = None if seat is None else self._signs.get(seat)
        return ThrowView(self._throw, self._left, tuple(self._signs), own)

    def _show(self) -> SignsShown:
        signs, self._signs = self._signs, {}
        showing = list(dict.fromkeys(signs.values()))
        if len(showing) == 2:
            self._left = tuple(seat for seat in self._left if BEATS[signs[seat]] in showing)
        if len(self._left) == 1:
            self.dealer = self._left[0]
        elif self._throw == MOST_THROWS:
            self.dealer = self._chance.choice(self._left)
        self._throw += 1
        return SignsShown(tuple(signs.get(seat) for seat in range(self._seats)), self._left)
