"""Decides what each column is for: by the settings, then by its header, then by its cells."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from cardwright.deck import SLOTS
from cardwright.reading.battle import battle_roles
from cardwright.reading.codes import are_codes, place_number, split_code
from cardwright.reading.column_profile import ColumnProfile
from cardwright.reading.field_roles import guess_fields
from cardwright.reading.name_columns import given_and_family, halves_by_header, name_worth, other_half
from cardwright.reading.private_columns import is_private
from cardwright.reading.settings.model import Role, Settings
from cardwright.reading.shape.table import ProblemLog, Table
from cardwright.reading.stat_columns import copies_column, is_stat, top_card_column, without_flags_and_ids
from cardwright.reading.text import header_words
from cardwright.reading.vocabulary import means, mentions

Roles = dict[int, Role]
"""By the column's position."""

SHARED_ROLES = ("stat", "ignore", "tags", "credit", "name", *SLOTS)
"""Those that several columns may have."""


def assign_roles(table: Table, chosen: Roles, settings: Settings, log: ProblemLog) -> Roles:
    roles = {**battle_roles(table.columns, chosen), **chosen}
    if len(roles) == len(table.columns):
        return roles
    profiles = [ColumnProfile(column) for column in table.columns]
    # A battle deck has no stats by which to tell that its settings are a record.
    recorded = settings.are_recorded or "kind" in roles.values()

    roles |= {each.column.position: "ignore" for each in ([] if recorded else _passed_over(profiles, roles))}

    def free() -> list[ColumnProfile]:
        return [each for each in profiles if each.column.position not in roles]

    def give(role: Role | None, candidates: Iterable[ColumnProfile]) -> None:
        for each in candidates:
            if role and (role not in roles.values() or (role in SHARED_ROLES and role != "name")):
                roles[each.column.position] = role

    if "name" not in roles.values():
        halves = given_and_family(free()) or ([] if recorded else halves_by_header(free()))
        roles |= {each.column.position: "name" for each in halves}
    for each in free():
        give(_by_header(each), [each])
    give("picture", [each for each in free() if each.pictures])
    named = "name" in roles.values() or any(
        name_worth(each) > 2 and not are_codes(each.filled) for each in free()
    )
    give("code", [each for each in free() if named and are_codes(each.filled) and not each.heading.unit])
    give("name", sorted((each for each in free() if name_worth(each) > 0), key=name_worth, reverse=True))
    names = [each for each in profiles if roles.get(each.column.position) == "name"]
    if not recorded and len(names) == 1 and "name" not in chosen.values():
        roles |= {each.column.position: "name" for each in other_half(names[0], free())}
    give("description", [each for each in free() if means(each.header, "description") and not each.figures])
    if "code" not in roles.values():
        parts = _split_code(free(), [each for each in profiles if roles.get(each.column.position) == "set"])
        give("set", parts[:1])
        give("place", parts[1:])
    give("top", [each for each in free() if not each.header and each.flags == 1 and len(table.lines) > 7])
    give("set", [each for each in free() if _is_set(each, profiles, roles)])
    first_name = min((each.column.position for each in names), default=0)
    if not recorded and "copies" not in roles.values():
        give("copies", copies_column(free(), first_name, log))
    if not recorded and "top" not in roles.values():
        give("top", top_card_column(free(), log))
    stats = [each for each in free() if is_stat(each, table, log)]
    give("stat", stats if recorded else without_flags_and_ids(stats, first_name, log))
    give("description", [each for each in free() if mentions(each.header, "description") and _is_prose(each)])
    prose = [each for each in free() if each.length > 30]
    give("description", sorted(filter(_is_prose, prose), key=lambda each: -each.length))
    give("ignore", free())
    # What was fetched about people is shown only if it is asked for.
    fields = {} if recorded or settings.source else guess_fields(profiles, roles, chosen)
    # That such a column is no stat is now no news.
    log.forget(each.column for each in profiles if each.column.position in fields)
    return roles | fields


def _passed_over(profiles: Sequence[ColumnProfile], roles: Roles) -> list[ColumnProfile]:
    """Private columns, colour codes, and pictures that all cards share where each also has its own."""
    free = [each for each in profiles if each.column.position not in roles and each.filled]
    pictures = [each for each in free if each.pictures]
    shared = [
        each
        for each in pictures
        if len(set(each.filled)) == 1 < len(each.filled) or mentions(each.header, "frame")
    ]
    private = [
        each
        for each in free[len(profiles) == 1 :]
        if not _by_header(each) and not each.pictures and (each.colours or is_private(each))
    ]
    return [*private, *(shared if len(shared) < len(pictures) else ())]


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


def _is_prose(each: ColumnProfile) -> bool:
    plain = not (each.figures or each.addresses or each.emails or each.pictures)
    return plain and not mentions(each.header, "picture") and each.variety > 0.5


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


def _is_set(each: ColumnProfile, profiles: Sequence[ColumnProfile], roles: Roles) -> bool:
    if each.figures or each.fullness < 1 or each.flags is not None:
        return False
    codes = next((other for other in profiles if roles.get(other.column.position) == "code"), None)
    if codes is None:
        lettered = not each.header and all(map(place_number, each.filled))
        return each.groups and (lettered or means(each.header, "grouping"))
    keys = [(split_code(code) or "-")[0] for code in codes.column.cells]
    in_step = len(set(zip(keys, each.filled, strict=True))) == len(set(keys)) == len(set(each.filled))
    return (
        in_step and each.variety <= 0.5 and not mentions(each.header, "picture") and each.filled[0][0] != "#"
    )
