"""Tricks written as numbers: a card is named for its size, so 9 is "9", and "9b" is another of size 9."""

from cardwright.games.hands.types import Answer, Lead
from tests.decks import stat_deck
from tests.games.stacked import play, round_the_table, stacked_match


def table(*hands, stock="", admin=(), top=None, low=(), **rules):
    """Each hand, and the stock, is its cards with spaces between. Seat 0 leads."""
    dealt = [hand.split() for hand in hands]
    order = round_the_table(*dealt) + stock.split()
    sizes = {card: int(card.rstrip("bc")) if card[0].isdigit() else None for card in order}
    deck = stat_deck(sizes, admin=admin, top=top, low=low)
    return stacked_match(deck, "hands", len(hands), order, hand_size=len(dealt[0]), **rules)


def tricks(match, *written):
    """Play tricks, each written as its cards in playing order, and return their events."""
    events = []
    for trick in written:
        lead, *answers = trick.split()
        events += play(match, Lead(lead, "size"), *map(Answer, answers))
    return events


def hand(match, seat):
    return " ".join(match.view(seat).hand)
