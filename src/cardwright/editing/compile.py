"""From a draft to its deck, by the same reader as any spreadsheet."""

from dataclasses import dataclass, replace

from cardwright.deck import SLOTS, Card, Deck
from cardwright.editing.draft import Column, Draft, Row
from cardwright.editing.formulas import in_working_order
from cardwright.messages import Problem
from cardwright.reading import Grid, Reading, Role, Settings, read_deck
from cardwright.reading.layouts.files import Design, is_font
from cardwright.reading.picture_names import ICON_FOLDER, PICTURE_FOLDER
from cardwright.reading.settings.model import CardSettings, StatSettings

_FIRST_LINE = 2
_LOGO = "logo"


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

    def column_of(self, problem: Problem) -> Column | None:
        read = zip(typed_columns(self.draft), self.reading.columns, strict=False)
        return next((column for column, reading in read if reading.name == problem.column), None)


def compile_draft(draft: Draft) -> DraftReading:
    typed = typed_columns(draft)
    rows = [[*(row.cells.get(column.id, "") for column in typed), row.id] for row in draft.rows]
    declared = {column.header: column.declared for column in typed}
    grid = Grid([[*(column.header for column in typed), "Card id"], *rows], declared=declared)
    pictures = {_source(row): name for row in _included(draft) if (name := row.shown_picture)}
    if draft.logo:
        pictures[_LOGO] = draft.logo
    pictures |= {_icon_source(name): picture for name, picture in draft.icons.items()}
    fonts = tuple(sorted(filter(is_font, draft.files)))
    design = Design(draft.layouts, tuple(path for path in draft.files if path not in fonts), fonts)
    reading = read_deck(grid, _settings(draft, typed), design=design)
    pictures |= {path: draft.files[path] for path in (*reading.deck.files, *fonts) if path in draft.files}
    return DraftReading(draft, reading, pictures)


def typed_columns(draft: Draft) -> list[Column]:
    return [column for column in draft.columns if not column.computed]


def _included(draft: Draft) -> list[Row]:
    return [row for row in draft.rows if not draft.is_left_out(row)]


def _settings(draft: Draft, typed: list[Column]) -> Settings:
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
        cards={row.id: replace(_card_settings(row), icon=row.icon) for row in _included(draft)},
        look=replace(draft.settings.look, logo=_LOGO if draft.logo else "", layouts=()),
        icons=draft.settings.icons | {name: _icon_source(name) for name in draft.icons},
    )


def _card_settings(row: Row) -> CardSettings:
    if row.drawing:
        return CardSettings(_source(row), (0.5, 0.5), fit="crop")
    if row.photo:
        return CardSettings(_source(row), row.photo.focus, row.photo.zoom, row.photo.fit)
    return CardSettings(picture="")


def _icon_source(name: str) -> str:
    return f"{ICON_FOLDER}/{name}.png"


def _source(row: Row) -> str:
    return f"{PICTURE_FOLDER}/{row.id}"
