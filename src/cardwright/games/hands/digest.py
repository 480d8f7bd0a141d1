"""A game of hands, as the balance report sees it."""

from collections.abc import Sequence

from cardwright.engine import Digest, Event
from cardwright.games.hands.types import Received, Tied, Won


def digest(events: Sequence[Event], seats: int) -> Digest:
    received = [event.cards for event in events if isinstance(event, Received)]
    tricks = [(event.stat, isinstance(event, Tied)) for event in events if isinstance(event, Won | Tied)]
    return Digest(received[:seats], tricks)
