"""The NumPy kernel beside the engine, game for game."""

import json
import subprocess
import sys
from dataclasses import replace
from random import Random

import numpy as np
import pytest

from cardwright import load_deck
from cardwright.balance import kernel
from cardwright.balance.kernel.counts import observe_games
from cardwright.balance.kernel.play import ENDINGS, play
from cardwright.balance.observations import observe_batch
from cardwright.balance.series import Series
from cardwright.balance.simulation import observe, simulate
from cardwright.balance.workers import Workers
from cardwright.engine import play_out
from cardwright.games import choose_rules
from cardwright.games.trumps.options import TrumpsOptions
from tests.decks import stat_deck

NUMBERS = {"pass_after": [None, 1, 2, 3], "deal_cards": [None, None, 1, 2], "round_limit": [3, 25, 150]}
GAMES = range(7, 25)


def rough_deck(random, cards):
    """Few values, so many ties; blanks, a card of nothing else, a lowest-wins stat, sets and a top card."""
    values = [None, *range(random.choice([2, 5, 40]))]
    rows = {f"c{at}": [random.choice(values) for _ in "abc"] for at in range(cards)} | {"c1": [None] * 3}
    codes = {card: f"{at // 4 + 1}{'ABCD'[at % 4]}" for at, card in enumerate(rows)}
    return stat_deck(rows, stats="abc", low="b", top=random.choice(["c0", "c2", "c2", None]), codes=codes)


def some_series(seed):
    """Each rule that the kernel claims takes any of its values."""
    random, described = Random(seed), TrumpsOptions.described()
    rules = {
        key: random.choice(NUMBERS.get(key) or [*described[key].choices]) for key in sorted(kernel.RULES)
    }
    bots = tuple(random.choices(sorted(kernel.BOTS), k=2 + seed % 5))
    deck = rough_deck(random, random.choice([12, 13, 16]))
    return Series(deck, "trumps", TrumpsOptions(**rules), bots, seed, second_playing=seed % 3 == 0)


def in_engine(series, number):
    match, bots = series.open(number)
    outcome = play_out(match, bots)
    return match.rounds, outcome.winners, outcome.reason


def in_kernel(series, numbers):
    results = play(series, numbers)
    winners = [tuple(np.flatnonzero(won)) for won in results.won.T]
    return list(zip(results.rounds, winners, [ENDINGS[each] for each in results.ending], strict=True))


@pytest.mark.parametrize("players", range(2, 7))
def test_every_game_and_every_figure_is_the_engines_under_any_rules_that_it_claims(players):
    endings = set()
    for series in map(some_series, range(players - 2, 150, 5)):
        assert kernel.serves(series)
        games = [in_engine(series, number) for number in GAMES]
        assert in_kernel(series, GAMES) == games, series.options
        assert observe_games(series, GAMES) == observe_batch(series, GAMES), series.options
        endings |= {reason for _, _, reason in games}
    assert endings == set(ENDINGS)


@pytest.mark.parametrize(("name", "games"), [("countries", 60), ("elements", 6)])
def test_long_games_of_the_examples_are_the_engines(name, games):
    for bots in (("casual", "casual"), ("expert", "casual", "expert")):
        series = Series(load_deck(name), "trumps", TrumpsOptions(), bots, seed=-3)
        assert observe_games(series, range(games)) == observe_batch(series, range(games))


@pytest.mark.parametrize(
    ("game", "rules", "bot"),
    [
        ("trumps", {"streak_shuffle": True}, "casual"),
        ("trumps", {"pickup": "winner-first"}, "casual"),
        ("trumps", {"even_deal": True}, "casual"),
        ("trumps", {}, "random"),
        ("hands", {}, "casual"),
    ],
)
def test_all_else_is_left_to_the_engine(game, rules, bot):
    deck = rough_deck(Random(1), 16)
    series = Series(deck, game, choose_rules(deck, game, rules | {"round_limit": 30}).options, (bot,) * 2, 1)
    assert not kernel.serves(series)
    assert observe(series, 60, Workers(1)) == observe_batch(series, range(60))


def test_the_result_is_the_same_however_the_games_are_shared_out(monkeypatch):
    series = Series(load_deck("countries"), "trumps", TrumpsOptions(), ("casual",) * 3, seed=4)
    whole = simulate(series, 600, Workers(1))
    monkeypatch.setattr(kernel, "batch_size", lambda series: 97)
    with Workers(2) as workers:
        assert replace(simulate(series, 600, workers), cpu_seconds=0) == replace(whole, cpu_seconds=0)


def test_a_short_simulation_does_without_numpy_and_gives_the_same_result():
    script = (
        "import sys, cardwright.cli.main as cli\n"
        "app, names = cli.build_app('simulate'), ('numpy', 'cardwright.balance.kernel.play')\n"
        "for _ in range(2):\n"
        "    app('simulate countries --games 60 --json'.split(), standalone_mode=False)\n"
        "    print(*(name in sys.modules for name in names), file=sys.stderr)\n"
        "    print(end='|', flush=True)\n"
        "    import numpy"
    )
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert run.stderr.splitlines() == ["False False", "True True"]
    first, second = (json.loads(each) | {"cpu_seconds": 0} for each in run.stdout.split("|")[:2])
    assert first == second
