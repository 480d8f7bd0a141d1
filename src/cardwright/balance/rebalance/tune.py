"""Adjust a deck's invented figures, as little as will make it fair."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

import numpy as np

from cardwright.balance.rebalance.goals import require_stats, unmet_goals
from cardwright.balance.rebalance.naming import find_stat
from cardwright.balance.rebalance.nudging import Dial, nudge
from cardwright.balance.rebalance.standings import oriented
from cardwright.deck import CardId, Deck, Stat
from cardwright.errors import CardwrightError
from cardwright.progress import Progress, silent

Range = tuple[float, float]
_MOST_DECIMALS = 3


@dataclass(frozen=True, slots=True)
class Change:
    card: CardId
    stat: str
    before: float
    after: float


def marked_invented(deck: Deck, marks: Mapping[str, Range | None]) -> Deck:
    """With these stats invented too. One without a range may move between its least and greatest value."""
    marked = {}
    for name, given in marks.items():
        stat = find_stat(deck, name)
        numbers = _numbers(deck, stat)
        marked[stat.key] = replace(stat, invented=given or stat.invented or (min(numbers), max(numbers)))
    return replace(deck, stats=tuple(marked.get(stat.key, stat) for stat in deck.stats))


def tune(deck: Deck, progress: Progress = silent) -> tuple[Deck, list[Change]]:
    """The fairest deck that was found; `unmet_goals` says whether it is fair."""
    require_stats(deck, "tune")
    stats = deck.shown_stats
    dials = [_dial(deck, stat, at, stat.invented) for at, stat in enumerate(stats) if stat.invented]
    if not dials:
        example = stats[0].key if stats else "strength"
        raise CardwrightError(
            "No stat on the cards is marked as invented, and facts are never changed: add "
            f"`invented = [1, 100]` under [stats.{example}] in deck.toml, or pass --invented {example}."
        )
    if not unmet_goals(deck):
        return deck, []
    before = oriented(deck.cards, stats)
    after = nudge(before, dials, progress)
    changes = [
        Change(
            deck.cards[row].id, stats[at].key, *(_plain(each[row, at], stats[at]) for each in (before, after))
        )
        for row, at in np.argwhere(before != after).tolist()
    ]
    return _changed(deck, changes), changes


def _numbers(deck: Deck, stat: Stat) -> list[float]:
    numbers = [value for card in deck.cards if isinstance(value := card.values.get(stat.key), int | float)]
    if not numbers:
        raise CardwrightError(f"{stat.label} holds no numbers, so it cannot be tuned: leave it as a fact.")
    return numbers


def _dial(deck: Deck, stat: Stat, column: int, limits: Range) -> Dial:
    """New figures are as round as those that the maker typed."""
    low, high = sorted(limits)
    if stat.words:
        low, high = max(low, 1), min(high, len(stat.words))
    numbers = [*_numbers(deck, stat), low, high]
    exact = (places for places in range(_MOST_DECIMALS) if all(round(n, places) == n for n in numbers))
    decimals = 0 if stat.words else next(exact, _MOST_DECIMALS)
    return Dial(column, low, high, decimals) if stat.wins == "high" else Dial(column, -high, -low, decimals)


def _plain(number: float, stat: Stat) -> float:
    value = float(number if stat.wins == "high" else -number)
    return int(value) if value.is_integer() else value


def _changed(deck: Deck, changes: list[Change]) -> Deck:
    cards = dict(deck.card)
    for change in changes:
        card = cards[change.card]
        figures = {key: figure for key, figure in card.figures.items() if key != change.stat}
        cards[card.id] = replace(card, values=card.values | {change.stat: change.after}, figures=figures)
    return replace(deck, cards=tuple(cards.values()))
