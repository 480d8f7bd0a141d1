"""Keeping formulas working while the stats that they use are moved, renamed and converted."""

import keyword
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from graphlib import CycleError, TopologicalSorter

from msgspec import structs

from cardwright.deck import Stat
from cardwright.editing.draft import Column, Draft

_STAT = re.compile(r"\b\w+\b(?!\s*\()")
_NUMBER = r"\d+(?:\.\d+)?(?:e[-+]?\d+)?"
_SIGNS = str.maketrans("×÷−", "*/-")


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


def formula_names(stats: Sequence[Stat]) -> dict[str, str]:
    """By key, the names that formulas may use. "Power / weight" is none: it reads as a formula."""
    names: dict[str, str] = {}
    for stat in stats:
        # Of two that are called alike, the first has the name.
        others = names | {each.key: each.label for each in stats if each.label != stat.label}
        words = re.findall(r"[^\W\d]\w*", with_keys(stat.label, others))
        if any(word not in others and not keyword.iskeyword(word.lower()) for word in words):
            names[stat.key] = stat.label
    return names


def with_names(formula: str, names: Mapping[str, str]) -> str:
    return _STAT.sub(lambda key: names.get(key[0], key[0]), formula)


def with_keys(formula: str, names: Mapping[str, str]) -> str:
    """The formula as it is stored, for one that was typed with the names and signs that a page shows."""
    # The longest first, so that "Top speed" is not taken for "Speed".
    for_key = sorted(names.items(), key=lambda each: -len(each[1]))
    either = "|".join("({})".format(r"\s+".join(map(re.escape, name.split()))) for _, name in for_key)
    named = re.compile(rf"(?<!\w)(?:{either or '(?!)'})(?!\w|\s*\()", re.IGNORECASE)
    return named.sub(lambda found: for_key[(found.lastindex or 0) - 1][0], formula).translate(_SIGNS)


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
