"""Casual trumps and the default report, beside the first release and OpenSpiel. All in CPU time."""

import json
import os
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.engine import theirs
from benchmarks.release import release_environment
from cardwright.examples import example_folders

RUNS = 3
PEER = "OpenSpiel go_fish"
# The deck, the players, and the games that take about a second here and in the release.
SERIES = [("countries", 2, 100_000, 2000), ("countries", 4, 60_000, 2000), ("elements", 2, 20_000, 400)]
# A short series is mostly its few longest games, which the kernel plays more slowly than the engine.
SHORT_SERIES = [("countries", 2, 10_000, 2000), ("countries", 2, 1000, 1000)]


def run(environment: Mapping[str, str], *arguments: object) -> tuple[bytes, float]:
    """Its output, and the CPU seconds of the whole process and its workers, with an empty cache."""
    command = [sys.executable, "-m", "cardwright", *map(str, arguments)]
    with TemporaryDirectory() as cache:
        before = os.times()
        output = subprocess.check_output(command, env={**environment, "CARDWRIGHT_CACHE": cache})
        after = os.times()
    return output, after.children_user + after.children_system - before.children_user - before.children_system


def decisions_a_second(environment: Mapping[str, str], deck: str, players: int, games: int) -> float:
    """Both play today's cards."""
    options = ["--bots", ",".join(["casual"] * players), "--games", games, "--jobs", 1, "--json"]
    result = json.loads(run(environment, "simulate", example_folders()[deck], *options)[0])
    return float(result["decisions"] / result["cpu_seconds"])


def main() -> None:
    release = release_environment()
    print(f"Casual trumps, in decisions per CPU second, median of {RUNS} turns each")
    rates = []
    for deck, players, games, games_then in SERIES + SHORT_SERIES:
        turns = [
            (
                decisions_a_second(os.environ, deck, players, games),
                decisions_a_second(release, deck, players, games_then),
            )
            for _ in range(RUNS)
        ]
        now, then = map(median, zip(*turns, strict=True))
        rates.append(now)
        name = f"{games:,} games of {deck}, {players} players"
        print(f"  {name}: {now:,.0f}; release {then:,.0f}; {now / then:.1f}x (target 20x)")
    peer = median(theirs(PEER) for _ in range(RUNS))
    print(f"  {PEER}, random moves from Python: {peer:,.0f}; the first series is {rates[0] / peer:.1f}x that")

    print("The report on countries, in CPU seconds of the whole process, with one job")
    with TemporaryDirectory() as folder:
        for name, output in (("in the terminal", ()), ("as a page", ("-o", Path(folder) / "report.html"))):
            arguments = ("balance", "countries", "--jobs", 1, *output)
            turns = [(run(os.environ, *arguments)[1], run(release, *arguments)[1]) for _ in range(RUNS)]
            now, then = map(median, zip(*turns, strict=True))
            print(f"  {name}: {now:.2f}; release {then:.2f}; {then / now:.1f}x (target 3x)")


if __name__ == "__main__":
    main()
