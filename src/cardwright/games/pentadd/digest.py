"""A game of pentadd, as the balance report sees it."""

from collections.abc import Sequence

from cardwright.engine import Digest, Event
from cardwright.games.pentadd.types import Received


def digest(events: Sequence[Event], seats: int) -> Digest:
    return Digest([event.cards for event in events if isinstance(event, Received)])
