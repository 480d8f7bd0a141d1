"""Connections that keep to a deadline, and go only where the guard allows."""

import ssl
import time
from collections.abc import Iterable
from contextlib import suppress
from contextvars import ContextVar
from typing import Any

import httpcore

from cardwright.net.guard import AddressGuard

deadline: ContextVar[float] = ContextVar("deadline")
"""When this thread's request must end. A time-out alone never fires on a site that sends a byte at a time."""


class Sockets(httpcore.NetworkBackend):
    def __init__(self, guard: AddressGuard | None) -> None:
        self._guard = guard

    def connect_tcp(
        self,
        host: str,
        port: int,
        timeout: float | None = None,
        local_address: str | None = None,
        socket_options: Iterable[Any] | None = None,
    ) -> httpcore.NetworkStream:
        def connect(address: str) -> httpcore.NetworkStream:
            backend = httpcore.SyncBackend()
            return _Stream(backend.connect_tcp(address, port, _left(timeout), local_address, socket_options))

        try:
            *others, last = self._guard.addresses(host, port) if self._guard else [host]
            for address in others:
                with suppress(httpcore.ConnectError, httpcore.ConnectTimeout):
                    return connect(address)
            return connect(last)
        except (OSError, UnicodeError) as error:
            raise httpcore.ConnectError(error) from error


class _Stream(httpcore.NetworkStream):
    def __init__(self, stream: httpcore.NetworkStream) -> None:
        self._stream = stream

    def read(self, max_bytes: int, timeout: float | None = None) -> bytes:
        return self._stream.read(max_bytes, _left(timeout))

    def write(self, buffer: bytes, timeout: float | None = None) -> None:
        self._stream.write(buffer, _left(timeout))

    def close(self) -> None:
        self._stream.close()

    def start_tls(
        self, ssl_context: ssl.SSLContext, server_hostname: str | None = None, timeout: float | None = None
    ) -> httpcore.NetworkStream:
        return _Stream(self._stream.start_tls(ssl_context, server_hostname, _left(timeout)))

    def get_extra_info(self, info: str) -> Any:
        return self._stream.get_extra_info(info)


def _left(timeout: float | None) -> float:
    left = deadline.get() - time.monotonic()
    if left <= 0:
        raise httpcore.ReadTimeout
    return min(left, timeout or left)
