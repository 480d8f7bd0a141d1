"""The searches behind `pick`: which stats and which rows of a big table make the fairest deck."""

from collections.abc import Iterator, Sequence

import numpy as np

from cardwright.balance.rebalance.aims import Aim
from cardwright.balance.rebalance.standings import CandidateDecks, Numbers, Standings, oriented
from cardwright.deck import Deck, Stat
from cardwright.messages import tr
from cardwright.progress import Progress

_LABEL_THAT_FITS = 18


def stat_choices(
    deck: Deck, stats: Sequence[Stat], count: int, kept: Sequence[Stat], kept_rows: Sequence[int]
) -> Iterator[list[Stat]]:
    """Full, fine-grained and unlike each other: the best choice, then the best without each of its stats."""
    table = Standings(oriented(deck.cards, stats)).now()
    blank = table.blank[0]
    own = (
        2 * blank.mean(axis=1)
        + 4 * table.equal_pairs[0]
        + 2 * blank[:, list(kept_rows)].sum(axis=1)
        + [0.01 * max(0, len(stat.label) - _LABEL_THAT_FITS) + 0.15 * (not stat.shown) for stat in stats]
    )
    agreement = table.agreement[0] + table.agreement[0].T
    overlap = 0.5 * agreement**2 + 2 * (abs(agreement) > 0.85)
    fixed = [stats.index(stat) for stat in kept]

    def best(banned: list[int]) -> list[int]:
        def cheapest_beside(chosen: list[int]) -> int:
            costs = own + overlap[chosen].sum(axis=0)
            costs[chosen + banned] = np.inf
            return int(costs.argmin())

        chosen = list(fixed)
        while len(chosen) < count:
            chosen.append(cheapest_beside(chosen))
        for at in [*range(len(fixed), count)] * 3:
            chosen[at] = cheapest_beside(chosen[:at] + chosen[at + 1 :])
        return chosen

    first = best([])
    yield [stats[at] for at in sorted(first)]
    if len(stats) > count:
        for banned in reversed(first[len(fixed) :]):
            yield [stats[at] for at in sorted(best([banned]))]


_MOST_SWAPS_WEIGHED = 600
_NUMBERS_AT_ONCE = 150_000
_COST_OF_OBSCURITY = 3
"""Of a deck of nothing but the least known. It outweighs flaws, but no fault."""


class CardSearch:
    """Swaps one card at a time. It goes on from where it stopped when it is given another aim."""

    def __init__(
        self, table: Numbers, count: int, kept: Sequence[int], obscurity: Numbers, random: np.random.Generator
    ) -> None:
        """`obscurity` is by row: from 0 for the best known to 1 for the least, or all 0."""
        self._table, self._kept, self._random = table, len(kept), random
        self._row_costs = _COST_OF_OBSCURITY * obscurity / count
        free = random.permutation(np.setdiff1d(np.arange(len(table)), kept))
        free = free[np.argsort(np.isinf(table[free]).sum(axis=1) + obscurity[free], kind="stable")]
        self.rows: list[int] = [*kept, *free[: count - len(kept)].tolist()]
        self._spare = free[count - len(kept) :]
        self._standings = Standings(table[self.rows])

    @property
    def deck(self) -> CandidateDecks:
        return self._standings.now()

    @property
    def cost(self) -> float:
        """Of the deck's faults, flaws and little-known cards."""
        return float(_cost(self.deck, Aim())[0] + self._row_costs[self.rows].sum())

    def follow(self, aim: Aim, progress: Progress) -> None:
        rows, spare, standings, random = self.rows, self._spare, self._standings, self._random
        cost = float(_cost(self.deck, aim)[0])
        sample = min(len(spare), max(8, _NUMBERS_AT_ONCE // standings.values.size))
        weighed, improved = 0, sample > 0
        while improved and weighed < _MOST_SWAPS_WEIGHED:
            improved = False
            for place in _worst_first(self.deck, self._kept, random)[: _MOST_SWAPS_WEIGHED - weighed]:
                offered = random.choice(len(spare), sample, replace=False)
                costs = _cost(standings.with_each(place, self._table[spare[offered]]), aim)
                changes = costs - cost + self._row_costs[spare[offered]] - self._row_costs[rows[place]]
                if changes[at := changes.argmin()] < -1e-9:
                    best, cost, improved = offered[at], float(costs[at]), True
                    rows[place], spare[best] = int(spare[best]), rows[place]
                    standings.change(place, self._table[rows[place]])
                weighed += 1
                progress(tr("Choosing cards"), weighed, _MOST_SWAPS_WEIGHED)


def _cost(decks: CandidateDecks, aim: Aim) -> Numbers:
    return 10 * decks.faults() + 3 * aim.miss(decks) + decks.flaws()


def _worst_first(deck: CandidateDecks, kept: int, random: np.random.Generator) -> list[int]:
    at_fault = deck.at_fault[0]
    return sorted(random.permutation(range(kept, len(at_fault))).tolist(), key=lambda at: not at_fault[at])
