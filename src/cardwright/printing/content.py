"""What themes are told about a deck and its cards."""

import hashlib
import re
import unicodedata
from dataclasses import asdict
from functools import cached_property

from cardwright.deck import Card, Deck, Picture, Stat
from cardwright.deck.rich_text import icons_named, plain_text
from cardwright.errors import CardwrightError
from cardwright.messages import (
    Fix,
    Problem,
    Reader,
    shortened,
    tr,
)
from cardwright.printing.pages import Face, Facts
from cardwright.printing.rich_text import is_bundled, literal_lines, rich_lines
from cardwright.printing.words import theme_words

BACK = "(back)"

_LARGEST_SET = 8
"""A bigger group is a category rather than a set to collect, and its members would not fit a card."""
_LONGEST_TEXT = 2000
"""Far more than any card holds, so what is dropped here is still reported as cut; it bounds the fitting."""
_RIGHT_TO_LEFT = {"R", "AL"}
_COLOUR = re.compile(r"#([0-9a-f]{3}){1,2}", re.IGNORECASE)
_ARTICLE = re.compile(r"^(?:(?:The|An?|Der|Die|Das|L[ae]s?|El|Los|Os?) |ال)(?=\w)")
_UNPRINTABLE = re.compile("[\\s\x00-\x1f\x7f-\x9f\ud800-\udfff]+", re.ASCII)


def tidy(text: str) -> str:
    """On one line, without control characters, and with accents joined to their letters."""
    return unicodedata.normalize("NFC", _UNPRINTABLE.sub(" ", text[:_LONGEST_TEXT]).strip())


