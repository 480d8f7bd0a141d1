"""Whether a deck suits trumps under given rules."""

from cardwright.deck import Deck
from cardwright.engine import counted
from cardwright.games.trumps.options import TrumpsOptions


def refusal(deck: Deck, options: TrumpsOptions, seats: int) -> str | None:
    cards = len(deck.cards)
    if not deck.shown_stats:
        return f"{deck.title} has no stats to compare: add a column of numbers."
    if cards < seats:
        return f"{deck.title} has {counted(cards, 'card')}, too few for {seats} players: add cards."
    if options.deal_cards and options.deal_cards * seats > cards:
        return (
            f"{deck.title} has {cards} cards, too few to deal {options.deal_cards} each to {seats} players: "
            f"set deal_cards to {cards // seats} or less."
        )
    if options.top_card == "beaten-by-a" and deck.top_card and not _has_a_cards(deck):
        return (
            f"{deck.title} has no sets, so no A card could beat the top card: "
            "give the cards codes such as 1A, or choose another top_card rule."
        )
    return None


def notices(deck: Deck, options: TrumpsOptions) -> list[str]:
    found = []
    if deck.top_card is None and options.top_card in ("always", "beaten-by-a"):
        found.append("This deck marks no top card, so values alone decide.")
    if deck.top_card and options.top_card == "always" and options.won_cards == "under":
        found.append(
            f"Whoever is dealt {deck.top_card.name} can never lose it, so cannot lose a game played to the "
            "last card."
        )
    if options.pickup == "winner-first" and options.picker == "rotate" and options.won_cards == "under":
        found.append("With a fixed pick-up order and the pick rotating, many games run to the round limit.")
    return found


def _has_a_cards(deck: Deck) -> bool:
    return any(card.place == 1 and not card.top for card in deck.cards)
