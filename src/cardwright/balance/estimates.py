"""Simulated figures, each with its 95% interval."""

import math
from collections import Counter
from dataclasses import dataclass

from msgspec import Struct

_Z = 1.96


class Estimate(Struct, frozen=True):
    value: float
    low: float
    high: float

    def scaled(self, factor: float) -> "Estimate":
        return Estimate(self.value * factor, self.low * factor, self.high * factor)


def share(hits: float, trials: int) -> Estimate:
    """Wilson's interval, which holds at 0% and at 100%."""
    if not trials:
        return Estimate(0, 0, 1)
    value, pull = hits / trials, _Z**2 / trials
    centre = (value + pull / 2) / (1 + pull)
    margin = _Z * math.sqrt(value * (1 - value) / trials + pull / (4 * trials)) / (1 + pull)
    return Estimate(value, max(0, centre - margin), min(1, centre + margin))


def quantile(counts: Counter[int], part: float) -> int:
    """The least value that this part of the counted ones do not exceed."""
    wanted = min(math.ceil(part * counts.total()), counts.total())
    for value in sorted(counts):
        wanted -= counts[value]
        if wanted <= 0:
            return value
    raise ValueError("nothing was counted")


def quantile_estimate(counts: Counter[int], part: float) -> Estimate:
    margin = _Z * math.sqrt(part * (1 - part) / counts.total())
    return Estimate(*(quantile(counts, at) for at in (part, part - margin, part + margin)))


@dataclass(slots=True)
class Ratio:
    """One count over another, summed over games.

    The rounds of a game are not independent of each other, so the interval comes from how games differ.
    """

    games: int = 0
    x: int = 0
    y: int = 0
    xx: int = 0
    xy: int = 0
    yy: int = 0

    def count(self, x: int, y: int = 1) -> None:
        self.add(Ratio(1, x, y, x * x, x * y, y * y))

    def add(self, other: "Ratio") -> None:
        self.games += other.games
        self.x += other.x
        self.y += other.y
        self.xx += other.xx
        self.xy += other.xy
        self.yy += other.yy

    def estimate(self, most: float = math.inf) -> Estimate:
        if not self.x:
            return share(0, self.y)
        value = self.x / self.y
        scatter = max(0, self.xx - 2 * value * self.xy + value**2 * self.yy)
        margin = _Z * math.sqrt(scatter * self.games / max(1, self.games - 1)) / self.y
        return Estimate(value, max(0, value - margin), min(most, value + margin))
