"""Running `cardwright play` with lines typed ahead."""

import shlex
from pathlib import Path

from cardwright.cli.terminal.saves import read_record
from tests.command import cardwright

# The first seat leads in trumps and hands, and begins in battle.
FIRST = "--rule dealer=chosen --rule dealer_seat=1"


def play(arguments, *lines, seed=1):
    """Play with the given lines typed, keeping the game in game.json."""
    fresh = [] if "--resume" in arguments else ["--seed", seed, "--save", "game.json"]
    typed = "".join(f"{line}\n" for line in lines)
    run = cardwright("play", "--pace", 0, *fresh, *shlex.split(arguments), typed=typed)
    assert (run.returncode, run.stderr) == (0, "")
    return run.stdout


def saved(name="game.json"):
    return read_record(Path(name)).resume()


def own_moves(match, seat=0):
    return [step.move for step in match.steps if step.seat == seat]


def flowed(text):
    """Without the line breaks of wrapping."""
    return " ".join(text.split())
