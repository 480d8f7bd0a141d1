"""Cutting a deck into sets of one size and like strength, with codes."""

from dataclasses import replace

from cardwright.deck import SET_SIZES, Card, Deck, code_at

_USUAL_SIZE = 5


def best_set_size(cards: int) -> int:
    """The one that leaves fewest cards over, and is nearest to the usual."""
    return min(SET_SIZES, key=lambda size: (size > cards, cards % size, abs(size - _USUAL_SIZE)))


def in_sets(deck: Deck, size: int) -> Deck:
    """Each set's A is its strongest card. Any left over are the weakest, and get no code."""
    strength = deck.ranking.strength
    cards = sorted(deck.cards, key=lambda card: (not card.top, -strength[card.id]))
    sets: list[list[Card]] = [[] for _ in range(len(cards) // size)]
    for _ in range(size):
        # The set that is weakest so far gets the strongest card left.
        for members in sorted(sets, key=lambda members: sum(strength[card.id] for card in members)):
            members.append(cards.pop(0))
    coded = [
        replace(card, code=code_at(group * size + place, size), set_key=str(group + 1), place=place + 1)
        for group, members in enumerate(sets)
        for place, card in enumerate(members)
    ]
    over = [replace(card, code=None, set_key=None, place=None) for card in cards]
    return replace(deck, cards=(*coded, *over), set_names={})
