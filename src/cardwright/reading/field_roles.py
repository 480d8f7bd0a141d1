"""Guesses which columns of text cards show, and where. It runs last, and never overrules the settings."""

import re
from collections.abc import Sequence

from cardwright.deck import MOST_FIELD_LENGTH, SLOTS
from cardwright.deck.rich_text import icon_name, icons_named
from cardwright.reading.column_profile import ColumnProfile
from cardwright.reading.private_columns import is_private
from cardwright.reading.settings.model import Role
from cardwright.reading.text import SENTENCE_ENDS, fold
from cardwright.reading.vocabulary import means, mentions

Columns = Sequence[ColumnProfile]
Roles = dict[int, Role]

_MOST_ON_STAT_CARD = 2
_MOST_CORNERS = 4
_MOST_TYPES = 3
_MOST_ON_RULES_CARD = 14
_PLAIN_NUMBER = re.compile(r"-?\d{1,6}")
_GAME_TEXT = re.compile(r"(?<![\d.,])\d(?![\d.,]?\d)|\*\*|\{\w+\}|:\w+:|\\n|%n")
_FOR_PROGRAMS = re.compile(
    r"#[0-9a-fA-F]{3,8}|\S+_\S+|[A-Za-z]*[\d-]{3,}\w*|[0-9a-f-]{16,}|\S+\.[a-z0-9]{2,4}|[\[{]['\"].*"
)
_WORDED = re.compile(r"\d{1,3} [^\W\d_]{4,20}(?: [^\W\d_]{1,20})?")
_QUOTED = re.compile(r"[\"“„«「*_].*[\"”“»」*_](?: ?[-–—].*)?")


def guess_fields(profiles: Columns, roles: Roles, chosen: Roles) -> Roles:
    """The roles that change. `roles` are those guessed for a deck of stats."""
    guessed = [each for each in profiles if each.column.position not in chosen and each.sample]

    def having(*wanted: Role) -> list[ColumnProfile]:
        return [each for each in guessed if roles[each.column.position] in wanted]

    names = [each for each in having("name") if not means(each.header, "name")]
    spare = [each for each in having("ignore", "description") if _is_text(each)]
    stats = [each for each in profiles if roles[each.column.position] == "stat"]
    texts = [*spare, *(each for each in names if _is_no_name(each, has_stats=bool(stats)))]
    is_stat_deck = "description" in chosen.values() or "stat" in chosen.values()
    if "rules" in chosen.values() or (
        not (is_stat_deck and stats) and _is_mostly_text(texts, stats, profiles)
    ):
        texts += [each for each in names if each.variety < 0.8 and _is_type(each) and each not in texts]
        texts += [each for each in having("tags") if each.flags is None and mentions(each.header, "type")]
        lost = any(each in texts for each in names) and len(names) == 1
        # The longest text won the names from a column of very short ones.
        named = [each for each in spare[:1] if lost and _could_be_names(each)]
        texts = [each for each in texts if each not in named]
        found: Roles = {each.column.position: "name" for each in named}
        found |= _figure_roles(having("stat", "code", "ignore"), has_copies="copies" in roles.values())
        texts = sorted((each for each in texts if each.column.position not in found), key=_position)
        found |= _text_roles(texts[:_MOST_ON_RULES_CARD], has_rules="rules" in chosen.values())
        if "rules" in (*found.values(), *chosen.values()):
            return found
    name_cells = [each.column.cells for each in profiles if roles[each.column.position] == "name"]
    short = [each for each in having("ignore") if _suits_stat_card(each, name_cells)]
    short.sort(key=lambda each: not (_is_type(each) or mentions(each.header, "author")))
    room = max(0, _MOST_ON_STAT_CARD - sum(role in SLOTS for role in chosen.values())) if stats else 0
    return {each.column.position: "type" if _is_type(each) else "detail" for each in short[:room]}


