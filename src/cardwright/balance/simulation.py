"""Play a series and count what came of it, in memory that does not grow with its length."""

import time
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from typing import TypeVar

from cardwright.balance import kernel
from cardwright.balance.observations import Observations, observe_batch
from cardwright.balance.series import PLAYING, WIN, Series, batches
from cardwright.balance.workers import Workers
from cardwright.engine import play_out
from cardwright.messages import Text
from cardwright.progress import Progress, silent

Part = TypeVar("Part")
Player = Callable[[Series, range], Part]


@dataclass
class Tally:
    games: int = 0
    win_parts: Counter[int] = field(default_factory=Counter)
    lengths: Counter[int] = field(default_factory=Counter)
    """How many games lasted each number of rounds."""
    ended: Counter[str] = field(default_factory=Counter)
    decisions: int = 0
    cpu_seconds: float = 0

    def add(self, other: "Tally") -> None:
        self.games += other.games
        self.win_parts += other.win_parts
        self.lengths += other.lengths
        self.ended += other.ended
        self.decisions += other.decisions
        self.cpu_seconds += other.cpu_seconds

    def wins(self, bot: int) -> float:
        return self.win_parts[bot] / WIN

    @property
    def mean_rounds(self) -> float:
        return sum(rounds * games for rounds, games in self.lengths.items()) / self.games


def simulate(series: Series, games: int, workers: Workers, progress: Progress = silent) -> Tally:
    tally = Tally()
    progress(PLAYING, 0, games)
    for part in _parts(series, games, workers, _play_batch, _play_in_kernel):
        tally.add(part)
        progress(PLAYING, tally.games, games)
    return tally


def observe(
    series: Series, games: int, workers: Workers, progress: Progress = silent, doing: Text = PLAYING
) -> Observations:
    seen = Observations()
    progress(doing, 0, games)
    for part in _parts(series, games, workers, observe_batch, _observe_in_kernel):
        seen.add(part)
        progress(doing, seen.games, games)
    return seen


def _parts(
    series: Series, games: int, workers: Workers, in_engine: Player[Part], in_kernel: Player[Part]
) -> Iterator[Part]:
    if not kernel.is_faster(series, games):
        return workers.map(partial(in_engine, series), batches(games, workers.jobs))
    # A few batches are over before another process has started.
    size = kernel.batch_size(series)
    share_out = workers.map if games > 4 * size else map
    return share_out(partial(in_kernel, series), batches(games, workers.jobs, size))


def _observe_in_kernel(series: Series, numbers: range) -> Observations:
    from cardwright.balance.kernel.counts import observe_games

    return observe_games(series, numbers)


def _play_in_kernel(series: Series, numbers: range) -> Tally:
    from cardwright.balance.kernel.counts import observe_games

    started = time.thread_time()
    seen = observe_games(series, numbers, in_full=False)
    spent = time.thread_time() - started
    return Tally(seen.games, seen.wins_by_bot, seen.rounds, seen.ended, seen.total_moves, spent)


def _play_batch(series: Series, numbers: range) -> Tally:
    tally = Tally(len(numbers))
    started = time.thread_time()
    for number in numbers:
        match, bots = series.open(number)
        outcome = play_out(match, bots)
        for seat in outcome.winners:
            tally.win_parts[series.bot_at(number, seat)] += WIN // len(outcome.winners)
        tally.lengths[match.rounds] += 1
        tally.ended[outcome.reason] += 1
        tally.decisions += match.seq
    tally.cpu_seconds = time.thread_time() - started
    return tally
