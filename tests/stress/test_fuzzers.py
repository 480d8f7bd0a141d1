"""The fuzzers in fuzz/ still fit the code. Here they get a few inputs, with no search and no network."""

import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
TRIAL = """
from importlib import import_module
from random import Random
from fuzz.confinement import confined

with confined():
    for name, count in {fuzzers}.items():
        target = import_module(f"fuzz.{{name}}").TARGET
        with target.prepared() as attempt:
            seeds = list(target.seeds())[:count]
            assert [at for at, seed in enumerate(seeds) if not attempt(seed)] == [], name
            changed = [target.mutate(seed, Random(at)) for seed in seeds for at in range(3)]
            assert set(changed) - set(seeds), name
"""
BAN = """
import socket
from fuzz.confinement import confined

with socket.create_server(("127.0.0.1", 0)) as own, confined():
    for reach in (socket.create_connection, socket.socket().connect):
        try:
            reach(own.getsockname())
        except OSError as error:
            print(error.strerror)
"""


def output_of(code):
    """In a process of its own, since nothing lifts the ban."""
    done = subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.mark.skipif(sys.platform == "win32", reason="The fuzzers need Linux or macOS.")
@pytest.mark.parametrize(
    "fuzzers",
    [
        {"tables": None, "settings": 2},
        {"records": None, "sockets": None},
        {"layouts": 1, "powers": None, "rich_text": None, "frames": 1, "backups": 1},
    ],
    ids="-".join,
)
def test_each_starts_from_inputs_that_are_accepted_and_changes_them(fuzzers):
    """So many of each one's seeds, or all. Several share a process, to spare the imports."""
    assert output_of(TRIAL.format(fuzzers=fuzzers)) == ""


def test_a_fuzzer_cannot_reach_even_this_machine_unless_it_started_the_server():
    assert output_of(BAN).splitlines() == [
        "A fuzzer looks up no names",
        "A fuzzer connects only to its own server",
    ]
