"""Decides what each column is for: by the settings, then by its header, then by its cells."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from cardwright.reading.battle import battle_roles
from cardwright.reading.codes import are_codes, place_number, split_code
from cardwright.reading.column_profile import ColumnProfile
from cardwright.reading.settings.model import Role
from cardwright.reading.shape.table import ProblemLog, Table
from cardwright.reading.stat_columns import is_stat
from cardwright.reading.text import header_words
from cardwright.reading.values.column import is_figure
from cardwright.reading.vocabulary import means, mentions

Roles = dict[int, Role]
"""By the column's position."""

SHARED_ROLES = ("stat", "ignore", "tags", "credit", "name")
"""Those that several columns may have."""


def assign_roles(table: Table, chosen: Roles, log: ProblemLog) -> Roles:
    roles = {**battle_roles(table.columns, chosen), **chosen}
    contents = [ColumnProfile(column) for column in table.columns]

    def free() -> list[ColumnProfile]:
        return [each for each in contents if each.column.position not in roles]

    def give(role: Role | None, candidates: Iterable[ColumnProfile]) -> None:
        for each in candidates:
            if role and (role not in roles.values() or (role in SHARED_ROLES and role != "name")):
                roles[each.column.position] = role

    if "name" not in roles.values():
        roles |= dict.fromkeys(_split_name(free()), "name")
    for each in free():
        give(_by_header(each), [each])
    give("picture", [each for each in free() if each.pictures])
    named = "name" in roles.values() or any(
        _name_worth(each) > 2 and not are_codes(each.filled) for each in free()
    )
    give("code", [each for each in free() if named and are_codes(each.filled) and not each.heading.unit])
    give("name", sorted((each for each in free() if _name_worth(each) > 0), key=_name_worth, reverse=True))
    give("description", [each for each in free() if means(each.header, "description") and not each.figures])
    if "code" not in roles.values():
        halves = _split_code(free(), [each for each in contents if roles.get(each.column.position) == "set"])
        give("set", halves[:1])
        give("place", halves[1:])
    give("top", [each for each in free() if not each.header and each.flags == 1 and len(table.lines) > 7])
    give("set", [each for each in free() if _is_set(each, contents, roles)])
    for each in free():
        if is_stat(each, table, log):
            give("stat", [each])
    give("description", [each for each in free() if mentions(each.header, "description") and _is_prose(each)])
    prose = [each for each in free() if each.length > 30]
    give("description", sorted(filter(_is_prose, prose), key=lambda each: -each.length))
    give("ignore", free())
    return roles


def _by_header(each: ColumnProfile) -> Role | None:
    header = each.header
    if mentions(header, "picture") and mentions(header, "credit", "origin"):
        return "credit"
    marks_one = each.flags == 1 and mentions(header, "top") and len(each.column.cells) > 2
    if marks_one or (means(header, "top") and (each.flags is not None or len(each.filled) == 1)):
        return "top"
    if means(header, "id"):
        return "id"
    if means(header, "name"):
        return "name" if each.filled or not each.column.cells else None
    if each.heading.words or each.heading.wins or each.heading.hidden or each.column.declared.wins:
        return "stat"
    return _by_small_values(each) or (None if each.figures and not each.pictures else _by_text(each))


def _by_small_values(each: ColumnProfile) -> Role | None:
    """The roles whose cells may be numbers, so that the header alone could be a stat's."""
    header, most = each.header, max(each.whole_numbers, default=0)
    if means(header, "code") and (each.length <= 5 and any(map(split_code, each.filled))):
        return "code"
    if means(header, "set") and each.variety < 1 and (not each.figures or 0 < most <= len(each.filled)):
        return "set"
    if means(header, "place") and all(map(place_number, each.filled)):
        return "place"
    if means(header, "copies") and 0 < most <= (100 if header_words(header) == "copies" else 12):
        return "copies"
    if means(header, "tags") and (not each.figures or each.flags is not None):
        return "tags"
    return None


def _by_text(each: ColumnProfile) -> Role | None:
    header = each.header
    if mentions(header, "picture") and (each.pictures or each.addresses):
        return "picture"
    if (means(header, "picture") and each.flags is None and each.length > 2) or (
        means(header, "picture") and not each.filled
    ):
        return "picture"
    return "credit" if means(header, "credit") else None


def _name_worth(each: ColumnProfile) -> float:
    """Above 0 where the column could hold the names. The leftmost wins a tie."""
    if each.fullness < 0.5 or each.pictures or each.addresses or each.emails or each.flags is not None:
        return 0
    told = means(each.header, "thing") or (mentions(each.header, "name") and not mentions(each.header, "set"))
    # Under "Model", 911 and 500 are names if Golf is.
    if each.figures and not (told and _has_words(each)):
        if told and each.variety > 0.9:
            return 1
        return 0.1 if each.column.position == 1 and _has_words(each) else 0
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


def _is_prose(each: ColumnProfile) -> bool:
    plain = not (each.figures or each.addresses or each.emails or each.pictures)
    return plain and not mentions(each.header, "picture") and each.variety > 0.5


def _split_name(free: Sequence[ColumnProfile]) -> list[int]:
    given = next((each for each in free if means(each.header, "given")), None)
    family = next((each for each in free if means(each.header, "family") and each is not given), None)
    return [given.column.position, family.column.position] if given and family else []


def _has_words(each: ColumnProfile) -> bool:
    return not all(map(is_figure, each.sample))


def _split_code(free: Sequence[ColumnProfile], sets: Sequence[ColumnProfile]) -> list[ColumnProfile]:
    """A column of letters beside one of small numbers, which together number the cards."""
    short = [each for each in [*free, *sets] if each.fullness == 1 and all(map(place_number, each.filled))]
    for first, second in pairwise(sorted(short, key=lambda each: each.column.position)):
        group, place = (second, first) if second in sets else (first, second)
        codes = [key + within for key, within in zip(group.filled, place.filled, strict=True)]
        whole = len(set(codes)) == len(codes) > 0.8 * len(set(group.filled)) * len(set(place.filled))
        if whole and are_codes(codes) and not mentions(place.header, "measure", "rank"):
            return [group, place] if not sets or group in sets else []
    return []


def _is_set(each: ColumnProfile, contents: Sequence[ColumnProfile], roles: Roles) -> bool:
    if each.figures or each.fullness < 1 or each.flags is not None:
        return False
    codes = next((other for other in contents if roles.get(other.column.position) == "code"), None)
    if codes is None:
        lettered = not each.header and all(map(place_number, each.filled))
        return each.groups and (lettered or means(each.header, "grouping"))
    keys = [(split_code(code) or "-")[0] for code in codes.column.cells]
    in_step = len(set(zip(keys, each.filled, strict=True))) == len(set(keys)) == len(set(each.filled))
    return (
        in_step and each.variety <= 0.5 and not mentions(each.header, "picture") and each.filled[0][0] != "#"
    )
