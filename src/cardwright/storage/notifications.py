"""What servers on one database tell each other. None is secret, and none need arrive."""

from collections.abc import Iterator, Sequence

import msgspec
from msgspec import Struct

CHANNEL = "cardwright"
_MOST_BYTES = 7800
"""NOTIFY carries under 8,000."""


class _Notification(Struct, frozen=True, array_like=True, tag=True):
    pass


class Alive(_Notification, frozen=True):
    pass


class DeckErased(_Notification, frozen=True):
    deck: str
    but_for: tuple[str, ...] = ()
    """The versions that stay, where only one card was erased."""


class Changed(_Notification, frozen=True):
    """The table has a new move or lobby."""

    table: str


class Present(_Notification, frozen=True):
    """Who is connected to a table through the sender."""

    table: str
    seats: tuple[int, ...]
    watchers: int
    host: bool
    asks: bool = False
    """The sender is new to the table, and wants the same from the others."""


class ClockSet(_Notification, frozen=True):
    table: str
    seq: int
    seconds: float


class Said(_Notification, frozen=True):
    """A socket message for everyone at the table."""

    table: str
    message: str


Notification = Alive | DeckErased | Changed | Present | ClockSet | Said
_DECODER = msgspec.json.Decoder(tuple[str, list[Notification]])


def payloads(server: str, items: Sequence[Notification]) -> Iterator[str]:
    """The items in order, in as few payloads as will hold them."""
    whole = msgspec.json.encode((server, items))
    if len(whole) <= _MOST_BYTES or len(items) == 1:
        yield whole.decode()
    else:
        half = len(items) // 2
        yield from payloads(server, items[:half])
        yield from payloads(server, items[half:])


def read_payload(text: str) -> tuple[str, list[Notification]]:
    """Its sender and items. One from a newer Cardwright, during an upgrade, may read as empty."""
    try:
        return _DECODER.decode(text)
    except msgspec.DecodeError:
        return "", []
