"""Runs a target on ever more changed inputs, guided by the code that each reaches or blindly."""

import argparse
import os
import signal
import sys
from collections import deque
from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager, ExitStack
from dataclasses import dataclass
from pathlib import Path
from random import Random

from fuzz.confinement import confined
from fuzz.findings import FOUND, Findings

_HANG_SECONDS = 10
"""Of CPU time, so that a busy machine shows no false hangs."""
_LONGEST = 200_000
_SOUND_KEPT = 2_000

Attempt = Callable[[bytes], bool]
"""True if the input was accepted, False if it was clearly refused. Whatever it raises is a fault."""


@dataclass(frozen=True)
class Target:
    name: str
    seeds: Callable[[], Iterable[bytes]]
    mutate: Callable[[bytes, Random], bytes]
    prepared: Callable[[], AbstractContextManager[Attempt]]


class Hang(BaseException):
    """Not an Exception, which more code would catch."""


def argument_parser(about: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=about)
    parser.add_argument("--seconds", type=float, default=60, help="how long to search")
    parser.add_argument("--seed", type=int, default=0, help="where to start; by default anywhere")
    return parser


def run(target: Target) -> None:
    parser = argument_parser(sys.modules["__main__"].__doc__)
    parser.add_argument("--blind", action="store_true", help="unguided, where atheris cannot be installed")
    parser.add_argument("inputs", nargs="*", type=Path, help="files from fuzz/found to try again instead")
    asked = parser.parse_args()
    signal.signal(signal.SIGPROF, _hang)
    with ExitStack() as stack:
        scratch = stack.enter_context(confined())
        if asked.inputs:
            attempt = stack.enter_context(target.prepared())
            for path in asked.inputs:
                print(path, "accepted" if attempt(path.read_bytes()) else "refused")
        elif asked.blind:
            sys.exit(_search_blindly(_Search(target, stack), asked))
        else:
            _search_with_atheris(target, asked, scratch / "corpus", stack)


class _Search:
    def __init__(self, target: Target, stack: ExitStack) -> None:
        self.seeds, self._mutate = list(target.seeds()), target.mutate
        self._attempt = stack.enter_context(target.prepared())
        # Untimed: the first input imports and instruments the program, which would count as a hang.
        self._attempt(self.seeds[0])
        self._sound: deque[bytes] = deque(maxlen=_SOUND_KEPT)
        self.findings = Findings(target.name)

    def try_one(self, data: bytes) -> None:
        self.findings.tried += 1
        try:
            signal.setitimer(signal.ITIMER_PROF, _HANG_SECONDS)
            accepted = self._attempt(data)
            # The timer has run out, though something on the way out took its Hang for bad input.
            if not signal.getitimer(signal.ITIMER_PROF)[0]:
                _hang()
            if accepted:
                self.findings.accepted += 1
                self._sound.append(data)
        except KeyboardInterrupt:
            raise
        except BaseException as error:  # noqa: BLE001 - a panic in Rust is no Exception
            self.findings.note_error(error, data)
        finally:
            signal.setitimer(signal.ITIMER_PROF, 0)

    def changed(self, data: bytes, chance: Random) -> bytes:
        # Changes pile up only on inputs that are still accepted, so those are preferred.
        if self._sound and chance.random() < 0.7:
            data = chance.choice(self._sound)
        for _ in range(chance.choice((1, 1, 1, 2, 4))):
            data = self._mutate(data, chance)[:_LONGEST]
        return data


def _search_blindly(search: _Search, asked: argparse.Namespace) -> int:
    chance = Random(asked.seed or None)
    while search.findings.seconds < asked.seconds:
        search.try_one(search.changed(chance.choice(search.seeds), chance))
    return search.findings.report()


def _search_with_atheris(target: Target, asked: argparse.Namespace, corpus: Path, stack: ExitStack) -> None:
    import atheris

    # For the whole search, since Cardwright imports much of itself only when it is needed.
    stack.enter_context(atheris.instrument_imports(include=["cardwright"], enable_loader_override=False))
    search = _Search(target, stack)
    corpus.mkdir()
    for number, seed in enumerate(search.seeds):
        (corpus / str(number)).write_bytes(seed)

    def try_one(data: bytes) -> None:
        search.try_one(data)
        if search.findings.seconds > asked.seconds:
            # libFuzzer never returns.
            code = search.findings.report()
            stack.close()
            os._exit(code)

    def mutate(data: bytes, most: int, seed: int) -> bytes:
        chance = Random(seed)
        return atheris.Mutate(data, most) if chance.random() < 0.1 else search.changed(data, chance)[:most]

    FOUND.mkdir(exist_ok=True)
    flags = [f"-seed={asked.seed}", f"-max_len={_LONGEST}", "-verbosity=0", f"-artifact_prefix={FOUND}/"]
    atheris.Setup([sys.argv[0], str(corpus), "-rss_limit_mb=4000", *flags], try_one, custom_mutator=mutate)
    atheris.Fuzz()


def _hang(*_: object) -> None:
    raise Hang(f"One input took {_HANG_SECONDS} s of CPU time.")
