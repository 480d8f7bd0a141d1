"""Pentadd in sentences: what happened, and how to play."""

from cardwright.deck import Deck
from cardwright.engine import Narrator, Paragraph, counted, listed
from cardwright.games.pentadd.options import PentaddOptions
from cardwright.games.pentadd.sets import is_coded, set_size
from cardwright.games.pentadd.types import Ask, Asked, Dealt, Laid, Out, PentaddEvent, Received


def name_move(move: Ask, narrator: Narrator) -> str:
    card = narrator.deck.card[move.card]
    return f"Ask {narrator.who(move.seat)} for {f'{card.code} {card.name}' if card.code else card.name}"


def tell_event(event: PentaddEvent, narrator: Narrator) -> str:
    match event:
        case Dealt(sets):
            return f"The cards are dealt: {counted(len(sets), 'set')} of {len(sets[0].cards)} to collect."
        case Received(cards):
            return f"You get {listed(map(narrator.card, cards))}."
        case Asked(asker, asked, card, code, given):
            reply = (
                f"{narrator.does(asked, 'hand')} it over." if given else f"{narrator.does(asked, 'say')} no."
            )
            return f"{narrator.does(asker, 'ask')} {narrator.who(asked)} for {code} {narrator.card(card)}. {reply}"
        case Laid(seat, laid):
            return f"{narrator.does(seat, 'lay')} down {laid.name}."
        case Out(seat):
            return f"{narrator.does(seat, 'have')} no cards left."


def explain(options: PentaddOptions, deck: Deck | None) -> list[Paragraph]:
    size = (deck and set_size(deck, options)) or options.set_size
    if deck and not is_coded(deck):
        sets = f"Each {size} cards in the deck's order make a set."
    else:
        sets = f"The cards form sets of {size}, which their codes show."
    limit = ", of a set that you hold a card of" if options.must_hold else ""
    following = "they ask next" if options.after_miss == "asked" else "the turn passes left"
    return [
        Paragraph(
            "Deal",
            f"{sets} Leave out any that are not in a full set, and deal all the rest. "
            "Whenever you hold a whole set, lay it face up at once.",
        ),
        Paragraph(
            "Play",
            f"The dealer starts. Ask one player, aloud, for one card that you lack{limit}. "
            f"If they have it, they hand it over and you ask again. If not, {following}. "
            "With no cards you neither ask nor are asked.",
        ),
        Paragraph("Win", "When every set is down, whoever laid the most wins."),
    ]
