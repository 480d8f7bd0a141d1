"""The search behind `tune`: make the changes that mend most for least, then take back what can be spared."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from cardwright.balance.rebalance.standings import Numbers, Standings
from cardwright.progress import Progress

_COST_OF_TOUCHING = 0.05
"""Beside the size of a change, as a share of its range: few changes are better than many tiny ones."""
_LEAST_GAIN = 0.004
_MOST_NUMBERS_WEIGHED = 600_000_000
_LONGEST_CHAIN = 16
_STEPS = np.array([1, 2, 3, 5, 8])


@dataclass(frozen=True, slots=True)
class Dial:
    """A column that may be changed, and how."""

    column: int
    low: float
    high: float
    decimals: int

    def stops(self, start: float, end: float, count: int) -> Numbers:
        """Allowed values from one to the other: evenly spread, and close by the start."""
        near = start + np.sign(end - start) * _STEPS * 10.0**-self.decimals
        values = np.round(np.concatenate([np.linspace(start, end, count), near]), self.decimals)
        least, most = max(self.low, min(start, end)), min(self.high, max(start, end))
        return np.unique(values[(least <= values) & (values <= most)])

    def cost(self, original: float, values: Numbers) -> Numbers:
        """A big change costs more than its size: a bear made small is no longer a bear."""
        moved = abs(values - original) / max(self.high - self.low, 1e-9)
        return np.asarray(moved + 8 * moved**2 + _COST_OF_TOUCHING * (moved > 0))


def nudge(original: Numbers, dials: Sequence[Dial], progress: Progress) -> Numbers:
    search = _Search(original, dials)
    while search.faults > 0 and search.weighed < _MOST_NUMBERS_WEIGHED:
        if not search.improve(progress) and not search.push_through():
            break
    search.take_back()
    return search.standings.values


class _Search:
    def __init__(self, original: Numbers, dials: Sequence[Dial]) -> None:
        self.original, self.dials = original, dials
        self.standings = Standings(original)
        self.faults = float(self.standings.now().faults()[0])
        self.weighed = 0

    def improve(self, progress: Progress) -> bool:
        """Weigh every card, then change those that are still nearly the best buy when their turn comes."""
        at_fault = self.standings.now().at_fault[0]
        worth: dict[int, float] = {}
        for card in np.argsort(~at_fault, kind="stable").tolist():
            # Of a very big deck, only as many cards as a quarter of the effort allows.
            if len(worth) * len(self.dials) * 30 * self.original.size < _MOST_NUMBERS_WEIGHED / 4:
                worth[card] = self._best_change(card)[0]
                progress("Weighing changes", len(worth), len(at_fault))
        bar = 0.7 * max(worth.values())
        for card in sorted(worth, key=worth.__getitem__, reverse=True):
            if not bar or worth[card] < bar or not self.faults:
                break
            value, row, faults = self._best_change(card)
            if value >= bar:
                self.standings.change(card, row)
                self.faults = faults
        return bar > 0

    def push_through(self) -> bool:
        """Lifting one hopeless card can sink the next. Follow such a chain boldly, in case it has an end."""
        start = self.standings.values.copy()
        for _ in range(_LONGEST_CHAIN):
            at_fault = np.flatnonzero(self.standings.now().at_fault[0]).tolist()
            moves = [(card, row) for card in at_fault[:8] for row in self._bold_rows(card)]
            if not moves:
                break
            faults = [self.standings.with_each(card, row[None]).faults()[0] for card, row in moves]
            self.standings.change(*moves[int(np.argmin(faults))])
            if min(faults) < self.faults - _LEAST_GAIN:
                self.faults = float(min(faults))
                return True
        self.standings = Standings(start)
        return False

    def take_back(self) -> None:
        """Move each changed figure as far back as it can go without a goal slipping."""
        for dial in [*self.dials] * 2:
            changed = self.standings.values[:, dial.column] != self.original[:, dial.column]
            for card in np.flatnonzero(changed).tolist():
                was, now = self.original[card, dial.column], self.standings.values[card, dial.column]
                values = np.append(dial.stops(now, was, 60), [was, now])
                rows = self._rows(card, dial, values)
                harmless = self.standings.with_each(card, rows).faults() <= self.faults + 1e-9
                self.standings.change(card, rows[np.where(harmless, abs(values - was), np.inf).argmin()])

    def _best_change(self, card: int) -> tuple[float, Numbers, float]:
        """Its gain for its cost, the card's new numbers, and the faults that it leaves."""
        best = (0.0, self.standings.values[card], self.faults)
        standing = self.standings.now()
        for dial in self.dials:
            was, now = self.original[card, dial.column], self.standings.values[card, dial.column]
            if np.isinf(was):  # a blank stays one
                continue
            values = np.union1d(dial.stops(now, dial.low, 12), dial.stops(now, dial.high, 12))
            if not values.size:
                continue
            rows = self._rows(card, dial, values)
            decks = self.standings.with_each(card, rows)
            faults = decks.faults()
            self.weighed += len(rows) * self.original.size
            gains = self.faults - faults
            costs = np.maximum(dial.cost(was, values) - dial.cost(was, now), 0.01)
            # Herding cards onto one middling value would lower the ties that count, and spoil the stat.
            herds = decks.ties[:, dial.column, card] > standing.ties[0, dial.column, card]
            wanted = ((gains >= _LEAST_GAIN) | (faults == 0)) & (~herds | standing.at_fault[0, card])
            worth = np.where(wanted, gains / costs, 0)
            if worth[at := worth.argmax()] > best[0]:
                best = (float(worth[at]), rows[at], float(faults[at]))
        return best

    def _bold_rows(self, card: int) -> Iterator[Numbers]:
        """The card with one figure moved far: up if it is hopeless, else down."""
        hopeless = self.standings.now().shortfall[0, card] > 0
        for dial in self.dials:
            now = self.standings.values[card, dial.column]
            if not np.isinf(now):
                end = dial.high if hopeless else dial.low
                far = dial.stops(end, (now + 3 * end) / 4, 6)
                yield from self._rows(card, dial, far[far != now])

    def _rows(self, card: int, dial: Dial, values: Numbers) -> Numbers:
        rows = np.repeat(self.standings.values[card, None], len(values), axis=0)
        rows[:, dial.column] = values
        return rows
