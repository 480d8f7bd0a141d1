"""A server of the fuzzer's own, in its process, whose logged failures count as faults."""

import logging
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from fuzz.confinement import OWN_SERVERS


class _Failures(logging.Handler):
    def __init__(self) -> None:
        super().__init__()
        self._errors: list[BaseException] = []

    def emit(self, record: logging.LogRecord) -> None:
        if record.exc_info and record.exc_info[1]:
            self._errors.append(record.exc_info[1])

    def raise_any(self) -> None:
        errors, self._errors = self._errors, []
        if errors:
            raise errors[0]


@contextmanager
def own_server(*, has_owner: bool = False) -> Iterator[Any]:
    """As the tests' `serve`, with `raise_failures()`."""
    import socket

    from cardwright.hosting.settings import ServerSettings
    from tests.web.conftest import server_in_a_thread

    with socket.create_server(("127.0.0.1", 0)) as probe:
        address = probe.getsockname()
    OWN_SERVERS.add(address)
    logging.root.addHandler(failures := _Failures())
    try:
        with (
            tempfile.TemporaryDirectory() as folder,
            server_in_a_thread(
                ServerSettings(Path(folder, "db"), port=address[1], rates=None, has_owner=has_owner)
            ) as server,
        ):
            server.raise_failures = failures.raise_any
            yield server
    finally:
        logging.root.removeHandler(failures)
        OWN_SERVERS.remove(address)
