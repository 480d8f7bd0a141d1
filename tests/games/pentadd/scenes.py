"""Tables written as codes: the card 1A has the id "1A"."""

from cardwright.games.pentadd.types import Ask
from tests.decks import stat_deck
from tests.games.stacked import play, round_the_table, stacked_match


def coded(codes):
    return stat_deck(dict.fromkeys(codes, 1), codes={code: code for code in codes})


def table(*hands, game="pentadd", **rules):
    """Each hand is its cards with spaces between. Seat 0 deals, and so is dealt to last."""
    dealt = [hand.split() for hand in hands]
    order = round_the_table(*dealt[1:], dealt[0])
    return stacked_match(coded(sorted(order)), game, len(hands), order, dealer=0, **rules)


def asks(match, *written):
    """Make asks, each written as the seat asked and the card, and return their events."""
    return play(match, *(Ask(int(ask[0]), ask[2:]) for ask in written))


def hand(match, seat):
    return " ".join(match.view(seat).hand)
