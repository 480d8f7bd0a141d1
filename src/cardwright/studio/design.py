"""What the layout editor is told of a draft, saved or not. It all blocks: run it in a pool."""

from collections.abc import Collection
from dataclasses import replace
from functools import cache
from typing import Any, get_args

import msgspec
from msgspec import Struct

from cardwright.actions.decks import OpenDeck
from cardwright.deck.layout import (
    BLEED,
    CARD_FACTS,
    MOST_ELEMENTS,
    MOST_LAYOUTS,
    NAMED_COLOURS,
    SAFE,
    Element,
    Layout,
    Side,
)
from cardwright.editing.compile import DraftReading
from cardwright.editing.draft import Hash
from cardwright.editing.starter_layouts import STARTERS, starter_layout, starter_size
from cardwright.hosting.errors import NotFoundError
from cardwright.messages import Problem, Text, tr, verbatim
from cardwright.pictures.fonts import font_family
from cardwright.printing.sizes import Size
from cardwright.studio.editor import DraftEditor
from cardwright.studio.previews import card_of

_PREVIEW_SIDE = 720
_MOST_VALUES = 24
_LONGEST_VALUE = 60
_FACTS = {
    "@name": tr("The card’s name"),
    "@description": tr("The card’s description"),
    "@code": tr("The card’s code"),
    "@set": tr("The card’s set"),
    "@tags": tr("The card’s tags"),
    "@top": tr("Whether it is the top card"),
    "@credit": tr("The picture’s credit"),
    "@number": tr("The card’s number"),
    "@count": tr("The number of cards"),
    "@title": tr("The deck’s name"),
    "@link": tr("The deck’s link"),
    "@kind": tr("The card’s kind"),
    "@suit": tr("The card’s suit"),
    "@amount": tr("The card’s amount"),
    "@effect": tr("The card’s effect"),
}


class CardMeasures(Struct, frozen=True):
    """In millimetres."""

    width: float
    height: float
    bleed: float
    safe: float

    @classmethod
    def of(cls, size: Size) -> "CardMeasures":
        return cls(size.width, size.height, BLEED, SAFE)


class DesignColumn(Struct, frozen=True):
    name: str
    """What a layout calls it."""
    label: Text
    id: str | None = None
    """None for a fact such as "@number", which is no column of the table."""
    stat: bool = False
    shown: bool = False
    longest: int = 0
    """The length of its longest cell."""
    values: tuple[str, ...] = ()
    """The first few different cells, for a condition to choose from."""


class ElementKey(Struct, frozen=True):
    default: Any
    least: float | None
    most: float | None


class Starter(Struct, frozen=True):
    label: Text
    layout: Layout
    size: str
    card: CardMeasures


class DesignView(Struct, frozen=True):
    card: CardMeasures
    columns: list[DesignColumn]
    front: dict[str, str]
    back: dict[str, str]
    """By row, the name of the layout that draws that side."""
    fonts: list[str]
    own_fonts: dict[str, str]
    """Each family, by its file's path."""
    colours: dict[str, str]
    keys: dict[str, dict[str, ElementKey]]
    """By kind of element."""
    starters: list[Starter]
    most_layouts: int = MOST_LAYOUTS
    most_elements: int = MOST_ELEMENTS


class OverflowView(Struct, frozen=True):
    row: str
    element: int
    """Its place in its side, from 0."""


class FrameView(Struct, frozen=True):
    elements: tuple[Element, ...]
    size: str
    files: dict[str, Hash]
    found: Text


def describe_design(editor: DraftEditor, compiled: DraftReading) -> DesignView:
    from cardwright.actions.faces import font_choices
    from cardwright.actions.renderer import AS_THE_DECK_SAYS, size_for

    deck, cards = compiled.deck, compiled.first_cards()

    def taken(side: Side) -> dict[str, str]:
        return {row: layout.name for row, card in cards.items() if (layout := deck.layout_of(card, side))}

    def starter(name: str) -> Starter:
        size = starter_size(name, deck)
        return Starter(STARTERS[name], starter_layout(name, compiled), size.name, CardMeasures.of(size))

    fonts = {path: editor.pictures.read(compiled.pictures[path]) for path in deck.fonts}
    return DesignView(
        card=CardMeasures.of(size_for(deck, AS_THE_DECK_SAYS)),
        columns=_columns(compiled),
        front=taken("front"),
        back=taken("back"),
        fonts=font_choices(editor.opened(compiled)),
        own_fonts={path: font_family(data) if data else path for path, data in fonts.items()},
        colours=NAMED_COLOURS,
        keys=_element_keys(),
        starters=[*map(starter, STARTERS)],
    )


