"""About how long a table's game will take. A whole lobby asks at once, so answers are shared."""

from dataclasses import asdict

from cardwright.deck import Deck
from cardwright.engine import Rules
from cardwright.hosting.loaded_deck import LoadedDeck
from cardwright.hosting.pools import BoundedPool
from cardwright.hosting.tasks import Once

_MOST_KEPT = 1000


class Estimates:
    def __init__(self, workshop: BoundedPool) -> None:
        self._workshop = workshop
        self._kept: dict[object, dict[str, int]] = {}
        self._making: Once[dict[str, int]] = Once()

    async def length(self, loaded: LoadedDeck, rules: Rules, seated: int) -> dict[str, int] | None:
        """For the number of players that is nearest to those seated. None if no number can be dealt."""
        deck = loaded.deck
        players = min(rules.seat_counts(deck), key=lambda count: abs(count - seated), default=None)
        if players is None:
            return None
        key = (loaded.version, rules, players)
        if key not in self._kept:
            found = await self._making.get(key, lambda: self._workshop.run(_simulate, deck, rules, players))
            if len(self._kept) >= _MOST_KEPT:
                self._kept.clear()
            self._kept[key] = found
        return self._kept[key]


def _simulate(deck: Deck, rules: Rules, players: int) -> dict[str, int]:
    from cardwright.actions.length import estimate_minutes

    return asdict(estimate_minutes(deck, rules, players)) | {"players": players}
