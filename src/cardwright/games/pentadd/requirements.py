"""Whether a deck suits pentadd under given rules."""

from collections.abc import Iterator

from cardwright.deck import SET_SIZES, Deck
from cardwright.games.pentadd.options import PentaddOptions
from cardwright.games.pentadd.sets import cards_in_play, is_coded, set_size, sets_in_play
from cardwright.messages import Fix, Problem, listing, tr, trn


def refusal(deck: Deck, options: PentaddOptions, seats: int) -> Problem | None:
    if set_size(deck, options) is None:
        message = tr(
            "{deck} has no sets of {least} to {most} cards.",
            deck=deck.title,
            least=SET_SIZES[0],
            most=SET_SIZES[-1],
        )
        advice = tr(
            "Code the cards 1A, 1B, 1C and so on in sets of one size, or remove the codes to have the deck "
            "cut into sets."
        )
        return Problem("no-playable-sets", message, Fix(advice))
    cards = cards_in_play(deck, options)
    if not cards:
        return _too_few_for_a_set(deck, options)
    if cards < seats:
        message = trn(
            "{deck} has {count} card in full sets, too few for {players} players.",
            "{deck} has {count} cards in full sets, too few for {players} players.",
            cards,
            deck=deck.title,
            players=seats,
        )
        return Problem("too-few-sets", message, Fix(tr("Add a set.")))
    return None


def _too_few_for_a_set(deck: Deck, options: PentaddOptions) -> Problem:
    message = trn(
        "{deck} has {count} card, too few for a set of {size}.",
        "{deck} has {count} cards, too few for a set of {size}.",
        len(deck.cards),
        deck=deck.title,
        size=options.set_size,
    )
    fix = Fix(tr("Add cards."))
    if sizes := tuple(size for size in SET_SIZES if size <= len(deck.cards)):
        advice = tr(
            'Add cards, or set "{rule}" to {most} or less.', rule=options.name_of("set_size"), most=sizes[-1]
        )
        fix = Fix(advice, setting=("rules", "pentadd", "set_size"), values=sizes)
    return Problem("too-few-for-a-set", message, fix)


def notices(deck: Deck, options: PentaddOptions) -> Iterator[Problem]:
    sets = sets_in_play(deck, options)
    if not sets:
        return
    size = len(sets[0].cards)
    if not is_coded(deck):
        message = tr("This deck has no codes, so it is cut into sets of {size} in table order.", size=size)
        yield Problem("sets-in-table-order", message, severity="note")
    elif "set_size" in options.changes() and options.set_size != size:
        message = tr(
            "This deck's codes make sets of {size}, so those are played, not sets of {wanted}.",
            size=size,
            wanted=options.set_size,
        )
        yield Problem("set-size-unused", message)
    played = {card for each in sets for card in each.cards}
    if left_out := [card.name for card in deck.cards if card.id not in played]:
        message = tr("Outside a full set, and so left in the box: {cards}.", cards=listing(left_out))
        yield Problem("cards-outside-sets", message)
