"""Hearing the other servers, through PostgreSQL's LISTEN."""

import threading
from collections.abc import Callable

import psycopg

from cardwright.storage.database import Database
from cardwright.storage.notifications import CHANNEL, Notification, read_payload

_PAUSE = 0.5


class Listener:
    """A thread that calls `heard` with each payload, and `connected` whenever some may have been missed."""

    def __init__(
        self,
        database: Database,
        heard: Callable[[str, list[Notification]], object],
        connected: Callable[[], object],
    ) -> None:
        self._database, self._heard, self._connected = database, heard, connected
        self._stopped = threading.Event()
        self._thread = threading.Thread(target=self._run, name="listener", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def stop(self) -> None:
        self._stopped.set()
        self._thread.join()

    def _run(self) -> None:
        while not self._stopped.is_set():
            try:
                self._listen()
            except psycopg.Error:
                self._stopped.wait(_PAUSE)

    def _listen(self) -> None:
        engine = self._database.engine
        _, settings = engine.dialect.create_connect_args(engine.url)
        with psycopg.connect(autocommit=True, **settings) as connection:
            connection.execute(f"LISTEN {CHANNEL}")
            self._connected()
            while not self._stopped.is_set():
                for notice in connection.notifies(timeout=_PAUSE):
                    server, items = read_payload(notice.payload)
                    if items and server != self._database.server:
                        self._heard(server, items)