def guess_costs(stats: Columns, texts: Columns) -> list[ColumnProfile]:
    """Of a rules card's stats, those that are paid: a cost, or a column for each resource."""
    icons = icons_named(cell for each in texts for cell in each.sample)
    small = [each for each in stats if _are_small_numbers(each, 100)]
    unnamed = [each for each in small if not mentions(each.header, "measure", "combat")]
    drawn = [each for each in unnamed if icon_name(each.header) in icons]
    resources = [each for each in small if each in drawn or means(each.header, "resource")]
    sparse = [each for each in unnamed if each.fullness < 0.8]
    # A creature has both an attack and a life. Resources are each needed by different cards.
    if len({tuple(map(bool, each.column.cells)) for each in sparse}) < max(3, len(sparse)):
        sparse = []
    return [
        each
        for each in small
        if mentions(each.header, "cost")
        or means(each.header, "energy")
        or (each in resources and len(resources) > 1)
        or each in sparse
        or each in drawn
    ]


def _position(each: ColumnProfile) -> int:
    return each.column.position


def _is_text(each: ColumnProfile) -> bool:
    """Whether it is words for players, and not for the maker or a program."""
    if each.pictures or each.addresses or each.flags is not None or is_private(each):
        return False
    if not each.sentences and (
        each.mostly_numerals or 2 * sum(map(_is_for_programs, each.sample)) > len(each.sample)
    ):
        return False
    if not each.header and each.fullness < 0.5:
        return False
    technical = mentions(each.header, "picture", "design", "identifier") and not mentions(
        each.header, "author"
    )
    too_long = max(map(len, each.filled)) > MOST_FIELD_LENGTH
    return not (technical or too_long or means(each.header, "serial", "clerical", "unit"))


def _is_for_programs(cell: str) -> bool:
    return len(cell) < 200 and _FOR_PROGRAMS.fullmatch(cell) is not None


def _is_no_name(each: ColumnProfile, *, has_stats: bool) -> bool:
    """A table with no names has its text taken for them."""
    if means(each.header, "rules", "description"):
        return True
    ended = 2 * sum(cell.endswith(SENTENCE_ENDS) for cell in each.sample) > len(each.sample)
    return each.sentences and (ended or (not has_stats and each.length > 28))


def _could_be_names(each: ColumnProfile) -> bool:
    short = each.variety == each.fullness == 1 and not each.sentences
    return short and not _is_type(each) and not mentions(each.header, "rules", "author", "cost")


def _is_type(each: ColumnProfile) -> bool:
    return mentions(each.header, "type", "grouping") and each.length <= 40 and len(each.header) <= 24


def _is_mostly_text(texts: Columns, stats: Columns, profiles: Columns) -> bool:
    if not stats:
        # Figures that could not be read are a mistake to report, not a deck of text.
        unread = any(each.mostly_numerals and not is_private(each) for each in profiles)
        # Names with one word beside each are a list that awaits its figures.
        headed = any(means(each.header, "rules", "headword") for each in profiles)
        return any(each.sentences for each in texts) or (len(texts) > (0 if headed else 1) and not unread)
    prose = [each for each in texts if each.sentences]
    stats = [each for each in stats if not means(each.header, "count")]
    if not prose or any(
        each.heading.unit or each.heading.wins or each.column.declared.wins for each in stats
    ):
        return False
    costs = guess_costs(stats, prose) + [each for each in profiles if _is_mixed_cost(each)]
    played = any(_share_of_game_text(each) >= 0.4 for each in prose)
    corners = [each for each in stats if each not in costs and not (played and _is_worded_amount(each))]
    if any(each.length > 5 for each in corners):
        return False
    headed = any(mentions(each.header, "rules") for each in prose)
    small = all(_are_small_numbers(each, 20) for each in corners)
    # Medals are gold too, and a snack has a cost.
    priced = any(
        mentions(each.header, "cost") and (_is_mixed_cost(each) or _are_small_numbers(each, 20))
        for each in costs
    )
    paid = (priced and small) or (bool(costs) and (headed or played))
    signs = headed + paid + (played and small) + (len(prose) > 1 and small and len(corners) < 3)
    return signs > 0 and len(corners) <= (
        _MOST_CORNERS if signs > 1 and paid else 3 if signs > 1 or small else 2
    )


def _share_of_game_text(each: ColumnProfile) -> float:
    cells = each.sample[:40]
    return sum(bool(_GAME_TEXT.search(cell[:300])) or mentions(cell, "game") for cell in cells) / len(cells)


