"""What a designer should know of their layouts, by card and element."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace

from cardwright.deck import CardId
from cardwright.deck.layout import Element, Side, StatsElement, TextElement
from cardwright.messages import (
    Fix,
    Problem,
    SettingPath,
    Text,
    by_medium,
    joined,
    listing,
    shortened,
    tr,
    trn,
    verbatim,
)
from cardwright.printing.layouts.stats import stat_boxes
from cardwright.printing.pages import Facts
from cardwright.printing.renderer import Renderer

_MANY = 4
"""The same problem on this many cards is said once."""


@dataclass(frozen=True, slots=True)
class Overflow:
    """An element that has more to show than its box holds."""

    card: CardId | None
    """None for the common back."""
    layout: str
    side: Side
    element: int
    """Its number on that side, from 1."""

    @property
    def place(self) -> SettingPath:
        return "layouts", self.layout, self.side, str(self.element)


def overflows(renderer: Renderer, reports: dict[str, list[Facts]]) -> list[Overflow]:
    return list(dict.fromkeys(found for found, _ in _reported(renderer, reports, "overflow")))


def layout_problems(
    renderer: Renderer, reports: dict[str, list[Facts]], *, grouped: bool
) -> Iterator[Problem]:
    deck = renderer.content.deck
    if not deck.layouts:
        return
    layouts = {layout.name: layout for layout in deck.layouts}
    alike: dict[Problem, list[CardId | None]] = defaultdict(list)
    for found in overflows(renderer, reports):
        element = layouts[found.layout].side(found.side)[found.element - 1]
        alike[_too_full(element, found.place)].append(found.card)
    for found, fact in _reported(renderer, reports, "no-icon"):
        message = tr('There is no icon "{name}".', name=shortened(fact["name"]))
        fix = Fix(tr("Correct its name, or put a picture of that name in the deck's icons folder."))
        alike[Problem("icon-not-found", message, fix, setting=found.place)].append(found.card)
    for problem, ids in alike.items():
        cards = [deck.card[card] for card in dict.fromkeys(ids) if card]
        if grouped and len(cards) >= _MANY:
            names = listing((shortened(card.name) for card in cards), most=3)
            where = trn("On {count} card ({cards})", "On {count} cards ({cards})", len(cards), cards=names)
            yield _placed(problem, where)
        elif cards:
            # A page shows the card's name itself.
            for card in cards:
                yield _placed(problem, by_medium(terminal=verbatim(shortened(card.name))), card.row, card.id)
        else:
            yield problem
    yield from _stats_left_off(renderer)


def _reported(
    renderer: Renderer, reports: dict[str, list[Facts]], kind: str
) -> Iterator[tuple[Overflow, Facts]]:
    for name, facts in reports.items():
        for fact in facts:
            if fact["kind"] == kind and not (face := renderer.faces[name].facts)["blank"]:
                layout = face["layout"]
                card = name if name in renderer.content.deck.card else face.get("of")
                yield Overflow(card, layout["name"], layout["side"], fact["element"]), fact


def _placed(problem: Problem, where: Text, row: int | None = None, card: CardId | None = None) -> Problem:
    return replace(problem, message=joined([where, problem.message], ": "), row=row, card=card)


def _too_full(element: Element, place: SettingPath) -> Problem:
    if isinstance(element, TextElement):
        message = tr(
            'The text "{name}" does not fit and is cut short.', name=shortened(element.name or element.text)
        )
        fix = tr("Shorten it, make its box larger, or allow a smaller size.")
    elif isinstance(element, StatsElement):
        message, fix = tr("The stats are too small to read."), tr("Make their box larger, or show fewer.")
    elif element.kind == "qr":
        message, fix = tr("The address is too long for a QR code on a card."), tr("Shorten it.")
    else:
        message, fix = tr("There are too many icons, so some are left out."), tr("Show the number as text.")
    return Problem("element-overflows", message, Fix(fix), setting=place)


def _stats_left_off(renderer: Renderer) -> Iterator[Problem]:
    """Those that are played, and that a layout shows nowhere."""
    deck = renderer.content.deck
    for layout in deck.layouts:
        boxes = stat_boxes(deck, [each for each in layout.front if not each.hidden], renderer.size)
        named = {stat.key for column in layout.columns() if (stat := deck.stat_in(column))}
        missing = [stat.label for stat in deck.shown_stats if stat.key not in boxes.keys() | named]
        if layout.front and missing and not deck.has_rules_cards:
            message = tr(
                'The layout "{name}" does not show {stats}.',
                name=layout.name,
                stats=listing(missing, "or", most=4),
            )
            fix = Fix(tr("Add a table of stats to it, if the cards are to be compared on these."))
            yield Problem(
                "stat-not-in-layout", message, fix, setting=("layouts", layout.name), severity="note"
            )
