"""Keeping formulas working while the stats that they use are moved, renamed and converted."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from graphlib import CycleError, TopologicalSorter

from msgspec import structs

from cardwright.editing.draft import Column, Draft

_STAT = re.compile(r"\b\w+\b(?!\s*\()")
_NUMBER = r"\d+(?:\.\d+)?(?:e[-+]?\d+)?"


def in_working_order(stats: Sequence[Column]) -> list[Column]:
    """Each after those that it uses. A circle is left for the reader to report."""
    by_key = {column.key: column for column in stats}
    needs = {
        key: [name for name in _STAT.findall(column.stat.formula or "") if name in by_key and name != key]
        for key, column in by_key.items()
    }
    try:
        return [by_key[key] for key in TopologicalSorter(needs).static_order()]
    except CycleError:
        return list(stats)


def uses(column: Column) -> set[str]:
    """The keys that its formula names."""
    return set(_STAT.findall(column.stat.formula or ""))


def with_name_replaced(formula: str, old: str, new: str) -> str:
    return _STAT.sub(lambda name: new if name[0] == old else name[0], formula)


def with_key_renamed(draft: Draft, old: str, new: str) -> Draft:
    draft = _with_formulas(draft, lambda formula: with_name_replaced(formula, old, new))
    columns = (structs.replace(each, key=new) if each.key == old else each for each in draft.columns)
    return draft.changed(columns=tuple(columns))


def with_stat_rescaled(draft: Draft, key: str, factor: float, offset: float) -> Draft:
    """Formulas give what they gave, now that the stat's old value is its new one x `factor` + `offset`."""
    # A scaling that is there already is merged with this one, so that changing a unit back undoes it.
    name = re.escape(key)
    scaled = re.compile(rf"(?P<call>\w\s*)?\({name} (?P<sign>[*/]) (?P<by>{_NUMBER})\)|\b{name}\b(?!\s*\()")

    def rescaled(found: re.Match[str]) -> str:
        if found["call"] or (found["sign"] and (offset or not float(found["by"]))):
            return with_name_replaced(found[0], key, scaled_term(key, factor, offset))
        earlier = float(found["by"]) ** (1 if found["sign"] == "*" else -1) if found["sign"] else 1
        return scaled_term(key, factor * earlier, offset)

    return _with_formulas(draft, lambda formula: scaled.sub(rescaled, formula))


def scaled_term(term: str, factor: float, offset: float) -> str:
    """As `(weight / 1000)`: by whichever of multiplying and dividing has the shorter number."""
    times, over = f"{factor:.14g}", f"{1 / factor:.14g}"
    scaling = "" if times == "1" else f" * {times}" if len(times) <= len(over) else f" / {over}"
    shift = f" {'-' if offset < 0 else '+'} {abs(offset):.14g}" if offset else ""
    return f"({term}{scaling}{shift})" if scaling or shift else term


def _with_formulas(draft: Draft, rewrite: Callable[[str], str]) -> Draft:
    columns = (
        structs.replace(each, stat=replace(each.stat, formula=rewrite(each.stat.formula)))
        if each.stat.formula
        else each
        for each in draft.columns
    )
    return draft.changed(columns=tuple(columns))
