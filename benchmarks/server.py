"""Many tables on loopback, beside boardgame.io's memory store. It needs Linux and Node.js.

    python -m benchmarks.server [busy] [release] [steady] [idle] [postgresql] [--rounds N]

The peer plays a cut-down trumps and keeps nothing. Cardwright plays `elements` by the full rules, words
every event, and commits each move to disk before showing it.
"""

import argparse
import json
import os
import resource
import signal
import subprocess
import tempfile
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path
from statistics import median

from benchmarks.peers import PEERS
from benchmarks.release import release_environment
from tests.storage.ports import free_port, listening
from tests.storage.postgresql import running_postgresql
from tests.web.running import running_server

SCRIPTS = Path(__file__).parent / "server_load"
NODE_HOME = PEERS / "boardgameio"
PACKAGES = ["boardgame.io@0.50.2", "ws@8"]
NODE_ENVIRONMENT = os.environ | {"NODE_PATH": str(NODE_HOME / "node_modules"), "NODE_ENV": "production"}


@contextmanager
def boardgameio():
    port = free_port()
    words = ["node", SCRIPTS / "boardgameio.js", str(port)]
    with subprocess.Popen(words, env=NODE_ENVIRONMENT, stdout=subprocess.DEVNULL) as process:
        try:
            while process.poll() is None and not listening(port):
                time.sleep(0.1)
            yield {"kind": "boardgameio", "ports": [port], "pids": [process.pid]}
        finally:
            process.kill()


@contextmanager
def cardwright(*arguments, servers=1, env=None):
    # Beside the peers, since a temporary folder may be in memory, where a commit costs nothing.
    with tempfile.TemporaryDirectory(dir=PEERS) as folder, ExitStack() as stack:
        running = [
            stack.enter_context(
                running_server(Path(folder), "--no-limits", *arguments, seeded=False, env=env)
            )
            for _ in range(servers)
        ]
        ports, pids = [each.port for each in running], [each.process.pid for each in running]
        yield {"kind": "cardwright", "ports": ports, "pids": pids}


def load(server, pace, tables=1000, seconds=8, **more):
    with server as target:
        asked = json.dumps(target | more | {"pace": pace, "tables": tables, "seconds": seconds})
        printed = subprocess.check_output(["node", SCRIPTS / "load.js", asked], env=NODE_ENVIRONMENT)
    found = json.loads(printed)
    return found | {"rate": found["moves"] / max(found["cpu"], 0.01), "core": found["cpu"] / seconds}


def side_by_side(title, wording, rounds, *how):
    print(title)
    pairs = [(load(cardwright(), *how), load(boardgameio(), *how)) for _ in range(rounds)]
    for name, runs in zip(("Cardwright", "boardgame.io"), zip(*pairs, strict=True), strict=True):
        print(f"  {name:13}", wording.format_map(medians(runs)))
    return pairs


def medians(runs):
    return {key: median(run[key] for run in runs) for key in runs[0]}


def busy(rounds):
    wording = "{rate:,.0f} moves a CPU second, {megabytes:.0f} MB"
    pairs = side_by_side("1,000 tables moving as fast as they can", wording, rounds, "busy")
    speed, size = (median(ours[key] / peer[key] for ours, peer in pairs) for key in ("rate", "megabytes"))
    print(f"  ratio         {speed:.2f}x the moves, in {size:.2f}x the memory")


def release(rounds):
    print("1,000 tables moving as fast as they can, beside the first release")
    first = release_environment()
    pairs = [(load(cardwright(), "busy"), load(cardwright(env=first), "busy")) for _ in range(rounds)]
    for key, unit in (("rate", "moves a CPU second"), ("megabytes", "MB")):
        ours, before = (median(run[key] for run in runs) for runs in zip(*pairs, strict=True))
        ratio = median(now[key] / then[key] for now, then in pairs)
        print(f"  {ours:,.0f} {unit} against {before:,.0f}: {ratio:.2f}x")


def steady(rounds):
    wording = "move to opponent p50 {p50:.1f} ms, p99 {p99:.1f} ms, {core:.0%} of a core"
    side_by_side("1,000 tables moving once a second", wording, rounds, "steady")


def idle(_rounds):
    wording = "{megabytes:.0f} MB, {core:.1%} of a core"
    side_by_side("10,000 dealt tables, each with one player waiting", wording, 1, "idle", 10_000, 30)


def postgresql(rounds):
    print("1,000 tables on PostgreSQL; with two servers, every table has a player on each")
    with running_postgresql() as cluster:

        def measured(pace, servers):
            fresh = (cardwright("--database", cluster.new_database(), servers=servers) for _ in range(rounds))
            return medians([load(server, pace, databasePid=cluster.pid) for server in fresh])

        for servers in (1, 2):
            fast, slow = measured("busy", servers), measured("steady", servers)
            print(
                f"  {servers} server(s)   {fast['rate']:,.0f} moves a CPU second, or "
                f"{fast['moves'] / (fast['cpu'] + fast['database_cpu']):,.0f} counting the database's; "
                f"{fast['megabytes']:.0f} MB; once a second, p99 {slow['p99']:.1f} ms"
            )


def main():
    parts = {part.__name__: part for part in (busy, release, steady, idle, postgresql)}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("parts", nargs="*", metavar="|".join(parts))
    parser.add_argument("--rounds", type=int, default=3)
    asked = parser.parse_args()
    if unknown := set(asked.parts) - set(parts):
        parser.error(f"there is no part called {unknown.pop()}")
    # So that `timeout` leaves no server or database behind.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    if not (NODE_HOME / "node_modules/ws").exists():
        NODE_HOME.mkdir(parents=True, exist_ok=True)
        subprocess.run(["npm", "install", "--silent", "--prefix", NODE_HOME, *PACKAGES], check=True)
    for name in asked.parts or parts:
        parts[name](asked.rounds)


if __name__ == "__main__":
    main()