def _are_small_numbers(each: ColumnProfile, most: int) -> bool:
    numbers = [int(cell) for cell in each.sample if _PLAIN_NUMBER.fullmatch(cell)]
    return 2 * len(numbers) > len(each.sample) and max(numbers) <= most


def _is_mixed_cost(each: ColumnProfile) -> bool:
    """ "2R", "X" and "2 wood" are costs in a game. "£9" and "5M" are prices."""
    others = [cell for cell in each.sample if not _PLAIN_NUMBER.fullmatch(cell)]
    priced = all(
        re.search(r"[$€£¥]|\d[.,]\d|^\d+ ?(?:[kKmM]|bn|[A-Z]{3}|million|billion)$", cell[:40])
        for cell in others
    )
    return mentions(each.header, "cost") and not priced and each.length <= 30 and not is_private(each)


def _is_worded_amount(each: ColumnProfile) -> bool:
    """As "1 action" and "2 turns" are."""
    return each.figures and 2 * sum(bool(_WORDED.fullmatch(cell)) for cell in each.sample) > len(each.sample)


def _figure_roles(columns: Columns, *, has_copies: bool) -> Roles:
    """Columns of plain numbers stay stats. Any with "X", "*", "+2" or "3/4" in them are shown as typed."""
    found: Roles = {}
    for each in (each for each in columns if each.header and not is_private(each)):
        plain = all(map(_PLAIN_NUMBER.fullmatch, each.sample)) and "*" not in each.filled
        short = each.mostly_numerals and max(map(len, each.sample)) <= 6
        if means(each.header, "count") and each.whole_numbers and not has_copies:
            found[each.column.position], has_copies = "copies", True
        elif _is_mixed_cost(each):
            found[each.column.position] = "cost"
        elif _is_worded_amount(each):
            found[each.column.position] = "rules"
        elif not plain and short and not mentions(each.header, "identifier", "serial", "code", "record"):
            found[each.column.position] = "corner"
    return found


def _text_roles(texts: Columns, *, has_rules: bool) -> Roles:
    rules = [
        each
        for each in texts
        if mentions(each.header, "rules") and not _is_flavour(each) and not _is_type(each)
    ]
    found: Roles = {}
    for each in (each for each in texts if each not in rules):
        described = means(each.header, "description") and any(other.sentences for other in rules)
        if _is_flavour(each) or (described and _share_of_game_text(each) < 0.4):
            found[each.column.position] = "flavour"
        elif mentions(each.header, "author") and each.length <= 40:
            found[each.column.position] = "detail"
        elif _is_type(each) and list(found.values()).count("type") < _MOST_TYPES:
            found[each.column.position] = "type"
    rest = [each for each in texts if each.column.position not in found]
    if "type" not in found.values() and len(rest) > 1:
        # In a language that is not known, the type is the first short column whose words repeat.
        kinds = (
            each
            for each in rest
            if each not in rules and not each.sentences and each.variety < 0.8 and each.fullness > 0.8
        )
        found |= {each.column.position: "type" for each in list(kinds)[:1]}
    found |= {each.column.position: "rules" for each in rest if each.column.position not in found}
    if not has_rules and "rules" not in found.values():
        found |= {position: "rules" for position, role in found.items() if role == "flavour"}
    return found


def _is_flavour(each: ColumnProfile) -> bool:
    quoted = 2 * sum(bool(_QUOTED.fullmatch(cell)) for cell in each.sample) > len(each.sample)
    return mentions(each.header, "flavour") or (
        quoted and each.sentences and not mentions(each.header, "rules")
    )


def _suits_stat_card(each: ColumnProfile, names: Sequence[Sequence[str]]) -> bool:
    if not 0 < len(each.header) <= 24 or each.header.endswith("?") or not _is_text(each):
        return False
    repeats_names = any(
        list(map(fold, cells[:20])) == list(map(fold, each.column.cells[:20])) for cells in names
    )
    short = 2 < each.length <= 24 and max(map(len, each.filled)) <= 48
    return short and each.fullness >= 0.5 and not repeats_names and not mentions(each.header, "remark")
