"""About how long a table's game will take. A whole lobby asks at once, so answers are shared."""

from msgspec import Struct

from cardwright.deck import Deck
from cardwright.engine import Rules
from cardwright.hosting.loaded_deck import LoadedDeck
from cardwright.hosting.pools import BoundedPool
from cardwright.hosting.tasks import Once

_MOST_KEPT = 1000


class GameLength(Struct, frozen=True):
    """In minutes. Four games in five fall between `low` and `high`."""

    low: int
    typical: int
    high: int
    players: int


class Estimates:
    def __init__(self, pool: BoundedPool) -> None:
        self._pool = pool
        self._kept: dict[object, GameLength] = {}
        self._making: Once[GameLength] = Once()

    async def length(self, loaded: LoadedDeck, rules: Rules, seated: int) -> GameLength | None:
        """For the number of players that is nearest to those seated. None if no number can be dealt."""
        deck = loaded.deck
        players = min(rules.seat_counts(deck), key=lambda count: abs(count - seated), default=None)
        if players is None:
            return None
        key = (loaded.version, rules, players)
        if key not in self._kept:
            found = await self._making.get(key, lambda: self._pool.run(_simulate, deck, rules, players))
            if len(self._kept) >= _MOST_KEPT:
                self._kept.clear()
            self._kept[key] = found
        return self._kept[key]


def _simulate(deck: Deck, rules: Rules, players: int) -> GameLength:
    from cardwright.actions.simulate import estimate_minutes

    length = estimate_minutes(deck, rules, players)
    return GameLength(length.low, length.typical, length.high, players)
