"""The kernel's games, counted as the engine's are."""

from collections import Counter

import numpy as np

from cardwright.balance.estimates import Ratio
from cardwright.balance.kernel.cards import Ints
from cardwright.balance.kernel.play import ENDINGS, ROUND_LIMIT, GameResults, play
from cardwright.balance.observations import FAR_BEHIND, KEPT_RESULTS, Observations
from cardwright.balance.series import WIN, Series


def observe_games(series: Series, numbers: range, *, in_full: bool = True) -> Observations:
    """Unless `in_full`, only the games' lengths and endings, and the wins by bot."""
    results = play(series, numbers, with_course=in_full)
    seats, wins = len(series.bots), _win_parts(results)
    seen = Observations(len(numbers), _counted(results.rounds), _counted(results.rounds))
    seen.ended.update({ENDINGS[ending]: games for ending, games in _counted(results.ending).items()})
    seen.wins_by_bot = _counted((np.arange(seats)[:, None] + results.numbers) % seats, wins)
    if not (course := results.course):
        return seen

    seen.wins_by_place = _counted(results.places, wins)
    kept = results.won.T[: max(0, KEPT_RESULTS - numbers.start)].tolist()
    seen.winners = {
        number: tuple([seat for seat in range(seats) if won[seat]])
        for number, won in zip(numbers, kept, strict=False)
    }
    unfinished = results.numbers[results.ending == ROUND_LIMIT]
    seen.first_unfinished = int(unfinished[0]) if len(unfinished) else None
    dealt, holder_wins = _holder_results(results, len(series.deck.cards))
    seen.dealt = +Counter(dict(zip(series.deck.card, dealt.tolist(), strict=True)))
    seen.wins_when_dealt = +Counter(dict(zip(series.deck.card, holder_wins.tolist(), strict=True)))

    gap = (course.furthest_behind * results.won).max(axis=0)
    seen.comebacks = int(((gap > 0) & (FAR_BEHIND * gap >= course.highest_score)).sum())
    seen.shut_outs = int(course.shut_out.sum())
    seen.lead_changes = _ratio(course.lead_changes, np.ones_like(results.rounds))
    seen.pick_changes = _ratio(course.pick_changes, results.rounds)
    seen.ties = _ratio(course.picks[:, 1].sum(axis=0), results.rounds)
    for stat, (decided, tied) in zip(series.deck.shown_stats, course.picks.astype(np.int64), strict=True):
        seen.picks[stat.key] = _ratio(decided + tied, results.rounds)
        seen.stat_ties[stat.key] = _ratio(tied, decided + tied)
    return seen


def _win_parts(results: GameResults) -> Ints:
    """By seat and game, in parts of WIN."""
    return np.asarray(results.won * (WIN // results.won.sum(axis=0)))


def _holder_results(results: GameResults, cards: int) -> tuple[Ints, Ints]:
    """By card number: the games in which it was dealt and came up, and its holders' wins in parts of WIN."""
    by_place = np.zeros(results.won.shape, np.int8)
    np.put_along_axis(by_place, results.places, _win_parts(results), axis=0)
    depth, place = np.divmod(np.arange(len(results.dealt)), len(by_place))
    came_up = depth[:, None] < results.rounds
    shown = results.dealt[came_up]
    wins = np.bincount(shown, by_place[place][came_up], minlength=cards)
    return np.bincount(shown, minlength=cards), wins.astype(np.int64)


def _counted(values: Ints, weights: Ints | None = None) -> Counter[int]:
    counts = np.bincount(values.ravel(), None if weights is None else weights.ravel()).astype(np.int64)
    return +Counter(dict(enumerate(counts.tolist())))


def _ratio(x: Ints, y: Ints) -> Ratio:
    return Ratio(len(x), *(int(each.sum()) for each in (x, y, x * x, x * y, y * y)))
