"""Makes the cards, one for each copy of each row."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property, partial

from cardwright.deck import ADMIN_TAG, Card, Picture
from cardwright.deck.rich_text import plain_text
from cardwright.errors import CardwrightError
from cardwright.messages import (
    Fix,
    Problem,
    shortened,
    tr,
)
from cardwright.reading.battle import RoleReader, whole_number
from cardwright.reading.codes import memberships
from cardwright.reading.fields import FieldColumns
from cardwright.reading.identity import card_ids
from cardwright.reading.limits import too_many_cards
from cardwright.reading.roles import Roles
from cardwright.reading.settings.model import Role, Settings
from cardwright.reading.shape.table import ProblemLog, Table, TableColumn
from cardwright.reading.stats import StatColumn
from cardwright.reading.text import fold, tidy
from cardwright.reading.values.figures import figures
from cardwright.reading.values.quantity import is_blank
from cardwright.reading.vocabulary import flag, mentions


class CardBuilder:
    def __init__(self, table: Table, roles: Roles, log: ProblemLog, most_cards: int) -> None:
        self.table, self.log = table, log
        self.columns: dict[Role, list[TableColumn]] = {}
        for column in table.columns:
            self.columns.setdefault(roles[column.position], []).append(column)
        self.sets, self.set_names = memberships(self._cells("code"), self._cells("set"), self._cells("place"))
        self.names = [self._name(index) for index in range(len(table.lines))]
        """By row. Empty for one that has none."""
        self.indexes: list[int] = []
        """The row of each card that has been made."""
        self._check_count(most_cards)

    def cards(
        self, stats: Sequence[StatColumn], fields: FieldColumns, settings: Settings, language: str
    ) -> list[Card]:
        keys = [each.stat.key for each in stats]
        values = [each.values for each in stats]
        texts = [_texts(each, settings, language) for each in stats]
        described = self.columns.get("description", []) if settings.has_rich_description else []
        made: list[tuple[int, Card]] = []
        for index in range(len(self.table.lines)):
            if card := self._card(index):
                own = {key: column[index] for key, column in zip(keys, values, strict=True)}
                shown = {
                    key: text
                    for key, column in zip(keys, texts, strict=True)
                    if (text := column[index]) is not None
                }
                written = {
                    field.key: text for field, column in fields if (text := column.typed(index)).strip("-–—")
                }
                description = described[0].typed(index) if described else card.description
                card = replace(card, values=own, figures=shown, fields=written, description=description)
                made += [(index, card)] * self._copies(index)
        names = [self._cell("id", index) or card.name for index, card in made]
        repeated = {name for name, count in Counter(map(fold, names)).items() if count > 1}
        marks = [
            _marks(card) if fold(name) in repeated else ()
            for name, (_, card) in zip(names, made, strict=True)
        ]
        ids = card_ids(names, marks)
        made = [(index, replace(card, id=new)) for (index, card), new in zip(made, ids, strict=True)]
        self.indexes = [index for index, _ in made]
        self._report_cells(stats, dict(reversed(made)))
        self._report_repeats(dict(reversed(made)))
        return self._with_one_top(made)

    @cached_property
    def _role_reader(self) -> RoleReader:
        return RoleReader(self.names, self._cells("kind"), self._cells("suit"), self._cells("evolves_from"))

    def _cells(self, role: Role) -> Sequence[str]:
        return self.columns[role][0].cells if role in self.columns else [""] * len(self.table.lines)

    def _cell(self, role: Role, index: int) -> str:
        return self.columns[role][0].cells[index] if role in self.columns else ""

    def _joined(self, role: Role, index: int, joint: str) -> str:
        return joint.join(filter(None, (column.cells[index] for column in self.columns.get(role, ()))))

    def _report(self, index: int, role: Role, problem: Problem) -> None:
        column = self.columns[role][0] if role in self.columns else None
        self.log.add(problem, self.table.lines[index], column)

    def _name(self, index: int) -> str:
        if "name" in self.columns:
            return self._joined("name", index, " ")
        if "rules" in self.columns:
            return shortened(plain_text(self._joined("rules", index, " ")[:200]), 60)
        # Not translated: a card's id comes from its name.
        return self.sets[index].code or f"Card {index + 1}"

    def _card(self, index: int) -> Card | None:
        code, set_key, place = self.sets[index]
        name = self.names[index]
        if not name:
            message = tr("This row has no name, so it is not made a card.")
            self._report(index, "name", Problem("missing-name", message, Fix(tr("Type one."))))
            return None
        battle = None
        if "kind" in self.columns:
            cells = {role: self._cell(role, index) for role in self.columns}
            battle = self._role_reader.role(cells, partial(self._report, index))
            if battle is None:
                return None
        source, top = self._cell("picture", index), self._cell("top", index)
        return Card(
            "",
            name,
            code=code,
            set_key=set_key,
            place=place,
            top=bool(flag(top)) or (flag(top) is None and not is_blank(top)),
            tags=tuple(dict.fromkeys(_tags(self.columns.get("tags", ()), index))),
            description=self._cell("description", index),
            picture=Picture("" if is_blank(source) else source, credit=self._joined("credit", index, ", ")),
            battle=battle,
            row=None if self.log.transposed else self.table.lines[index],
        )

    def _check_count(self, most: int) -> None:
        count = 0
        for line, name, cell in zip(self.table.lines, self.names, self._cells("copies"), strict=True):
            copies = whole_number(cell)
            count += (1 if copies is None else copies) if name else 0
            if count > most:
                raise CardwrightError(replace(too_many_cards(self.log.file, most).problem, row=line))

    def _copies(self, index: int) -> int:
        cell = self._cell("copies", index)
        copies = whole_number(cell) if cell else 1
        if copies is None:
            message = tr('"{cell}" is not a number of copies.', cell=shortened(cell))
            fix = Fix(tr("Type a whole number, or 0 to leave the card out."))
            self._report(index, "copies", Problem("not-copies", message, fix, severity="error"))
            return 1
        return copies

    def _report_cells(self, stats: Iterable[StatColumn], cards: dict[int, Card]) -> None:
        for each in stats:
            for index, problem in each.problems:
                if card := cards.get(index):
                    self.log.add(problem, self.table.lines[index], each.column, card.id)

    def _report_repeats(self, cards: dict[int, Card]) -> None:
        names: dict[str, Card] = {}
        codes: dict[str | None, Card] = {}
        for index, card in sorted(cards.items()):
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

    def _with_one_top(self, made: Sequence[tuple[int, Card]]) -> list[Card]:
        tops = [(index, card) for index, card in made if card.top]
        for index, _ in tops[1:]:
            message = tr("A deck has one top card, and {card} is marked first.", card=tops[0][1].name[:60])
            self._report(index, "top", Problem("several-top-cards", message, Fix(tr("Mark only one."))))
        return [replace(card, top=False) if card.top and card is not tops[0][1] else card for _, card in made]


def _texts(each: StatColumn, settings: Settings, language: str) -> list[str | None]:
    decimals = settings.stats[each.stat.key].decimals if each.stat.key in settings.stats else None
    return list(map(figures(each.stat, each.values, language, decimals).get, each.values))


def _marks(card: Card) -> tuple[str, ...]:
    """What tells namesakes apart, the least often edited first."""
    source = card.picture.source if card.picture else ""
    return card.code or "", str(card.battle), source, tidy(card.description), str(sorted(card.values.items()))


def _tags(columns: Iterable[TableColumn], index: int) -> Iterator[str]:
    for column in columns:
        cell = column.cells[index]
        if flag(cell):
            yield (
                ADMIN_TAG
                if ADMIN_TAG in fold(column.header)
                else cell.lower()
                if mentions(column.header, "tags")
                else column.header.lower()
            )
        elif flag(cell) is None and not is_blank(cell):
            yield from filter(None, (tag.strip(" #") for tag in re.split(r"[,;|/]| #", cell.lower())))
