"""A port for visitors alone. Whatever comes in on it is a visitor's, whichever headers it has."""

import asyncio
import socket
from contextlib import suppress
from typing import Any

import uvicorn
from uvicorn.server import ServerState

from cardwright.errors import CardwrightError
from cardwright.hosting.ports import BACKLOG
from cardwright.hosting.site import Site
from cardwright.web.throttle import TUNNEL

_CLOSING_SECONDS = 0.5


class VisitorListener:
    def __init__(self, listening: socket.socket, *, tunnelled: bool) -> None:
        self._socket, self._tunnelled = listening, tunnelled
        self.host, self.port = listening.getsockname()[:2]
        self.site = Site(self.host, self.port)
        self._state = ServerState()
        self._server: asyncio.Server | None = None

    async def open(self, config: uvicorn.Config, app_state: dict[str, Any]) -> None:
        """As uvicorn does for its own port, which it cannot do once it has started."""
        protocol: Any = config.http_protocol_class
        state = app_state | {"visitor_listener": self}
        self._server = await asyncio.get_running_loop().create_server(
            lambda: protocol(config=config, server_state=self._state, app_state=state),
            sock=self._socket,
            backlog=BACKLOG,
        )

    def answer_to(self, public_url: str) -> bool:
        """False if that is no address."""
        with suppress(CardwrightError):
            self.site = Site(self.host, self.port, public_url)
            return True
        return False

    def check(self, host: str, origin: str | None) -> None:
        self.site.check(host, origin)

    def client(self, peer: str, forwarded_for: str | None) -> str:
        """A tunnel may pass on a header that the visitor made up, so its visitors are also counted as one."""
        address = self.site.client(peer, forwarded_for)
        return f"{TUNNEL}{address}" if self._tunnelled else address

    async def close(self) -> None:
        """Those who are connected are cut off too."""
        if self._server:
            self._server.close()
        for connection in list(self._state.connections):
            connection.shutdown()
        if self._state.tasks:
            await asyncio.wait(self._state.tasks, timeout=_CLOSING_SECONDS)
        for task in self._state.tasks:
            task.cancel()
