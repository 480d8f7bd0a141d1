"""A job's process, as its server sees it."""

import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import msgspec

from cardwright.jobs.status import JobStatus, read_status

_NICENESS = 5


class JobProcess:
    """Simulation holds Python's lock for as long as it runs, so in a thread it would stall every game."""

    def __init__(self, folder: Path) -> None:
        command = [sys.executable, "-P", "-m", "cardwright.jobs.worker", str(folder)]
        # All that it draws stays in its folder and goes with it, so nothing of an erased card is left.
        own = dict.fromkeys(("CARDWRIGHT_CACHE", "TMPDIR", "TEMP"), str(folder))
        flags = 0
        if sys.platform == "win32":
            flags = subprocess.BELOW_NORMAL_PRIORITY_CLASS
        self._process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=os.environ | own, creationflags=flags
        )
        if sys.platform != "win32":
            with suppress(OSError):
                os.setpriority(os.PRIO_PROCESS, self._process.pid, os.nice(0) + _NICENESS)

    def statuses(self, job_input: bytes) -> Iterator[JobStatus]:
        """It blocks between items, and simply ends if the process dies."""
        assert self._process.stdin
        assert self._process.stdout
        with suppress(OSError, msgspec.DecodeError):
            self._process.stdin.write(job_input + b"\n")
            self._process.stdin.flush()
            for line in self._process.stdout:
                yield read_status(line)

    def kill(self) -> None:
        self._process.kill()

    def close(self) -> None:
        with suppress(OSError), self._process:
            self.kill()
