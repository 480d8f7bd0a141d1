"""Puts a deck's picture, name, text and stats into the regions that were found in a frame."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from math import ceil
from typing import Self

from msgspec import structs

from cardwright.deck import Deck, Stat
from cardwright.deck.layout import (
    BLEED,
    SAFE,
    Element,
    PictureElement,
    Rectangle,
    ShapeElement,
    StatsElement,
    TextElement,
)
from cardwright.editing.frame_shape import FrameShape
from cardwright.pictures.frame_regions import FrameRegions, Rgb
from cardwright.printing.sizes import Size

_OVERLAP = 0.6
"""How far the picture reaches under the frame."""
_POINTS_A_MILLIMETRE = 72 / 25.4
_BACKING: Rgb = (250, 247, 240)


def frame_elements(shape: FrameShape, file: str, rim: Rgb) -> tuple[ShapeElement, PictureElement]:
    """The colour that fills the corners and the bleed, and the frame."""
    return (
        ShapeElement(box="bleed", fill=_hex(rim), locked=True),
        PictureElement(box="bleed" if shape.bleed else "card", file=file, fit="stretch", locked=True),
    )


def framed_front(deck: Deck, regions: FrameRegions, shape: FrameShape, file: str) -> tuple[Element, ...]:
    ground, frame = frame_elements(shape, file, regions.rim)
    arrangement, behind = _Arrangement(deck, regions, shape), tuple[Element, ...]()
    if regions.window and regions.room:
        # It now shows only in the window, behind a drawing that has a clear background.
        ground = structs.replace(ground, fill="set-pale")
        window = _window(shape.rectangle(regions.window), shape.size)
        behind = arrangement.in_window(window, _Space(*shape.rectangle(regions.room)))
    return ground, *behind, frame, *arrangement.elements()


def _window(box: Rectangle, size: Size) -> "_Space":
    x, y, width, height = box
    left, top = (-BLEED if start < 1 else start - _OVERLAP for start in (x, y))
    right, bottom = (
        side + BLEED if end > side - 1 else end + _OVERLAP
        for end, side in ((x + width, size.width), (y + height, size.height))
    )
    return _Space(left, top, right - left, bottom - top)


@dataclass(frozen=True, slots=True)
class _Space:
    """Room on the card, in millimetres, and the colour behind it."""

    x: float
    y: float
    width: float
    height: float
    colour: Rgb = _BACKING

    @property
    def box(self) -> Rectangle:
        return round(self.x, 1), round(self.y, 1), round(self.width, 1), round(self.height, 1)

    @property
    def area(self) -> float:
        return self.width * self.height

    @property
    def ink(self) -> str:
        """Black or white, whichever contrasts more. That is never less than 4.5 to 1."""
        red, green, blue = (((level / 255 + 0.055) / 1.055) ** 2.4 for level in self.colour)
        return "black" if 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.179 else "white"

    @property
    def shade(self) -> str:
        """Its colour, a little towards the ink."""
        towards = 0 if self.ink == "black" else 255
        red, green, blue = (round(level + 0.09 * (towards - level)) for level in self.colour)
        return _hex((red, green, blue))

    def inset(self, across: float, down: float) -> Self:
        width, height = self.width - 2 * across, self.height - 2 * down
        return replace(self, x=self.x + across, y=self.y + down, width=width, height=height)

    def within(self, other: "_Space") -> Self:
        x, y = max(self.x, other.x), max(self.y, other.y)
        right = min(self.x + self.width, other.x + other.width)
        bottom = min(self.y + self.height, other.y + other.height)
        return replace(self, x=x, y=y, width=right - x, height=bottom - y)

    def split(self, top: float, gap: float = 1) -> tuple[Self, Self]:
        return replace(self, height=top), replace(self, y=self.y + top + gap, height=self.height - top - gap)

    def split_across(self, left: float) -> tuple[Self, Self]:
        return replace(self, width=left), replace(self, x=self.x + left, width=self.width - left)

    def points(self, share: float, most: float) -> float:
        """A size of type whose line takes this share of the height."""
        return max(min(round(2 * self.height * share * _POINTS_A_MILLIMETRE) / 2, most), 5)


class _Arrangement:
    """Panels are bars for one line, badges for one figure, or bodies for the rest."""

    def __init__(self, deck: Deck, regions: FrameRegions, shape: FrameShape) -> None:
        self._deck = deck
        self._safe = _Space(0, 0, shape.size.width, shape.size.height).inset(SAFE, SAFE)
        self._needs_picture = not regions.window and any(card.picture for card in deck.cards)
        self._stats = list(deck.shown_stats)
        self._prose = ["{@description}"] if any(card.description for card in deck.cards) else []
        self._prose += self._fields("rules") + [f"*{text}*" for text in self._fields("flavour")]
        self._lines = self._fields("type", "detail")

        def spaces(*, enclosed: bool) -> list[_Space]:
            panels = (each for each in regions.panels if each.enclosed == enclosed)
            found = (_Space(*shape.rectangle(each.box), each.colour).within(self._safe) for each in panels)
            return [each for each in found if min(each.width, each.height) >= 2.8]

        drawn, calm = spaces(enclosed=True), spaces(enclosed=False)
        self._drawn = drawn
        self._badges = [each for each in drawn if each.width < 18 and 0.6 < each.width / each.height < 2.5]
        self._bars = _bars(drawn) or [each for each in _bars(calm) if each.height >= 4.5][:1]
        self._bodies = _bodies(drawn) or _bodies(calm)[:1]

    def in_window(self, window: _Space, room: _Space) -> tuple[Element, ...]:
        """The picture. In a frame that is only a border, the words share the window with it."""
        room = room.within(self._safe)
        in_rows = 1 < len(self._stats) < len(self._bars)
        if self._bodies or in_rows or not (self._prose or self._stats) or min(room.width, room.height) < 34:
            return (PictureElement(box=window.box),)
        if room.width > 1.15 * room.height:
            picture, paper = window.split_across(room.x + 0.45 * room.width - window.x)
        else:
            height = min(self._needed_height(), 0.55 * room.height)
            picture, paper = window.split(room.y + room.height - height - window.y, gap=0)
        self._bodies = [room.within(paper).inset(0.8, 0.5)]
        return ShapeElement(box=paper.box, fill=_hex(_BACKING)), PictureElement(box=picture.box)

    def elements(self) -> Iterator[Element]:
        in_badges = list(self._in_badges())
        in_rows = list(self._in_rows())
        if not self._bodies and (self._prose or self._stats or not self._bars):
            yield self._backing()
        if self._needs_picture:
            yield from self._picture()
        yield self._name()
        yield from self._in_bars()
        yield from self._in_bodies()
        yield from (*in_rows, *in_badges)

    def _fields(self, *slots: str) -> list[str]:
        fields = (each for slot in slots for each in self._deck.fields if each.slot == slot)
        return [_placeholder(each.header or each.label) for each in fields]

    def _column(self, stat: Stat) -> str:
        if stat.column is None:
            return stat.label
        plain = self._deck.stat_in(stat.header) is stat and not set(stat.header) & set("{}#@")
        return stat.header if plain and stat.header else f"#{stat.column}"

    def _in_badges(self) -> Iterator[Element]:
        """A figure without its label is clear only on a rules card, where its place says what it is."""
        texts, corners = self._fields("cost"), self._fields("corner")
        spare = self._stats if self._deck.has_rules_cards else []
        spare.sort(key=lambda stat: not stat.cost)
        for badge in self._badges:
            if texts or spare:
                text = texts.pop(0) if texts else _placeholder(self._column(spare.pop(0)))
            elif corners:
                text = corners.pop(0)
            elif badge is self._badges[0]:
                text = "{@code}" if any(card.code for card in self._deck.cards) else "{@number}"
            else:
                break
            yield _line(text, badge, badge.points(0.9, 14), weight=700, font="title")
        self._lines += texts + corners

    def _in_rows(self) -> Iterator[StatsElement]:
        """Where the frame has a bar for each stat, besides one for the name."""
        if 1 < (count := len(self._stats)) < len(self._bars):
            for stat, bar in zip(self._stats, self._bars[-count:], strict=True):
                yield self._table([stat], bar.inset(1, 0))
            self._stats, self._bars = [], self._bars[:-count]

    def _backing(self) -> ShapeElement:
        """For a frame with no plain room: a pale panel, as low as the frame's own allow."""
        room = self._safe.inset(1.5, 1.5)
        low = (each.y - 2 for each in self._drawn if each.y > room.y + 0.55 * room.height)
        bottom = min(low, default=room.y + room.height)
        height = min(self._needed_height(), 0.5 * room.height)
        self._bodies = [replace(room, y=bottom - height, height=height)]
        return ShapeElement(box=self._bodies[0].box, fill=f"{_hex(_BACKING)}eb", radius=2)

    def _needed_height(self) -> float:
        prose = 0 if not self._prose else 20 if self._deck.has_rules_cards else 8
        return 3 + 4.6 * len(self._stats) + prose + (0 if self._bars else 9)

    def _picture(self) -> Iterator[PictureElement]:
        """Over the frame, in the tallest gap between its panels, or else in its largest panel."""
        gaps, top = [], self._safe.y
        for each in sorted((*self._drawn, *self._bars, *self._bodies), key=lambda each: each.y):
            gaps.append(replace(self._safe, y=top, height=each.y - top))
            top = max(top, each.y + each.height)
        if (gap := max(gaps, key=lambda each: each.height)).height >= 22:
            yield PictureElement(box=gap.inset(2.5, 2.5).box, radius=1.5)
        elif len(self._bodies) > 1:
            yield PictureElement(box=self._bodies.pop(0).inset(0.5, 0.5).box, radius=1.5)
        elif self._bodies and (body := self._bodies[0]).height >= 30:
            if body.width > body.height:
                gap, self._bodies[0] = body.split_across(body.width * 0.45)
            else:
                gap, self._bodies[0] = body.split(body.height * 0.42, gap=0)
            yield PictureElement(box=gap.inset(1, 1).box, radius=1.5)

    def _name(self) -> TextElement:
        if self._bars:
            space = self._bars.pop(0)
        else:
            body = min(self._bodies, key=lambda each: each.y)
            alone = not (self._stats or self._prose or self._lines)
            space, rest = (body, body) if alone else body.split(min(9, body.height / 4), gap=0)
            self._bodies[self._bodies.index(body)] = rest
        return _line("{@name}", space.inset(1, 0), space.points(0.7, 15), weight=700, font="title")

    def _in_bars(self) -> Iterator[TextElement]:
        usual = ["{@set}"] if self._deck.sets else []
        for bar, text in zip(self._bars, [*self._lines, *usual, "{@title}"], strict=False):
            yield _line(text, bar.inset(1, 0), bar.points(0.6, 8))
        self._prose = self._lines[len(self._bars) :] + self._prose

    def _in_bodies(self) -> Iterator[Element]:
        bodies = [body.inset(1.2, 0.8) for body in self._bodies]
        if not bodies:
            return
        table = words = bodies[0]
        if self._stats and self._prose and len(bodies) > 1:
            table, words = bodies[1::-1] if self._deck.has_rules_cards else bodies[:2]
        elif self._stats and self._prose:
            rows = 9 if self._deck.has_rules_cards else 6 * len(self._stats)
            top = max(words.height - rows, words.height * (0.6 if self._deck.has_rules_cards else 0.25))
            words, table = words.split(top, gap=0.5)
        if self._prose:
            size = 8.5 if words.height > 14 else 7
            text = "\n".join(self._prose)
            yield TextElement(box=words.box, text=text, size=size, colour=words.ink, valign="middle")
        if self._stats:
            yield self._table(self._stats, table)

    def _table(self, stats: Sequence[Stat], space: _Space) -> StatsElement:
        columns = min(ceil(3.2 * len(stats) / space.height), max(int(space.width // 22), 1), len(stats))
        tiles = self._deck.has_rules_cards and 1 < len(stats) <= 5 and space.height < 12
        columns = len(stats) if tiles else columns
        return StatsElement(
            box=space.box,
            stats=() if len(stats) == len(self._deck.shown_stats) else tuple(map(self._column, stats)),
            columns=columns,
            style="tiles" if tiles else "lines" if len(stats) > columns else "plain",
            size=space.points(0.68 / ceil(len(stats) / columns), 10 if columns == 1 or tiles else 8),
            colour=space.ink,
            accent=space.ink,
            fill=space.shade,
        )


def _bars(spaces: Sequence[_Space]) -> list[_Space]:
    return [each for each in spaces if each.width >= 18 and each.height < 12]


def _bodies(spaces: Sequence[_Space]) -> list[_Space]:
    """The largest first."""
    return sorted(
        (each for each in spaces if each.width >= 18 and each.height >= 12), key=lambda each: -each.area
    )


def _line(text: str, space: _Space, size: float, *, weight: int = 400, font: str = "") -> TextElement:
    return TextElement(
        box=space.box,
        text=text,
        size=size,
        weight=weight,
        font=font,
        colour=space.ink,
        align="centre",
        valign="middle",
    )


def _placeholder(column: str) -> str:
    return f"{{{column}}}"


def _hex(colour: Rgb) -> str:
    return f"#{bytes(colour).hex()}"
