"""Layouts to begin from. Each file beside this names columns by what they are for, such as {Cost}.

It is drawn at 63 x 88 mm, or at 88 x 63 if its name ends in "landscape".
`starter_layout` puts a deck's own columns in their place, drops what it has nothing for, and fits its size.
"""

import math
from functools import cache
from pathlib import Path

from msgspec.structs import replace

from cardwright.deck import Deck, Slot
from cardwright.deck.layout import CARD_FACTS, Element, Layout, StatsElement, TextElement
from cardwright.editing.compile import DraftReading
from cardwright.editing.draft import Draft
from cardwright.errors import CardwrightError, suggestion
from cardwright.messages import Problem, Text, from_data_file, shortened, tr
from cardwright.printing.direction import reads_right_to_left
from cardwright.printing.sizes import CARD_SIZES, Size, card_size
from cardwright.reading.layouts.parse import parse_layout
from cardwright.reading.text import fold, unused

_FOLDER = Path(__file__).parent
_LISTED_FIRST = ("creature", "spell", "full-art", "stat-card", "party-card")

STARTERS: dict[str, Text] = {
    name: from_data_file(name.replace("-", " ").capitalize())
    for name in (*_LISTED_FIRST, *sorted(file.stem for file in _FOLDER.glob("*.toml")))
}
"""The title of each, by the name of its file."""
ELEMENT_CONTEXT = "a layer of a card's layout"
"""For translators."""

_DRAWN_AT = CARD_SIZES["euro"]
_MOST_COLOURS = 12
_MOST_TILES_ACROSS = 5
_LENGTHS = ("radius", "line_width", "outline_width", "gap")


def starter_size(name: str, deck: Deck) -> Size:
    """The deck's size, or the starter's own if it has chosen none, turned the way that the starter is."""
    size = card_size(deck.look.size) if deck.look.size else _DRAWN_AT
    if (size.width > size.height) == _is_landscape(name):
        return size
    named = size.name.removesuffix("-landscape")
    if named not in CARD_SIZES:
        return card_size(f"{size.height:g}x{size.width:g}")
    return card_size(f"{named}-landscape" if _is_landscape(name) else named)


def starter_layout(name: str, compiled: DraftReading) -> Layout:
    """For this deck's columns, at `starter_size`, and under a name that none of its layouts has."""
    if name not in STARTERS:
        message = tr('There is no starter "{name}".', name=shortened(name))
        raise CardwrightError(Problem("unknown-starter", message, suggestion(name, STARTERS)))
    deck, layout = compiled.deck, _as_written(name)
    columns = _columns_for(compiled, layout.columns())
    shown = {stat.key for column in columns.values() if (stat := deck.stat_in(column))}
    left = [stat for stat in deck.shown_stats if stat.key not in shown]
    names = compiled.draft.column_names()
    by_key = {column.key: names[column.id] for column in compiled.draft.with_role("stat")}
    # Unless it names them, a table also shows any stat that is added later.
    table = tuple(by_key[stat.key] for stat in left) if shown else ()
    if left:
        # They go in the same place.
        columns["Author"] = ""
    layout = _with_room_for(len(left), layout)
    if deck.look.logo or deck.look.colour or any(each.back for each in deck.layouts):
        # The maker has chosen how the back looks.
        layout = replace(layout, back=())
    drawn_at, size = _DRAWN_AT.turned() if _is_landscape(name) else _DRAWN_AT, starter_size(name, deck)

    right_to_left, reader = reads_right_to_left(deck), compiled.draft.reader

    def fitted(element: Element) -> Element | None:
        if element.when and (element.when.column == "Stats" or not element.when.column):
            if not element.when.holds("some" if left and element.when.column else ""):
                return None
            element = replace(element, when=None)
        if isinstance(element, StatsElement):
            if not left:
                return None
            rows = math.ceil(len(left) / min(element.columns, _MOST_TILES_ACROSS))
            element = replace(element, stats=table, columns=math.ceil(len(left) / rows))
        if element.name:
            element = replace(element, name=from_data_file(element.name, ELEMENT_CONTEXT).words(reader))
        element = _scaled(element, size.width / drawn_at.width, size.height / drawn_at.height)
        return _mirrored(element, size.width) if right_to_left else element

    def own(column: str) -> str:
        return column if column in (*CARD_FACTS, "Stats") else columns.get(column, "")

    stem = "-".join(STARTERS[name].words(reader).lower().split())
    free = unused(stem, {each.name.casefold() for each in compiled.draft.layouts}, "-")
    return replace(layout.with_columns(own).with_elements(fitted), name=free)


def starter_description(name: str) -> str:
    """The comment with which its file opens."""
    return _file(name).read_text("utf-8").partition("\n")[0].lstrip("# ")


def element_names(name: str) -> list[str]:
    return [element.name for _, _, element in _as_written(name).elements() if element.name]


def _is_landscape(name: str) -> bool:
    return name.endswith("landscape")


def _file(name: str) -> Path:
    return _FOLDER / f"{name}.toml"


