"""Keeping formulas working while the stats that they use are moved and renamed."""

import re
from collections.abc import Sequence
from dataclasses import replace
from graphlib import CycleError, TopologicalSorter

from msgspec import structs

from cardwright.editing.draft import Column, Draft

_STAT = re.compile(r"\b\w+\b(?!\s*\()")


def in_working_order(stats: Sequence[Column]) -> list[Column]:
    """Each after those that it uses. A circle is left for the reader to report."""
    by_key = {column.key: column for column in stats}
    uses = {
        key: [name for name in _STAT.findall(column.stat.formula or "") if name in by_key and name != key]
        for key, column in by_key.items()
    }
    try:
        return [by_key[key] for key in TopologicalSorter(uses).static_order()]
    except CycleError:
        return list(stats)


def with_key_renamed(draft: Draft, old: str, new: str) -> Draft:
    def renamed(column: Column) -> Column:
        formula = column.stat.formula and _STAT.sub(
            lambda name: new if name[0] == old else name[0], column.stat.formula
        )
        key = new if column.key == old else column.key
        return structs.replace(column, key=key, stat=replace(column.stat, formula=formula))

    return draft.changed(columns=tuple(map(renamed, draft.columns)))
