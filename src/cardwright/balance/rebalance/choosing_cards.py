"""Which rows of a big table make the fairest deck, by swapping one card at a time."""

from collections.abc import Sequence

import numpy as np

from cardwright.balance.rebalance.standings import Decks, Numbers, Standings
from cardwright.progress import Progress

_MOST_SWAPS_WEIGHED = 600
_NUMBERS_AT_ONCE = 150_000


def choose_cards(
    table: Numbers, count: int, kept: Sequence[int], random: np.random.Generator, progress: Progress
) -> tuple[list[int], float]:
    """The chosen rows, and the cost of their faults and flaws."""
    free = random.permutation(np.setdiff1d(np.arange(len(table)), kept))
    free = free[np.argsort(np.isinf(table[free]).sum(axis=1), kind="stable")]
    chosen, spare = [*kept, *free[: count - len(kept)].tolist()], free[count - len(kept) :]
    standings = Standings(table[chosen])
    cost = float(_cost(standings.now())[0])
    sample = min(len(spare), max(8, _NUMBERS_AT_ONCE // standings.values.size))
    weighed, improved = 0, sample > 0
    while improved and weighed < _MOST_SWAPS_WEIGHED:
        improved = False
        for place in _worst_first(standings.now(), len(kept), random)[: _MOST_SWAPS_WEIGHED - weighed]:
            offered = random.choice(len(spare), sample, replace=False)
            costs = _cost(standings.with_each(place, table[spare[offered]]))
            if costs.min() < cost - 1e-9:
                best, cost, improved = offered[costs.argmin()], float(costs.min()), True
                chosen[place], spare[best] = int(spare[best]), chosen[place]
                standings.change(place, table[chosen[place]])
            weighed += 1
            progress("Choosing cards", weighed, _MOST_SWAPS_WEIGHED)
    return sorted(chosen), cost


def _cost(decks: Decks) -> Numbers:
    return 10 * decks.faults() + decks.flaws()


def _worst_first(deck: Decks, kept: int, random: np.random.Generator) -> list[int]:
    at_fault = deck.at_fault[0]
    return sorted(random.permutation(range(kept, len(at_fault))).tolist(), key=lambda at: not at_fault[at])
