"""Whether a deck suits hands under given rules."""

from cardwright.deck import ADMIN_TAG, Deck
from cardwright.engine import counted
from cardwright.games.hands.options import HandsOptions


def refusal(deck: Deck, options: HandsOptions, seats: int) -> str | None:
    cards = len(deck.cards)
    if not deck.shown_stats:
        return f"{deck.title} has no stats to compare: add a column of numbers."
    if options.hand_size * seats > cards:
        mend = f"set hand_size to {cards // seats} or less" if cards >= seats else "add cards"
        return (
            f"{deck.title} has {counted(cards, 'card')}, too few to deal {options.hand_size} each to "
            f"{seats} players: {mend}."
        )
    if options.admin_bonus and not any(card.admin for card in deck.cards):
        return (
            f'{deck.title} has no admin cards for Admin Benefits: give some cards the tag "{ADMIN_TAG}", '
            "or set admin_bonus to false."
        )
    return None


def notices(deck: Deck, options: HandsOptions) -> list[str]:
    found = []
    if deck.top_card:
        found.append(f"In hands the top card, {deck.top_card.name}, is an ordinary card.")
    if options.winner_remains and options.picker == "winner":
        found.append("With Winner Remains, two strong cards led in turn can take every trick.")
    return found
