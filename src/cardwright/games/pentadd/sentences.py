"""Pentadd in sentences: what happened, and how to play."""

from cardwright.deck import Deck
from cardwright.engine import Narrator, Paragraph
from cardwright.games.pentadd.options import PentaddOptions
from cardwright.games.pentadd.sets import is_coded, set_size
from cardwright.games.pentadd.types import Ask, Asked, Dealt, Laid, Out, PentaddEvent, Received
from cardwright.messages import Text, joined, tr, trc, trn


def name_move(move: Ask, narrator: Narrator) -> Text:
    card = narrator.deck.card[move.card]
    name = f"{card.code} {card.name}" if card.code else card.name
    return tr("Ask {player} for {card}", player=narrator.names[move.seat], card=name)


def tell_event(event: PentaddEvent, narrator: Narrator) -> Text:
    names, about = narrator.names, narrator.about
    match event:
        case Dealt(sets):
            return trn(
                "The cards are dealt: {count} set of {size} to collect.",
                "The cards are dealt: {count} sets of {size} to collect.",
                len(sets),
                size=len(sets[0].cards),
            )
        case Received(cards):
            return tr("You get {cards}.", cards=narrator.cards(cards))
        case Asked():
            return _tell_ask(event, narrator)
        case Laid(seat, laid):
            deck = narrator.deck
            # The event's own name for an unnamed set is stored in English.
            name = laid.name if deck.set_names.get(laid.key) == laid.name else tr("Set {key}", key=laid.key)
            return about(
                seat,
                tr("You lay down {set}.", set=name),
                tr("{player} lays down {set}.", player=names[seat], set=name),
            )
        case Out(seat):
            return about(
                seat, tr("You have no cards left."), tr("{player} has no cards left.", player=names[seat])
            )


def _tell_ask(ask: Asked, narrator: Narrator) -> Text:
    asker, asked = narrator.names[ask.asker], narrator.names[ask.asked]
    card = f"{ask.code} {narrator.card(ask.card)}"
    if ask.asked == narrator.reader:
        question = tr("{player} asks you for {card}.", player=asker, card=card)
        return joined([question, tr("You hand it over.") if ask.given else tr("You say no.")])
    if ask.asker == narrator.reader:
        question = tr("You ask {other} for {card}.", other=asked, card=card)
    else:
        question = tr("{player} asks {other} for {card}.", player=asker, other=asked, card=card)
    reply = (
        tr("{player} hands it over.", player=asked) if ask.given else tr("{player} says no.", player=asked)
    )
    return joined([question, reply])


def explain(options: PentaddOptions, deck: Deck | None) -> list[Paragraph]:
    size = (deck and set_size(deck, options)) or options.set_size
    if deck and not is_coded(deck):
        sets = tr("Each {size} cards in the deck's order make a set.", size=size)
    else:
        sets = tr("The cards form sets of {size}, which their codes show.", size=size)
    deal = tr(
        "Leave out any that are not in a full set, and deal all the rest. "
        "Whenever you hold a whole set, lay it face up at once."
    )
    play = [
        tr("The dealer starts. Ask one player, aloud, for one card that you lack."),
        tr("You must hold a card of its set.") if options.must_hold else None,
        tr("If they have the card, they hand it over and you ask again."),
        tr("If not, they ask next.")
        if options.after_miss == "asked"
        else tr("If not, the turn passes left."),
        tr("With no cards you neither ask nor are asked."),
    ]
    return [
        Paragraph(trc("a heading of the rules", "Deal"), joined([sets, deal])),
        Paragraph(trc("a heading of the rules", "Play"), joined(play)),
        Paragraph(
            trc("a heading of the rules", "Win"), tr("When every set is down, whoever laid the most wins.")
        ),
    ]
