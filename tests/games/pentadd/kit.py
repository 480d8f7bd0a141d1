"""What the shared suites need to know of pentadd."""

from cardwright.games.pentadd.game import Hand
from tests.decks import stat_deck
from tests.games.trumps.kit import DECKS as TRUMPS_DECKS

DECKS = [TRUMPS_DECKS[0], stat_deck({f"card{at}": at for at in range(17)})]
SHORT = (None, {"set_size": 4, "dealer_seat": 0})


def cards(game):
    """Every card that was dealt, wherever it now is."""
    laid = [each for each, seat in zip(game.sets, game.laid, strict=True) if seat is not None]
    return [card for place in (*game.hands, *laid) for card in place.cards]


def rearrange(game, seat, random, move=None):
    """Mix up all that `seat` cannot see. Given the coming move, leave the set that it asks for."""
    fixed = next((each.cards for each in game.sets if move and move.card in each.cards), ())
    others = [holder for holder in range(len(game.hands)) if holder != seat]
    hidden = [card for holder in others for card in game.hands[holder].cards if card not in fixed]
    random.shuffle(hidden)
    for holder in others:
        mixed = [card if card in fixed else hidden.pop() for card in game.hands[holder].cards]
        game.hands[holder] = Hand(mixed, game._place)
        game._allow_asks(holder)
