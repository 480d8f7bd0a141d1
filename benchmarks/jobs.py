"""How long a move takes on an idle server, and while it runs as many long jobs as it may.

python -m benchmarks.jobs [--rounds N]
"""

import argparse
import tempfile
import time
from pathlib import Path
from statistics import median, quantiles

from cardwright.hosting.settings import Limits
from tests.jobs.makers import Maker, beasts
from tests.web.players import OPEN_SOCKETS, Table, play
from tests.web.running import running_server

MOVES = 150


def move_times(server) -> list[float]:
    """In milliseconds, from sending a move until both players have its state."""
    times: list[float] = []
    while len(times) < MOVES:
        table = Table.make(server, "Ann", "Bob", deck="elements", game="trumps", start=True)
        players = [table.join(0), table.join(1)]
        state = play(players, 1)
        while len(times) < MOVES and not state["outcome"]:
            began = time.perf_counter()
            state = play(players, 1)
            times.append(1000 * (time.perf_counter() - began))
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3)
    idle: list[float] = []
    busy: list[float] = []
    with tempfile.TemporaryDirectory() as folder, running_server(Path(folder)) as server, OPEN_SOCKETS:
        makers = [Maker.of(server, beasts(60)) for _ in range(Limits().long_jobs)]
        for _ in range(parser.parse_args().rounds):
            idle += move_times(server)
            jobs = [(maker, maker.start_long_job()) for maker in makers]
            busy += move_times(server)
            for maker, job in jobs:
                if maker.ok("GET", f"/jobs/{job['id']}")["state"] != "running":
                    raise SystemExit("A job ended before the moves did, so they were not measured beside it.")
                maker.ok("DELETE", f"/jobs/{job['id']}")
    for name, times in {"idle": idle, f"beside {len(makers)} balance reports": busy}.items():
        print(f"{name}: median {median(times):.1f} ms, 99th percentile {quantiles(times, n=100)[-1]:.1f} ms")
    print(f"median ratio: {median(busy) / median(idle):.2f}")


if __name__ == "__main__":
    main()
