"""Ties a deck's layouts to its table, and gives each card the cells that they name and no others."""

from collections.abc import Sequence
from dataclasses import replace
from difflib import get_close_matches

from msgspec import structs

from cardwright.deck import Card, Deck
from cardwright.deck.layout import CARD_FACTS, Element, Layout, PictureElement, StatsElement
from cardwright.errors import suggestion
from cardwright.memo import remembered_each
from cardwright.messages import Fix, Problem, SettingPath, shortened, tr
from cardwright.reading.layouts.files import Design
from cardwright.reading.picture_names import PictureFinder, is_in_workbook
from cardwright.reading.roles import Roles
from cardwright.reading.shape.table import ProblemLog, Table
from cardwright.reading.text import fold


def with_design(
    deck: Deck, design: Design, table: Table, roles: Roles, indexes: Sequence[int], log: ProblemLog
) -> Deck:
    """`indexes` gives each card's place among the table's lines."""
    log.problems += design.problems
    if not design.layouts:
        return replace(deck, fonts=design.fonts) if design.fonts else deck
    binder = _Binder(deck, design, table, roles, log)
    layouts = tuple(map(binder.bound, design.layouts))
    cards = binder.cards(layouts, indexes)
    return replace(deck, cards=cards, layouts=layouts, files=tuple(sorted(binder.used)), fonts=design.fonts)


def _with_cells(names: Sequence[str], stats: Sequence[str], card: Card, *texts: str) -> Card:
    # A figure is on the card already. A cost of X is none, and is shown as typed.
    named = zip(names, stats, texts, strict=True)
    cells = {name: text for name, stat, text in named if text and card.values.get(stat) is None}
    return replace(card, cells=cells) if cells else card


class _Binder:
    def __init__(self, deck: Deck, design: Design, table: Table, roles: Roles, log: ProblemLog) -> None:
        self._deck, self._table, self._log = deck, table, log
        self._at_hand, self._finder = set(design.pictures), PictureFinder(design.pictures)
        self._columns = {column.name: column for column in table.columns}
        self._own_picture = {each.name for each in table.columns if roles[each.position] == "picture"}
        by_place = {column.position: column.name for column in table.columns}
        # A formula goes before the typed column whose place it takes.
        self._names = {name: name for name in (*CARD_FACTS, *self._columns)}
        self._names |= {stat.label: stat.label for stat in deck.stats if stat.column is None}
        others = [(column.header, column.name) for column in table.columns]
        for stat in deck.stats:
            others += [(name, by_place.get(stat.column or 0, stat.label)) for name in (stat.label, stat.key)]
        self._loosely = {fold(name): meant for name, meant in reversed(others) if fold(name)}
        self._loosely |= {f"#{place}": name for place, name in by_place.items()}
        self.used: set[str] = set()
        """The pictures that the layouts show."""

    def bound(self, layout: Layout) -> Layout:
        """With each column under the one name that the deck has for it."""
        self._check_columns(Layout(name=layout.name, when=layout.when), ("when",))
        self._check_columns(Layout(name=layout.name, colour=layout.colour), ("colour",))
        for side, number, element in layout.elements():
            place = (side, str(number))
            self._check_columns(Layout(name=layout.name, front=(element,)), place)
            self._check_element(element, layout.file, place)
        return layout.with_columns(lambda name: self._name(name) or name).with_elements(self._with_picture)

    def cards(self, layouts: Sequence[Layout], indexes: Sequence[int]) -> tuple[Card, ...]:
        named = dict.fromkeys(
            name for layout in layouts for name in layout.columns() if name in self._columns
        )
        pictured = {each.column for layout in layouts for each in layout.pictures()}
        stats = [stat.key if (stat := self._deck.stat_in(name)) else "" for name in named]
        texts = [
            self._pictures_in(name, stat, indexes) if name in pictured else self._columns[name].as_typed
            for name, stat in zip(named, stats, strict=True)
        ]
        columns = (list(map(each.__getitem__, indexes)) for each in texts)
        return tuple(remembered_each(_with_cells, self._deck.cards, *columns, given=(list(named), stats)))

    def _pictures_in(self, name: str, stat: str, indexes: Sequence[int]) -> list[str]:
        """By line."""
        first_copies = dict(zip(reversed(indexes), reversed(self._deck.cards), strict=True))
        return [
            self._cell_picture(name, index, card)
            if (card := first_copies.get(index)) and card.values.get(stat) is None
            else ""
            for index in range(len(self._table.lines))
        ]

    def _name(self, name: str) -> str | None:
        loose = None if name.startswith("@") else self._loosely.get(name if name[:1] == "#" else fold(name))
        return self._names.get(name) or loose

    def _check_columns(self, part: Layout, place: SettingPath) -> None:
        for name in (name for name in part.columns() if not self._name(name)):
            valid = [each for each in self._names if (each in CARD_FACTS) == name.startswith("@")]
            message = tr('There is no column "{name}".', name=shortened(name))
            fix = suggestion(name, valid)
            self._log.problems.append(
                Problem("unknown-column", message, fix, file=part.file, setting=place, severity="error")
            )

    def _check_element(self, element: Element, file: str, place: SettingPath) -> None:
        if isinstance(element, StatsElement):
            for name in element.stats:
                if (known := self._name(name)) and not self._deck.stat_in(known):
                    message = tr('There is no stat "{name}".', name=shortened(name))
                    fix = suggestion(name, (stat.label for stat in self._deck.stats))
                    self._log.problems.append(Problem("unknown-stat", message, fix, file=file, setting=place))
        elif isinstance(element, PictureElement) and element.file and not self._file(element.file):
            self._log.problems.append(replace(self._missing(element.file), file=file, setting=place))

    def _with_picture(self, element: Element) -> Element:
        if not isinstance(element, PictureElement):
            return element
        if found := element.file and self._file(element.file):
            self.used.add(found)
            return structs.replace(element, file=found)
        return structs.replace(element, column="") if element.column in self._own_picture else element

    def _file(self, name: str) -> str:
        return found if (found := self._finder.named(name)) in self._at_hand else ""

    def _cell_picture(self, name: str, index: int, card: Card) -> str:
        column = self._columns[name]
        cell = column.cells[index]
        in_this_workbook = is_in_workbook(cell) and cell.startswith(f"{self._log.file}#")
        if found := cell if in_this_workbook else cell and self._file(cell):
            self.used.add(found)
        elif cell:
            self._log.add(self._missing(cell), self._table.lines[index], column, card.id)
        return found

    def _missing(self, name: str) -> Problem:
        message = tr('The picture "{name}" is not in the deck.', name=shortened(name, 80))
        nearest = get_close_matches(name, list(self._at_hand)[:500], n=1, cutoff=0.8)
        advice = (
            tr('Did you mean "{name}"?', name=nearest[0])
            if nearest
            else tr("Put the file there, or correct its name.")
        )
        return Problem("layout-picture-missing", message, Fix(advice))
