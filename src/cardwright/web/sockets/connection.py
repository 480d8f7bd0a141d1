"""One WebSocket connection, in place of uvicorn's own.

ASGI would give each socket a task and a queue, and make every send something to wait for. Here a send
goes straight into the transport's buffer, and a client that lets that fill up is dropped.
"""

import asyncio
import re
from typing import Any, cast

from websockets.frames import CloseCode, Frame, Opcode
from websockets.http11 import Request
from websockets.protocol import State
from websockets.server import ServerProtocol

from cardwright.hosting.errors import NotFoundError, RefusalError, TooFastError, UnavailableError
from cardwright.messages import PAGE, Fix, Problem, tr
from cardwright.web.services import Services
from cardwright.web.sockets.session import NO_HELLO, SocketSession

_PATH = re.compile("/api/tables/([^/?]+)/socket")
_CLOSING_SECONDS = 2


class WebSocketConnection(asyncio.Protocol):
    def __init__(self, server_state: Any, app_state: dict[str, Any], **_unused: object) -> None:
        """As uvicorn calls it, on a request to upgrade."""
        self._connections: set[object] = server_state.connections
        self._services: Services = app_state["services"]
        self._site = app_state.get("visitor_listener", self._services.site)
        self._limits, self._timeouts = self._services.settings.limits, self._services.settings.timeouts
        self._protocol = ServerProtocol(max_size=self._limits.message_bytes)
        self._session: SocketSession | None = None
        self._address: str | None = None
        self._fragments = b""
        self._largest = 0
        self._silences = 0

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast("asyncio.Transport", transport)
        self._connections.add(self)
        self._timer = asyncio.get_running_loop().call_later(self._timeouts.hello, self._check_alive)

    def connection_lost(self, exc: Exception | None) -> None:
        self._connections.discard(self)
        self._timer.cancel()
        if self._address is not None:
            self._services.throttle.sockets[self._address] -= 1
        if self._session:
            self._session.end()
            self._session = None

    def data_received(self, data: bytes) -> None:
        protocol = self._protocol
        self._silences = 0
        protocol.receive_data(data)
        for event in protocol.events_received():
            if isinstance(event, Frame):
                self._receive(event)
            elif isinstance(event, Request):
                self._handshake(event)
        self._flush()

    def send(self, message: bytes) -> None:
        if self._protocol.state is State.OPEN:
            self._largest = max(self._largest, len(message))
            self._protocol.send_text(message)
            self._flush()

    def close(self, code: int) -> None:
        if self._protocol.state is State.OPEN:
            self._protocol.send_close(code)
            self._flush()
            self._drop_soon()

    def shutdown(self) -> None:
        """uvicorn calls this when the server stops."""
        self.close(CloseCode.SERVICE_RESTART)
        self._transport.abort()

    def _handshake(self, request: Request) -> None:
        protocol = self._protocol
        try:
            self._session = SocketSession(self, self._services, self._admit(request))
            protocol.send_response(protocol.accept(request))
        except RefusalError as refusal:
            protocol.send_response(protocol.reject(refusal.status, f"{refusal.text.words(PAGE)}\n"))
        # The parser keeps the request for as long as the socket lasts.
        request.headers.clear()

    def _admit(self, request: Request) -> str:
        services = self._services
        site, throttle = self._site, services.throttle
        host, origin, forwarded = (
            ",".join(request.headers.get_all(name)) for name in ("Host", "Origin", "X-Forwarded-For")
        )
        site.check(host, origin or None)
        peer = self._transport.get_extra_info("peername")
        address = site.client(peer[0] if peer else "", forwarded)
        throttle.spend("requests", address)
        if not (path := _PATH.fullmatch(request.path)):
            raise NotFoundError(
                Problem(
                    "no-socket-here",
                    tr("A table's socket is at {path}, with no query.", path="/api/tables/ID/socket"),
                )
            )
        if len(self._connections) > self._limits.sockets:
            raise UnavailableError(
                Problem(
                    "too-many-sockets",
                    tr("This server has as many connections as it may."),
                    Fix(tr("Try again later.")),
                )
            )
        if throttle.rates and throttle.sockets[address] >= throttle.rates.sockets:
            raise TooFastError(
                Problem(
                    "too-many-sockets-from-address",
                    tr("There are too many connections from your network: close some."),
                )
            )
        self._address = address
        throttle.sockets[address] += 1
        return path[1]

    def _receive(self, frame: Frame) -> None:
        if self._session is None or self._protocol.state is not State.OPEN:
            return
        if frame.opcode not in (Opcode.TEXT, Opcode.BINARY, Opcode.CONT) or not frame.fin:
            # Pings and empty fragments are work too.
            self._session.count_message()
        if frame.opcode in (Opcode.TEXT, Opcode.BINARY, Opcode.CONT):
            self._fragments += frame.data
            if frame.fin:
                message, self._fragments = self._fragments, b""
                self._session.receive(message)

    def _flush(self) -> None:
        transport = self._transport
        for data in self._protocol.data_to_send():
            if transport.is_closing():
                return
            if data:
                transport.write(data)
                if transport.get_write_buffer_size() > self._limits.unsent_bytes + self._largest:
                    transport.abort()
            else:
                # Closing outright with input unread would reset the connection, and lose the close code.
                transport.write_eof()
                self._drop_soon()

    def _drop_soon(self) -> None:
        self._timer.cancel()
        self._timer = asyncio.get_running_loop().call_later(_CLOSING_SECONDS, self._transport.abort)

    def _check_alive(self) -> None:
        """Now and then: has it said hello, and is it still there?"""
        self._timer = asyncio.get_running_loop().call_later(self._timeouts.silence, self._check_alive)
        self._silences += 1
        if self._protocol.state is not State.OPEN or self._silences > 2:
            self._transport.abort()
        elif self._session and not self._session.greeted:
            self.close(NO_HELLO)
        elif self._silences == 2:
            self._protocol.send_ping(b"")
            self._flush()
