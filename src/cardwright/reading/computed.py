"""Adds the stats that deck.toml works out from others."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from typing import TYPE_CHECKING

from cardwright.deck import Stat, Value
from cardwright.errors import CardwrightError
from cardwright.memo import remembered_each
from cardwright.messages import Fix, Problem, tr
from cardwright.reading.heading import read_heading
from cardwright.reading.settings.model import Settings, StatSettings, settings_error
from cardwright.reading.stats import StatColumn
from cardwright.reading.values.figures import suffix

if TYPE_CHECKING:
    from cardwright.reading.formula import Formula

MOST_FORMULAS = 50


def computed_stats(
    stats: Sequence[StatColumn], settings: Settings, language: str, today: date, problems: list[Problem]
) -> list[StatColumn]:
    """All the stats. A formula may use those above it, and replaces a column that has its key."""
    wanted = {key: chosen for key, chosen in settings.stats.items() if chosen.formula is not None}
    if not wanted:
        return list(stats)
    if len(wanted) > MOST_FORMULAS:
        message = tr("There are more than {most} formulas.", most=MOST_FORMULAS)
        problems.append(
            settings_error(Problem("too-many-formulas", message, Fix(tr("Remove some."))), "stats")
        )
        return list(stats)
    from cardwright.reading.formula import Formula

    found = {each.stat.key: each for each in stats}
    rows = range(max((len(each.values) for each in stats), default=0))
    for key, chosen in wanted.items():
        try:
            formula = Formula(
                chosen.formula or "", {key: each.stat.label for key, each in found.items()}, today
            )
            used = (found[name].values for name in formula.uses)
            values = remembered_each(_value, rows, *used, given=(formula,), key=key)
        except CardwrightError as error:
            setting = ("stats", key, "formula")
            fix = replace(error.problem.fix or Fix(), setting=setting)
            problems.append(settings_error(replace(error.problem, fix=fix), *setting))
        else:
            found[key] = StatColumn(_stat(key, chosen, language), values)
    return list(found.values())


def _value(formula: "Formula", _row: int, *used: Value) -> Value:
    return formula.value(dict(zip(formula.uses, used, strict=True)))


def _stat(key: str, chosen: StatSettings, language: str) -> Stat:
    kind = chosen.kind if chosen.kind in ("year", "duration", "feet") else "number"
    unit = {"duration": "s", "feet": "in"}.get(kind, chosen.unit or "")
    label = chosen.label or read_heading(key).label
    return Stat(
        key,
        label,
        chosen.wins or "high",
        unit,
        suffix(unit, kind, language),
        kind=kind,
        cost=bool(chosen.cost),
        icon=chosen.icon or "",
    )
