"""How fair and lively a deck is, in a few words. It is the studio's meter, and a short form of the report."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Literal

from msgspec import Struct

from cardwright.actions.report.verdict import Tone, judgement
from cardwright.balance import limits
from cardwright.balance.findings import FEWEST_CARDS, rough_minutes, streak_cards
from cardwright.deck import Deck
from cardwright.engine import RuleError
from cardwright.games import choose_rules
from cardwright.messages import Text, listing, tr

if TYPE_CHECKING:
    from cardwright.balance.quick import QuickCheck

Mark = Literal["strong", "weak"]

_CARD_FAULTS: dict[str, tuple[Mark, Text]] = {
    "unbeatable": ("strong", tr("Unbeatable: no card beats it on any stat.")),
    "hopeless": ("weak", tr("Hopeless: even its best stat beats fewer than half of the cards.")),
    "deciding-card": ("strong", tr("Too strong: whoever is dealt it usually wins.")),
    "shut-out": ("strong", tr("Keeps the pick: it nearly always wins, so the other player waits.")),
}


class MeterFault(Struct, frozen=True):
    kind: str
    """That of the report's finding."""
    text: Text
    """Where it has cards, this is said of each."""
    cards: tuple[str, ...] = ()
    mark: Mark | None = None


class FairnessMeter(Struct, frozen=True):
    tone: Tone
    title: Text
    figures: tuple[Text, ...]
    faults: tuple[MeterFault, ...]


def has_meter(deck: Deck) -> bool:
    """Whether it is meant for trumps, and has enough figures to judge."""
    if deck.is_battle or deck.is_for_own_game:
        return False
    try:
        if choose_rules(deck).spec.id != "trumps":
            return False
    except RuleError:
        return False
    shown = [stat.key for stat in deck.shown_stats]
    filled = sum(any(card.values.get(key) is not None for key in shown) for card in deck.cards)
    return len(shown) > 1 and filled >= FEWEST_CARDS


def fairness_meter(deck: Deck) -> FairnessMeter | None:
    """It plays up to 2,000 games. None if two players cannot be dealt."""
    from cardwright.balance.quick import quick_check

    if (check := quick_check(deck)) is None:
        return None
    faults, play = tuple(_faults(deck, check)), check.play
    figures = [
        tr("Over {length} a game", length=rough_minutes(int(play.minutes.median.value)))
        if check.cut_short
        else tr("About {length} a game", length=rough_minutes(play.minutes.median.value))
    ]
    if play.shut_outs:
        figures.insert(0, tr("Both players pick in {share:.0%} of games", share=1 - play.shut_outs.value))
    tone, title = judgement({fault.kind for fault in faults}, lively=True)
    return FairnessMeter(tone, title, tuple(figures), faults)


def _faults(deck: Deck, check: "QuickCheck") -> Iterator[MeterFault]:
    from cardwright.balance.quick import judged_rules

    play = check.play
    for fault in check.faults:
        stats = listing(deck.stat[key].label for key in fault.stats)
        match fault.kind:
            case "dead-stat":
                yield MeterFault(fault.kind, tr("{stat} is not worth picking.", stat=stats))
            case "alike-stats":
                text = tr("{stats} say the same thing: the same cards win on each.", stats=stats)
                yield MeterFault(fault.kind, text)
            case "ties" if play.ties:
                yield MeterFault(fault.kind, tr("{share:.0%} of rounds are ties.", share=play.ties.value))
            case "starter":
                text = tr("Whoever starts wins {share:.0%} of games.", share=play.wins_by_place[0].value)
                yield MeterFault(fault.kind, text)
            case _:
                mark, text = _CARD_FAULTS[fault.kind]
                yield MeterFault(
                    fault.kind, text, fault.cards or streak_cards(deck, judged_rules(deck)), mark
                )
    if limits.lasts_long(play):
        yield MeterFault("long", tr("Games are long. A house rule can shorten them."))
