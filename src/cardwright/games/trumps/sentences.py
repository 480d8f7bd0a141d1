"""Trumps in sentences: what happened, and how to play."""

from cardwright.deck import Deck
from cardwright.engine import Narrator, Paragraph
from cardwright.games.stat_games import explain_even_deal, tell_middle, tell_taken
from cardwright.games.trumps.options import TrumpsOptions
from cardwright.games.trumps.types import Dealt, Out, Pick, PickPassed, StreakShuffle, Tied, TrumpsEvent, Won
from cardwright.messages import Text, joined, tr, trc, trn, verbatim


def name_move(move: Pick, narrator: Narrator) -> Text:
    return verbatim(narrator.deck.stat[move.stat].label)


def tell_event(event: TrumpsEvent, narrator: Narrator) -> Text:
    names, about = narrator.names, narrator.about
    match event:
        case Dealt(_, seat):
            return about(seat, tr("You pick first."), tr("{player} picks first.", player=names[seat]))
        case Won():
            return joined([_tell_win(event, narrator), tell_taken(event.winner, event.taken, narrator)])
        case Tied():
            cards = narrator.cards(event.cards[seat] for seat in event.tied)
            tie = tr("{cards} tie on {stat}.", cards=cards, stat=narrator.deck.stat[event.stat].label)
            return joined([tie, tell_middle(event.middle)])
        case StreakShuffle(seat):
            return about(
                seat,
                tr("Five in a row! You shuffle your pile."),
                tr("Five in a row! {player} shuffles their pile.", player=names[seat]),
            )
        case PickPassed(_, wins, seat):
            return about(
                seat,
                trn(
                    "After {count} win, the pick passes to you.",
                    "After {count} wins in a row, the pick passes to you.",
                    wins,
                ),
                trn(
                    "After {count} win, the pick passes to {player}.",
                    "After {count} wins in a row, the pick passes to {player}.",
                    wins,
                    player=names[seat],
                ),
            )
        case Out(seat):
            return about(
                seat, tr("You are out of cards."), tr("{player} is out of cards.", player=names[seat])
            )


def _tell_win(won: Won, narrator: Narrator) -> Text:
    shown = {seat: card for seat, card in enumerate(won.cards) if card}
    best = narrator.deck.card[shown.pop(won.winner)]
    if won.by == "a-card":
        return tr("{card}, first in its set, beats the top card.", card=best.name)
    beaten = narrator.cards(shown.values())
    if won.by == "top-card":
        return tr("{card} is the top card and beats {others}.", card=best.name, others=beaten)
    stat = narrator.deck.stat[won.stat]
    return tr(
        "{card} beats {others} on {stat} with {figure}.",
        card=best.name,
        others=beaten,
        stat=stat.label,
        figure=best.say(stat),
    )


def explain(options: TrumpsOptions, deck: Deck | None) -> list[Paragraph]:
    if options.tie == "any":
        tie = tr("If any two values are equal, the cards go to the middle and the same player picks again.")
    else:
        tie = tr("On a tie for best, the cards go to the middle and the same player picks again.")
    paragraphs = [
        Paragraph(trc("a heading of the rules", "Deal"), _explain_deal(options)),
        Paragraph(trc("a heading of the rules", "Play"), _explain_play(options)),
        Paragraph(tr("Ties"), joined([tie, tr("The next winner takes them too.")])),
    ]
    if options.top_card != "off" and (deck is None or deck.top_card):
        name = deck.top_card.name if deck and deck.top_card else tr("The deck's top card")
        paragraphs.append(Paragraph(tr("Top card"), _explain_top_card(options.top_card, name)))
    if options.won_cards == "aside":
        ending = tr("Stop when fewer than two players hold cards. Whoever has most cards aside wins.")
    else:
        ending = tr("With no cards you are out. The last player with cards wins.")
    return [*paragraphs, Paragraph(trc("a heading of the rules", "Win"), ending)]


def _explain_deal(options: TrumpsOptions) -> Text:
    if options.deal_cards is None:
        deal = tr("Shuffle and deal all the cards.")
    else:
        deal = trn(
            "Shuffle and deal {count} card each.", "Shuffle and deal {count} cards each.", options.deal_cards
        )
    mix = explain_even_deal() if options.even_deal else None
    return joined([deal, mix, tr("Look only at the top card of your pile.")])


def _explain_play(options: TrumpsOptions) -> Text:
    pick = tr(
        "The player left of the dealer picks a stat, and everyone shows their card. The highest value wins, "
        "or the lowest where the stat says so."
    )
    if options.won_cards == "aside":
        taking = tr("The winner puts the cards aside.")
    elif options.pickup == "shuffled":
        taking = tr("The winner shuffles the cards played and puts them under their pile.")
    else:
        taking = tr("The winner puts the cards under their pile, their own first.")
    following = tr("The winner picks next.") if options.picker == "winner" else tr("The pick passes left.")
    streak = tr("Win five rounds in a row and you shuffle your pile.") if options.streak_shuffle else None
    passing = None
    if options.passing_streak:
        passing = trn(
            "After {count} win, the pick passes left.",
            "After {count} wins in a row, the pick passes left.",
            options.passing_streak,
        )
    return joined([pick, taking, following, passing, streak])


def _explain_top_card(rule: str, card: Text | str) -> Text:
    if rule == "picker":
        return tr("{card} wins outright when its holder picks. Otherwise it plays by its values.", card=card)
    if rule == "always":
        return tr("{card} wins any round outright.", card=card)
    return tr(
        "{card} wins outright, unless the first card of a set (an A card) is played too: then that card "
        "wins, or the first such from the picker.",
        card=card,
    )
