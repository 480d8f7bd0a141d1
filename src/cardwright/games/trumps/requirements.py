"""Whether a deck suits trumps under given rules."""

from collections.abc import Iterator

from cardwright.deck import Deck
from cardwright.games.stat_games import deal_refusal
from cardwright.games.trumps.options import TrumpsOptions
from cardwright.messages import Fix, Problem, tr


def refusal(deck: Deck, options: TrumpsOptions, seats: int) -> Problem | None:
    rule = ("rules", "trumps", "deal_cards")
    if problem := deal_refusal(deck, seats, options.deal_cards, rule, options.name_of("deal_cards")):
        return problem
    if options.top_card == "beaten-by-a" and deck.top_card and not _has_a_cards(deck):
        return Problem(
            "no-a-cards",
            tr("{deck} has no sets, so no A card could beat the top card.", deck=deck.title),
            Fix(
                tr(
                    'Give the cards codes such as 1A, or change the rule "{rule}".',
                    rule=options.name_of("top_card"),
                ),
                setting=("rules", "trumps", "top_card"),
                values=("picker", "always", "off"),
            ),
        )
    return None


def notices(deck: Deck, options: TrumpsOptions) -> Iterator[Problem]:
    if deck.top_card is None and options.top_card in ("always", "beaten-by-a"):
        yield Problem("no-top-card", tr("This deck marks no top card, so values alone decide."))
    if deck.top_card and options.top_card == "always" and options.won_cards == "under":
        message = tr(
            "Whoever is dealt {card} can never lose it, so cannot lose a game played to the last card.",
            card=deck.top_card.name,
        )
        yield Problem("unbeatable-top-card", message)
    if options.pickup == "winner-first" and options.picker == "rotate" and options.won_cards == "under":
        message = tr("With a fixed pick-up order and the pick rotating, many games run to the round limit.")
        yield Problem("endless-games", message)


def _has_a_cards(deck: Deck) -> bool:
    return any(card.place == 1 and not card.top for card in deck.cards)
