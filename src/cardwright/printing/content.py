"""What themes are told about a deck and its cards."""

import hashlib
import re
from collections.abc import Sequence
from dataclasses import asdict
from functools import cached_property

from cardwright.deck import Card, Deck, Picture, Stat
from cardwright.deck.parts.phrases import suit_title
from cardwright.deck.rich_text import plain_text
from cardwright.errors import CardwrightError
from cardwright.icons import colours_for_groups
from cardwright.messages import Fix, Problem, Reader, shortened, tr
from cardwright.printing import battle
from cardwright.printing.card_totals import CardTotals
from cardwright.printing.deck_icons import DeckIcons
from cardwright.printing.direction import reads_right_to_left
from cardwright.printing.fields import card_type, corners, costs, field_facts, text_room
from cardwright.printing.initials import initials
from cardwright.printing.layouts.faces import LayoutFaces
from cardwright.printing.pages import Face, Facts
from cardwright.printing.rich_text import is_bundled, literal_lines, rich_lines, tidy
from cardwright.printing.words import theme_words

BACK = "(back)"

_LARGEST_SET = 8
"""A bigger group is a category rather than a set to collect, and its members would not fit a card."""
_COLOUR = re.compile(r"#([0-9a-f]{3}){1,2}", re.IGNORECASE)


