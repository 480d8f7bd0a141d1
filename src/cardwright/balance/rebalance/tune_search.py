"""The search behind `tune`: make the changes that fix most for least, then take back what can be spared."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from cardwright.balance.rebalance.aims import Aim
from cardwright.balance.rebalance.standings import Numbers, Standings
from cardwright.messages import tr
from cardwright.progress import Progress

_COST_OF_TOUCHING = 0.05
"""Beside the size of a change, as a share of its range: few changes are better than many tiny ones."""
_LEAST_GAIN = 0.004
_MOST_NUMBERS_WEIGHED = 600_000_000
_LONGEST_CHAIN = 16
_STEPS = np.array([1, 2, 3, 5, 8])


@dataclass(frozen=True, slots=True)
class TunableStat:
    """A column that may be changed, and how."""

    column: int
    low: float
    high: float
    decimals: int
    slopes: Numbers | None = None
    """By card and column: how far a computed stat moves when this one rises by 1."""

    def values_between(self, start: float, end: float, count: int) -> Numbers:
        """Allowed values from one to the other: evenly spread, and close by the start."""
        near = start + np.sign(end - start) * _STEPS * 10.0**-self.decimals
        values = np.round(np.concatenate([np.linspace(start, end, count), near]), self.decimals)
        least, most = max(self.low, min(start, end)), min(self.high, max(start, end))
        return np.unique(values[(least <= values) & (values <= most)])

    def cost(self, original: float, values: Numbers) -> Numbers:
        """A big change costs more than its size: a bear made small is no longer a bear."""
        moved = abs(values - original) / max(self.high - self.low, 1e-9)
        return np.asarray(moved + 8 * moved**2 + _COST_OF_TOUCHING * (moved > 0))


def adjust_values(
    original: Numbers, tunables: Sequence[TunableStat], aim: Aim, progress: Progress
) -> Numbers:
    search = _ValueSearch(original, tunables, aim)
    while search.faults > 0 and search.weighed < _MOST_NUMBERS_WEIGHED:
        if not search.improve(progress) and not search.follow_chain():
            break
    search.take_back()
    return search.standings.values


class _ValueSearch:
    def __init__(self, original: Numbers, tunables: Sequence[TunableStat], aim: Aim) -> None:
        self.original, self.tunables, self.aim = original, tunables, aim
        self.standings = Standings(original)
        self.faults = float(self.aim.faults(self.standings.now())[0])
        self.weighed = 0

    def improve(self, progress: Progress) -> bool:
        """Weigh every card, then change those that are still nearly the best value when their turn comes."""
        at_fault = self.standings.now().at_fault[0]
        worth: dict[int, float] = {}
        for card in np.argsort(~at_fault, kind="stable").tolist():
            # Of a very big deck, only as many cards as a quarter of the effort allows.
            if len(worth) * len(self.tunables) * 30 * self.original.size < _MOST_NUMBERS_WEIGHED / 4:
                worth[card] = self._best_change(card)[0]
                progress(tr("Weighing changes"), len(worth), len(at_fault))
        bar = 0.7 * max(worth.values())
        for card in sorted(worth, key=worth.__getitem__, reverse=True):
            if not bar or worth[card] < bar or not self.faults:
                break
            value, row, faults = self._best_change(card)
            if value >= bar:
                self.standings.change(card, row)
                self.faults = faults
        return bar > 0

    def follow_chain(self) -> bool:
        """Raising one hopeless card can make another hopeless. Follow such a chain, in case it ends."""
        start = self.standings.values.copy()
        for _ in range(_LONGEST_CHAIN):
            at_fault = np.flatnonzero(self.standings.now().at_fault[0]).tolist()
            moves = [(card, row) for card in at_fault[:8] for row in self._big_changes(card)]
            if not moves:
                break
            faults = [self.aim.faults(self.standings.with_each(card, row[None]))[0] for card, row in moves]
            self.standings.change(*moves[int(np.argmin(faults))])
            if min(faults) < self.faults - _LEAST_GAIN:
                self.faults = float(min(faults))
                return True
        self.standings = Standings(start)
        return False

    def take_back(self) -> None:
        """Move each changed figure as far back as it can go without a goal slipping."""
        for tunable in [*self.tunables] * 2:
            changed = self.standings.values[:, tunable.column] != self.original[:, tunable.column]
            for card in np.flatnonzero(changed).tolist():
                was, now = self.original[card, tunable.column], self.standings.values[card, tunable.column]
                values = np.append(tunable.values_between(now, was, 60), [was, now])
                rows = self._rows(card, tunable, values)
                harmless = self.aim.faults(self.standings.with_each(card, rows)) <= self.faults + 1e-9
                self.standings.change(card, rows[np.where(harmless, abs(values - was), np.inf).argmin()])

    def _best_change(self, card: int) -> tuple[float, Numbers, float]:
        """Its gain for its cost, the card's new numbers, and the faults that it leaves."""
        best = (0.0, self.standings.values[card], self.faults)
        standing = self.standings.now()
        for tunable in self.tunables:
            was, now = self.original[card, tunable.column], self.standings.values[card, tunable.column]
            if np.isinf(was):  # a blank stays one
                continue
            values = np.union1d(
                tunable.values_between(now, tunable.low, 12), tunable.values_between(now, tunable.high, 12)
            )
            if not values.size:
                continue
            rows = self._rows(card, tunable, values)
            decks = self.standings.with_each(card, rows)
            faults = self.aim.faults(decks)
            self.weighed += len(rows) * self.original.size
            gains = self.faults - faults
            costs = np.maximum(tunable.cost(was, values) - tunable.cost(was, now), 0.01)
            # Moving cards onto one middling value would lower the ties that count, and spoil the stat.
            adds_ties = decks.ties[:, tunable.column, card] > standing.ties[0, tunable.column, card]
            wanted = ((gains >= _LEAST_GAIN) | (faults == 0)) & (~adds_ties | standing.at_fault[0, card])
            worth = np.where(wanted, gains / costs, 0)
            if worth[at := worth.argmax()] > best[0]:
                best = (float(worth[at]), rows[at], float(faults[at]))
        return best

    def _big_changes(self, card: int) -> Iterator[Numbers]:
        """The card with one figure moved far: up if it is hopeless, else down."""
        hopeless = self.standings.now().shortfall[0, card] > 0
        for tunable in self.tunables:
            now = self.standings.values[card, tunable.column]
            if not np.isinf(now):
                end = tunable.high if hopeless else tunable.low
                far = tunable.values_between(end, (now + 3 * end) / 4, 6)
                yield from self._rows(card, tunable, far[far != now])

    def _rows(self, card: int, tunable: TunableStat, values: Numbers) -> Numbers:
        rows = np.repeat(self.standings.values[card, None], len(values), axis=0)
        if tunable.slopes is not None:
            rows += (values - rows[:, tunable.column])[:, None] * tunable.slopes[card]
        rows[:, tunable.column] = values
        return rows