class Content:
    def __init__(self, deck: Deck, hit_points: int | None = None, *, by_colour: bool = False) -> None:
        """`hit_points` is what the rules give a character that has none of its own.

        `by_colour` says that they match cards by colour, so suits of one colour must look alike.
        """
        self.deck = deck
        self._hit_points, self._by_colour = hit_points, by_colour
        self._sets = {group.key: group for group in deck.sets}
        self._groups = {key: index for index, key in enumerate(deck.suits if deck.is_battle else self._sets)}
        largest = max((len(group.cards) for group in deck.sets), default=0)
        self._set_size = largest if largest <= _LARGEST_SET and not deck.is_battle else 0
        language = re.match(r"[a-z]{2,3}(?![a-z])", deck.language.lower())
        self._language = language[0] if language else "en"
        self.reader = Reader(deck.language)
        """For whom the cards, the sheets and the box are worded."""
        self.words = theme_words(self._language, self.reader)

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
            "rtl": _reads_right_to_left(" ".join(stat.label for stat in deck.shown_stats) or deck.title),
            "words": self.words,
            "look": asdict(deck.look),
            "battle": deck.is_battle,
            "by_colour": self._by_colour,
            "stats": [self._stat(stat) for stat in deck.shown_stats],
            "set_size": self._set_size,
            "longest_description": max((_length(card.description) for card in deck.cards), default=0),
            "fields": [
                {"key": each.key, "label": tidy(each.label), "slot": each.slot} for each in deck.fields
            ],
        }

    @cached_property
    def icon_names(self) -> set[str]:
        """All that the cards may show, whether or not there is such an icon."""
        cards = self.deck.cards
        descriptions = [card.description for card in cards] if self.deck.rich_description else []
        return icons_named([*descriptions, *(text for card in cards for text in card.fields.values())])

    @cached_property
    def shows_bundled_icons(self) -> bool:
        """Their licence then asks for a credit."""
        return any(is_bundled(name, self.deck) for name in self.icon_names)

    @cached_property
    def all_text(self) -> str:
        """Everything of the maker's that may be printed, for choosing fonts."""
        deck = self.deck
        parts = [
            deck.title,
            deck.description,
            deck.link,
            *deck.credits,
            *deck.set_names.values(),
            *deck.suits,
        ]
        parts += (stat.label + stat.suffix for stat in deck.shown_stats)
        parts += (each.label for each in deck.fields)
        parts += (str(value) for rules in deck.rules.values() for value in rules.values())
        parts += (self.text_on(card) + (card.picture.credit if card.picture else "") for card in deck.cards)
        return " ".join(map(tidy, [*parts, *self.words.values()]))

    def text_on(self, card: Card) -> str:
        figures = (card.figure(stat) for stat in self.deck.shown_stats)
        return tidy(" ".join([card.name, card.code or "", *figures, card.description])) + tidy(
            "".join(set("".join(card.fields.values())))
        )

    def front(self, card: Card) -> Face:
        facts = self._common(card.name) | {
            "code": card.code and tidy(card.code),
            "top": card.top,
            "admin": card.admin,
            "description": tidy(
                plain_text(card.description) if self.deck.rich_description else card.description
            ),
            "description_lines": rich_lines(card.description)
            if self.deck.rich_description
            else literal_lines(tidy(card.description)),
            "fields": self._fields(card.fields),
            "window": card.battle.kind
            if card.battle
            else "stat"
            if tidy(card.description)
            else "undescribed",
            "figures": [self._figure(card, stat) for stat in self.deck.shown_stats],
        }
        return Face(card.id, facts | self._set(card) | self._role(card), card.picture)

    def back(self) -> Face:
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
        return Face(f"(blank {number})", facts)

    def _common(self, name: str) -> Facts:
        name = tidy(name)
        return {
            "kind": "stat",
            "window": "stat",
            "name": name,
            "initials": _initials(name),
            "seed": list(hashlib.blake2b(name.encode()).digest()),
            "blank": False,
            "code": None,
            "top": False,
            "admin": False,
            "description": "",
            "description_lines": [],
            "fields": self._fields({}),
            "figures": [{"text": "", "rank": 0}] * len(self.deck.shown_stats),
            "group": None,
            "set_name": "",
            "members": [],
            "suit": None,
            "count": None,
            "amount": "",
            "effect": None,
            "explanation": "",
        }

    def _fields(self, texts: dict[str, str]) -> Facts:
        return {
            each.key: {
                "label": tidy(each.label),
                "slot": each.slot,
                "text": tidy(plain_text(texts.get(each.key, ""))),
                "lines": rich_lines(texts.get(each.key, "")),
            }
            for each in self.deck.fields
        }

    def _stat(self, stat: Stat) -> Facts:
        # No digit is wider than a nought, so a few patterns stand for all of a stat's figures.
        patterns = {re.sub("[1-9]", "0", tidy(card.figure(stat))) for card in self.deck.cards}
        widest = sorted(patterns, key=lambda pattern: (-len(pattern), pattern))[:6]
        return {
            "key": stat.key,
            "label": tidy(stat.label),
            "suffix": tidy(stat.suffix),
            "low": stat.wins == "low",
            "dated": stat.kind in ("date", "year"),
            "widest": "\n".join(widest),
        }

    def _figure(self, card: Card, stat: Stat) -> Facts:
        blank = card.values.get(stat.key) is None
        tenths = 0 if blank else 1 + round(9 * self.deck.ranking.percentile[stat.key][card.id])
        return {"text": tidy(card.figure(stat)), "rank": tenths}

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
        return {
            "kind": role.kind,
            "group": self._groups.get(role.suit or ""),
            "suit": self._suit(role.suit),
            "set_name": self.words["special"]
            if role.kind == "special"
            else tidy(role.suit or "").capitalize(),
            "count": count,
            "amount": "" if count is None else f"+{count}" if role.effect == "boost" else str(count),
            "effect": role.effect,
            "explanation": str(role.explain()),
        }

    def _suit(self, suit: str | None) -> Facts | None:
        if not suit:
            return None
        return {"name": suit, "label": tidy(suit).capitalize(), "colour": self.deck.suit_colour(suit) or ""}


def _length(text: str) -> int:
    """The room that it takes, in Latin letters. Chinese, Japanese and Korean ones are wider and taller."""
    text = tidy(text)
    wide = 0 if text.isascii() else sum(unicodedata.east_asian_width(letter) in "WF" for letter in text)
    return len(text) + 2 * wide


def _initials(name: str) -> str:
    """As a chemical symbol is written: the first two letters, or two words' capitals."""
    # A username runs its words together, as in NoDigRobin.
    spaced = name if " " in name else re.sub("(?<=[a-z])(?=[A-Z][a-z])", " ", name)
    words: list[str] = re.findall(r"[^\W_]+", re.split(r"\s[-–—(]|[:,]", _ARTICLE.sub("", spaced))[0])
    if not words:
        return name[:1]
    first = words[0]
    if first[0].upper() == first[0].lower():
        return first[:2] if first[0].isdigit() else first[0]
    capitals = [word[0] for word in words[1:] if word.istitle()]
    return first[0].upper() + (capitals[0] if capitals else first[1:2].lower())


def _reads_right_to_left(text: str) -> bool:
    ways = [unicodedata.bidirectional(letter) for letter in text]
    return sum(way in _RIGHT_TO_LEFT for way in ways) > ways.count("L")
