"""Play a series and count what came of it, in memory that does not grow with its length."""

import time
from collections import Counter
from dataclasses import dataclass, field
from functools import partial

from cardwright.balance.series import PLAYING, WIN, Series, batches
from cardwright.balance.workers import Workers
from cardwright.engine import play_out
from cardwright.progress import Progress, silent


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
    for part in workers.map(partial(_play_batch, series), batches(games, workers.jobs)):
        tally.add(part)
        progress(PLAYING, tally.games, games)
    return tally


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
