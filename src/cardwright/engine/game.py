"""What every game is, and the kinds of data that pass in and out of one."""

import re
from collections.abc import Sequence
from functools import cache
from typing import Any, Protocol

from msgspec import Struct

Seat = int
"""Counted from 0, clockwise."""


def _hyphenated(class_name: str) -> str:
    return re.sub("(?<=[a-z])(?=[A-Z])", "-", class_name).lower()


class Tagged(Struct, frozen=True, gc=False, tag_field="type", tag=_hyphenated):
    """In JSON, `TakeHit` is `{"type": "take-hit"}`: a class's name is part of the stored format."""


class Move(Tagged, frozen=True):
    """One thing that a seat may do."""


class View(Tagged, frozen=True):
    """What one seat may know now. It shares nothing mutable with the game."""


class Event(Tagged, frozen=True, kw_only=True, omit_defaults=True):
    """Something that happened. A game's events alone are enough to tell it again."""

    to: Seat | None = None
    """The one seat that may know of it. None is everyone, watchers too."""


class Outcome(Struct, frozen=True):
    winners: tuple[Seat, ...]
    scores: tuple[int, ...]
    reason: str


def best_score_wins(scores: tuple[int, ...], reason: str) -> Outcome:
    best = max(scores)
    return Outcome(tuple(seat for seat, score in enumerate(scores) if score == best), scores, reason)


class Game(Protocol):
    """The rules in play. It trusts its caller: `Match` is the checked way in."""

    @property
    def turn(self) -> Seat:
        """The seat that acts next. Of no meaning once there is an outcome."""

    @property
    def outcome(self) -> Outcome | None: ...

    @property
    def rounds(self) -> int:
        """How many are finished."""

    def deal(self) -> list[Event]:
        """Called once, before all else."""

    def legal_moves(self) -> Sequence[Move]:
        """Never empty before the outcome, and never changed after it is returned."""

    def play(self, move: Any) -> list[Event]: ...

    def view(self, seat: Seat | None) -> View:
        """None is a watcher."""

    def scores(self) -> tuple[int, ...]: ...


TurnOrders = tuple[tuple[Seat, ...], ...]


@cache
def turn_orders(seats: int, direction: str) -> TurnOrders:
    """For each seat, all the seats in playing order from it: `[seat][1]` is on its left."""
    step = 1 if direction == "clockwise" else -1
    return tuple(tuple((first + step * ahead) % seats for ahead in range(seats)) for first in range(seats))
