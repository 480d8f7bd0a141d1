"""What a deck's cards decide together, such as the widest figure. It is cheap again after an edit."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain
from operator import attrgetter
from typing import Any, NamedTuple

from cardwright.deck import Card, Deck, Stat, Wins
from cardwright.deck.ranking import magnitude
from cardwright.deck.rich_text import icons_named
from cardwright.memo import remembered, remembered_columns, remembered_each
from cardwright.printing.deck_icons import DeckIcons
from cardwright.printing.fields import card_type, costs, text_room
from cardwright.printing.layouts.faces import LayoutFaces
from cardwright.printing.rich_text import tidy

_NOUGHTS = str.maketrans("123456789", "0" * 9)
_MOST_PATTERNS = 6


class CardTotals:
    def __init__(self, deck: Deck, icons: DeckIcons, layouts: LayoutFaces) -> None:
        self._deck, self._icons, self._layouts = deck, icons, layouts

    @cached_property
    def longest_text(self) -> int:
        return max(map(attrgetter("room"), self._texts), default=0)

    @cached_property
    def types(self) -> list[str]:
        """Of rules cards, in the order of their names, so that sorting the table changes no colour."""
        return sorted(set(map(attrgetter("type"), self._texts)) - {""})

    @cached_property
    def unusual_text(self) -> str:
        """All on the cards that is not plain ASCII."""
        own = map(attrgetter("unusual"), chain(self._texts, self._in_layouts))
        return " ".join(filter(None, chain(own, (each.unusual for each in self._figures.values()))))

    @cached_property
    def icon_names(self) -> set[str]:
        """Those in the cards' text and costs, and in their layouts."""
        return set().union(*filter(None, map(attrgetter("icons"), chain(self._texts, self._in_layouts))))

    @cached_property
    def colour_words(self) -> list[tuple[str, str]]:
        """Each column by which a layout colours, with each different cell of it."""
        return sorted(set().union(*map(attrgetter("colour_words"), self._in_layouts)))

    def widest(self, key: str) -> str:
        """A few patterns, one on each line, that stand for all of a shown stat's figures."""
        return self._figures[key].widest

    @cached_property
    def ranks(self) -> dict[str, list[int]]:
        """For each shown stat, each card's rank from 1 to 10, or 0 for a blank, in the deck's order."""
        stats, keys = self._deck.shown_stats, [stat.key for stat in self._deck.shown_stats]
        by_stat = remembered_columns(
            remembered_each(_sizes, self._deck.cards, given=(keys,)), len(stats), "sizes"
        )
        return {
            stat.key: remembered(_ranks, sizes, stat.wins, key=stat.key)
            for stat, sizes in zip(stats, by_stat, strict=True)
        }

    @cached_property
    def _figures(self) -> dict[str, "_Figures"]:
        stats = self._deck.shown_stats
        by_card = remembered_each(_figures_on, self._deck.cards, given=(stats,))
        by_stat = remembered_columns(by_card, len(stats), "figures")
        return {
            stat.key: remembered(_sum_up, figures, key=stat.key)
            for stat, figures in zip(stats, by_stat, strict=True)
        }

    @cached_property
    def _texts(self) -> list["_Texts"]:
        deck = self._deck
        of_costs = (deck.stats, deck.icons, deck.look, deck.language)
        uses = (deck.fields, deck.rich_description, deck.has_rules_cards and of_costs)
        return remembered_each(_for_card, deck.cards, given=(_Work(self._texts_of, uses),), key="texts")

    @cached_property
    def _in_layouts(self) -> list["_InLayout"]:
        deck = self._deck
        if not deck.layouts:
            return []
        of_cells = (deck.stats, deck.title, deck.link, len(deck.cards), deck.set_names, deck.language)
        work = _Work(self._in_layout, (of_cells, self._layouts.wording()))
        return [self._in_layout(None), *remembered_each(_for_card, deck.cards, given=(work,), key="layouts")]

    def _texts_of(self, card: Card) -> "_Texts":
        deck, rules = self._deck, self._deck.has_rules_cards
        rich = [*card.fields.values(), *([card.description] if deck.rich_description else ())]
        paid = (pip["icon"] for pip in (costs(deck, card, self._icons) if rules else ()))
        credit = card.picture.credit if card.picture else ""
        return _Texts(
            text_room(deck, card),
            card_type(deck, card) if rules else "",
            _unusual([card.name, card.code or "", card.description, credit, *card.fields.values()]),
            icons_named(rich).union(filter(None, paid)),
        )

    def _in_layout(self, card: Card | None) -> "_InLayout":
        texts, columns = self._layouts.texts_on(card), self._layouts.colour_columns
        words = {(column, self._deck.cell(card, column).lower()) for column in columns}
        return _InLayout(_unusual(texts), icons_named(texts) | self._layouts.icons_on(card), words)


class _Texts(NamedTuple):
    room: int
    type: str
    unusual: str
    icons: set[str]


class _InLayout(NamedTuple):
    unusual: str
    icons: set[str]
    colour_words: set[tuple[str, str]]


class _Figures(NamedTuple):
    widest: str
    unusual: str


@dataclass(frozen=True, slots=True)
class _Work:
    """Work on one card that asks the deck. It counts as the same work while `uses` is equal."""

    do: Callable[[Card], Any] = field(compare=False)
    uses: object
    """All that it asks of the deck, other than the card and its place."""


def _for_card(work: _Work, card: Card) -> Any:
    return work.do(card)


def _unusual(texts: Sequence[str]) -> str:
    """Our fonts have all of ASCII."""
    return " ".join(tidy(text) for text in texts if not text.isascii())


def _figures_on(stats: Sequence[Stat], card: Card) -> tuple[str, ...]:
    return tuple(map(card.figure, stats))


def _sizes(keys: Sequence[str], card: Card) -> tuple[float | None, ...]:
    return tuple(map(magnitude, map(card.values.get, keys)))


def _sum_up(figures: Sequence[str]) -> _Figures:
    # No digit is wider than a nought.
    noughts = set("\0".join(figures).translate(_NOUGHTS).split("\0")) if figures else set()
    widest = sorted(set(map(tidy, noughts)), key=lambda pattern: (-len(pattern), pattern))
    return _Figures("\n".join(widest[:_MOST_PATTERNS]), _unusual(sorted(noughts)))


def _ranks(sizes: Sequence[float | None], wins: Wins) -> list[int]:
    """By the share of the other cards that each beats, a tie counting half."""
    counts: Counter[Any] = Counter(sizes)
    others = max(len(sizes) - 1, 1)
    beaten = counts.pop(None, 0)
    ranks: dict[float | None, int] = {None: 0}
    for size in sorted(counts, reverse=wins == "low"):
        ranks[size] = 1 + round(9 * ((beaten + (counts[size] - 1) / 2) / others))
        beaten += counts[size]
    return list(map(ranks.__getitem__, sizes))
