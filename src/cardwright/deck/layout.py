"""A designer's own layout, as data. Each field is a key of its file; docs/layouts.md describes them.

Lengths are millimetres from the top left of the cut card, and type is in points.
"""

import re
from collections.abc import Callable, Iterator
from typing import Annotated, Literal, Self

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from cardwright.deck.rich_text import emphasised

MOST_LAYOUTS = 20
MOST_ELEMENTS = 100
"""On one side of one layout."""
MOST_LETTERS = 1000
MOST_FONTS = 12
BLEED = 3.2
"""How far the box "bleed" reaches past the cut."""
SAFE = 4
"""How far inside the cut text should stay."""

CARD_FACTS = (
    "@name", "@description", "@code", "@set", "@tags", "@top", "@credit", "@number", "@count", "@title",
    "@link", "@kind", "@suit", "@amount", "@effect",
)  # fmt: skip
"""What a layout may name in place of a column."""
SET_COLOURS = ("set", "set-dark", "set-light", "set-pale", "on-set")
NAMED_COLOURS = {
    "black": "#000000", "white": "#ffffff", "grey": "#66707a", "gray": "#66707a", "silver": "#b9bec6",
    "gold": "#e2b23c", "red": "#c92f35", "orange": "#e8772b", "yellow": "#f2c02e", "green": "#2c8444",
    "blue": "#1f66b8", "purple": "#6f42a8", "pink": "#d9478c", "brown": "#80532f",
}  # fmt: skip
HEX_COLOUR = r"#(?:[0-9a-fA-F]{3,4}|[0-9a-fA-F]{6}|[0-9a-fA-F]{8})"

PLACEHOLDER = re.compile(r"\{\{|\}\}|\{([^{}\n]+)\}")
_MAYBE_STARRED = re.compile(rf"(?<![^\n])(\*{{1,3}})\{{([^{{}}\n]+)\}}\1(?![^\n])|{PLACEHOLDER.pattern}")
"""Also finds a line that is one column in bold or italics, as "*{Flavour}*"."""
"""A column's name in braces. Doubled braces stand for themselves."""

_COLOUR = "|".join([HEX_COLOUR, r"\{[^{}]+\}", *SET_COLOURS, *NAMED_COLOURS])
_PATH_PART = r"[^/\\:*?\"<>|\x00-\x1f.][^/\\:*?\"<>|\x00-\x1f]*"

Colour = Annotated[str, Meta(pattern=rf"^(?:{_COLOUR}|)\Z", max_length=200)]
"""Empty for none."""
DeckPath = Annotated[str, Meta(pattern=rf"^(?:(?:{_PATH_PART}/)*{_PATH_PART}|)\Z", max_length=200)]
"""From the deck's folder. It can hold neither an address nor a way out of the folder."""
LayoutName = Annotated[str, Meta(pattern=rf"^{_PATH_PART}\Z", max_length=60)]
Words = Annotated[str, Meta(max_length=200)]
Template = Annotated[str, Meta(max_length=MOST_LETTERS)]
Offset = Annotated[float, Meta(ge=-250, le=250)]
Extent = Annotated[float, Meta(ge=0.1, le=250)]
Length = Annotated[float, Meta(ge=0, le=100)]
Points = Annotated[float, Meta(ge=3, le=200)]
Angle = Annotated[float, Meta(ge=-360, le=360)]
Rectangle = tuple[Offset, Offset, Extent, Extent]
Alignment = Literal["start", "end", "left", "centre", "right", "justify"]
"""Start and end follow the direction in which the text reads."""
Side = Literal["front", "back"]
SIDES: tuple[Side, Side] = ("front", "back")

Rename = Callable[[str], str]
"""Gives a column's new name, or "" for one that has gone."""


def rectangle_of(box: Rectangle | str, width: float, height: float) -> Rectangle:
    if isinstance(box, tuple):
        return box
    past = BLEED if box == "bleed" else 0
    return -past, -past, width + 2 * past, height + 2 * past


def columns_in(template: str) -> list[str]:
    return [name for name in PLACEHOLDER.findall(template) if name]


def filled(template: str, cell: Callable[[str], str]) -> str:
    """With each column's text in its place. A line whose columns are all empty is left out."""

    def text(found: re.Match[str]) -> str:
        stars, starred, plain = found.groups()
        return emphasised(cell(starred), stars) if stars else cell(plain) if plain else found[0][0]

    return _MAYBE_STARRED.sub(text, _needed(template, cell))


