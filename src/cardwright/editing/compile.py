"""From a draft to its deck, by the same reader as any spreadsheet."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from cardwright.deck import SLOTS, Card, Deck
from cardwright.editing.draft import Column, Draft, Row
from cardwright.editing.formulas import in_working_order
from cardwright.memo import remembered, remembered_each
from cardwright.messages import Problem
from cardwright.reading import Grid, Reading, Role, Settings, read_deck
from cardwright.reading.layouts.files import Design, is_font
from cardwright.reading.picture_names import ICON_FOLDER, PICTURE_FOLDER
from cardwright.reading.settings.model import CardSettings, StatSettings

_FIRST_LINE = 2
_LOGO = "logo"

_Item = TypeVar("_Item")


@dataclass(frozen=True, slots=True)
class DraftReading:
    draft: Draft
    reading: Reading
    pictures: dict[str, str]
    """The hash of each picture, by the name that the deck has for it."""

    @property
    def deck(self) -> Deck:
        return self.reading.deck

    def row_of(self, placed: Card | Problem) -> Row | None:
        at = -1 if placed.row is None else placed.row - _FIRST_LINE
        return self.draft.rows[at] if 0 <= at < len(self.draft.rows) else None

    def first_cards(self) -> dict[str, Card]:
        """By row id: the card of each row that makes one, or the first of its copies."""
        return {row.id: card for card in reversed(self.deck.cards) if (row := self.row_of(card))}

    def by_row(self, of_cards: Sequence[_Item]) -> list[_Item | None]:
        """Given something for each card: for each row, that of its first card, if it makes one."""
        places = remembered(_first_places, remembered_each(_line_of, self.deck.cards), len(self.draft.rows))
        return list(map([*of_cards, None].__getitem__, places))

    def column_of(self, problem: Problem) -> Column | None:
        return self.column_named(problem.column)

    def column_named(self, name: str | None) -> Column | None:
        """As the reader and its problems name it."""
        read = zip(self.draft.typed_columns(), self.reading.columns, strict=False)
        return next((column for column, reading in read if reading.name == name), None)


def compile_draft(draft: Draft) -> DraftReading:
    typed = draft.typed_columns()
    rows = remembered_each(_cells, draft.rows, given=([column.id for column in typed],))
    declared = {column.header: column.declared for column in typed}
    grid = Grid([[*(column.header for column in typed), "Card id"], *rows], declared=declared)
    pictures = dict(filter(None, remembered_each(_picture, draft.rows)))
    cards = dict(remembered_each(_card_settings, draft.rows))
    for row in draft.left_out():
        pictures.pop(_source(row), None)
        cards.pop(row.id, None)
    if draft.logo:
        pictures[_LOGO] = draft.logo
    pictures |= {_icon_source(name): picture for name, picture in draft.icons.items()}
    fonts = tuple(sorted(filter(is_font, draft.files)))
    design = Design(draft.layouts, tuple(path for path in draft.files if path not in fonts), fonts)
    reading = read_deck(grid, _settings(draft, typed, cards), design=design)
    pictures |= {path: draft.files[path] for path in (*reading.deck.files, *fonts) if path in draft.files}
    return DraftReading(draft, reading, pictures)


def _line_of(card: Card) -> int | None:
    return card.row


def _first_places(lines: Sequence[int | None], rows: int) -> list[int]:
    """-1 for a row that makes no card."""
    firsts = {line: at for at, line in reversed(list(enumerate(lines)))}
    return [firsts.get(_FIRST_LINE + at, -1) for at in range(rows)]


def _cells(columns: Sequence[str], row: Row) -> list[str]:
    return [*(row.cells.get(column, "") for column in columns), row.id]


def _picture(row: Row) -> tuple[str, str] | None:
    return (_source(row), name) if (name := row.shown_picture) else None


def _settings(draft: Draft, typed: list[Column], cards: dict[str, CardSettings]) -> Settings:
    places = {column.id: f"#{at}" for at, column in enumerate(typed, 1)}
    # The draft's own ids go before any that its spreadsheet had.
    roles: dict[str, Role] = {
        places[column.id]: "ignore" if column.role == "id" else column.role for column in typed
    }
    stats: dict[str, StatSettings] = {
        column.key: replace(column.stat, column=places.get(column.id))
        for column in in_working_order(draft.with_role("stat"))
    }
    return replace(
        draft.settings.with_table(plain=True),
        columns=roles | {f"#{len(typed) + 1}": "id"},
        stats=stats,
        field_labels={
            places[each.id]: each.stat.label for each in typed if each.role in SLOTS and each.stat.label
        },
        shown=tuple(column.key for column in draft.with_role("stat") if column.shown) or None,
        cards=cards,
        look=replace(draft.settings.look, logo=_LOGO if draft.logo else "", layouts=()),
        icons=draft.settings.icons | {name: _icon_source(name) for name in draft.icons},
    )


def _card_settings(row: Row) -> tuple[str, CardSettings]:
    if row.drawing:
        return row.id, CardSettings(_source(row), (0.5, 0.5), fit="crop", icon=row.icon)
    if photo := row.photo:
        return row.id, CardSettings(_source(row), photo.focus, photo.zoom, photo.fit, icon=row.icon)
    return row.id, CardSettings(picture="", icon=row.icon)


def _icon_source(name: str) -> str:
    return f"{ICON_FOLDER}/{name}.png"


def _source(row: Row) -> str:
    return f"{PICTURE_FOLDER}/{row.id}"
