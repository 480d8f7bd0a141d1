"""Makes the cards, one for each copy of each row."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import accumulate, chain, compress, count, repeat
from typing import TypeVar

from cardwright.deck import ADMIN_TAG, BattleRole, Card, Picture, Value
from cardwright.deck.rich_text import plain_text
from cardwright.errors import CardwrightError
from cardwright.memo import remembered, remembered_each
from cardwright.messages import Fix, Problem, Reader, shortened, tr
from cardwright.reading.battle import RoleReader, whole_number
from cardwright.reading.codes import Membership, memberships
from cardwright.reading.fields import FieldColumns
from cardwright.reading.identity import card_id, card_ids
from cardwright.reading.limits import too_many_cards
from cardwright.reading.roles import Roles
from cardwright.reading.settings.model import Role, Settings
from cardwright.reading.shape.table import ProblemLog, Table, TableColumn
from cardwright.reading.stats import StatColumn
from cardwright.reading.text import fold, tidy
from cardwright.reading.values.figures import date_figure, figures
from cardwright.reading.values.quantity import is_blank
from cardwright.reading.vocabulary import flag, mentions

_Item = TypeVar("_Item")


class CardBuilder:
    """It works a column at a time, so that an edit leaves most of the work as it was remembered."""

    def __init__(self, table: Table, roles: Roles, log: ProblemLog, most_cards: int, language: str) -> None:
        self.table, self.log, self._language = table, log, language
        self.columns: dict[Role, list[TableColumn]] = {}
        for column in table.columns:
            self.columns.setdefault(roles[column.position], []).append(column)
        self._rows, self._empty = range(len(table.lines)), [""] * len(table.lines)
        coding = self._cells("code"), self._cells("set"), self._cells("place")
        self._sets, self.set_names = remembered(memberships, *coding)
        self._names = self._read_names()
        """By row. Empty for one that has none."""
        self._counts = remembered_each(_copies, self._names, self._cells("copies"))
        self.indexes: Sequence[int] = []
        """The row of each card that has been made."""
        if sum(self._counts) > most_cards:
            totals = zip(table.lines, accumulate(self._counts), strict=True)
            line = next(line for line, total in totals if total > most_cards)
            raise CardwrightError(replace(too_many_cards(log.file, most_cards).problem, row=line))

    def cards(self, stats: Sequence[StatColumn], fields: FieldColumns, settings: Settings) -> list[Card]:
        for index in self._rows if "" in self._names else ():
            if not self._names[index]:
                message = tr("This row has no name, so it is not made a card.")
                self._report(index, "name", Problem("missing-name", message, Fix(tr("Type one."))))
        battle = self._battle_roles()
        self.indexes = self._made(battle)
        keys = tuple(each.stat.key for each in stats)
        texts = (_figures(each, settings, self._language) for each in stats)
        written = (column.as_typed for _, column in fields)
        described = self.columns.get("description", []) if settings.has_rich_description else []
        by_row = (
            self._names,
            [None] * len(self._rows) if self.log.transposed else self.table.lines,
            self._sets,
            battle,
            remembered_each(_values, self._rows, *(each.values for each in stats), given=(keys,)),
            remembered_each(_filled, self._rows, *texts, given=(keys,)),
            remembered_each(_fields, self._rows, *written, given=(tuple(field.key for field, _ in fields),)),
            described[0].as_typed if described else self._cells("description"),
            self._tags(),
            remembered_each(_picture, self._cells("picture"), self._joined("credit", ", ")),
        )
        by_card = [self._of_cards(column) for column in by_row]
        marked = self._of_cards(remembered_each(_marks_top, self._cells("top"), repeats=True))
        tops = list(compress(count(), marked))
        is_top = [False] * len(marked)
        for first in tops[:1]:
            is_top[first] = True
        names = self._of_cards(self._id_names())
        cards = remembered_each(_card, remembered(_ids, names), is_top, *by_card)
        if namesakes := remembered(_namesakes, names):
            cards = _renumbered(cards, names, namesakes)
        self._report_cells(stats, cards)
        self._report_repeats(cards)
        for at in tops[1:]:
            message = tr(
                "A deck has one top card, and {card} is marked first.", card=cards[tops[0]].name[:60]
            )
            problem = Problem("several-top-cards", message, Fix(tr("Mark only one.")))
            self._report(self.indexes[at], "top", problem)
        return cards

    def _cells(self, role: Role) -> Sequence[str]:
        return self.columns[role][0].cells if role in self.columns else self._empty

    def _joined(self, role: Role, joint: str) -> Sequence[str]:
        if len(columns := self.columns.get(role, ())) < 2:
            return self._cells(role)
        return remembered_each(_join, *(column.cells for column in columns), given=(joint,), key=role)

    def _of_cards(self, by_row: Sequence[_Item]) -> Sequence[_Item]:
        return by_row if self.indexes is self._rows else list(map(by_row.__getitem__, self.indexes))

    def _report(self, index: int, role: Role, problem: Problem) -> None:
        column = self.columns[role][0] if role in self.columns else None
        self.log.add(problem, self.table.lines[index], column)

    def _read_names(self) -> Sequence[str]:
        if "name" in self.columns:
            return self._joined("name", " ")
        if "rules" in self.columns:
            return remembered_each(_name_from_rules, self._joined("rules", " "))
        return self._numbered(Reader(self._language))

    def _numbered(self, reader: Reader) -> list[str]:
        numbered = enumerate(self._sets, 1)
        return [each.code or tr("Card {number}", number=at).words(reader) for at, each in numbered]

    def _id_names(self) -> Sequence[str]:
        if "" not in (own := self._cells("id")):
            return own
        # An id is the same in every language.
        names = self._names if self.columns.keys() & {"name", "rules"} else self._numbered(Reader())
        return [cell or name for cell, name in zip(own, names, strict=True)]

    def _tags(self) -> list[tuple[str, ...]]:
        columns = self.columns.get("tags", [])
        headers = tuple(column.header for column in columns)
        cells = [column.cells for column in columns] or [self._empty]
        return remembered_each(_tags, *cells, given=(headers,), repeats=True)

    def _battle_roles(self) -> list[BattleRole | None]:
        if "kind" not in self.columns:
            return [None] * len(self._rows)
        reader = RoleReader(
            self._names, self._cells("kind"), self._cells("suit"), self._cells("evolves_from")
        )
        return [
            reader.role(
                {role: self._cells(role)[index] for role in self.columns}, partial(self._report, index)
            )
            if name
            else None
            for index, name in enumerate(self._names)
        ]

    def _made(self, battle: Sequence[BattleRole | None]) -> Sequence[int]:
        counts, is_battle = self._counts, "kind" in self.columns
        if is_battle:
            counts = [copies if role else 0 for copies, role in zip(counts, battle, strict=True)]
        for index, cell in enumerate(self._cells("copies") if "copies" in self.columns else ()):
            if cell and counts[index] and whole_number(cell) is None:
                message = tr('"{cell}" is not a number of copies.', cell=shortened(cell))
                fix = Fix(tr("Type a whole number, or 0 to leave the card out."))
                self._report(index, "copies", Problem("not-copies", message, fix, severity="error"))
        if counts.count(1) == len(counts):
            return self._rows
        return list(chain.from_iterable(map(repeat, self._rows, counts)))

    def _first_copies(self, cards: Sequence[Card]) -> dict[int, Card]:
        """By row."""
        return dict(zip(reversed(self.indexes), reversed(cards), strict=True))

    def _report_cells(self, stats: Sequence[StatColumn], cards: Sequence[Card]) -> None:
        firsts = self._first_copies(cards) if any(each.problems for each in stats) else {}
        for each in stats:
            for found in each.problems:
                if card := firsts.get(found.cell):
                    self.log.add(found.about(card.name), self.table.lines[found.cell], each.column, card.id)

    def _report_repeats(self, cards: Sequence[Card]) -> None:
        if remembered(_all_differ, self._names) and remembered(_codes_differ, self._sets):
            return
        names: dict[str, Card] = {}
        codes: dict[str | None, Card] = {}
        for index, card in sorted(self._first_copies(cards).items()):
            first, coded = names.setdefault(card.name, card), codes.setdefault(card.code, card)
            if first is not card and not card.battle and first.values == card.values:
                message = tr("{card} is repeated, so the deck has another copy.", card=card.name[:60])
                self._report(index, "name", Problem("repeated-card", message, severity="note"))
            elif first is not card and not card.battle:
                message = tr("Another card is called {card} too. Both are kept.", card=card.name[:60])
                fix = Fix(tr("Rename one to tell them apart."))
                self._report(index, "name", Problem("repeated-name", message, fix, severity="note"))
            if card.code and coded.name != card.name:
                message = tr("{card} has the code {code} too.", card=coded.name[:60], code=card.code)
                self._report(index, "code", Problem("repeated-code", message, Fix(tr("Give each its own."))))


def _card(
    card_id: str,
    top: bool,
    name: str,
    row: int | None,
    member: Membership,
    battle: BattleRole | None,
    values: dict[str, Value],
    texts: dict[str, str],
    fields: dict[str, str],
    description: str,
    tags: tuple[str, ...],
    picture: Picture | None,
) -> Card:
    return Card(
        card_id, name, values, texts, *member, top, tags, description, picture, battle, row, {}, fields
    )


def _copies(name: str, cell: str) -> int:
    copies = whole_number(cell) if cell else None
    return (1 if copies is None else copies) if name else 0


def _join(joint: str, *cells: str) -> str:
    return joint.join(filter(None, cells))


def _name_from_rules(rules: str) -> str:
    return shortened(plain_text(rules[:200]), 60)


def _figures(each: StatColumn, settings: Settings, language: str) -> list[str | None]:
    key = each.stat.key
    if each.stat.kind == "date" and each.column:
        return remembered_each(
            date_figure, each.values, each.column.cells, given=(language,), key=key, repeats=True
        )
    decimals = settings.stats[key].decimals if key in settings.stats else None
    return remembered(figures, each.stat, each.values, language, decimals, key=key)


def _values(keys: Sequence[str], _row: int, *values: Value) -> dict[str, Value]:
    return dict(zip(keys, values, strict=False))


def _filled(keys: Sequence[str], _row: int, *texts: str | None) -> dict[str, str]:
    return {key: text for key, text in zip(keys, texts, strict=False) if text is not None}


def _fields(keys: Sequence[str], _row: int, *texts: str) -> dict[str, str]:
    return {key: text for key, text in zip(keys, texts, strict=False) if text.strip("-–—")} if keys else {}


def _picture(cell: str, credit: str) -> Picture | None:
    source = "" if not cell or is_blank(cell) else cell
    return Picture(source, credit=credit) if source or credit else None


def _marks_top(cell: str) -> bool:
    return bool(flag(cell)) or (flag(cell) is None and not is_blank(cell))


def _all_differ(names: Sequence[str]) -> bool:
    return len(set(names)) == len(names)


def _codes_differ(members: Sequence[Membership]) -> bool:
    return _all_differ([each.code for each in members if each.code])


def _ids(names: Sequence[str]) -> list[str]:
    return card_ids(names, [()] * len(names))


def _namesakes(names: Sequence[str]) -> list[int]:
    """Their places."""
    if _all_differ(list(map(card_id, names))):
        return []
    folded = list(map(fold, names))
    times = Counter(folded)
    return [at for at, name in enumerate(folded) if times[name] > 1]


def _renumbered(cards: Sequence[Card], names: Sequence[str], namesakes: Sequence[int]) -> list[Card]:
    """Namesakes are numbered by what they hold, so that sorting the table changes no id."""
    marks: list[tuple[str, ...]] = [()] * len(cards)
    for at, mark in zip(namesakes, remembered_each(_marks, [cards[at] for at in namesakes]), strict=True):
        marks[at] = mark
    return remembered_each(_with_id, cards, remembered(card_ids, names, marks))


def _with_id(card: Card, new: str) -> Card:
    return card if card.id == new else replace(card, id=new)


def _marks(card: Card) -> tuple[str, ...]:
    """What tells namesakes apart, the least often edited first. Stored ids depend on the order of these."""
    source = card.picture.source if card.picture else ""
    values = str(sorted(card.values.items()))
    return card.code or "", _battle_mark(card.battle), source, tidy(card.description), values


def _battle_mark(role: BattleRole | None) -> str:
    if role is None:
        return "None"
    first = f"BattleRole({role.kind!r}, {role.suit!r}, {role.amount!r}, {role.effect!r})"
    later = (role.effect_text, role.weak_to, role.resists, role.evolves_from, role.rarity)
    return "\n".join([first, *(each or "" for each in later)])


def _tags(headers: Sequence[str], *cells: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(chain.from_iterable(map(_tags_in, headers, cells))))


def _tags_in(header: str, cell: str) -> Iterator[str]:
    if flag(cell):
        named = cell if mentions(header, "tags") else header
        yield ADMIN_TAG if ADMIN_TAG in fold(header) else named.lower()
    elif flag(cell) is None and not is_blank(cell):
        yield from filter(None, (tag.strip(" #") for tag in re.split(r"[,;|/]| #", cell.lower())))
