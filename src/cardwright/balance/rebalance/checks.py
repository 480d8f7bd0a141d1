"""Checking what pick and tune are given: the deck, and the cards and stats that a user names."""

from collections.abc import Mapping
from dataclasses import replace
from difflib import get_close_matches
from typing import TypeVar

from cardwright.deck import Card, Deck, Stat
from cardwright.errors import CardwrightError
from cardwright.messages import Fix, Problem, shortened, tr

Named = TypeVar("Named")


def require_stats(deck: Deck) -> None:
    if deck.is_battle:
        message = tr("{deck} is a battle deck, with no stats to pick or tune.", deck=deck.title)
        fix = Fix(
            tr("Tune can change its amounts and hit points."),
            terminal=tr(
                "`cardwright tune`, without --invented or --minutes, changes its amounts and hit points."
            ),
        )
        raise CardwrightError(Problem("needs-stat-deck", message, fix))
    if len(deck.cards) < 2 or not deck.stats:
        message = tr("{deck} is too small to pick from or tune.", deck=deck.title)
        raise CardwrightError(
            Problem("too-small-to-rebalance", message, Fix(tr("It needs two cards and a stat at least.")))
        )


def find_card(deck: Deck, name: str) -> Card:
    missing = Problem("unknown-card", tr('There is no card "{name}".', name=shortened(name)))
    return _find(name, {card.name: card for card in reversed(deck.cards)} | deck.card, missing)


def find_stat(deck: Deck, name: str) -> Stat:
    by_words = {words: stat for stat in reversed(deck.stats) for words in (stat.header, stat.label) if words}
    missing = Problem("unknown-stat", tr('There is no stat "{name}".', name=shortened(name)))
    return _find(name, by_words | deck.stat, missing)


def _find(name: str, known: Mapping[str, Named], missing: Problem) -> Named:
    folded = {each.casefold(): each for each in known}
    if (exact := name if name in known else folded.get(name.strip().casefold())) is not None:
        return known[exact]
    fix = Fix(terminal=tr("`cardwright show` lists them."))
    if nearest := get_close_matches(name.casefold(), folded, n=1):
        fix = Fix(tr('Did you mean "{name}"?', name=folded[nearest[0]]))
    raise CardwrightError(replace(missing, fix=fix))
