"""Let bots play many games of a deck: to count their results, or to estimate how long people will take."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from msgspec import Struct

from cardwright.balance.estimates import quantile
from cardwright.balance.series import Series
from cardwright.balance.simulation import simulate
from cardwright.balance.workers import Workers, core_count
from cardwright.deck import Deck, RuleValue
from cardwright.engine import Rules
from cardwright.progress import Progress, silent

# Fewer than this are over before another process has started.
_GAMES_WORTH_A_PROCESS = 100


class SimulatedRounds(Struct, frozen=True):
    mean: float
    median: int
    p99: int


class SimulationResult(Struct, frozen=True):
    """What `simulate --json` gives."""

    game: str
    rules: dict[str, RuleValue]
    bots: list[str]
    seed: int
    games: int
    wins: list[float]
    rounds: SimulatedRounds
    ended: dict[str, int]
    decisions: int
    cpu_seconds: float


def simulate_games(
    deck: Deck,
    rules: Rules,
    bots: Sequence[str],
    *,
    games: int,
    seed: int,
    jobs: int | None = None,
    progress: Progress = silent,
) -> SimulationResult:
    """The result depends on the seed, and not on `jobs`."""
    series = Series(deck, rules.spec.id, rules.options, tuple(bots), seed)
    with Workers(jobs or min(core_count(), 1 + games // _GAMES_WORTH_A_PROCESS)) as workers:
        tally = simulate(series, games, workers, progress)
    lengths = tally.lengths
    return SimulationResult(
        game=rules.spec.id,
        rules=rules.options.changes(),
        bots=list(bots),
        seed=seed,
        games=tally.games,
        wins=[tally.wins(bot) for bot in range(len(bots))],
        rounds=SimulatedRounds(round(tally.mean_rounds, 2), quantile(lengths, 0.5), quantile(lengths, 0.99)),
        ended=dict(sorted(tally.ended.items(), key=lambda ending: (-ending[1], ending[0]))),
        decisions=tally.decisions,
        cpu_seconds=round(tally.cpu_seconds, 6),
    )


_MOST_GAMES = 60
_MOST_MOVES = 8000
"""Over all the games: a lobby asks again whenever a rule changes."""


@dataclass(frozen=True, slots=True)
class LengthEstimate:
    """In minutes. Four games in five fall between `low` and `high`."""

    low: int
    typical: int
    high: int


def estimate_minutes(deck: Deck, rules: Rules, seats: int) -> LengthEstimate:
    """From a short seeded series of casual bots. Raises RuleError if the table cannot be dealt."""
    series = Series(deck, rules.spec.id, rules.options, ("casual",) * seats, seed=0)
    minutes: Counter[int] = Counter()
    spent = 0
    while minutes.total() < _MOST_GAMES and spent < _MOST_MOVES:
        match, bots = series.open(minutes.total())
        while (seat := match.turn) is not None and match.seq < _MOST_MOVES:
            match.play(seat, bots[seat].choose())
        spent += match.seq + len(deck.cards) // 10
        minutes[max(1, round(match.seq * rules.spec.seconds_per_move / 60))] += 1
    return LengthEstimate(*(quantile(minutes, share) for share in (0.1, 0.5, 0.9)))
