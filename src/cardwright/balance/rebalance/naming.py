"""The card or stat that a user means by a name."""

from collections.abc import Mapping
from difflib import get_close_matches
from typing import TypeVar

from cardwright.deck import Card, Deck, Stat
from cardwright.errors import CardwrightError

Named = TypeVar("Named")


def find_card(deck: Deck, name: str) -> Card:
    return _find("card", name, {card.name: card for card in reversed(deck.cards)} | deck.card)


def find_stat(deck: Deck, name: str) -> Stat:
    by_words = {words: stat for stat in reversed(deck.stats) for words in (stat.header, stat.label) if words}
    return _find("stat", name, by_words | deck.stat)


def _find(what: str, name: str, known: Mapping[str, Named]) -> Named:
    folded = {each.casefold(): each for each in known}
    if (exact := name if name in known else folded.get(name.strip().casefold())) is not None:
        return known[exact]
    nearest = get_close_matches(name.casefold(), folded, n=1)
    mend = f'did you mean "{folded[nearest[0]]}"?' if nearest else "`cardwright show` lists them."
    raise CardwrightError(f'There is no {what} "{name}": {mend}')
