"""What a fair deck is, and which of those goals a deck misses."""

from cardwright.balance.fairness import MOST_TIES, fairness
from cardwright.deck import Deck
from cardwright.english import listed, some_of
from cardwright.errors import CardwrightError


def require_stats(deck: Deck, doing: str) -> None:
    if deck.is_battle:
        raise CardwrightError(
            f"{deck.title} is a battle deck, with no stats to {doing}: `cardwright balance` shows what each "
            "of its cards is worth."
        )
    if len(deck.cards) < 2 or not deck.stats:
        raise CardwrightError(
            f"{deck.title} is too small to {doing}: it needs two cards and a stat at least."
        )


def unmet_goals(deck: Deck) -> list[str]:
    """A sentence for each."""
    fair = fairness(deck)

    def cards(ids: tuple[str, ...]) -> str:
        return some_of((deck.card[card].name for card in ids), 7)

    unmet = []
    if fair.unbeatable:
        unmet.append(f"Unbeatable: {cards(fair.unbeatable)}.")
    if fair.hopeless:
        unmet.append(f"Hopeless: {cards(fair.hopeless)}.")
    if fair.dead:
        unmet.append(f"No card's best, or mostly tied: {listed(deck.stat[key].label for key in fair.dead)}.")
    unmet += [f"{deck.stat[a].label} and {deck.stat[b].label} say the same thing." for a, b in fair.alike]
    if fair.ties >= MOST_TIES:
        unmet.append(f"Two cards tie {fair.ties:.1%} of the time; the goal is under {MOST_TIES:.0%}.")
    return unmet
