"""A real `cardwright serve` process."""

import re
import subprocess
import sys
import threading
from contextlib import contextmanager
from pathlib import Path

import httpx

from tests.command import COMMAND

_SEEDED = [sys.executable, Path(__file__).with_name("seeded.py")]


class RunningServer:
    def __init__(self, folder, command, arguments, options):
        self._command = command
        self.data = folder / "data"
        self._arguments, self._options = ["--data", self.data, *arguments], options
        self.port = 0
        self.output = ""
        """All that it has printed, over every start."""

    def start(self):
        """Again after `kill` or `stop`, it has the same port and data."""
        words = [*self._command, "serve", "--port", self.port, *self._arguments]
        self.process = subprocess.Popen(
            list(map(str, words)),
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            **self._options,
        )
        for line in self.process.stdout:
            self.output += line
            if ready := re.search(r"running at (http://\S+:(\d+))", line):
                break
        else:
            raise AssertionError(f"The server did not start:\n{self.output}")
        self.url, self.port = ready[1], int(ready[2])
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()
        self.http = plain_client(self.url)
        self.http.get("/healthz").raise_for_status()

    def kill(self):
        """As kill -9."""
        self.process.kill()
        self._wait()

    def stop(self):
        self.process.terminate()
        self._wait()

    def _wait(self):
        self.http.close()
        self.process.wait(30)
        self._reader.join()
        self.process.stdout.close()

    def _read(self):
        for line in self.process.stdout:
            self.output += line


def plain_client(url):
    """It uses no proxy, and loads no certificates, which takes longer than most tests."""
    return httpx.Client(base_url=url, timeout=120, trust_env=False, verify=False)


@contextmanager
def running_server(folder, *arguments, opens_browser=False, seeded=True, command=None, **options):
    """`arguments` go to `serve`, and `options` to Popen. A traceback in its output fails the test."""
    server = RunningServer(
        folder,
        command or (_SEEDED if seeded else COMMAND),
        arguments if opens_browser else ("--no-open", *arguments),
        options,
    )
    server.start()
    try:
        yield server
    finally:
        server.kill()
    assert "Traceback" not in server.output, server.output
