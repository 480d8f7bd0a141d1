"""The icon of each card, stat, cost and suit: the maker's choice, or one that suits its name."""

from collections.abc import Iterator
from dataclasses import asdict
from functools import cached_property
from operator import attrgetter

from cardwright.deck import NO_ICON, Card, Deck
from cardwright.deck.layout import PictureElement
from cardwright.deck.rich_text import icon_name
from cardwright.icons import bundled_icon, icon_for_cost, icons_for_cards, icons_for_stats, icons_for_suits
from cardwright.icons.vocabulary import words_of
from cardwright.memo import remembered
from cardwright.messages import SettingPath
from cardwright.printing.pages import Facts
from cardwright.printing.rich_text import icon_source

_FRENCH_SUITS = ("hearts", "diamonds", "clubs", "spades")
"""The themes draw these themselves."""


class DeckIcons:
    """An icon is given by its name, which is empty where there is none."""

    def __init__(self, deck: Deck, *, by_name: bool = True) -> None:
        self._deck = deck
        self._language = "".join(words_of(deck.language)[:1])
        self._is_automatic = by_name and deck.look.automatic_icons

    def of_card(self, card: Card) -> str:
        """Its art, if it has no picture."""
        if card.picture or self._deck.nameless:
            return ""
        # A number card's signs are there to be counted.
        if card.icon or not self._is_automatic or (card.battle and card.battle.kind == "number"):
            return self._usable(card.icon)
        return self._by_card_name.get(card.name, "")

    @cached_property
    def of_cards(self) -> list[str]:
        """In the deck's order."""
        return ["" if card.picture else self.of_card(card) for card in self._deck.cards]

    @cached_property
    def of_stats(self) -> dict[str, str]:
        """By key."""
        stats = self._deck.shown_stats
        suited = icons_for_stats((stat.label for stat in stats if self._is_automatic), self._language)
        suited |= {stat.label: icon_for_cost(stat.label, self._language) for stat in stats if stat.cost}
        return {stat.key: self._choose(stat.icon, stat.label, suited) for stat in stats}

    @cached_property
    def shows_stat_icons(self) -> bool:
        """A table with gaps among its icons looks unfinished, so it has them only if the maker chose one."""
        deck, icons = self._deck, self.of_stats
        chosen = any(self._usable(stat.icon) for stat in deck.shown_stats)
        return any(icons.values()) and (chosen or deck.has_rules_cards or all(icons.values()))

    @cached_property
    def of_suits(self) -> dict[str, str]:
        suits = self._deck.suits
        own = [suit for suit in suits if suit not in _FRENCH_SUITS and self._is_automatic]
        suited = icons_for_suits(own, self._language)
        chosen = {suit.lower(): icon for suit, icon in self._deck.look.suit_icons.items()}
        return {suit: self._choose(chosen.get(suit, ""), suit, suited) for suit in suits}

    def of_cost(self, word: str) -> str:
        """For what a cost is paid in, such as "gold"."""
        name = icon_name(word)
        return self._usable(name) or (icon_for_cost(word, self._language) if self._is_automatic else "")

    def in_use(self) -> set[str]:
        """Those that are drawn as art, or by a theme. A layout's others are among the names that it gives."""
        deck, names = self._deck, set[str]()
        layouts = [deck.layout_of(card) for card in deck.cards]
        for card, layout in zip(deck.cards, layouts, strict=True):
            if layout is None or any(
                isinstance(each, PictureElement) and each.is_the_cards_own for each in layout.front
            ):
                names.add(self.of_card(card))
        if None in layouts:
            names.update(self.of_suits.values(), self.of_stats.values() if self.shows_stat_icons else ())
        return names - {""}

    def own(self) -> set[str]:
        """Those in use that are the deck's own, whose pictures have to be prepared."""
        return self.in_use() & self._deck.icons.keys() if self._deck.icons else set()

    def bundled(self, names: dict[str, str]) -> dict[str, str]:
        """Those that are bundled, under the same keys, each by its name in the bundle."""
        found = {name: bundled_icon(icon_source(name, self._deck)) for name in set(names.values()) if name}
        return {key: icon.name for key, name in names.items() if (icon := found.get(name))} if found else {}

    def facts(self, name: str) -> Facts | None:
        """What the kit's `icon` draws. It finds one of the deck's own in `deck.icons`."""
        if not name:
            return None
        bundled = bundled_icon(icon_source(name, self._deck))
        return asdict(bundled) if bundled else {"name": name}

    def unknown(self) -> Iterator[tuple[str, SettingPath]]:
        """Each name that was chosen and is no icon's, with where it was chosen."""
        deck = self._deck
        chosen: list[tuple[str, SettingPath]] = [
            *((card.icon, ("cards", card.id, "icon")) for card in deck.cards),
            *((stat.icon, ("stats", stat.key, "icon")) for stat in deck.stats),
            *((icon, ("look", "suit_icons", suit)) for suit, icon in deck.look.suit_icons.items()),
        ]
        return (
            each for each in chosen if icon_name(each[0]) not in ("", NO_ICON) and not self._usable(each[0])
        )

    @cached_property
    def _by_card_name(self) -> dict[str, str]:
        return remembered(icons_for_cards, list(map(attrgetter("name"), self._deck.cards)), self._language)

    def _choose(self, chosen: str, name: str, suited: dict[str, str]) -> str:
        if chosen or not self._is_automatic:
            return self._usable(chosen)
        return icon_name(name) if icon_name(name) in self._deck.icons else suited.get(name, "")

    def _usable(self, chosen: str) -> str:
        name = icon_name(chosen)
        if name in ("", NO_ICON):
            return ""
        source = icon_source(name, self._deck)
        return name if source in self._deck.pictures or bundled_icon(source) else ""
