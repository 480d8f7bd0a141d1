"""Battle beside the first release, and how soon the strength meter answers.

`python -m benchmarks.battle [random] [report] [meter]` measures only those. Random play on decks of powers is
in `benchmarks.engine`.
"""

import json
import os
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.engine import simulate_command
from benchmarks.powers_deck import write_powers_deck
from benchmarks.release import release_environment
from cardwright import load_deck
from cardwright.actions.power_meter import power_strength

RUNS, RANDOM_GAMES = 5, 500
METER_SECONDS = 3
WILD_DECK = """Name,Kind,Suit,Amount,Effect,Copies
Hydra,character,mud,999,"when hit: heal 9 all friends, then damage 1 everyone; each turn: draw 9",12
Swarm,special,,,"damage 1 an enemy, then damage 1 an enemy, then again",200
Splat,number,mud,2,,200
"""
"""One of its games takes longer than the meter has."""


def random_play() -> None:
    def rate(environment: dict[str, str] | None) -> float:
        command = simulate_command("battle", "heroes", 2, RANDOM_GAMES)
        result = json.loads(subprocess.check_output(command, env=environment))
        return float(result["decisions"] / result["cpu_seconds"])

    turns = [(rate(None), rate(release_environment())) for _ in range(RUNS)]
    own, released = (median(rates) for rates in zip(*turns, strict=True))
    print(
        f"Random play on heroes: {own:,.0f} decisions a CPU second, and {released:,.0f} in the release: "
        f"{median(own / released for own, released in turns):.0%} (target 80% or more)"
    )


def report() -> None:
    def cpu_seconds(environment: dict[str, str]) -> float:
        command = [sys.executable, "-m", "cardwright", "balance", "heroes", "--jobs", "1"]
        with TemporaryDirectory() as cache:
            before = os.times()
            subprocess.check_output(command, env=environment | {"CARDWRIGHT_CACHE": cache})
        after = os.times()
        return after.children_user + after.children_system - before.children_user - before.children_system

    own, released = cpu_seconds(dict(os.environ)), cpu_seconds(release_environment())
    print(
        f"balance heroes: {own:.1f} CPU seconds, and {released:.1f} in the release: "
        f"{own / released:.0%} (target 100% or less)"
    )


def meter() -> None:
    with TemporaryDirectory() as folder:
        (wild := Path(folder, "wild.csv")).write_text(WILD_DECK, encoding="utf-8")
        cards = [
            (load_deck("heroes"), "giant-sneeze"),
            (load_deck("rascals"), "toastmaster"),
            (load_deck(write_powers_deck(Path(folder))), "trick-3"),
            (load_deck(wild), "hydra"),
        ]
    for deck, card in cards:
        started = time.perf_counter()
        games = power_strength(deck, card).games
        seconds = time.perf_counter() - started
        print(f"The meter on {deck.title}: {seconds:.2f} s (target {METER_SECONDS}), {games} games")


def main() -> None:
    parts = {"random": random_play, "report": report, "meter": meter}
    for name in sys.argv[1:] or parts:
        parts[name]()


if __name__ == "__main__":
    main()
