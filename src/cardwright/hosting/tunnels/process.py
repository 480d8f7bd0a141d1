"""A program that ends with the server, even when the server is killed, along with all that it started."""

import subprocess
import sys
from contextlib import ExitStack, suppress

# Nothing is ever written to its input, which therefore ends only when the server closes it or dies.
_WATCHED = """exec 3<&0
(trap '' TERM; read -r _ <&3; kill -s TERM 0; sleep 2; kill -s KILL 0) >/dev/null 2>&1 &
exec "$@" 3<&-"""
_STOP_SECONDS = 5


class BoundProcess:
    def __init__(self, command: str | list[str]) -> None:
        """A string is for the shell."""
        self._ties = ExitStack()
        if sys.platform == "win32":
            from cardwright.hosting.tunnels.windows_job import ending_with_us

            self._process = _start(command, isinstance(command, str), subprocess.CREATE_NO_WINDOW)
            try:
                self._ties.enter_context(ending_with_us(self._process.pid))
            except OSError:
                self._process.kill()
                raise
        else:
            words = ["/bin/sh", "-c", command] if isinstance(command, str) else command
            self._process = _start(["/bin/sh", "-c", _WATCHED, "tunnel", *words], False, 0)
        assert self._process.stdin
        assert self._process.stdout
        self._ties.enter_context(self._process.stdin)
        self.output = self._process.stdout
        """Both streams, unbuffered. Its reader closes it."""

    @property
    def running(self) -> bool:
        return self._process.poll() is None

    def stop(self) -> None:
        """It blocks for a moment."""
        self._ties.close()
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(_STOP_SECONDS)


def _start(command: str | list[str], shell: bool, flags: int) -> "subprocess.Popen[bytes]":
    return subprocess.Popen(
        command,
        bufsize=0,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        shell=shell,
        # `kill 0` then reaches its own processes alone, and ssh has no terminal to ask questions on.
        start_new_session=True,
        creationflags=flags,
    )
