"""Let bots play many games of a deck."""

from collections.abc import Sequence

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
