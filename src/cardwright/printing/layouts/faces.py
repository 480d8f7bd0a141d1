"""Fills in a layout for one card. Typst gets only finished words, colours and boxes."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cached_property, partial

from cardwright.deck import MOST_FIELD_LENGTH, Card, Deck, Picture
from cardwright.deck.layout import (
    COLOUR_KEYS,
    HEX_COLOUR,
    NAMED_COLOURS,
    SET_COLOURS,
    SIDES,
    Element,
    IconsElement,
    Layout,
    PictureElement,
    QrElement,
    ShapeElement,
    Side,
    StatsElement,
    TextElement,
    columns_in,
    filled,
)
from cardwright.deck.rich_text import icon_name
from cardwright.icons import colours_for_groups
from cardwright.printing.deck_icons import DeckIcons
from cardwright.printing.layouts.stats import stat_cells, stats_of
from cardwright.printing.pages import Face, Facts
from cardwright.printing.qr import LONGEST_ADDRESS, qr_rows
from cardwright.printing.rich_text import rich_lines
from cardwright.printing.sizes import Size
from cardwright.printing.typefaces import font_style

_MOST_ICONS = 30

_Cell = Callable[[str], str]
_SHOWN_ELSEWHERE = {"when", "name", "hidden", "locked", "column", "file", "text", "address"}


def picture_windows(deck: Deck, size: Size) -> dict[str, list[float]]:
    """The box of each picture element, by the name that its faces have for it."""
    return {
        _place(layout, side, number): list(element.rectangle(size.width, size.height))
        for layout in deck.layouts
        for side, number, element in layout.elements()
        if isinstance(element, PictureElement)
    }


def font_names(deck: Deck) -> list[str]:
    """The families that its layouts name."""
    named = (each.font for each in _all_elements(deck) if isinstance(each, TextElement | StatsElement))
    return [str(font_style(name)["font"]) for name in dict.fromkeys(named) if name not in ("", "title")]


def without_pictures(face: Face) -> Face:
    layout = face.facts["layout"]
    elements = [each for each in layout["elements"] if each["kind"] != "picture"]
    return Face(face.id, face.facts | {"layout": layout | {"elements": elements}})


class LayoutFaces:
    def __init__(self, deck: Deck, icons: DeckIcons) -> None:
        self._icons = icons
        self._deck, self._files = deck, frozenset(deck.files)
        self._words: dict[str, dict[str, str | int]] = {}
        """By column, the colour of each different cell."""
        self._texts: dict[str | None, list[str]] = {}

    def laid_out(self, face: Face, card: Card | None, side: Side) -> Face:
        """The face in its layout, or as it is if it has none. With no card, only what all cards share."""
        deck = self._deck
        layout = deck.layout_of(card, side)
        if face.facts["blank"]:
            layout = layout or next(filter(None, map(deck.layout_of, deck.cards)), None)
        if layout is None:
            return face
        face, cell = replace(face, picture=None), partial(deck.cell, card)
        elements: list[Facts] = []
        for number, element in layout.shown(side, cell):
            facts = self._element(element, card, cell)
            if facts is not None and isinstance(element, PictureElement):
                face, facts = self._with_picture(face, facts, element, card, _place(layout, side, number))
            if facts is not None:
                elements.append(facts | {"number": number})
        drawn = {"name": layout.name, "side": side, "colour": self._colour(layout.colour, cell)}
        return replace(face, facts=face.facts | {"layout": drawn | {"elements": elements}})

    def texts_on(self, card: Card | None) -> list[str]:
        """For choosing fonts and finding icons."""
        if (key := card.id if card else None) not in self._texts:
            cell = partial(self._deck.cell, card)
            texts = (each for each in self._elements_of(card) if isinstance(each, TextElement))
            self._texts[key] = [filled(each.text, cell) for each in texts]
        return self._texts[key]

    def icons_on(self, card: Card | None) -> set[str]:
        """Those that its rows of icons may show, whether or not there is such an icon."""
        rows = (each for each in self._elements_of(card) if isinstance(each, IconsElement))
        return {name for each in rows for name in _icon_names(each, partial(self._deck.cell, card))} - {""}

    def wording(self) -> object:
        """All in the layouts that decides a card's `texts_on`, its `icons_on` and the `colour_columns`."""
        return self.colour_columns, [
            (layout.when, [(side, _words_of(each)) for side, _, each in layout.elements()])
            for layout in self._deck.layouts
        ]

    @cached_property
    def colour_columns(self) -> set[str]:
        """Those by whose words anything is coloured."""
        colours = [layout.colour for layout in self._deck.layouts]
        for each in _all_elements(self._deck):
            colours += (*(getattr(each, key, "") for key in COLOUR_KEYS), *getattr(each, "gradient", ()))
        return {column for colour in colours for column in columns_in(colour)}

    def stat_icons(self) -> set[str]:
        tables = (each for each in _all_elements(self._deck) if isinstance(each, StatsElement))
        return {row["icon"] for each in tables for row in self._stats(each, None)} - {""}

    def _elements_of(self, card: Card | None) -> Iterator[Element]:
        for side in SIDES if self._deck.layouts else ():
            if layout := self._deck.layout_of(card, side):
                yield from layout.side(side)

    def _element(self, element: Element, card: Card | None, cell: _Cell) -> Facts | None:
        keys = (key for key in element.__struct_fields__ if key not in _SHOWN_ELSEWHERE)
        facts = {key: getattr(element, key) for key in keys} | {"kind": element.kind}
        facts |= {key: self._colour(facts[key], cell) for key in COLOUR_KEYS if key in facts}
        match element:
            case TextElement():
                lines = rich_lines(text := filled(element.text, cell))
                facts["cut"] = len(text) > MOST_FIELD_LENGTH
                for span in (span for line in lines for span in line["spans"]):
                    span["text"] = span["text"].upper() if element.capitals else span["text"]
                    span["bold"] &= element.weight < 700
                return facts | {"lines": lines, "font": self._font(element.font)} if lines else None
            case StatsElement():
                return facts | {"stats": self._stats(element, card), "font": self._font(element.font)}
            case IconsElement():
                return facts | {"icons": icons} if (icons := _icon_names(element, cell)) else None
            case ShapeElement():
                return facts | {"gradient": [self._colour(each, cell) for each in element.gradient if each]}
            case QrElement():
                address = filled(element.address, cell).strip()
                fits = len(address.encode()) <= LONGEST_ADDRESS
                return facts | {"rows": qr_rows(address) if fits else None} if address else None
        return facts

    def _with_picture(
        self, face: Face, facts: Facts, element: PictureElement, card: Card | None, window: str
    ) -> tuple[Face, Facts | None]:
        """The card's own picture stays the face's, so that what is wrong with it is said of the card."""
        if element.is_the_cards_own:
            picture = (
                card.picture if card else Picture(self._deck.look.logo) if self._deck.look.logo else None
            )
            picture = None if face.facts["blank"] else picture
        else:
            source = element.file or self._deck.cell(card, element.column)
            picture = Picture(source) if source in self._files else None
        if picture is None:
            return face, facts | {"part": None} if element.is_the_cards_own else None
        is_frame = element.fit == "auto" and bool(element.file) and _covers_the_card(element)
        if is_frame or element.fit == "stretch":
            picture, facts = replace(picture, fit="whole"), facts | {"fit": "stretch"}
        elif element.fit != "auto" or element.round:
            picture = replace(picture, fit="crop" if element.fit == "auto" else element.fit)
        if element.is_the_cards_own and face.picture is None:
            return replace(face, picture=picture, facts=face.facts | {"window": window}), facts | {
                "part": None
            }
        about = {"kind": "picture", "name": picture.source, "window": window, "frame": is_frame}
        part = Face(f"({window} {face.id if element.is_the_cards_own else picture.source})", about, picture)
        facts |= {"part": len(face.parts), "source": picture.source, "crop": (picture.focus, picture.zoom)}
        return replace(face, parts=(*face.parts, part)), facts

    def _stats(self, element: StatsElement, card: Card | None) -> list[Facts]:
        deck, stats = self._deck, stats_of(self._deck, element)
        icons = element.icons if isinstance(element.icons, dict) else {}
        chosen = {stat.key: icon for column, icon in icons.items() if (stat := deck.stat_in(column))}
        suited = self._icons.of_stats if element.icons is True else {}
        rows = []
        for stat, place in zip(stats, stat_cells(element, len(stats)), strict=True):
            known = card is not None and card.values.get(stat.key) is not None
            share = deck.ranking.percentile[stat.key][card.id] if card and known and stat.shown else None
            rows.append(
                {
                    "label": stat.label,
                    "figure": card.figure(stat) if card else "",
                    "unit": stat.suffix if known else "",
                    "low": stat.wins == "low",
                    "share": 0 if share is None or not element.bars else (1 + round(9 * share)) / 10,
                    "icon": icon_name(chosen.get(stat.key, suited.get(stat.key, ""))),
                    "icon_was_named": stat.key in chosen,
                    "cell": place,
                }
            )
        return rows

    def _font(self, name: str) -> Facts:
        look = self._deck.look
        if name == "title":
            return font_style(look.title_font or "Barlow Condensed")
        return font_style(name or look.text_font or "Barlow Semi Condensed")

    def _colour(self, colour: str, cell: _Cell) -> str | int:
        """A hexadecimal colour or one of the set's. A word that suggests none is a place in the palette."""
        columns = columns_in(colour)
        word = filled(colour, cell).strip().lower()
        if not columns and not word:
            return ""
        if word in SET_COLOURS or re.fullmatch(HEX_COLOUR, word):
            return word
        if word in NAMED_COLOURS or not word:
            return NAMED_COLOURS.get(word, "set")
        if columns[0] not in self._words:
            # Sorted, so that the order of the rows changes no colour.
            words = sorted({self._deck.cell(card, columns[0]).lower() for card in self._deck.cards} - {""})
            suited = colours_for_groups(words, self._deck.language.partition("-")[0].lower())
            self._words[columns[0]] = {each: suited.get(each, at) for at, each in enumerate(words)}
        return self._words[columns[0]].get(word, "set")


def _all_elements(deck: Deck) -> Iterator[Element]:
    return (element for layout in deck.layouts for _, _, element in layout.elements())


def _words_of(element: Element) -> object:
    if isinstance(element, IconsElement):
        return element.column, element.icon
    return element.text if isinstance(element, TextElement) else None


def _place(layout: Layout, side: Side, number: int) -> str:
    return f"{layout.name}/{side}/{number}"


def _covers_the_card(element: Element) -> bool:
    return isinstance(element.box, str) or (max(element.box[:2]) <= 0 and min(element.box[2:]) >= 40)


def _icon_names(element: IconsElement, cell: _Cell) -> list[str]:
    """One more than fit at most, which tells Typst that there were too many."""
    text = cell(element.column)
    if not element.icon:
        return [icon_name(name) for name in re.findall(r"[^\s,;:|/{}\[\]]+", text)[: _MOST_ICONS + 1]]
    if not element.column:
        return [icon_name(element.icon)]
    count = re.match(r"\d{1,9}", text)
    return [icon_name(element.icon)] * min(int(count[0]) if count else 0, _MOST_ICONS + 1)
