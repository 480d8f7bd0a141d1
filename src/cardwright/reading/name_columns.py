"""Finds the column that holds the cards' names, or the two that do."""

import re
from collections.abc import Sequence
from itertools import combinations

from cardwright.reading.column_profile import ColumnProfile
from cardwright.reading.text import header_words
from cardwright.reading.values.column import is_figure
from cardwright.reading.vocabulary import means, mentions, words

_SEARCHED = 20
"""How many columns, from the left, may hold a forename or a surname."""
_DESIGNATION = re.compile(r"\d|\b[A-Z]{1,4}\b")

Columns = Sequence[ColumnProfile]


def name_worth(each: ColumnProfile) -> float:
    """Above 0 where the column could hold the names. The leftmost wins a tie."""
    if each.fullness < 0.5 or each.pictures or each.addresses or each.emails or each.flags is not None:
        return 0
    told = means(each.header, "thing") or (mentions(each.header, "name") and not mentions(each.header, "set"))
    # Under "Model", 911 and 500 are names if Golf is.
    if each.figures and not (told and _share_of_words(each)):
        if told and each.variety > 0.9:
            return 1
        return 0.1 if each.column.position == 1 and _share_of_words(each) else 0
    if means(each.header, "serial") or mentions(each.header, "identifier") or each.length > 60:
        return 0.2
    numbered = all(cell[-1].isdecimal() for cell in each.sample) and " " not in "".join(each.sample)
    shape = (
        0.5 * (each.length > 35 and not told)
        + 0.6 * (each.length <= 3 and not told)
        + 0.3 * numbered
        + 1.2 * mentions(each.header, "description", "picture")
    )
    return (
        1
        + 2 * round(each.variety * each.fullness, 1)
        + 0.5 * told
        - shape
        - 0.05 * min(each.column.position, 8)
    )


def given_and_family(free: Columns) -> Columns:
    given = next((each for each in free if means(each.header, "given")), None)
    family = next((each for each in free if means(each.header, "family") and each is not given), None)
    return [given, family] if given and family else []


def halves_by_header(free: Columns) -> Columns:
    """A forename and a surname, or a make and a model. Empty where a column has the whole name."""
    texts = [each for each in free[:_SEARCHED] if not each.figures and _is_short_text(each)]
    halves = next((pair for pair in combinations(texts, 2) if _are_personal(*pair)), None) or _make_and_model(
        free
    )
    named = any(means(each.header, "name") and each not in halves for each in free)
    return [] if not halves or named or _repeats_the_other(*halves) else halves


def other_half(name: ColumnProfile, free: Columns) -> Columns:
    """The column beside the names that is needed to tell the cards apart, if there is one."""
    beside = [each for each in free if abs(each.column.position - name.column.position) == 1]
    return [each for each in beside if _completes(name, each)][:1]


def _are_personal(first: ColumnProfile, second: ColumnProfile) -> bool:
    if any(
        means(one.header, "given", "forename") and means(other.header, "family", "surname")
        for one, other in ((first, second), (second, first))
    ):
        return True
    # Many languages make both words from that for a name: nome and cognome, voornaam and achternaam.
    headers = [header_words(each.header) for each in (first, second)]
    if " " in "".join(headers) or headers[0] == headers[1]:
        return False
    if any(header.startswith(tuple(words("alias"))) for header in headers):
        return False
    alike = any(all(header.endswith(word) for header in headers) for word in words("name_ending"))
    return alike and _are_proper_words(first) and _are_proper_words(second)


def _make_and_model(free: Columns) -> Columns:
    make = next((each for each in free if means(each.header, "make")), None)
    if make is None or not _is_short_text(make) or make.figures:
        return []
    later = [each for each in free[free.index(make) + 1 :] if _is_short_text(each)]
    return next(([make, each] for each in later if means(each.header, "model")), [])


def _completes(name: ColumnProfile, other: ColumnProfile) -> bool:
    if not _is_short_text(other) or other.fullness < 0.9 or _repeats_the_other(name, other):
        return False
    is_type = means(name.header, "make") and means(other.header, "grouping")
    if other.heading.unit or (_share_of_words(other) < 0.25 and not is_type):
        return False
    rows, names, others = len(name.column.cells), len(set(name.column.cells)), len(set(other.column.cells))
    pairs = len(set(zip(name.column.cells, other.column.cells, strict=True)))
    # Every name with every word is a table with a row for each stat, or for each season.
    if pairs == names or 2 * pairs < rows or pairs > 0.8 * names * others:
        return False
    if other.column.position < name.column.position:
        if means(other.header, "make"):
            return True
        # One GT may be of any make, but two players called Silva are only namesakes.
        designations = sum(bool(_DESIGNATION.search(cell)) for cell in name.sample)
        if 3 * designations >= len(name.sample) and not means(other.header, "thing", "set", "grouping"):
            return True
    return is_type or (not means(name.header, "name") and pairs - names >= max(2, rows / 4))


def _is_short_text(each: ColumnProfile) -> bool:
    plain = not (each.pictures or each.addresses or each.emails) and each.flags is None
    return plain and each.fullness >= 0.5 and each.length <= 25


def _are_proper_words(each: ColumnProfile) -> bool:
    proper = sum(cell[0].isupper() and cell.replace("-", "").isalpha() for cell in each.sample)
    return each.variety > 0.5 and proper >= 0.6 * len(each.sample)


def _repeats_the_other(first: ColumnProfile, second: ColumnProfile) -> bool:
    """As "Fiat" beside "Fiat Panda"."""
    cells = zip(first.column.cells, second.column.cells, strict=True)
    pairs = [(set(one.casefold().split()), set(other.casefold().split())) for one, other in cells]
    return 2 * sum(not one.isdisjoint(other) for one, other in pairs) > len(pairs)


def _share_of_words(each: ColumnProfile) -> float:
    return sum(not is_figure(cell) for cell in each.sample) / max(len(each.sample), 1)
