"""A game of trumps, as the balance report sees it."""

from collections.abc import Sequence

from cardwright.deck import CardId
from cardwright.engine import Digest, Event
from cardwright.games.trumps.types import Tied, Won


def digest(events: Sequence[Event], seats: int) -> Digest:
    reveals = [event for event in events if isinstance(event, (Won, Tied))]
    # Whoever first shows a card was dealt it. Read backwards, so that the first showing stands.
    holders = {card: seat for reveal in reversed(reveals) for seat, card in enumerate(reveal.cards) if card}
    dealt: list[list[CardId]] = [[] for _ in range(seats)]
    for card, seat in holders.items():
        dealt[seat].append(card)
    return Digest(dealt, [(reveal.stat, isinstance(reveal, Tied)) for reveal in reveals])
