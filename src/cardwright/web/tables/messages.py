"""What passes over a table's socket. docs/api.md describes each."""

from collections.abc import Sequence
from functools import cache
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from cardwright.deck import RuleValue
from cardwright.engine import Outcome, Seat
from cardwright.messages import PAGE, ProblemView, Reader, Text, tr

REACTIONS = {
    "well-played": tr("Well played!"),
    "wow": tr("Wow!"),
    "ha": tr("Ha ha!"),
    "oh-no": tr("Oh no!"),
    "good-luck": tr("Good luck!"),
    "your-turn": tr("Your turn!"),
    "thanks": tr("Thanks!"),
    "again": tr("Play again?"),
}
Phase = Literal["lobby", "playing", "over"]


def _tagged(**fields: str) -> Meta:
    """The schema of an object whose other fields depend on the game, and on its `type`."""
    properties = {name: {"type": kind} for name, kind in {"type": "string", **fields}.items()}
    schema = {"properties": properties, "required": list(properties), "additionalProperties": True}
    return Meta(extra_json_schema={"type": "object", **schema})


GameData = Annotated[Any, _tagged()]
"""A game's Move or View."""
GameEvent = Annotated[Any, _tagged(seq="integer", text="string")]


class Message(Struct, gc=False, tag_field="type"):
    pass


class Hello(Message, tag="hello"):
    token: str | None = None
    since: Annotated[int, Meta(ge=-1)] | None = None
    language: str | None = None
    keep_stand_in: bool = False
    """A page that reconnects by itself does not show that its player is back."""
    move_to: Annotated[str, Meta(min_length=1, max_length=64)] | None = None
    """The sender's name for its device, to which the seat now moves."""


class MakeMove(Message, tag="move"):
    seq: int
    move: Any


class React(Message, tag="react"):
    reaction: str


class Ping(Message, tag="ping"):
    pass


Incoming = Hello | MakeMove | React | Ping


class State(Message, tag="state", omit_defaults=True):
    seq: int
    turn: Seat | None
    view: GameData | None
    moves: Sequence[GameData]
    labels: Sequence[str]
    events: list[GameEvent]
    scores: Sequence[int]
    outcome: Outcome | None
    unplayable: dict[str, Text] | None = None
    """On your turn, by card id: why a card in your hand has no move."""
    score_labels: list[Text] | None = None
    """The outcome's scores in words."""


class TableDeck(Struct):
    id: str
    version: str
    title: str


class SeatView(Struct):
    name: str
    bot: str | None
    stand_in: bool
    wins: int


class RoleView(Struct, omit_defaults=True):
    seat: Seat | None
    host: bool
    device: str | None = None
    """The last that the seat was moved to."""


class TableLink(Struct):
    id: str
    url: str


class LobbyMessage(Message, tag="lobby"):
    id: str
    url: str
    code: str
    phase: Phase
    deck: TableDeck
    game: str
    game_title: Text
    preset: str | None
    rules: dict[str, RuleValue]
    turn_seconds: int | None
    seats: list[SeatView]
    host: Seat | None
    you: RoleView
    refusal: Text | None
    closed: Text | None
    rematch: TableLink | None
    reactions: dict[str, Text]


class HostChange(Struct):
    seat: Seat
    seconds: float


class Presence(Message, tag="presence", omit_defaults=True):
    here: list[Seat]
    watchers: int
    host_change: HostChange | None = None


class ClockMessage(Message, tag="clock"):
    seq: int
    seat: Seat | None
    seconds: float | None


class TimedOut(Message, tag="timed-out"):
    seat: Seat


class Reaction(Message, tag="reaction"):
    seat: Seat
    reaction: str


class Pong(Message, tag="pong"):
    pass


class ErrorMessage(Message, tag="error"):
    code: str
    message: Text
    problems: list[ProblemView]


def encode(message: Message, reader: Reader = PAGE) -> bytes:
    return _encoder(reader.language).encode(message)


@cache
def _encoder(language: str) -> msgspec.json.Encoder:
    return msgspec.json.Encoder(enc_hook=Reader(language).encode)
