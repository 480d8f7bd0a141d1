"""What themes are told about a card's fields, and how a rules card's costs and corners read."""

import math
import re
from collections.abc import Iterator
from functools import lru_cache

from cardwright.deck import Card, Deck, Field, Stat
from cardwright.deck.rich_text import icon_name, parse_text, plain_text
from cardwright.printing.deck_icons import DeckIcons
from cardwright.printing.pages import Facts
from cardwright.printing.rich_text import rich_lines, text_length, tidy

_LINE = 44
"""About how many letters make a line of small text on a card."""
_MOST_PIPS = 8
_SYMBOLS = re.compile(r"(?:\d{1,2}|[A-Z]|\{[\w/]{1,3}\}| )+")
_SYMBOL = re.compile(r"\{([\w/]+)\}|(\d+|[A-Z])")
_AMOUNT = re.compile(
    r"(\d{1,3}|X\b)? ?[x×]? ?(?:[:{\[]([^:{}\[\]]+)[:}\]]|(?<![^\W\d_])([^\W\d_][^\d,+;/:{\[]*))|(\d{1,3}|X)"
)


def field_facts(deck: Deck, texts: dict[str, str]) -> Facts:
    """By key, and with the empty ones, so that a theme can name any."""
    return {
        each.key: {
            "label": tidy(each.label),
            "slot": each.slot,
            "labelled": each.labelled,
            "text": tidy(plain_text(texts.get(each.key, ""))),
            "lines": rich_lines(texts.get(each.key, "")),
        }
        for each in deck.fields
    }


def text_room(deck: Deck, card: Card) -> int:
    """How much room a card's description and fields take, in letters."""
    described = _line_lengths(card.description) if deck.rich_description else (text_length(card.description),)
    if not deck.fields and len(described) < 2:
        return sum(described)
    blocks = ("rules", "flavour")
    texts = [card.fields.get(each.key, "") for each in deck.fields if each.slot in blocks]
    lengths = [*(length for text in texts for length in _line_lengths(text)), *described]
    if not deck.has_rules_cards:
        short = (
            each for each in deck.fields if each.slot not in (*blocks, "field") and each.key in card.fields
        )
        lengths.insert(0, sum(text_length(each.label + card.fields[each.key]) + 4 for each in short))
    *full, last = list(filter(None, lengths)) or [0]
    return sum(_LINE * math.ceil(length / _LINE) for length in full) + last


@lru_cache(maxsize=4096)
def _line_lengths(text: str) -> tuple[int, ...]:
    """Kept, since every card's are needed again after each edit."""
    return tuple(text_length("".join(span.text for span in line.spans)) for line in parse_text(text))


def card_type(deck: Deck, card: Card) -> str:
    """ "Creature", of "Creature - Bird". In a deck with no sets, cards of one type share a colour."""
    first = next((each for each in deck.fields if each.slot == "type"), None)
    return re.split(r" [-–—] |[,:/(]", plain_text(card.fields.get(first.key, "")))[0].strip() if first else ""


def costs(deck: Deck, card: Card, icons: DeckIcons) -> list[Facts]:
    """Each has a figure's `text`, and the `icon` of what is paid with a `label` in case there is none."""
    stats = [stat for stat in deck.shown_stats if stat.cost]
    fields = [each for each in deck.fields if each.slot == "cost"]
    several = len(stats) + len(fields) > 1
    found = [
        _pip(card.figure(stat), stat.label if several else "") | {"icon": icons.of_stats[stat.key]}
        for stat in stats
        if (value := card.values.get(stat.key)) is not None and (value or not several)
    ]
    for each in fields:
        text = tidy(plain_text(card.fields.get(each.key, "")))
        pips = [_pip(text, each.label)] if several and text.isdecimal() else list(_pips(text, deck))
        pips = [pip | {"icon": icons.of_cost(pip["label"])} for pip in pips]
        found += pips if len(pips) <= _MOST_PIPS else [_pip(text)]
    return found


def corners(deck: Deck, card: Card | None) -> list[Facts]:
    """One for each of the deck's, so that each keeps its place. A card's empty ones have no `text`."""

    def of_stat(stat: Stat) -> Facts:
        text = card.say(stat) if card and card.values.get(stat.key) is not None else ""
        return {"label": tidy(stat.label), "text": tidy(text), "stat": stat.key}

    def of_field(each: Field) -> Facts:
        text = plain_text(card.fields.get(each.key, "")) if card else ""
        return {"label": tidy(each.label), "text": tidy(text), "stat": None}

    return [
        *(of_stat(stat) for stat in deck.shown_stats if not stat.cost),
        *(of_field(each) for each in deck.fields if each.slot == "corner"),
    ]


def _pip(text: str, label: str = "") -> Facts:
    return {"text": tidy(text), "label": tidy(label), "icon": icon_name(label)}


def _pips(text: str, deck: Deck) -> Iterator[Facts]:
    if _SYMBOLS.fullmatch(text) and not re.fullmatch(r"\d+ [A-Z]{2,}|FREE", text):
        for symbol in (braced or bare for braced, bare in _SYMBOL.findall(text)):
            yield _pip("", symbol) if icon_name(symbol) in deck.icons else _pip(symbol)
    elif _AMOUNT.sub("", text).strip(" ,+;"):
        # It says more than amounts, as "2 or 3/turn" does.
        yield _pip(text)
    else:
        for amount, named, word, alone in _AMOUNT.findall(text):
            yield _pip(amount or alone, named or word.strip()) if amount or not word else _pip(word.strip())
