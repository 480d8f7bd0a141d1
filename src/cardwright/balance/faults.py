"""What makes a deck of stat cards unfair, as data. The report's findings of the same kinds word it."""

from collections.abc import Mapping

from msgspec import Struct

from cardwright.balance import limits
from cardwright.balance.estimates import Estimate
from cardwright.balance.fairness import fairness
from cardwright.balance.measures import PlayFigures
from cardwright.deck import CardId, Deck

UNFAIR = (
    "unbeatable",
    "hopeless",
    "dead-stat",
    "alike-stats",
    "ties",
    "deciding-card",
    "shut-out",
    "starter",
)
"""A deck is fair if its report has no finding of these kinds. Length is a matter of taste and house rules."""


class Fault(Struct, frozen=True):
    kind: str
    """One of UNFAIR."""
    cards: tuple[CardId, ...] = ()
    stats: tuple[str, ...] = ()


def find_faults(
    deck: Deck, play: PlayFigures, holder_wins: Mapping[CardId, Estimate | None]
) -> tuple[Fault, ...]:
    fair, players = fairness(deck), len(play.wins_by_place)
    deciding = tuple(
        card
        for card, wins in holder_wins.items()
        if limits.is_deciding(wins, players) and card not in fair.unbeatable
    )
    by_cards = {"unbeatable": fair.unbeatable, "hopeless": fair.hopeless, "deciding-card": deciding}
    by_play = {
        "ties": limits.too_many_ties(play),
        "shut-out": limits.too_many_shut_outs(play),
        "starter": limits.starting_matters(play),
    }
    return (
        *(Fault(kind, cards) for kind, cards in by_cards.items() if cards),
        *(Fault("dead-stat", stats=(key,)) for key in fair.dead),
        *(Fault("alike-stats", stats=pair) for pair in fair.alike),
        *(Fault(kind) for kind, found in by_play.items() if found),
    )
