"""Where a simulated figure becomes a fault. The report, `pick`, `tune` and the quick check all ask here.

A figure must be past its limit with its whole interval. `fairness` has the limits that need no play.
"""

from cardwright.balance.estimates import Estimate
from cardwright.balance.measures import PlayFigures

LONG_MINUTES = 30
MOST_UNFINISHED = 0.1
MOST_TIED_ROUNDS = 0.1
MOST_SHUT_OUTS = 0.1
"""For each player who does not start."""
MOST_FIRST_PLAYER_EDGE = 0.1


def deciding_share(players: int) -> float:
    """A card decides games if its holder wins more: 40% of the way from a fair share to all of them."""
    return 0.4 + 0.6 / players


def is_deciding(holder_wins: Estimate | None, players: int) -> bool:
    return holder_wins is not None and holder_wins.low > deciding_share(players)


def most_shut_outs(players: int) -> float:
    return 1 - (1 - MOST_SHUT_OUTS) ** (players - 1)


def too_many_shut_outs(play: PlayFigures) -> bool:
    return play.shut_outs is not None and play.shut_outs.low > most_shut_outs(len(play.wins_by_place))


def too_many_ties(play: PlayFigures) -> bool:
    return play.ties is not None and play.ties.low > MOST_TIED_ROUNDS


def too_many_unfinished(play: PlayFigures) -> bool:
    return play.unfinished.low > MOST_UNFINISHED


def lasts_long(play: PlayFigures) -> bool:
    return play.minutes.median.low > LONG_MINUTES or play.minutes.p90.low > 2 * LONG_MINUTES


def minutes_off(play: PlayFigures, wanted: float) -> float:
    """How far a typical game is from a wanted length. 0 is near enough."""
    return max(0, abs(play.minutes.median.value - wanted) - max(1, 0.25 * wanted))


def starting_matters(play: PlayFigures) -> bool:
    first, fair = play.wins_by_place[0], 1 / len(play.wins_by_place)
    return first.low > fair + MOST_FIRST_PLAYER_EDGE or first.high < fair - MOST_FIRST_PLAYER_EDGE
