"""What a bot is, and what it is told."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import floor
from random import Random
from typing import Any, Generic, Protocol, TypeVar

from cardwright.deck import Deck
from cardwright.engine.game import Event, Move, Seat
from cardwright.engine.options import Options

GameOptions = TypeVar("GameOptions", bound=Options)


@dataclass(frozen=True, slots=True)
class Briefing(Generic[GameOptions]):
    """All that a player knows before the deal."""

    deck: Deck
    options: GameOptions
    seat: Seat
    seats: int
    random: Random
    """For the bot's own random choices. It has nothing to do with the game's shuffles."""


class Bot(Protocol):
    def choose(self, view: Any, moves: Sequence[Any], events: Sequence[Event]) -> Move:
        """Return one of `moves`.

        `events` are those that the seat has seen since this bot last chose: all of them, for a bot
        that joins in mid-game. Someone else may have moved for the seat meanwhile, so a bot learns
        from the events and never from what it chose.
        """


BotMaker = Callable[[Briefing[Any]], Bot]


class RandomBot:
    """Any legal move, uniformly."""

    def __init__(self, briefing: Briefing[Any]) -> None:
        self._random = briefing.random

    def choose(self, view: object, moves: Sequence[Move], events: Sequence[Event]) -> Move:
        return moves[floor(self._random.random() * len(moves))]
