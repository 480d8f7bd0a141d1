"""The names exported from `cardwright`, and the attributes that docs/python.md uses."""

import inspect
import re
from dataclasses import fields
from pathlib import Path

import cardwright

MANUAL = Path(__file__).parents[2] / "docs/python.md"


def exported():
    for name in cardwright.__all__:
        yield f"python {name}"
        if inspect.isfunction(thing := getattr(cardwright, name)):
            yield from _arguments(thing, name)
        elif hasattr(thing, "__dataclass_fields__"):
            yield from (f"python {name}.{each.name}" for each in fields(thing))


def documented():
    code = re.findall(r"```.*?```|`.*?`", MANUAL.read_text(encoding="utf-8"), re.S)
    words = set(re.findall(r"\b[a-z]\w*", " ".join(code)))
    for kind, thing in _samples().items():
        for name in words.intersection(dir(thing)):
            yield f"python {kind}.{name}"
            if inspect.ismethod(method := getattr(thing, name)):
                yield from _arguments(method, f"{kind}.{name}")


def _samples():
    deck = cardwright.load_deck("countries")
    match = cardwright.new_match(deck, "whittling", seats=3, seed=1)
    while match.turn is not None:
        step = match.play(match.turn, match.legal_moves()[0])
    return {
        "Deck": deck,
        "Deck.ranking": deck.ranking,
        "Card": deck.cards[0],
        "Stat": deck.stats[0],
        "Match": match,
        "Match.play()": step,
        "Outcome": match.outcome,
        "Bot": cardwright.Bot,
    }


def _arguments(function, name):
    for place, each in enumerate(inspect.signature(function).parameters.values()):
        where = "keyword" if each.kind is each.KEYWORD_ONLY else place + 1
        yield f"python {name} argument {where} {each.name}"
