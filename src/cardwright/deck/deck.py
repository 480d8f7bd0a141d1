"""A whole deck, and how it looks."""

from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property, partial
from operator import attrgetter

from cardwright.deck.battle import RARITIES, SUIT_COLOURS
from cardwright.deck.card import Card, CardId
from cardwright.deck.field import Field
from cardwright.deck.layout import Layout, Side, TextElement, columns_in
from cardwright.deck.ranking import Ranking
from cardwright.deck.rich_text import plain_text
from cardwright.deck.stat import Stat
from cardwright.messages import Reader

RuleValue = str | int | bool | None


@dataclass(frozen=True, slots=True)
class CardSet:
    key: str
    name: str
    """Empty where the deck gives none."""
    cards: tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class Look:
    """The maker's choices of how a deck looks. Empty means the theme decides."""

    theme: str = "classic"
    """A bundled theme, or a Typst file in the deck's folder, which only the command line will run."""
    size: str = ""
    """A named card size, or millimetres as "60x90"."""
    colour: str = ""
    """The main colour, as "#14467a"."""
    set_colours: tuple[str, ...] = ()
    """One for each set or suit, in the deck's order."""
    title_font: str = ""
    text_font: str = ""
    logo: str = ""
    """A picture for the back, named as `Picture.source` is."""
    layouts: tuple[str, ...] = ()
    """The files from which `Deck.layouts` are read."""
    automatic_icons: bool = True
    """Whether cards, stats and suits with no icon chosen get one that suits their name."""
    suit_icons: dict[str, str] = field(default_factory=dict)
    labels: dict[str, str] = field(default_factory=dict)
    """The maker's own words for what the themes print, such as "top" for "Top card"."""