class Content:
    def __init__(
        self, deck: Deck, hit_points: int | None = None, *, by_colour: bool = False, by_name: bool = True
    ) -> None:
        """`hit_points` is what the rules give a character that has none of its own.

        `by_colour` says that they match cards by colour, so suits of one colour must look alike.
        `by_name` allows icons and colours that suit a name, where the maker has chosen none.
        """
        self.deck = deck
        self._hit_points, self._by_colour, self._by_name = hit_points, by_colour, by_name
        self._sets = {group.key: group for group in deck.sets}
        self._groups = {key: index for index, key in enumerate(deck.suits if deck.is_battle else self._sets)}
        largest = max((len(group.cards) for group in deck.sets), default=0)
        self._set_size = largest if largest <= _LARGEST_SET and not deck.is_battle else 0
        language = re.match(r"[a-z]{2,3}(?![a-z])", deck.language.lower())
        self._language = language[0] if language else "en"
        self.reader = Reader(deck.language)
        """For whom the cards, the sheets and the box are worded."""
        self.usual_words = theme_words(self.reader)
        self.words = {
            key: tidy(deck.look.labels.get(key, "")) or usual for key, usual in self.usual_words.items()
        }
        self.icons = DeckIcons(deck, by_name=by_name)
        self._layouts = LayoutFaces(deck, self.icons)
        self.totals = CardTotals(deck, self.icons, self._layouts)

    @cached_property
    def facts(self) -> Facts:
        deck = self.deck
        for colour in (deck.look.colour, *deck.look.set_colours):
            if colour and not _COLOUR.fullmatch(colour):
                setting = ("look", "colour" if colour == deck.look.colour else "set_colours")
                message = tr('"{colour}" is not a colour.', colour=shortened(colour))
                fix = Fix(tr('Write one like "#14467a".'), setting=setting)
                raise CardwrightError(Problem("not-a-colour", message, fix, setting=setting))
        return {
            "title": tidy(deck.title),
            "description": tidy(deck.description),
            "link": tidy(deck.link),
            "language": self._language,
            "rtl": reads_right_to_left(deck),
            "words": self.words,
            "colon": tr("{label}: {text}", label="", text="").words(self.reader),
            "look": asdict(deck.look),
            "battle": deck.is_battle,
            "by_colour": self._by_colour,
            "sign_colours": self._by_name and not (self._by_colour or deck.look.colour),
            "detailed_characters": battle.has_detailed_characters(deck),
            "stats": [self._stat(stat) for stat in deck.shown_stats],
            "rules_cards": deck.has_rules_cards,
            "nameless": deck.nameless,
            "costs": any(stat.cost for stat in deck.shown_stats)
            or any(each.slot == "cost" for each in deck.fields),
            "corners": len(corners(deck, None)),
            "stat_icons": self.icons.shows_stat_icons,
            "group_colours": self.group_colours,
            "set_size": self._set_size,
            "longest_description": self.totals.longest_text,
            "fields": [
                {"key": each.key, "label": tidy(each.label), "slot": each.slot} for each in deck.fields
            ],
        }

    @cached_property
    def group_colours(self) -> list[str]:
        """For each suit, set or type of card, in the deck's order. Empty where its name suggests none."""
        deck = self.deck
        sets = [group.name or group.key for group in deck.sets]
        names = deck.suits if deck.is_battle else sets or list(self._types if deck.has_rules_cards else ())
        suited = colours_for_groups(names, self._language) if self._by_name else {}
        return [suited.get(name, "") for name in names]

    @cached_property
    def icon_names(self) -> set[str]:
        """All that the cards may show, whether or not there is such an icon."""
        return self.totals.icon_names | self._layouts.stat_icons()

    @cached_property
    def shows_bundled_icons(self) -> bool:
        """Their licence then asks for a credit."""
        if battle.shows_power_icons(self.deck):
            return True
        return any(is_bundled(name, self.deck) for name in self.icon_names | self.icons.in_use())

    @cached_property
    def all_text(self) -> str:
        """All of the maker's that may be printed and is not plain ASCII, for choosing fonts."""
        deck = self.deck
        parts = [
            deck.title,
            deck.description,
            deck.link,
            *deck.credits,
            *deck.set_names.values(),
            *deck.suits,
            *deck.rarities,
            *deck.own_rules,
            *deck.look.labels.values(),
        ]
        parts += (stat.label + stat.suffix for stat in deck.shown_stats)
        parts += (each.label for each in deck.fields)
        parts += (str(value) for rules in deck.rules.values() for value in rules.values())
        parts += self.words.values()
        return " ".join([*(tidy(part) for part in parts if not part.isascii()), self.totals.unusual_text])

    def text_on(self, card: Card) -> str:
        figures = (card.figure(stat) for stat in self.deck.shown_stats)
        return tidy(" ".join([card.name, card.code or "", *figures, card.description])) + tidy(
            "".join(set("".join([*card.fields.values(), *self._layouts.texts_on(card)])))
        )

    def rich_texts_on(self, card: Card) -> list[str]:
        described = [card.description] if self.deck.rich_description else []
        return [*card.fields.values(), *described, *self._layouts.texts_on(card)]

    def front(self, card: Card) -> Face:
        room = text_room(self.deck, card)
        facts = (
            self._common(card.name)
            | self._description(card)
            | self._rules(card)
            | {
                "code": card.code and tidy(card.code),
                "icon": self.icons.facts(self.icons.of_card(card)),
                "top": card.top,
                "admin": card.admin,
                "fields": field_facts(self.deck, card.fields),
                "window": card.battle.kind
                if card.battle
                else "stat"
                if room or self.deck.has_rules_cards
                else "undescribed",
                "text_length": room,
                "figures": [self._figure(card, stat) for stat in self.deck.shown_stats],
            }
        )
        face = Face(card.id, facts | self._set(card) | self._role(card), card.picture)
        return self._layouts.laid_out(face, card, "front")

    def back(self) -> Face:
        """The common one, which is all that a game shows."""
        return self._layouts.laid_out(self._themes_back(), None, "back")

    def backs_of(self, fronts: Sequence[Face]) -> list[Face]:
        """The back of each. Those that look alike are one Face, so that it is drawn once."""
        common = self.back()
        if not any(layout.back for layout in self.deck.layouts):
            return [common] * len(fronts)
        different, backs = {_looks(common): common}, []
        for front in fronts:
            back = common
            if (card := self.deck.card.get(front.id)) and self.deck.layout_of(card, "back"):
                own = {key: front.facts[key] for key in ("group", "suit")} | {"of": card.id}
                back = self._layouts.laid_out(
                    Face(f"(back of {card.id})", self._themes_back().facts | own), card, "back"
                )
            backs.append(different.setdefault(_looks(back), back))
        return backs

    def _themes_back(self) -> Face:
        logo = Picture(self.deck.look.logo, fit="whole") if self.deck.look.logo else None
        return Face(BACK, self._common(self.deck.title) | {"kind": "back", "window": "back"}, logo)

    def blank(self, number: int) -> Face:
        """A card to fill in by hand, of each set or suit in turn. A special follows the suits."""
        facts, suits = self._common("") | {"blank": True}, self.deck.suits
        if self.deck.is_battle:
            at = (number - 1) % (len(suits) + 1)
            special = {"kind": "special", "set_name": self.words["special"]}
            facts |= (
                {"kind": "character", "group": at, "suit": self._suit(suits[at])} if suits[at:] else special
            )
        elif self._groups:
            facts["group"] = (number - 1) % len(self._groups)
        return self._layouts.laid_out(Face(f"(blank {number})", facts), None, "front")

    def _common(self, name: str) -> Facts:
        name = tidy(name)
        return {
            "kind": "stat",
            "window": "stat",
            "name": name,
            "initials": initials(name),
            "seed": list(hashlib.blake2b(name.encode()).digest()),
            "icon": None,
            "blank": False,
            "code": None,
            "top": False,
            "admin": False,
            "description": "",
            "description_lines": [],
            "fields": field_facts(self.deck, {}),
            "described": False,
            "text_length": 0,
            "costs": [],
            "corners": corners(self.deck, None) if self.deck.has_rules_cards else [],
            "figures": [{"text": "", "rank": 0}] * len(self.deck.shown_stats),
            "group": None,
            "set_name": "",
            "members": [],
            "suit": None,
            "count": None,
            "amount": "",
            "effect": None,
            "explanation": "",
            **battle.NO_DETAILS,
        }

    def _description(self, card: Card) -> Facts:
        """A theme that knows no rules card shows the rules in its place."""
        text = card.description if card.battle else self.deck.summary(card)
        rich = self.deck.rich_description or not card.description
        return {
            "description": tidy(plain_text(text) if rich else text),
            "description_lines": rich_lines(text) if rich else literal_lines(tidy(text)),
            "described": bool(card.description),
        }

    def _rules(self, card: Card) -> Facts:
        if not self.deck.has_rules_cards:
            return {}
        group = self._types.get(card_type(self.deck, card))
        return {
            "costs": costs(self.deck, card, self.icons),
            "corners": corners(self.deck, card),
            "group": group,
        }

    @cached_property
    def _types(self) -> dict[str, int]:
        return {name: at for at, name in enumerate(() if self._sets else self.totals.types)}

    def _stat(self, stat: Stat) -> Facts:
        return {
            "key": stat.key,
            "label": tidy(stat.label),
            "suffix": tidy(stat.suffix),
            "cost": stat.cost,
            "icon": self.icons.facts(self.icons.of_stats[stat.key]),
            "low": stat.wins == "low",
            "dated": stat.kind in ("date", "year"),
            "widest": self.totals.widest(stat.key),
        }

    def _figure(self, card: Card, stat: Stat) -> Facts:
        rank = self.totals.ranks[stat.key][self.deck.numbers[card.id] - 1]
        return {"text": tidy(card.figure(stat)), "rank": rank}

    def _set(self, card: Card) -> Facts:
        if card.set_key is None or card.battle:
            return {}
        group = self._sets[card.set_key]
        others = [other for other in group.cards if other.id != card.id and self._set_size]
        return {
            "group": self._groups.get(group.key),
            "set_name": tidy(group.name),
            "members": [{"code": tidy(other.code or ""), "name": tidy(other.name)} for other in others],
        }

    def _role(self, card: Card) -> Facts:
        if (role := card.battle) is None:
            return {}
        count = self._hit_points if role.kind == "character" and role.amount is None else role.amount
        is_worded = role.kind == "special" and not role.effect and tidy(card.description)
        return {
            "kind": role.kind,
            "group": self._groups.get(role.suit or ""),
            "suit": self._suit(role.suit),
            "set_name": self.words["special"]
            if role.kind == "special"
            else suit_title(tidy(role.suit or "")).words(self.reader),
            "count": count,
            "amount": battle.corner_amount(role) if role.kind == "special" else str(count or ""),
            "effect": role.effect,
            "explanation": "" if is_worded else tidy(role.explain().words(self.reader)),
            "top": card.top or (self.deck.is_foil(card) and not self._by_colour),
            **battle.details(self.deck, card, role, self.reader),
            "matchups": [
                {"kind": "character", "group": self._groups[suit], "suit": self._suit(suit)}
                | {"label": label.words(self.reader), "factor": factor}
                for suit, label, factor in battle.matchups(role)
                if suit in self._groups
            ],
        }

    def _suit(self, suit: str | None) -> Facts | None:
        if not suit:
            return None
        return {
            "name": suit,
            "label": suit_title(tidy(suit)).words(self.reader),
            "colour": self.deck.suit_colour(suit) or "",
            "icon": self.icons.facts(self.icons.of_suits.get(suit, "")),
        }


def _looks(back: Face) -> str:
    """Equal for two backs that are drawn alike. A card's set matters only where its colour is used."""
    layout = back.facts.get("layout")
    by_set = layout and layout["colour"] == "set" and re.search(r"'(?:on-)?set[-']", repr(layout["elements"]))
    return repr((layout, back.picture, [part.picture for part in back.parts], by_set and back.facts["group"]))