@cache
def _as_written(name: str) -> Layout:
    file = _file(name)
    layout, problems = parse_layout(file.name, name, file.read_text("utf-8"))
    if layout is None or problems:
        raise CardwrightError(*problems)
    return layout


def _with_room_for(stats: int, layout: Layout) -> Layout:
    """A strip of tiles that needs a second row takes the room from the words above it."""
    strips = (
        each for each in layout.front if isinstance(each, StatsElement) and each.columns > _MOST_TILES_ACROSS
    )
    if stats <= _MOST_TILES_ACROSS or not (strip := next(strips, None)):
        return layout
    x, y, width, height = strip.rectangle(_DRAWN_AT.width, _DRAWN_AT.height)
    start = min(each.box[1] for each in layout.front if each.name == "Rules" and isinstance(each.box, tuple))
    share = (y - height - start) / (y - start)

    def moved(element: Element) -> Element:
        left, top, wide, tall = element.rectangle(_DRAWN_AT.width, _DRAWN_AT.height)
        if element is strip:
            return replace(element, box=(x, y - height, width, 2 * height))
        if start <= top < y:
            return replace(element, box=(left, start + (top - start) * share, wide, max(0.1, tall * share)))
        return element

    return replace(layout, front=tuple(map(moved, layout.front)))


def _columns_for(compiled: DraftReading, wanted: list[str]) -> dict[str, str]:
    """What the deck has for each of a starter's columns. A private one is taken only by that very header."""
    deck, draft = compiled.deck, compiled.draft
    names = draft.column_names()

    def field(slot: Slot, header: str = "") -> str:
        found = (each.header for each in deck.fields if each.slot == slot and each.header in names.values())
        return next(found, "") or next((each for each in names.values() if header == fold(each) != ""), "")

    # Several resources need their names, so they go in the table.
    paid = [_stat_column(draft, stat.key) for stat in deck.shown_stats if stat.cost]
    cost = "" if len(paid) > 1 or "Cost" not in wanted else "".join(paid) or field("cost", "cost")
    corners = [name for stat in deck.shown_stats if (name := _stat_column(draft, stat.key)) != cost]
    corners += [each.header for each in deck.fields if each.slot == "corner"]
    attack, defence, *_ = (
        [*corners, "", ""] if len(corners) <= 2 and len(paid) < 2 and _are_short(deck) else ("", "")
    )
    described = "@description" if any(card.description for card in deck.cards) else ""
    rules, kind = "@effect" if deck.is_battle else field("rules", "rules") or described, field("type", "type")
    kinds = {row.cells.get(key) for row in draft.rows for key, each in names.items() if each == kind}
    names_are_kinds = any(names[each.id] == kind for each in draft.with_role("name"))
    columns = {
        "Cost": cost or ("@amount" if deck.is_battle else ""),
        "Type": ("" if names_are_kinds else kind)
        or ("@suit" if deck.is_battle else "@set" if deck.set_names else ""),
        "Group": kind if not deck.sets and 1 < len(kinds) <= _MOST_COLOURS else "",
        "Rules": rules,
        "Flavour": field("flavour", "flavour") or (described if rules != described else ""),
        "Attack": attack,
        "Defence": defence,
        "Author": field("detail", "author"),
        "Prompt": rules or "@name",
        "Heading": "@name" if rules and not deck.nameless else "",
    }
    return {role: column for role, column in columns.items() if role in wanted}


def _stat_column(draft: Draft, key: str) -> str:
    return next(draft.column_names()[each.id] for each in draft.with_role("stat") if each.key == key)


def _are_short(deck: Deck) -> bool:
    """Whether every figure suits a small badge, with no unit."""
    return all(len(card.say(stat)) <= 3 for stat in deck.shown_stats for card in deck.cards)


def _scaled(element: Element, across: float, down: float) -> Element:
    """A badge keeps its shape, about its middle."""
    least = min(across, down)
    changes = {key: round(getattr(element, key) * least, 2) for key in _LENGTHS if hasattr(element, key)}
    if isinstance(element, TextElement | StatsElement):
        changes["size"] = min(200, max(5, round(element.size * least, 1)))
    if isinstance(element.box, tuple):
        x, y, width, height = element.box
        is_badge = 0.85 < width / height < 1.15 and min(x, y) > 0
        wide, tall = (width * least, height * least) if is_badge else (width * across, height * down)
        left, top = (x + width / 2) * across - wide / 2, (y + height / 2) * down - tall / 2
        changes["box"] = tuple(round(side, 2) for side in (left, top, wide, tall))
    return replace(element, **changes)


def _mirrored(element: Element, card_width: float) -> Element:
    """For a deck that is read from the right. Text and tables turn round by themselves."""
    if isinstance(element.box, tuple):
        x, y, width, height = element.box
        element = replace(element, box=(round(card_width - x - width, 2), y, width, height))
    if isinstance(element, TextElement) and element.align in ("left", "right"):
        element = replace(element, align="left" if element.align == "right" else "right")
    return replace(element, rotate=-element.rotate or 0)
