"""How long `balance` and `pick` take, and what `pick` gains over picking at random.

`python -m benchmarks.balance [TABLE]` picks from that table too.
"""

import os
import subprocess
import sys
import tempfile
import time
from dataclasses import replace
from pathlib import Path
from random import Random
from statistics import fmean

from cardwright import Deck, load_deck
from cardwright.balance.estimates import quantile
from cardwright.balance.fairness import fairness
from cardwright.balance.observations import observe_batch
from cardwright.balance.quick import check
from cardwright.balance.rebalance.pick import PickOptions, pick
from cardwright.balance.series import WIN, Series
from cardwright.games import choose_rules
from tests.balance.decks import random_deck, write_table

CARDS, STATS, RANDOM_PICKS, PICKS, GAMES = 32, 6, 30, 3, 2000
REPORTS = [
    ("countries", "trumps", 10),
    ("countries", "hands", 10),
    ("countries", "pentadd", 10),
    ("heroes", "battle", 30),
    ("elements", "trumps", 30),
    ("elements", "hands", 30),
    ("elements", "pentadd", 30),
]


def timed(*arguments: object) -> float:
    """The whole process, with an empty cache."""
    with tempfile.TemporaryDirectory() as cache:
        started = time.perf_counter()
        command = [sys.executable, "-m", "cardwright", *map(str, arguments)]
        subprocess.run(command, check=True, capture_output=True, env=os.environ | {"CARDWRIGHT_CACHE": cache})
        return time.perf_counter() - started


def at_random(deck: Deck, random: Random) -> Deck:
    stats = tuple(replace(stat, shown=True) for stat in random.sample(deck.stats, STATS))
    return replace(deck, cards=tuple(random.sample(deck.cards, CARDS)), stats=stats)


def describe(name: str, decks: list[Deck]) -> None:
    measured = [fairness(deck) for deck in decks]
    means = {
        "hopeless": [len(each.hopeless) for each in measured],
        "unbeatable": [len(each.unbeatable) for each in measured],
        "dead stats": [len(each.dead) for each in measured],
        "alike pairs": [len(each.alike) for each in measured],
        "blanks": [sum(each.blanks.values()) for each in measured],
        "% ties": [100 * each.ties for each in measured],
    }
    fair = sum(not check(deck, seed=1).faults for deck in decks)
    figures = ", ".join(f"{fmean(values):.2f} {what}" for what, values in means.items())
    print(f"  {name}: {fair} of {len(decks)} are fair; on average {figures}")


def replay(deck: Deck, seed: int) -> None:
    """In the engine, with a seed that the search never saw."""
    series = Series(deck, "trumps", choose_rules(deck).options, ("casual", "casual"), 7000 + seed)
    seen = observe_batch(series, range(GAMES))
    contest = observe_batch(replace(series, bots=("expert", "casual")), range(GAMES // 4))
    holder = max(seen.wins_when_dealt[card] / WIN / games for card, games in seen.dealt.items())
    print(
        f"    seed {seed}: {seen.shut_outs / GAMES:.1%} shut-outs (target 6%), "
        f"median {quantile(seen.rounds, 0.5)} rounds (65), strongest card's holder {holder:.0%} (70%), "
        f"expert {contest.wins_by_bot[0] / WIN / contest.games:.0%} (at least 70%)"
    )


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        for deck, game, target in REPORTS:
            seconds = timed("balance", deck, "--game", game, "-o", folder / "report.html")
            print(f"balance {deck} --game {game} -o report.html: {seconds:.1f} s (target {target})")
        tables = [
            write_table(folder / "1000-rows.csv", random_deck(1000, stats=12)),
            *map(Path, sys.argv[1:]),
        ]
        for table in tables:
            seconds = timed("pick", table, "--cards", CARDS, "--stats", STATS, "-o", folder / table.stem)
            print(f"pick {table.name}: {seconds:.1f} s (target 30)")
            whole, random = load_deck(table), Random(1)
            describe("at random", [at_random(whole, random) for _ in range(RANDOM_PICKS)])
            picked = [pick(whole, PickOptions(CARDS, STATS, seed=seed)) for seed in range(PICKS)]
            describe("pick", picked)
            for seed, each in enumerate(picked):
                replay(each, seed)


if __name__ == "__main__":
    main()
