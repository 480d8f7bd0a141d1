"""Adjust a deck's invented figures, as little as will make it fair."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from cardwright.balance.quick import cards_each, check
from cardwright.balance.rebalance.aims import SEARCH_SEEDS, Aim, near_the_limits, wins_for_fewer_shut_outs
from cardwright.balance.rebalance.checks import find_stat, require_stats
from cardwright.balance.rebalance.standings import Numbers, Standings, oriented
from cardwright.balance.rebalance.tune_search import TunableStat, adjust_values
from cardwright.deck import CardId, Deck, Stat
from cardwright.errors import CardwrightError
from cardwright.messages import Fix, Problem, tr
from cardwright.progress import Progress, silent

Range = tuple[float, float]
Recompute = Callable[[Deck], Deck]
_MOST_DECIMALS = 3
_MOST_PASSES, _MOST_AIMS = 4, 5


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


def tune(
    deck: Deck, progress: Progress = silent, recompute: Recompute | None = None, seed: int = 1
) -> tuple[Deck, list[Change]]:
    """Of the decks that were found and played, the fairest. It may not be fair.

    `recompute` works a deck's formulas out again. With it, computed stats follow the figures that they are
    made from, and are never changed directly.
    """
    tunables = tunable_stats(deck, recompute)
    with_formulas = any(stat.column is None for stat in deck.shown_stats)
    aim, tuned, scored = Aim(), deck, []
    for step in range(_MOST_AIMS + 1):
        progress(tr("Playing the tuned deck"), step, _MOST_AIMS + 1)
        played = check(tuned, seed + SEARCH_SEEDS + step, effort=2)
        picker, holder = near_the_limits(played)
        scored.append(((played.fault_count, picker + holder), tuned))
        standings, followed = Standings(_table(tuned)).now(), aim
        # What can be seen without playing is put right first, as that changes how the deck plays.
        if step or not standings.faults()[0]:
            aim = aim.against_deciding_cards(standings, played) if holder else aim
            if picker:
                wins = wins_for_fewer_shut_outs(float(standings.picker_wins[0]), played, cards_each(deck))
                aim = replace(aim, most_wins=min(aim.most_wins, wins))
            if aim == followed or step == _MOST_AIMS:
                break
        if recompute and with_formulas:
            tuned = _search_with_formulas(deck, tunables, aim, recompute, progress)
        else:
            tuned = _with_values(deck, tunables, adjust_values(_table(deck), tunables, aim, progress))
    _, tuned = min(scored, key=lambda each: each[0])
    changes = _changes(deck, tunables, _table(tuned))
    # A stat that is on no card may have a formula too.
    return recompute(tuned) if recompute and changes else tuned, changes


def tunable_stats(deck: Deck, recompute: Recompute | None) -> list[TunableStat]:
    """Raises if there is none."""
    require_stats(deck)
    tunables = [
        _tunable(deck, stat, at, stat.invented)
        for at, stat in enumerate(deck.shown_stats)
        if stat.invented and not (recompute and stat.column is None)
    ]
    if not tunables:
        raise CardwrightError(_nothing_to_tune(deck))
    return tunables


def _nothing_to_tune(deck: Deck) -> Problem:
    if computed := [stat.label for stat in deck.shown_stats if stat.invented]:
        message = tr("{stat} comes from a formula, so it cannot be tuned.", stat=computed[0])
        return Problem(
            "computed-stat-not-tunable", message, Fix(tr("Mark the stats in its formula as made up."))
        )
    key = deck.shown_stats[0].key if deck.shown_stats else "strength"
    fix = Fix(
        tr("Mark at least one stat as made up."),
        terminal=tr(
            "Add `invented = [1, 100]` under [stats.{key}] in deck.toml, or pass --invented {key}.", key=key
        ),
    )
    return Problem(
        "nothing-invented",
        tr("No stat on the cards is marked as made up, and facts are never changed."),
        fix,
    )


def _search_with_formulas(
    deck: Deck, tunables: Sequence[TunableStat], aim: Aim, recompute: Recompute, progress: Progress
) -> Deck:
    """The search takes each formula for a straight line, so its result is recomputed and searched again."""

    def faults(each: Deck) -> float:
        return float(aim.faults(Standings(_table(each)).now())[0])

    tried = [deck]
    for _ in range(_MOST_PASSES):
        last = tried[-1]
        with_slopes = [replace(tunable, slopes=_slopes(last, tunable, recompute)) for tunable in tunables]
        found = _with_values(last, tunables, adjust_values(_table(last), with_slopes, aim, progress))
        if found == last:
            break
        tried.append(recompute(found))
        if not faults(tried[-1]):
            return tried[-1]
    return min(tried, key=faults)


def _slopes(deck: Deck, tunable: TunableStat, recompute: Recompute) -> Numbers:
    """Measured by moving every card's figure a tenth of the range towards its middle."""
    before = _table(deck)
    size = max(round((tunable.high - tunable.low) / 10, tunable.decimals), 10.0**-tunable.decimals)
    steps = np.where(before[:, tunable.column] < (tunable.low + tunable.high) / 2, size, -size)
    moved = before.copy()
    moved[:, tunable.column] = np.round(moved[:, tunable.column] + steps, tunable.decimals)
    after = _table(recompute(_with_values(deck, [tunable], moved)))
    known = np.isfinite(before) & np.isfinite(after) & [stat.column is None for stat in deck.shown_stats]
    return np.asarray(np.subtract(after, before, out=np.zeros_like(before), where=known) / steps[:, None])


def _table(deck: Deck) -> Numbers:
    return oriented(deck.cards, deck.shown_stats)


def _numbers(deck: Deck, stat: Stat) -> list[float]:
    numbers = [value for card in deck.cards if isinstance(value := card.values.get(stat.key), int | float)]
    if not numbers:
        message = tr("{stat} holds no numbers, so it cannot be tuned.", stat=stat.label)
        raise CardwrightError(Problem("stat-not-tunable", message, Fix(tr("Leave it as a fact."))))
    return numbers


def _tunable(deck: Deck, stat: Stat, column: int, limits: Range) -> TunableStat:
    """New figures are as round as those that the maker typed."""
    low, high = sorted(limits)
    if stat.words:
        low, high = max(low, 1), min(high, len(stat.words))
    numbers = [*_numbers(deck, stat), low, high]
    exact = (places for places in range(_MOST_DECIMALS) if all(round(n, places) == n for n in numbers))
    decimals = 0 if stat.words else next(exact, _MOST_DECIMALS)
    return (
        TunableStat(column, low, high, decimals)
        if stat.wins == "high"
        else TunableStat(column, -high, -low, decimals)
    )


def _plain(number: float, stat: Stat) -> float:
    value = float(number if stat.wins == "high" else -number)
    return int(value) if value.is_integer() else value


def _changes(deck: Deck, tunables: Sequence[TunableStat], after: Numbers) -> list[Change]:
    before, stats, columns = _table(deck), deck.shown_stats, {tunable.column for tunable in tunables}
    return [
        Change(
            deck.cards[row].id, stats[at].key, *(_plain(each[row, at], stats[at]) for each in (before, after))
        )
        for row, at in np.argwhere(before != after).tolist()
        if at in columns
    ]


def _with_values(deck: Deck, tunables: Sequence[TunableStat], values: Numbers) -> Deck:
    cards = dict(deck.card)
    for change in _changes(deck, tunables, values):
        card = cards[change.card]
        figures = {key: figure for key, figure in card.figures.items() if key != change.stat}
        cards[card.id] = replace(card, values=card.values | {change.stat: change.after}, figures=figures)
    return replace(deck, cards=tuple(cards.values()))
