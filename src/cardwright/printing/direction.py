"""The direction in which a deck is read."""

import unicodedata

from cardwright.deck import Deck

_RIGHT_TO_LEFT = {"R", "AL"}


def reads_right_to_left(deck: Deck) -> bool:
    if deck.has_rules_cards:
        text = " ".join(text for card in deck.cards[:10] for text in card.fields.values())
    else:
        text = " ".join(stat.label for stat in deck.shown_stats) or deck.title
    ways = [unicodedata.bidirectional(letter) for letter in text]
    return sum(way in _RIGHT_TO_LEFT for way in ways) > ways.count("L")
