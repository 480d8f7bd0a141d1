"""One property as a column: the unit that suits it, and each item's figure in that unit."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from math import isclose
from statistics import median
from typing import Self

from cardwright.sources.topic.statements import YEAR, Statement

NO_UNIT = "Q199"

_METRIC = {
    "Q11573": (("mm", 1e-3, 0), ("cm", 1e-2, 0.02), ("m", 1, 2), ("km", 1e3, 10_000)),
    "Q11570": (("g", 1e-3, 0), ("kg", 1, 1), ("t", 1e3, 5_000)),
    "Q25343": (("m²", 1, 0), ("km²", 1e6, 1e6)),
    "Q25517": (("m³", 1, 0), ("km³", 1e9, 1e9)),
    "Q182429": (("km/h", 1 / 3.6, 0), ("km/s", 1e3, 3_000)),
}
"""By SI unit: each symbol, its size, and the least usual figure for which it is chosen."""
_SYMBOLS = {symbol: (si_unit, size) for si_unit, units in _METRIC.items() for symbol, size, _ in units}
_CELSIUS = "°C"
_TEMPERATURES = {"Q25267": (0, 1), "Q42289": (32, 5 / 9), "Q11579": (273.15, 1)}
"""Celsius, Fahrenheit and kelvin: where water freezes, and the size of a degree."""


@dataclass(frozen=True, slots=True)
class Measure:
    property: str
    unit: str
    """A symbol, the number of a unit's item, or YEAR."""

    @classmethod
    def parse(cls, text: str) -> Self:
        name, _, unit = text.partition(" ")
        return cls(name, unit)

    @classmethod
    def suiting(cls, name: str, by_item: Mapping[str, Sequence[Statement]]) -> Self:
        """Of units that cannot be converted into each other, it takes that which most items have."""
        votes = Counter(unit for each in by_item.values() for unit in {_family(one) for one in each})
        family = max(sorted(votes), key=votes.__getitem__)
        alike = [one for each in by_item.values() for one in each if _family(one) == family]
        if family in _METRIC:
            usual = median(abs(one.si_amount) for one in alike)
            return cls(name, [symbol for symbol, _, least in _METRIC[family] if usual >= least][-1])
        if family == _CELSIUS:
            return cls(name, _CELSIUS)
        typed = Counter(one.unit for one in alike)
        return cls(name, max(sorted(typed), key=typed.__getitem__))

    def __str__(self) -> str:
        return f"{self.property} {self.unit}"

    def figures(self, by_item: Mapping[str, Sequence[Statement]]) -> dict[str, float]:
        """By item: the latest figure, and of several the greatest; or the earliest year."""
        sizes = self._size_in_si(by_item)
        found = {item: list(self._converted(each, sizes)) for item, each in by_item.items()}
        choose = min if self.unit == YEAR else max
        return {item: choose(dated)[1] for item, dated in found.items() if dated}

    def _size_in_si(self, by_item: Mapping[str, Sequence[Statement]]) -> tuple[str, float]:
        """Any statement in this unit shows it."""
        own = (one for each in by_item.values() for one in each if one.unit == self.unit and one.amount)
        return _SYMBOLS.get(self.unit) or next(
            ((one.si_unit, one.si_amount / one.amount) for one in own), ("", 1)
        )

    def _converted(
        self, statements: Sequence[Statement], si: tuple[str, float]
    ) -> Iterator[tuple[str, float]]:
        for one in statements:
            if one.unit == self.unit:
                yield one.as_of, one.amount
            elif self.unit == _CELSIUS and one.unit in _TEMPERATURES:
                freezing, degree = _TEMPERATURES[one.unit]
                yield one.as_of, round((one.amount - freezing) * degree, 1)
            elif one.si_unit == si[0]:
                figure = one.si_amount / si[1]
                yield one.as_of, one.amount if isclose(figure, one.amount) else _rounded(figure)


def _family(statement: Statement) -> str:
    return _CELSIUS if statement.unit in _TEMPERATURES else statement.si_unit


def _rounded(figure: float) -> float:
    """A conversion adds digits that nobody measured."""
    return round(figure, 0) if 1_000 <= abs(figure) < 1e12 else float(f"{figure:.4g}")