def _needed(template: str, cell: Callable[[str], str]) -> str:
    def is_needed(text: str) -> bool:
        return not (names := columns_in(text)) or any(map(cell, names))

    return "\n".join(filter(is_needed, template.split("\n"))) if is_needed(template) else ""


def _renamed(template: str, rename: Rename) -> str:
    def placeholder(found: re.Match[str]) -> str:
        return found[0] if not found[1] else f"{{{name}}}" if (name := rename(found[1])) else ""

    return PLACEHOLDER.sub(placeholder, _needed(template, rename))


class _Data(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    pass


class Condition(_Data, frozen=True, kw_only=True):
    """With neither list, it holds wherever the cell is not empty."""

    column: Words
    """Empty once the column has been removed. Every cell then counts as empty."""
    among: Annotated[tuple[Words, ...], Meta(max_length=100)] = field(default=(), name="is")
    is_not: Annotated[tuple[Words, ...], Meta(max_length=100)] = ()

    def holds(self, cell: str) -> bool:
        def listed(texts: tuple[str, ...]) -> bool:
            return any(text.strip().casefold() == cell.casefold() for text in texts)

        if not self.among and not self.is_not:
            return bool(cell)
        return (not self.among or listed(self.among)) and not listed(self.is_not)

    def with_columns(self, rename: Rename) -> Self:
        return replace(self, column=self.column and rename(self.column))


COLOUR_KEYS = ("colour", "outline", "fill", "line", "accent")


class _Element(_Data, frozen=True, kw_only=True, tag_field="kind"):
    box: Rectangle | Literal["card", "bleed"]
    when: Condition | None = None
    rotate: Angle = 0
    """Clockwise, about the middle of its box."""
    name: Words = ""
    """For the list of layers, and for messages."""
    hidden: bool = False
    locked: bool = False

    @property
    def kind(self) -> str:
        return str(self.__struct_config__.tag)

    def rectangle(self, width: float, height: float) -> Rectangle:
        """Its box, on a card of this size."""
        return rectangle_of(self.box, width, height)

    def with_columns(self, rename: Rename) -> Self | None:
        """None if all that it showed has gone."""
        keys = (key for key in COLOUR_KEYS if getattr(self, key, ""))
        colours = {key: _renamed(getattr(self, key), rename) or "set" for key in keys}
        return replace(self, when=self.when and self.when.with_columns(rename), **colours)._showing(rename)

    def _showing(self, rename: Rename) -> Self | None:
        raise NotImplementedError


class TextElement(_Element, frozen=True, kw_only=True, tag="text"):
    text: Template
    font: Words = ""
    """A family, or "title" for the deck's title font. Empty is its text font."""
    size: Points = 9
    least_size: Points = 5
    weight: Annotated[int, Meta(ge=100, le=900)] = 400
    italic: bool = False
    capitals: bool = False
    colour: Colour = "black"
    outline: Colour = ""
    outline_width: Annotated[float, Meta(ge=0, le=5)] = 0.25
    align: Alignment = "start"
    valign: Literal["top", "middle", "bottom"] = "top"
    line_spacing: Annotated[float, Meta(ge=0.7, le=3)] = 1.2
    letter_spacing: Annotated[float, Meta(ge=-0.2, le=1)] = 0
    """As a share of the size."""

    def _showing(self, rename: Rename) -> Self | None:
        text = _renamed(self.text, rename)
        return replace(self, text=text) if text or not self.text else None


class PictureElement(_Element, frozen=True, kw_only=True, tag="picture"):
    """The card's own picture, unless it names a column or a file."""

    column: Words = ""
    file: DeckPath = ""
    fit: Literal["auto", "crop", "whole", "stretch"] = "auto"
    radius: Length = 0
    round: bool = False

    @property
    def is_the_cards_own(self) -> bool:
        return not (self.column or self.file)

    def _showing(self, rename: Rename) -> Self | None:
        column = self.column and rename(self.column)
        return replace(self, column=column) if column or not self.column else None


class StatsElement(_Element, frozen=True, kw_only=True, tag="stats"):
    stats: Annotated[tuple[Words, ...], Meta(max_length=20)] = ()
    """Their columns. Empty for all that the deck shows."""
    columns: Annotated[int, Meta(ge=1, le=10)] = 1
    style: Literal["lines", "stripes", "plain", "tiles"] = "lines"
    icons: bool | Annotated[dict[Words, Words], Meta(max_length=20)] = False
    """An icon's name by column, or true to choose them by the stats' names."""
    bars: bool = False
    font: Words = ""
    size: Points = 9
    colour: Colour = "black"
    accent: Colour = "set"
    fill: Colour = ""
    """Of the stripes and the tiles."""

    def _showing(self, rename: Rename) -> Self | None:
        stats, icons = tuple(filter(None, map(rename, self.stats))), self.icons
        if isinstance(icons, dict):
            icons = {column: icon for name, icon in icons.items() if (column := rename(name))}
        return replace(self, stats=stats, icons=icons) if stats or not self.stats else None


class IconsElement(_Element, frozen=True, kw_only=True, tag="icons"):
    """`icon` as often as `column` says, or once. With no `icon`, the icons that the cell names."""

    icon: Words = ""
    column: Words = ""
    colour: Colour = "black"
    align: Alignment = "start"
    gap: Length = 0.5

    def _showing(self, rename: Rename) -> Self | None:
        column = self.column and rename(self.column)
        return replace(self, column=column) if column or not self.column else None


class ShapeElement(_Element, frozen=True, kw_only=True, tag="shape"):
    shape: Literal["rectangle", "ellipse", "diamond", "hexagon", "shield", "banner"] = "rectangle"
    fill: Colour = ""
    gradient: Annotated[tuple[Colour, ...], Meta(max_length=8)] = ()
    angle: Angle = 90
    """Of the gradient: 0 runs to the right, and 90 down."""
    line: Colour = ""
    line_width: Annotated[float, Meta(ge=0, le=20)] = 0.3
    radius: Length = 0

    def _showing(self, rename: Rename) -> Self:
        return replace(self, gradient=tuple(_renamed(colour, rename) or "set" for colour in self.gradient))


class QrElement(_Element, frozen=True, kw_only=True, tag="qr"):
    address: Template = "{@link}"
    colour: Colour = "black"
    fill: Colour = "white"

    def _showing(self, rename: Rename) -> Self | None:
        address = _renamed(self.address, rename)
        return replace(self, address=address) if address or not self.address else None


Element = TextElement | PictureElement | StatsElement | IconsElement | ShapeElement | QrElement
Elements = Annotated[tuple[Element, ...], Meta(max_length=MOST_ELEMENTS)]


class Layout(_Data, frozen=True, kw_only=True):
    name: LayoutName
    """That of its file, without the folder and ".toml"."""
    when: Condition | None = None
    colour: Colour = "set"
    """What its elements mean by the set's colour, such as "{Type}"."""
    front: Elements = ()
    back: Elements = ()
    """A side with no elements is left to the next layout, or to the theme."""

    @property
    def file(self) -> str:
        return f"layouts/{self.name}.toml"

    def side(self, side: Side) -> tuple[Element, ...]:
        return self.front if side == "front" else self.back

    def elements(self) -> Iterator[tuple[Side, int, Element]]:
        """Each with its side and its number there, from 1."""
        return ((side, at, each) for side in SIDES for at, each in enumerate(self.side(side), 1))

    def shown(self, side: Side, cell: Callable[[str], str]) -> list[tuple[int, Element]]:
        """Those that a card with these cells has, each with its number."""
        return [
            (number, each)
            for number, each in enumerate(self.side(side), 1)
            if not each.hidden and (each.when is None or each.when.holds(cell(each.when.column)))
        ]

    def names(self) -> list[str]:
        """All the columns and the facts of a card that it names."""
        named: list[str] = []

        def note(name: str) -> str:
            named.append(name)
            return name

        self.with_columns(note)
        return list(dict.fromkeys(named))

    def columns(self) -> list[str]:
        return [name for name in self.names() if name not in CARD_FACTS]

    def pictures(self) -> Iterator[PictureElement]:
        return (each for each in (*self.front, *self.back) if isinstance(each, PictureElement))

    def with_elements(self, change: Callable[[Element], Element | None]) -> Self:
        front, back = (tuple(filter(None, map(change, self.side(side)))) for side in SIDES)
        return replace(self, front=front, back=back)

    def with_columns(self, rename: Rename) -> Self:
        changed = self.with_elements(lambda each: each.with_columns(rename))
        colour = _renamed(self.colour, rename) or "set"
        return replace(changed, when=self.when and self.when.with_columns(rename), colour=colour)

    def with_files(self, rename: Callable[[str], str]) -> Self:
        return self.with_elements(
            lambda each: (
                replace(each, file=rename(each.file))
                if isinstance(each, PictureElement) and each.file
                else each
            )
        )
