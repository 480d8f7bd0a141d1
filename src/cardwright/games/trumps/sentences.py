"""Trumps in sentences: what happened, and how to play."""

from cardwright.deck import Deck
from cardwright.engine import Narrator, Paragraph, counted, listed
from cardwright.games.trumps.options import TrumpsOptions
from cardwright.games.trumps.types import Dealt, Out, Pick, StreakShuffle, Tied, TrumpsEvent, Won

_TOP_CARD = {
    "picker": "{} wins outright when its holder picks. Otherwise it plays by its values.",
    "always": "{} wins any round outright.",
    "beaten-by-a": "{} wins outright, unless the first card of a set (an A card) is played too: then that "
    "card wins, or the first such from the picker.",
}


def name_move(move: Pick, narrator: Narrator) -> str:
    return narrator.deck.stat[move.stat].label


def tell_event(event: TrumpsEvent, narrator: Narrator) -> str:
    match event:
        case Dealt(_, picker):
            return f"{narrator.does(picker, 'pick')} first."
        case Won():
            return f"{_verdict(event, narrator)} {narrator.does(event.winner, 'take')} {event.taken} cards."
        case Tied():
            names = listed(narrator.card(card) for seat in event.tied if (card := event.cards[seat]))
            label = narrator.deck.stat[event.stat].label
            return f"{names} tie on {label}. The middle holds {counted(event.middle, 'card')}."
        case StreakShuffle(seat):
            return f"Five in a row! {narrator.does(seat, 'shuffle')} {narrator.own(seat)} pile."
        case Out(seat):
            return f"{narrator.does(seat, 'are')} out of cards."


def _verdict(won: Won, narrator: Narrator) -> str:
    deck = narrator.deck
    shown = {seat: deck.card[card] for seat, card in enumerate(won.cards) if card}
    best = shown.pop(won.winner)
    if won.by == "a-card":
        return f"{best.name}, first in its set, beats the top card."
    beaten = listed([card.name for card in shown.values()])
    if won.by == "top-card":
        return f"{best.name} is the top card and beats {beaten}."
    stat = deck.stat[won.stat]
    return f"{best.name} beats {beaten} on {stat.label} with {best.say(stat)}."


def explain(options: TrumpsOptions, deck: Deck | None) -> list[Paragraph]:
    paragraphs = [
        Paragraph("Deal", _explain_deal(options)),
        Paragraph("Play", _explain_play(options)),
        Paragraph(
            "Ties",
            ("If any two values are equal" if options.tie == "any" else "On a tie for best")
            + ", the cards go to the middle and the same player picks again. The next winner takes them too.",
        ),
    ]
    if options.top_card != "off" and (deck is None or deck.top_card):
        name = deck.top_card.name if deck and deck.top_card else "If the deck marks one, it"
        paragraphs.append(Paragraph("Top card", _TOP_CARD[options.top_card].format(name)))
    if options.won_cards == "aside":
        ending = "Stop when fewer than two players hold cards. Whoever has most cards aside wins."
    else:
        ending = "With no cards you are out. The last player with cards wins."
    return [*paragraphs, Paragraph("Win", ending)]


def _explain_deal(options: TrumpsOptions) -> str:
    amount = "all the cards" if options.deal_cards is None else f"{counted(options.deal_cards, 'card')} each"
    mix = ", with a like mix of strong and weak for everyone" if options.even_deal else ""
    return f"Shuffle and deal {amount}{mix}. Look only at the top card of your pile."


def _explain_play(options: TrumpsOptions) -> str:
    if options.won_cards == "aside":
        taking = "puts the cards aside"
    elif options.pickup == "shuffled":
        taking = "shuffles the cards played and puts them under their pile"
    else:
        taking = "puts the cards under their pile, their own first"
    following = "and picks next." if options.picker == "winner" else "and the pick passes left."
    streak = " Win five rounds straight and you shuffle your pile." if options.streak_shuffle else ""
    return (
        "The player left of the dealer picks a stat, and everyone shows their card. The highest value wins, "
        f"or the lowest where the stat says so. The winner {taking}, {following}{streak}"
    )
