"""Random play through the real engine, beside OpenSpiel and RLCard; and memory as `--games` grows."""

import json
import os
import subprocess
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.peers import python_with
from benchmarks.powers_deck import write_powers_deck

RUNS = 5
SECONDS = 1.5

# One observation a move, as each of our bots is handed a view.
OPEN_SPIEL = """
import random, sys, time, pyspiel
game, decisions, started = pyspiel.load_game("go_fish"), 0, time.process_time()
while time.process_time() - started < float(sys.argv[1]):
    state = game.new_initial_state()
    while not state.is_terminal():
        if not state.is_chance_node():
            state.observation_string(state.current_player())
            decisions += 1
        state.apply_action(random.choice(state.legal_actions()))
print(decisions / (time.process_time() - started))
"""
RLCARD = """
import sys, time, rlcard
from rlcard.agents.random_agent import RandomAgent
env = rlcard.make("uno", config={"seed": 1})
env.set_agents([RandomAgent(env.num_actions)] * env.num_players)
started = time.process_time()
while time.process_time() - started < float(sys.argv[1]):
    env.run(is_training=True)
print(env.timestep / (time.process_time() - started))
"""

PEERS = {"OpenSpiel go_fish": ("open_spiel==2.0.*", OPEN_SPIEL), "RLCard uno": ("rlcard==1.2.*", RLCARD)}
CONTESTS = [
    ("trumps", "countries", 2, "OpenSpiel go_fish", 1.0),
    ("hands", "elements", 2, "RLCard uno", 3.0),
    ("pentadd", "countries", 4, "RLCard uno", 3.0),
    ("battle", "heroes", 2, "RLCard uno", 3.0),
    ("battle", "rascals", 2, "RLCard uno", 1.5),
]


def simulate_command(game: str, deck: str, seats: int, games: int) -> list[str]:
    options = ["--game", game, "--bots", ",".join(["random"] * seats), "--games", str(games), "--jobs", "1"]
    return [sys.executable, "-m", "cardwright", "simulate", deck, *options, "--json"]


def ours(game: str, deck: str, seats: int, games: int) -> dict[str, float]:
    result: dict[str, float] = json.loads(subprocess.check_output(simulate_command(game, deck, seats, games)))
    return result


def theirs(peer: str) -> float:
    requirement, script = PEERS[peer]
    python = python_with(requirement.partition("=")[0], requirement, "setuptools")
    return float(subprocess.check_output([python, "-c", script, str(SECONDS)]))


def peak_megabytes(games: int) -> float:
    process = subprocess.Popen(simulate_command("trumps", "countries", 2, games), stdout=subprocess.DEVNULL)
    return os.wait4(process.pid, 0)[2].ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def race(game: str, deck: str, seats: int, peer: str, target: float) -> None:
    games = round(100 * SECONDS / ours(game, deck, seats, 100)["cpu_seconds"])
    turns = []
    for _ in range(RUNS):
        result = ours(game, deck, seats, games)
        turns.append((result["decisions"] / result["cpu_seconds"], theirs(peer)))
    own, other = (median(rates) for rates in zip(*turns, strict=True))
    ratio = median(own / other for own, other in turns)
    name = Path(deck).stem
    print(f"  {game:<8}{name:<10}{own:>9,.0f}   {peer:<18}{other:>9,.0f}   {ratio:.2f}x (target {target}x)")


def main() -> None:
    print(f"Decisions per CPU second, median of {RUNS} turns each")
    for contest in CONTESTS:
        race(*contest)
    with TemporaryDirectory() as folder:
        race("battle", str(write_powers_deck(Path(folder))), 2, "RLCard uno", 1.5)
    print("Peak memory:", ", ".join(f"{n:,} games {peak_megabytes(n):.1f} MB" for n in (500, 20_000)))


if __name__ == "__main__":
    main()
