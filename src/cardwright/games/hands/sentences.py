"""Hands in sentences: what happened, and how to play."""

from collections.abc import Iterator, Sequence

from cardwright.deck import BLANK, CardId, Deck
from cardwright.engine import Narrator, Paragraph, Seat
from cardwright.games.hands.options import HandsOptions
from cardwright.games.hands.types import (
    Called,
    Dealt,
    Drew,
    HandsEvent,
    HandsMove,
    HandsView,
    Lead,
    Received,
    Replaced,
    SitsOut,
    Tied,
    Won,
)
from cardwright.games.stat_games import explain_even_deal, tell_middle, tell_taken
from cardwright.messages import Text, joined, tr, trc, trn, verbatim


def name_move(move: HandsMove, narrator: Narrator) -> Text:
    card = narrator.deck.card[move.card]
    if isinstance(move, Lead):
        stat = narrator.deck.stat[move.stat]
        return tr("{card} on {stat} ({figure})", card=card.name, stat=stat.label, figure=card.say(stat))
    return verbatim(card.name)


def unplayable(
    deck: Deck, options: HandsOptions, seat: Seat, view: HandsView, moves: Sequence[HandsMove]
) -> dict[CardId, Text]:
    return {
        card: tr("Won the last trick, so it rests for this one") for card in view.hand if card == view.resting
    }


def tell_event(event: HandsEvent, narrator: Narrator) -> Text:
    names, about = narrator.names, narrator.about
    match event:
        case Dealt(hands, _, seat):
            deal = trn("Everyone gets {count} card.", "Everyone gets {count} cards.", hands[seat])
            return joined(
                [deal, about(seat, tr("You lead first."), tr("{player} leads first.", player=names[seat]))]
            )
        case Received(cards):
            return tr("You get {cards}.", cards=narrator.cards(cards))
        case Called():
            return _tell_call(event, narrator)
        case Won():
            return _tell_win(event, narrator)
        case Tied():
            return _tell_tie(event, narrator)
        case Drew([seat], "admin"):
            return about(
                seat,
                tr("Admin Benefits! You draw an extra card."),
                tr("Admin Benefits! {player} draws an extra card.", player=names[seat]),
            )
        case Drew():
            return tr("Everyone draws a card.")
        case Replaced(seat, count):
            return about(
                seat,
                trn(
                    "Five in a row! You swap your hand for {count} card from the stock.",
                    "Five in a row! You swap your hand for {count} cards from the stock.",
                    count,
                ),
                trn(
                    "Five in a row! {player} swaps their hand for {count} card from the stock.",
                    "Five in a row! {player} swaps their hand for {count} cards from the stock.",
                    count,
                    player=names[seat],
                ),
            )
        case SitsOut(seat):
            return about(
                seat,
                tr("You have no card to play in this trick."),
                tr("{player} has no card to play in this trick.", player=names[seat]),
            )


def _tell_call(call: Called, narrator: Narrator) -> Text:
    # Translators: said in place of a figure that a card lacks, as in "Ann calls a blank."
    figure = tr("a blank") if call.rank == BLANK else call.figure
    player, stat = narrator.names[call.seat], narrator.deck.stat[call.stat].label
    if call.seat == narrator.reader:
        if call.lead:
            return tr("You lead on {stat} with {figure}.", stat=stat, figure=figure)
        return tr("You call {figure}.", figure=figure)
    if call.lead:
        return tr("{player} leads on {stat} with {figure}.", player=player, stat=stat, figure=figure)
    return tr("{player} calls {figure}.", player=player, figure=figure)


def _tell_win(won: Won, narrator: Narrator) -> Text:
    shown = {seat: card for seat, card in enumerate(won.cards) if card}
    best, stat = narrator.card(shown.pop(won.winner)), narrator.deck.stat[won.stat].label
    told = [
        tr("{card} beats {others} on {stat}.", card=best, others=narrator.cards(shown.values()), stat=stat),
        tell_taken(won.winner, won.taken, narrator),
    ]
    if won.remains and won.winner == narrator.reader:
        told.append(tr("{card} goes back to your hand to rest.", card=best))
    elif won.remains:
        told.append(
            tr("{card} goes back to {player}'s hand to rest.", card=best, player=narrator.names[won.winner])
        )
    return joined(told)


def _tell_tie(tie: Tied, narrator: Narrator) -> Text:
    shown = {seat: card for seat, card in enumerate(tie.cards) if card}
    cards, stat = narrator.cards([shown.pop(seat) for seat in tie.tied]), narrator.deck.stat[tie.stat].label
    if beaten := narrator.cards(shown.values()):
        told = tr("{cards} tie on {stat}, ahead of {others}.", cards=cards, stat=stat, others=beaten)
    else:
        told = tr("{cards} tie on {stat}.", cards=cards, stat=stat)
    return joined([told, tell_middle(tie.middle)])


def explain(options: HandsOptions, deck: Deck | None) -> list[Paragraph]:
    deal = [
        trn("Shuffle and deal {count} card each.", "Shuffle and deal {count} cards each.", options.hand_size),
        explain_even_deal() if options.even_deal else None,
        tr("Look at your hand. The rest is the stock."),
    ]
    play = tr(
        "The player left of the dealer leads: lay a card face down, name a stat and call its true value. "
        "In turn, each other player lays any card and calls its value. Show the cards. The highest wins, "
        "or the lowest where the stat says so."
    )
    if options.picker == "winner":
        following = tr("The winner takes them to a score pile, and leads next.")
    else:
        following = tr("The winner takes them to a score pile, and the lead passes left.")
    tie = tr("On a tie for best, the cards go to the middle and the same player leads again.")
    ending = tr(
        "With no card to play, miss the trick. Stop when fewer than two can play: the biggest pile wins."
    )
    paragraphs = [
        Paragraph(trc("a heading of the rules", "Deal"), joined(deal)),
        Paragraph(trc("a heading of the rules", "Play"), joined([play, following])),
        Paragraph(tr("Ties"), joined([tie, tr("The next winner takes them too.")])),
    ]
    if extras := joined(_explain_extras(options)):
        paragraphs.append(Paragraph(tr("After a trick"), extras))
    return [*paragraphs, Paragraph(trc("a heading of the rules", "Win"), ending)]


def _explain_extras(options: HandsOptions) -> Iterator[Text]:
    if options.winner_remains:
        yield tr("The winning card goes back to its owner's hand, and rests for one trick.")
    if options.admin_bonus:
        yield tr("If it was an admin card that won, its owner draws an extra card.")
    if options.streak_replace:
        yield tr("After five wins in a row, put your hand under the stock and draw as many.")
    if options.draw:
        yield tr("Everyone draws one, while the stock has enough for all.")
