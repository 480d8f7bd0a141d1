"""Whether a deck suits hands under given rules."""

from collections.abc import Iterator

from cardwright.deck import ADMIN_TAG, Deck
from cardwright.games.hands.options import HandsOptions
from cardwright.games.stat_games import deal_refusal
from cardwright.messages import Fix, Problem, tr


def refusal(deck: Deck, options: HandsOptions, seats: int) -> Problem | None:
    rule = ("rules", "hands", "hand_size")
    if problem := deal_refusal(deck, seats, options.hand_size, rule, options.name_of("hand_size")):
        return problem
    if options.admin_bonus and not any(card.admin for card in deck.cards):
        return Problem(
            "no-admin-cards",
            tr("{deck} has no admin cards for Admin Benefits.", deck=deck.title),
            Fix(
                terminal=tr('Give some cards the tag "{tag}", or set admin_bonus to false.', tag=ADMIN_TAG),
                page=tr('Give some cards the tag "{tag}", or turn Admin Benefits off.', tag=ADMIN_TAG),
                setting=("rules", "hands", "admin_bonus"),
                values=(False,),
            ),
        )
    return None


def notices(deck: Deck, options: HandsOptions) -> Iterator[Problem]:
    if deck.top_card:
        message = tr("In hands the top card, {card}, is an ordinary card.", card=deck.top_card.name)
        yield Problem("top-card-unused", message, severity="note")
    if options.winner_remains and options.picker == "winner":
        message = tr("With Winner Remains, two strong cards led in turn can take every trick.")
        yield Problem("two-cards-can-win-all", message)
