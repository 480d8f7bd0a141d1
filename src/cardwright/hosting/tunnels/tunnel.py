"""Keeping a tunnel up: starting its program, reading the address, and starting it again when it ends."""

import asyncio
import threading
from collections.abc import Callable
from time import monotonic
from typing import IO, Literal

from cardwright.hosting.tasks import in_background, log
from cardwright.hosting.tunnels.process import BoundProcess
from cardwright.hosting.tunnels.providers import Provider

TunnelState = Literal["starting", "open", "reconnecting", "failed"]
"""One that has `failed` has never been open, and is still being tried."""

_ADDRESS_SECONDS = 60
_FIRST_WAIT, _LONGEST_WAIT = 1, 60
_LOOK_SECONDS = 0.1
_QUIET_SECONDS = 1
_KEPT_CHARACTERS = 20_000


class Tunnel:
    def __init__(self, provider: Provider, port: int, changed: Callable[[], None]) -> None:
        self.provider, self._port, self._changed = provider, port, changed
        self.state: TunnelState = "starting"
        self.url: str | None = None
        """The latest, which stays while it reconnects."""
        self.moved = False
        """Whether it has had another address."""
        self._task = in_background(self._keep_up())

    async def close(self) -> None:
        self._task.cancel()
        await asyncio.wait([self._task])

    async def _keep_up(self) -> None:
        wait = _FIRST_WAIT
        while True:
            began = monotonic()
            try:
                last_words = await self._run_once()
            except OSError as error:
                last_words = str(error)
            if self.state in ("starting", "open"):
                log.warning(
                    "The tunnel's program stopped, and will be started again. It said: %r", last_words
                )
                self.state = "reconnecting" if self.url else "failed"
                self._changed()
            if monotonic() - began > _LONGEST_WAIT:
                wait = _FIRST_WAIT
            await asyncio.sleep(wait)
            wait = min(2 * wait, _LONGEST_WAIT)

    async def _run_once(self) -> str:
        """Until the program ends, or is too slow to give an address. Returns its last line."""
        process = BoundProcess(self.provider.command_for(self._port))
        try:
            output, deadline = _Output(process.output, self.provider), monotonic() + _ADDRESS_SECONDS
            while process.running and (self.state == "open" or monotonic() < deadline):
                url = output.address()
                if url and (self.state, self.url) != ("open", url):
                    self.moved |= self.url not in (None, url)
                    self.state, self.url = "open", url
                    self._changed()
                await asyncio.sleep(_LOOK_SECONDS)
            return output.last_line()
        finally:
            await asyncio.to_thread(process.stop)


class _Output:
    """Read in a thread for as long as the program runs: a full pipe would stall it."""

    def __init__(self, stream: IO[bytes], provider: Provider) -> None:
        self._provider = provider
        self._lock = threading.Lock()
        self._unread = self._tail = ""
        self._heard = monotonic()
        self._address: str | None = None
        threading.Thread(target=self._read, args=(stream,), daemon=True).start()

    def address(self) -> str | None:
        with self._lock:
            # A line that is still being written may hold half an address.
            if monotonic() - self._heard > _QUIET_SECONDS:
                self._search(self._unread)
            return self._address

    def last_line(self) -> str:
        return self._tail.strip().rpartition("\n")[2][-300:]

    def _read(self, stream: IO[bytes]) -> None:
        with stream:
            while data := stream.read(4096):
                with self._lock:
                    text, self._heard = data.decode("ascii", "replace"), monotonic()
                    self._tail = (self._tail + text)[-_KEPT_CHARACTERS:]
                    lines, _, self._unread = (self._unread[-_KEPT_CHARACTERS:] + text).rpartition("\n")
                    self._search(lines)

    def _search(self, text: str) -> None:
        for found in self._provider.address.finditer(text):
            if self._address is None or self._provider.moves:
                self._address = found[1].lower().removesuffix(":443")
