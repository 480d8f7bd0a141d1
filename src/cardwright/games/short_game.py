"""The rules of "Play a bot now": a few minutes, with choices to make. `benchmarks.bot_game` times them."""

from cardwright.deck import Deck
from cardwright.engine import Rules

_TRUMPS_ROUNDS = 35
"""An odd number, which is seldom drawn."""
_LONGEST_STREAK = 3
_OTHER_ROUNDS = 100
"""The other games are short as they are, so this only stops one that drags on."""


def shortened_rules(deck: Deck, rules: Rules) -> Rules:
    """The deck's own house rules stay, and so does a lower limit of its own."""
    limits = {"round_limit": _OTHER_ROUNDS}
    own = rules.options.values()
    if rules.spec.id == "trumps":
        # The pick must pass before the person's pile has run out. At 1, a round's loser would pick.
        pile = int(own["deal_cards"] or len(deck.cards) // 2)
        limits = {"round_limit": _TRUMPS_ROUNDS, "pass_after": max(2, min(_LONGEST_STREAK, pile - 1))}
    changes = {key: min(most, int(own[key] or most)) for key, most in limits.items()}
    return Rules(rules.spec, rules.options.with_rules(changes))
