"""Whether a deck suits pentadd under given rules."""

from cardwright.deck import SET_SIZES, Deck
from cardwright.engine import counted, listed
from cardwright.games.pentadd.options import PentaddOptions
from cardwright.games.pentadd.sets import is_coded, set_size, sets_in_play


def refusal(deck: Deck, options: PentaddOptions, seats: int) -> str | None:
    sizes = f"{SET_SIZES[0]} to {SET_SIZES[-1]}"
    if set_size(deck, options) is None:
        return (
            f"{deck.title} has no sets of {sizes} cards: code the cards 1A, 1B, 1C and so on in sets of one "
            "size, or remove the codes to have the deck cut into sets."
        )
    cards = sum(len(each.cards) for each in sets_in_play(deck, options))
    if not cards:
        return (
            f"{deck.title} has {counted(len(deck.cards), 'card')}, too few for a set of {options.set_size}: "
            f"add cards, or choose a smaller set_size ({sizes})."
        )
    if cards < seats:
        return f"{deck.title} has {cards} cards in full sets, too few for {seats} players: add a set."
    return None


def notices(deck: Deck, options: PentaddOptions) -> list[str]:
    sets = sets_in_play(deck, options)
    if not sets:
        return []
    found, size = [], len(sets[0].cards)
    if not is_coded(deck):
        found.append(f"This deck has no codes, so it is cut into sets of {size} in table order.")
    elif "set_size" in options.changes() and options.set_size != size:
        found.append(
            f"This deck's codes make sets of {size}, so those are played, not sets of {options.set_size}."
        )
    played = {card for each in sets for card in each.cards}
    if boxed := [card.name for card in deck.cards if card.id not in played]:
        found.append(f"Outside a full set, and so left in the box: {listed(boxed)}.")
    return found
