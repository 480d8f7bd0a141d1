import contextlib
import json
import os
import signal
import subprocess
import sys
import time
import tracemalloc
from collections import Counter
from pathlib import Path

import pytest

from cardwright import load_deck
from cardwright.actions.simulate import estimate_minutes, simulate_games
from cardwright.balance.estimates import quantile
from cardwright.balance.series import Series
from cardwright.games import choose_rules
from tests.command import COMMAND, cardwright
from tests.decks import stat_deck


def simulated(*arguments):
    run = cardwright("simulate", *arguments, "--json")
    assert run.returncode == 0, run.stderr
    result = json.loads(run.stdout)
    assert result.pop("cpu_seconds") >= 0
    return result


def test_the_same_seed_gives_the_same_result_at_any_number_of_jobs():
    arguments = ["countries", "--game", "whittling", "--bots", "expert,random,casual", "--games", 90]
    result = simulated(*arguments, "--seed", 5, "--jobs", 1)
    assert result == simulated(*arguments, "--seed", 5, "--jobs", 3)
    assert result["wins"] != simulated(*arguments, "--seed", 6)["wins"]
    assert sum(result["wins"]) == pytest.approx(90)
    assert result["wins"][1] == min(result["wins"])
    assert result["rounds"] == {"mean": 10, "median": 10, "p99": 10}
    assert (result["games"], result["ended"], result["decisions"]) == (90, {"played-out": 90}, 900)


def test_a_shared_win_is_split_evenly():
    deck = stat_deck({"a": 1, "b": 1, "c": 1})
    result = simulate_games(deck, choose_rules(deck), ["casual"] * 3, games=2, seed=1)
    assert result.wins == pytest.approx([2 / 3] * 3)


def test_each_bot_has_each_seat_and_each_place_from_the_dealer_equally_often():
    deck = load_deck("countries")
    series = Series(deck, "trumps", choose_rules(deck).options, ("casual",) * 3, seed=1)
    games = [(number, series.open(number)[0].dealer) for number in range(9)]
    places = Counter((series.bot_at(n, seat), seat, dealer) for n, dealer in games for seat in range(3))
    assert list(places.values()) == [1] * 27


@pytest.mark.parametrize(
    ("arguments", "code", "words"),
    [
        (["--bots", "casual,clever"], 1, "Choose from: random, casual, expert"),
        (["--bots", "casual"], 1, "takes 2 to 6 players, not 1"),
        (["--rule", "tie=often"], 1, "best or any"),
        (["--rule", "tie"], 2, "KEY=VALUE"),
        (["--games", "0"], 2, "--games"),
    ],
)
def test_a_bad_call_is_explained(arguments, code, words):
    run = cardwright("simulate", "countries", *arguments)
    assert (run.returncode, run.stdout) == (code, "")
    assert words in run.stderr


def test_the_summary_names_the_bots_and_warns_of_an_unbeatable_top_card():
    run = cardwright("simulate", "countries", "--game", "top-cards", "--bots", "expert,casual", "--games", 10)
    assert "cannot lose" in run.stdout
    assert "expert" in run.stdout
    assert "last-player 10" in run.stdout


def test_memory_stays_flat_as_games_grow():
    deck = stat_deck({f"c{size}": size for size in range(2)})
    tracemalloc.start()
    simulate_games(deck, choose_rules(deck), ["random"] * 2, games=3000, seed=1, jobs=1)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 300_000  # keeping even an outcome for each game would take more


def test_quantiles_are_values_that_were_counted():
    counts = Counter({1: 50, 7: 49, 900: 1})
    assert [quantile(counts, share) for share in (0.5, 0.51, 0.99, 1)] == [1, 7, 7, 900]


def test_the_lobbys_estimate_follows_the_rules():
    deck = load_deck("countries")
    usual, short = (estimate_minutes(deck, choose_rules(deck, game), 2) for game in ("trumps", "whittling"))
    assert usual.low < usual.typical < usual.high
    assert short.high < usual.typical


def group_members(group):
    for stat in Path("/proc").glob("[0-9]*/stat"):
        with contextlib.suppress(OSError):
            state, _, member_of = stat.read_text().rpartition(") ")[2].split()[:3]
            if int(member_of) == group and state != "Z":
                yield stat.parent.name


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


@pytest.mark.skipif(sys.platform != "linux", reason="finds the workers through Linux's /proc")
@pytest.mark.parametrize("how", ["ctrl-c", "killed"])
def test_no_worker_is_left_behind(how):
    arguments = ["simulate", "countries", "--games", "300000000", "--jobs", "2"]
    with subprocess.Popen([*COMMAND, *arguments], start_new_session=True, stderr=subprocess.PIPE) as process:
        try:
            wait_until(lambda: len(list(group_members(process.pid))) >= 3)
            if how == "ctrl-c":
                os.killpg(process.pid, signal.SIGINT)
                assert b"Traceback" not in process.communicate(timeout=60)[1]
        finally:
            process.kill()
    wait_until(lambda: not list(group_members(process.pid)))
