"""Which of a deck's cards are played, and in which sets."""

from collections import Counter
from collections.abc import Sequence
from string import ascii_uppercase

from cardwright.deck import SET_SIZES, Card, Deck
from cardwright.games.pentadd.options import PentaddOptions
from cardwright.games.pentadd.types import SetInPlay
from cardwright.games.per_deck import per_deck


def is_coded(deck: Deck) -> bool:
    """Sets without codes only colour the cards: nobody could ask for one of them by its code."""
    return bool(deck.sets) and any(card.code for card in deck.cards)


@per_deck
def set_size(deck: Deck, options: PentaddOptions) -> int | None:
    """The commonest playable size among the deck's own sets. None if it has sets but none is playable."""
    if not is_coded(deck):
        return options.set_size
    counts = Counter(len(each.cards) for each in deck.sets if len(each.cards) in SET_SIZES)
    return max(counts, key=lambda size: (counts[size], size), default=None)


def sets_in_play(deck: Deck, options: PentaddOptions) -> tuple[SetInPlay, ...]:
    size = set_size(deck, options)
    if size is None:
        return ()
    if is_coded(deck):
        return tuple(
            _set(each.key, each.name, each.cards[:size]) for each in deck.sets if len(each.cards) >= size
        )
    starts = range(0, len(deck.cards) - size + 1, size)
    return tuple(_set(str(start // size + 1), "", deck.cards[start : start + size]) for start in starts)


@per_deck
def cards_in_play(deck: Deck, options: PentaddOptions) -> int:
    """How many `sets_in_play` hold."""
    if (size := set_size(deck, options)) is None:
        return 0
    return size * (
        sum(len(each.cards) >= size for each in deck.sets) if is_coded(deck) else len(deck.cards) // size
    )


def _set(key: str, name: str, cards: Sequence[Card]) -> SetInPlay:
    codes = [card.code or f"{key}{ascii_uppercase[place]}" for place, card in enumerate(cards)]
    return SetInPlay(key, name or f"Set {key}", tuple([card.id for card in cards]), tuple(codes))