def preview_layout(
    editor: DraftEditor, compiled: DraftReading, row_id: str, layout: int, side: Side, without: int | None
) -> bytes:
    """With its bleed, as WebP. `without` is the place of an element to leave off."""
    from cardwright.actions.faces import card_image_with_bleed

    opened = _all_in(editor, compiled, layout, side, without)
    with editor.recent.design_memo.in_use():
        return card_image_with_bleed(opened, card_of(compiled, row_id).id, side, longest=_PREVIEW_SIDE)


def find_overflows(
    editor: DraftEditor, compiled: DraftReading, row_ids: Collection[str], layout: int, side: Side
) -> list[OverflowView]:
    from cardwright.actions.faces import layout_overflows

    rows = {card.id: row for row, card in compiled.first_cards().items() if row in row_ids}
    with editor.recent.design_memo.in_use():
        found = layout_overflows(_all_in(editor, compiled, layout, side), rows)
    # What overflows on the common back does so on every card.
    return [
        OverflowView(row, each.element - 1)
        for each in found
        for row in ([rows[each.card]] if each.card else rows.values())
    ]


def read_frame(editor: DraftEditor, data: bytes, name: str, side: Side, *, keep_size: bool) -> FrameView:
    """Its picture is stored for an edit to use. The draft is not changed."""
    from cardwright.actions.frame import design_from_frame

    saved = editor.read()
    design = design_from_frame(saved.compiled.deck, data, name, side=side, keep_size=keep_size)
    kept = editor.uploader().keep_clean_picture(design.picture.data)
    editor.drafts.hold(saved.stored, [kept])
    return FrameView(design.elements, design.size, {design.file: kept}, design.found)


def _all_in(
    editor: DraftEditor, compiled: DraftReading, at: int, side: Side, without: int | None = None
) -> OpenDeck:
    """The deck with every card in one side of one layout, so that any card can be tried in it."""
    deck = compiled.deck
    if at >= len(deck.layouts):
        raise NotFoundError(Problem("layout-removed", tr("That layout is no longer in the deck.")))
    elements = tuple(
        msgspec.structs.replace(each, hidden=True) if place == without else each
        for place, each in enumerate(deck.layouts[at].side(side))
    )
    sides = {"front": (), "back": (), side: elements}
    layout = msgspec.structs.replace(deck.layouts[at], when=None, **sides)
    layouts = (layout,) if elements else deck.layouts
    return replace(editor.opened(compiled), deck=replace(deck, layouts=layouts))


def _columns(compiled: DraftReading) -> list[DesignColumn]:
    deck, draft, names = compiled.deck, compiled.draft, compiled.draft.column_names()
    columns = []
    for column in draft.columns:
        if column.role in ("id", "picture", "copies"):
            continue
        name = names[column.id]
        stat = deck.stat_in(name)
        cells = [row.cells.get(column.id, "") for row in draft.rows]
        columns.append(
            DesignColumn(
                name,
                verbatim(stat.label if stat else column.label or name),
                column.id,
                stat=stat is not None,
                shown=stat is not None and stat.shown,
                longest=max(map(len, cells)),
                values=_values([deck.cell(card, name) for card in deck.cards] if stat else cells),
            )
        )
    for fact in CARD_FACTS:
        cells = [deck.cell(card, fact) for card in deck.cards]
        columns.append(DesignColumn(fact, _FACTS.get(fact, verbatim(fact)), values=_values(cells)))
    return columns


def _values(cells: list[str]) -> tuple[str, ...]:
    return tuple(cell for cell in dict.fromkeys(cells) if 0 < len(cell) <= _LONGEST_VALUE)[:_MOST_VALUES]


@cache
def _element_keys() -> dict[str, dict[str, ElementKey]]:
    return {
        kind.__struct_config__.tag: {
            field.encode_name: ElementKey(
                None if field.required else field.default,
                getattr(field.type, "ge", None),
                getattr(field.type, "le", None),
            )
            for field in info.fields
        }
        for kind in get_args(Element)
        if isinstance(info := msgspec.inspect.type_info(kind), msgspec.inspect.StructType)
    }
