"""Trumps between casual and expert bots, thousands of games at once in NumPy.

It plays the very games that the engine would, so callers choose between the two by speed alone.
This module says when to, and does not import NumPy.
"""

import sys

from cardwright.balance.series import KERNEL_GAME, Series

RULES = frozenset(
    {"top_card", "tie", "picker", "pass_after", "won_cards", "deal_cards", "direction", "round_limit"}
)
"""Those that it implements. Any other must be at its default."""
_IDLE_RULES = frozenset({"dealer", "dealer_seat", "stakes"})
"""A series names its own dealer."""
BOTS = frozenset({"casual", "expert"})

_FEWEST_GAMES = 50
"""A round costs the kernel as much as ten cost the engine, and it runs as long as its longest game."""
_MOVES_WORTH_THE_IMPORT = 20_000
_MOST_GAMES_AT_ONCE, _MOST_CARDS_AT_ONCE = 20_000, 1_500_000


def serves(series: Series) -> bool:
    rules = series.options.changes().keys() - _IDLE_RULES
    return series.game == KERNEL_GAME and rules <= RULES and set(series.bots) <= BOTS


def is_faster(series: Series, games: int) -> bool:
    """Whether it serves the series, and would play so many of its games sooner than the engine."""
    if games < _FEWEST_GAMES or not serves(series):
        return False
    return "numpy" in sys.modules or games * _likely_moves(series) >= _MOVES_WORTH_THE_IMPORT


def batch_size(series: Series) -> int:
    """Big, as every batch ends with a few long games; but bounded, so that memory is too."""
    return min(_MOST_GAMES_AT_ONCE, _MOST_CARDS_AT_ONCE // len(series.deck.cards))


def _likely_moves(series: Series) -> float:
    rules, seats = series.options.values(), len(series.bots)
    each = int(rules["deal_cards"] or len(series.deck.cards) / seats)
    return min(series.options.round_limit, each if rules["won_cards"] == "aside" else 2 * each * seats)
