"""A fair deck from a big table, without changing a fact."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from cardwright.balance.rebalance.choosing_cards import choose_cards
from cardwright.balance.rebalance.choosing_stats import stat_choices
from cardwright.balance.rebalance.goals import require_stats, unmet_goals
from cardwright.balance.rebalance.grouping import best_set_size, in_sets
from cardwright.balance.rebalance.naming import find_card, find_stat
from cardwright.balance.rebalance.standings import oriented
from cardwright.deck import MOST_SHOWN, SET_SIZES, Card, Deck, Stat
from cardwright.errors import CardwrightError
from cardwright.progress import Progress, silent

_FEWEST_CARDS = 4
_MOST_ATTEMPTS = 4


@dataclass(frozen=True, slots=True)
class Wishes:
    cards: int = 30
    stats: int = 6
    keep: Sequence[str] = ()
    """Cards, by name or id. The deck's top card is always kept."""
    keep_stats: Sequence[str] = ()
    without_stats: Sequence[str] = ()
    set_size: int | None = None
    seed: int = 1


def pick(deck: Deck, wishes: Wishes, progress: Progress = silent) -> Deck:
    """The fairest deck that was found; `unmet_goals` says whether it is fair."""
    require_stats(deck, "pick from")
    pinned = {find_card(deck, name).id for name in wishes.keep}
    rows = [row for row, card in enumerate(deck.cards) if card.id in pinned or card.top]
    kept = list(dict.fromkeys(find_stat(deck, name) for name in wishes.keep_stats))
    unwanted = [find_stat(deck, name) for name in wishes.without_stats]
    offered = [stat for stat in deck.stats if stat in kept or stat not in unwanted]
    _check("cards", wishes.cards, max(_FEWEST_CARDS, len(rows)), len(deck.cards), len(rows))
    _check("stats", wishes.stats, max(1, len(kept)), min(MOST_SHOWN, len(offered)), len(kept))
    if wishes.set_size not in (None, *SET_SIZES):
        raise CardwrightError(f"A set has {min(SET_SIZES)} to {max(SET_SIZES)} cards, not {wishes.set_size}.")

    random = np.random.default_rng(abs(wishes.seed))
    tried: list[tuple[float, Deck]] = []
    for stats in stat_choices(deck, offered, wishes.stats, kept, rows):
        chosen, cost = choose_cards(oriented(deck.cards, stats), wishes.cards, rows, random, progress)
        tried.append((cost, _cut_down(deck, [deck.cards[row] for row in chosen], stats)))
        if not unmet_goals(tried[-1][1]) or len(tried) == _MOST_ATTEMPTS:
            break
    _, best = min(tried, key=lambda each: (bool(unmet_goals(each[1])), each[0]))
    return in_sets(best, wishes.set_size or best_set_size(wishes.cards))


def _check(what: str, wanted: int, least: int, most: int, pinned: int) -> None:
    if pinned > wanted:
        raise CardwrightError(f"{pinned} {what} are to be kept, but only {wanted} picked: keep fewer.")
    if least > most:
        raise CardwrightError(
            f"The table is too small to pick from: it needs {least} {what}, and has {most}."
        )
    if not least <= wanted <= most:
        raise CardwrightError(f"{wanted} {what} cannot be picked from this table: ask for {least} to {most}.")


def _cut_down(deck: Deck, cards: Sequence[Card], stats: Sequence[Stat]) -> Deck:
    keys = [stat.key for stat in stats]
    return replace(
        deck,
        stats=tuple(replace(stat, shown=True) for stat in stats),
        cards=tuple(
            replace(
                card,
                values={key: card.values.get(key) for key in keys},
                figures={key: card.figures[key] for key in keys if key in card.figures},
            )
            for card in cards
        ),
    )
