"""Hands in sentences: what happened, and how to play."""

from cardwright.deck import BLANK, Deck
from cardwright.engine import Narrator, Paragraph, counted, listed
from cardwright.games.hands.options import HandsOptions
from cardwright.games.hands.types import (
    Called,
    Dealt,
    Drew,
    HandsEvent,
    HandsMove,
    Lead,
    Received,
    Replaced,
    SitsOut,
    Tied,
    Won,
)


def name_move(move: HandsMove, narrator: Narrator) -> str:
    card = narrator.deck.card[move.card]
    if isinstance(move, Lead):
        stat = narrator.deck.stat[move.stat]
        return f"{card.name} on {stat.label} ({card.say(stat)})"
    return card.name


def tell_event(event: HandsEvent, narrator: Narrator) -> str:
    match event:
        case Dealt(hands, _, leader):
            return f"Everyone gets {counted(hands[leader], 'card')}. {narrator.does(leader, 'lead')} first."
        case Received(cards):
            return f"You get {listed(map(narrator.card, cards))}."
        case Called():
            return _tell_call(event, narrator)
        case Won():
            return _tell_win(event, narrator)
        case Tied():
            return _tell_tie(event, narrator)
        case Drew(seats, by):
            if by == "admin":
                return f"Admin Benefits! {narrator.does(seats[0], 'draw')} an extra card."
            return "Everyone draws a card."
        case Replaced(seat, count):
            swap = f"{narrator.does(seat, 'swap')} {narrator.own(seat)} hand"
            return f"Five in a row! {swap} for {counted(count, 'card')} from the stock."
        case SitsOut(seat):
            return f"{narrator.does(seat, 'have')} no card to play in this trick."


def _tell_call(call: Called, narrator: Narrator) -> str:
    figure = "a blank" if call.rank == BLANK else call.figure
    if call.lead:
        return f"{narrator.does(call.seat, 'lead')} on {narrator.deck.stat[call.stat].label} with {figure}."
    return f"{narrator.does(call.seat, 'call')} {figure}."


def _tell_win(won: Won, narrator: Narrator) -> str:
    shown = {seat: narrator.card(card) for seat, card in enumerate(won.cards) if card}
    best = shown.pop(won.winner)
    text = (
        f"{best} beats {listed(shown.values())} on {narrator.deck.stat[won.stat].label}. "
        f"{narrator.does(won.winner, 'take')} {counted(won.taken, 'card')}."
    )
    return f"{text} {best} goes back to {narrator.whose(won.winner)} hand to rest." if won.remains else text


def _tell_tie(tie: Tied, narrator: Narrator) -> str:
    shown = {seat: narrator.card(card) for seat, card in enumerate(tie.cards) if card}
    level = listed([shown.pop(seat) for seat in tie.tied])
    beaten = f", ahead of {listed(shown.values())}" if shown else ""
    label = narrator.deck.stat[tie.stat].label
    return f"{level} tie on {label}{beaten}. The middle holds {counted(tie.middle, 'card')}."


def explain(options: HandsOptions, deck: Deck | None) -> list[Paragraph]:
    mix = ", with a like mix of strong and weak for everyone" if options.even_deal else ""
    following = "and leads next" if options.picker == "winner" else "and the lead passes left"
    paragraphs = [
        Paragraph(
            "Deal",
            f"Shuffle and deal {counted(options.hand_size, 'card')} each{mix}. Look at your hand. "
            "The rest is the stock.",
        ),
        Paragraph(
            "Play",
            "The player left of the dealer leads: lay a card face down, name a stat and call its true value. "
            "In turn, each other player lays any card and calls its value. Show the cards. The highest wins, "
            f"or the lowest where the stat says so. The winner takes them to a score pile, {following}.",
        ),
        Paragraph(
            "Ties",
            "On a tie for best, the cards go to the middle and the same player leads again. "
            "The next winner takes them too.",
        ),
    ]
    if extras := _explain_extras(options):
        paragraphs.append(Paragraph("After a trick", extras))
    ending = (
        "With no card to play, sit the trick out. Stop when fewer than two can play: the biggest pile wins."
    )
    return [*paragraphs, Paragraph("Win", ending)]


def _explain_extras(options: HandsOptions) -> str:
    extras = (
        (options.winner_remains, "The winning card goes back to its owner's hand, and sits out one trick."),
        (options.admin_bonus, "If it was an admin card that won, its owner draws an extra card."),
        (options.streak_replace, "After five wins straight, put your hand under the stock and draw as many."),
        (options.draw, "Everyone draws one, while the stock has enough for all."),
    )
    return " ".join(text for agreed, text in extras if agreed)