@dataclass(frozen=True)
class Deck:
    title: str
    stats: tuple[Stat, ...]
    cards: tuple[Card, ...]
    description: str = ""
    language: str = "en"
    credits: tuple[str, ...] = ()
    link: str = ""
    """An http or https address."""
    set_names: dict[str, str] = field(default_factory=dict)
    suit_colours: dict[str, str] = field(default_factory=dict)
    """For a battle deck's own suits: those with the same word match under the colour rule."""
    look: Look = field(default_factory=Look)
    game: str = ""
    """The game or preset played unless another is chosen."""
    rules: dict[str, dict[str, RuleValue]] = field(default_factory=dict)
    """The deck's house rules, by game and option."""
    own_rules: tuple[str, ...] = ()
    """Rules in the makers' own words. The players are told them, and the game does not enforce them."""
    layouts: tuple[Layout, ...] = ()
    files: tuple[str, ...] = ()
    """The sources of the pictures that its layouts show. One that is missing is not among them."""
    fonts: tuple[str, ...] = ()
    """Its own font files, as paths from its folder."""
    fields: tuple[Field, ...] = ()
    icons: dict[str, str] = field(default_factory=dict)
    """The deck's own, by name. Each is a picture's source or, with no dot, another icon's name."""
    rich_description: bool = False
    """Whether its cards' descriptions are rich text, as fields are."""
    nameless: bool = False
    """Its cards are only their text. They have names for messages, which are not printed."""

    @cached_property
    def has_rules_cards(self) -> bool:
        """Whether its cards are laid out for text, and not for a table of stats."""
        return not self.is_battle and any(each.slot == "rules" for each in self.fields)

    @property
    def is_for_own_game(self) -> bool:
        """Its cards are for a game of its maker's own, though they may have figures."""
        return self.has_rules_cards and not (self.game or self.rules)

    @cached_property
    def is_battle(self) -> bool:
        return any(map(attrgetter("battle"), self.cards))

    @cached_property
    def shown_stats(self) -> tuple[Stat, ...]:
        return tuple(stat for stat in self.stats if stat.shown)

    @cached_property
    def card(self) -> dict[CardId, Card]:
        """The cards by id, in table order."""
        return {card.id: card for card in self.cards}

    @cached_property
    def stat(self) -> dict[str, Stat]:
        """The stats by key."""
        return {stat.key: stat for stat in self.stats}

    @cached_property
    def pictures(self) -> dict[str, Card | None]:
        """Each picture's source, with the first card that shows it. Logos, icons and layouts' have None."""
        found: dict[str, Card | None] = {}
        for card in self.cards:
            if card.picture and card.picture.source:
                found.setdefault(card.picture.source, card)
        if self.look.logo:
            found.setdefault(self.look.logo, None)
        icons = (source for source in self.icons.values() if "." in source)
        return found | {source: None for source in (*self.files, *icons) if source not in found}

    @cached_property
    def ranking(self) -> Ranking:
        return Ranking(self.cards, self.shown_stats)

    @cached_property
    def top_card(self) -> Card | None:
        return next((card for card in self.cards if card.top), None)

    @cached_property
    def sets(self) -> tuple[CardSet, ...]:
        """By their numbers or letters, or else as the table first names them. Each has its cards by place."""
        members: dict[str, list[Card]] = {}
        for card in self.cards:
            if card.set_key is not None:
                members.setdefault(card.set_key, []).append(card)
        # A set's colour goes by its place here, and must not change when the table is sorted.
        if all(key.isdecimal() or len(key) == 1 for key in members):
            members = {key: members[key] for key in sorted(members, key=lambda key: (len(key), key))}
        return tuple(
            CardSet(key, self.set_names.get(key, ""), tuple(sorted(cards, key=lambda card: card.place or 0)))
            for key, cards in members.items()
        )

    @cached_property
    def suits(self) -> tuple[str, ...]:
        named = (card.battle.suit for card in self.cards if card.battle and card.battle.suit)
        return tuple(dict.fromkeys(named))

    @cached_property
    def rarities(self) -> tuple[str, ...]:
        """Those that its cards have, the rarest last. The deck's own words go by how few cards have them."""
        counts = Counter(card.battle.rarity for card in self.cards if card.battle and card.battle.rarity)

        def order(word: str) -> tuple[int, int]:
            if word in RARITIES:
                return 0, RARITIES.index(word)
            if word.isdecimal() or len(set(word)) == 1:  # a number, or so many stars
                return 0, int(word) if word.isdecimal() else len(word)
            return 1, -counts[word]

        return tuple(sorted(counts, key=order))

    def is_foil(self, card: Card) -> bool:
        """Whether it is of the deck's rarest."""
        rarity = card.battle.rarity if card.battle else None
        return rarity not in (None, RARITIES[0]) and rarity == self.rarities[-1]

    def stat_in(self, column: str) -> Stat | None:
        """The stat of a column that a layout names. A formula goes by its label."""
        computed = (stat for stat in self.stats if stat.column is None and stat.label == column)
        typed = (stat for stat in self.stats if stat.column and column in (stat.header, f"#{stat.column}"))
        return next(computed, None) or next(typed, None)

    def cell(self, card: Card | None, column: str) -> str:
        """What a layout shows for a column or one of `CARD_FACTS`. With no card, only what is the deck's."""
        if column.startswith("@"):
            own = {"@title": self.title, "@link": self.link, "@count": str(len(self.cards))}
            return own[column] if column in own else self._facts_of(card).get(column, "") if card else ""
        if card is None:
            return ""
        stat = self.stat_in(column)
        return (
            card.figure(stat)
            if stat and card.values.get(stat.key) is not None
            else card.cells.get(column, "")
        )

    def layout_of(self, card: Card | None, side: Side = "front") -> Layout | None:
        """The first with this side whose condition holds. With no card, the first with no condition."""
        for layout in self.layouts:
            when = layout.when
            if layout.side(side) and (when is None or (card and when.holds(self.cell(card, when.column)))):
                return layout
        return None

    def spoken_cells(self, card: Card) -> list[tuple[str, str]]:
        """As `spoken_fields`, for the other columns that its layout shows on its front."""
        layout = self.layout_of(card)
        shown = layout.shown("front", partial(self.cell, card)) if layout else ()
        texts = (each.text for _, each in shown if isinstance(each, TextElement))
        said = {card.name, card.description, *card.fields.values(), ""}
        cells = {name: card.cells.get(name, "") for text in texts for name in columns_in(text)}
        return [(name, plain_text(cell)) for name, cell in cells.items() if cell not in said]

    @cached_property
    def numbers(self) -> dict[CardId, int]:
        """Each card's place in the deck, from 1."""
        return {card.id: number for number, card in enumerate(self.cards, 1)}

    def _facts_of(self, card: Card) -> dict[str, str]:
        role, key = card.battle, card.set_key or ""
        facts = {
            "@name": card.name,
            "@description": card.description,
            "@code": card.code,
            "@set": self.set_names.get(key) or key,
            "@tags": ", ".join(card.tags),
            "@top": "yes" if card.top else "",
            "@credit": card.picture and card.picture.credit,
            "@number": self.numbers.get(card.id),
            "@kind": role and role.kind,
            "@suit": role and role.suit and role.suit.capitalize(),
            "@amount": role and role.amount,
            "@effect": role and role.explain().words(Reader(self.language)),
        }
        return {name: str(fact) for name, fact in facts.items() if fact is not None}

    def summary(self, card: Card) -> str:
        """A card's description, or else its rules, for whatever shows only one text."""
        rules = (card.fields.get(each.key) for each in self.fields if each.slot == "rules")
        return card.description or "\n".join(filter(None, rules))

    def spoken_fields(self, card: Card) -> list[tuple[str, str]]:
        """The label and the plain text of each that the card has, for those who do not see it."""
        return [
            (each.label, plain_text(card.fields[each.key])) for each in self.fields if each.key in card.fields
        ]

    def spoken_description(self, card: Card) -> str:
        return plain_text(card.description) if self.rich_description else card.description

    def suit_colour(self, suit: str) -> str | None:
        return self.suit_colours.get(suit) or SUIT_COLOURS.get(suit)
