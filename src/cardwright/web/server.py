"""Running the server: the port, the database and uvicorn."""

import gc
import socket
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, replace

import uvicorn

from cardwright.actions.decks import OpenDeck
from cardwright.hosting.on_disk import open_named
from cardwright.hosting.owner import Owner
from cardwright.hosting.ports import BACKLOG, listen
from cardwright.hosting.server_lock import note_address, only_server
from cardwright.hosting.settings import ServerSettings
from cardwright.hosting.site import Site
from cardwright.storage import Database
from cardwright.storage.engines import sqlite_file
from cardwright.web.app import create_app
from cardwright.web.services import Services
from cardwright.web.sharing.sharing import Sharing
from cardwright.web.sockets.connection import WebSocketConnection

_SPARE_FILES = 200
"""For the database, pictures and plain requests, when the sockets have all the rest."""


@dataclass(frozen=True)
class Server:
    """It is listening already: whoever connects before `run` waits for it."""

    site: Site
    named: dict[str, OpenDeck]
    uvicorn: uvicorn.Server
    listener: socket.socket
    owner: Owner | None
    sharing: Sharing

    def run(self) -> None:
        """Until Ctrl-C or SIGTERM."""
        with suppress(KeyboardInterrupt):
            self.uvicorn.run([self.listener])


@contextmanager
def prepared(settings: ServerSettings) -> Iterator[Server]:
    """Whatever is wrong with the decks, the port or the database is raised here, before serving."""
    named = open_named(settings.decks, settings.sheet)
    sockets = _allow_open_files(settings.limits.sockets + _SPARE_FILES) - _SPARE_FILES
    settings = replace(settings, limits=replace(settings.limits, sockets=sockets))
    database_file = sqlite_file(settings.database)
    # The lock comes first: a second server usually wants the same port too, but should name the first.
    with only_server(database_file), listen(settings.host, settings.port, *settings.other_ports) as listener:
        site = Site(settings.host, listener.getsockname()[1], settings.public_url)
        owner = Owner() if settings.has_owner else None
        note_address(database_file, site.local_url, owner.token if owner else "")
        with closing(Database.open(settings.database)) as database:

            def make_services() -> Services:
                return Services(settings, site, database, named, owner, sharing, server)

            config = uvicorn.Config(
                create_app(make_services),
                ws=WebSocketConnection,
                lifespan="on",
                backlog=BACKLOG,
                log_config=None,
                log_level="error",
                # An address is a table's or a deck's key.
                access_log=False,
                proxy_headers=False,
                server_header=False,
                # Longer than clients keep an idle connection, or one may reuse it just as it closes.
                timeout_keep_alive=65,
                timeout_graceful_shutdown=3,
            )
            server, sharing = uvicorn.Server(config), Sharing(site, config, database_file)
            yield Server(site, named, server, listener, owner, sharing)


def favour_the_event_loop() -> None:
    """Tune the whole interpreter for a process that does nothing but serve."""
    # A thread that is working hands the loop its turn after 1 ms, not 5.
    sys.setswitchinterval(0.001)
    # A full collection stops every table. This keeps the imports out of it, and makes it rare.
    gc.freeze()
    gc.set_threshold(5_000, 10, 20)


def _allow_open_files(wanted: int) -> int:
    """As many as the system lets us. Its usual 256 or 1,024 would not seat a school."""
    if sys.platform == "win32":
        return wanted
    import resource

    allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    for tried in (wanted, most, 10_240):
        if allowed < tried <= wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (tried, most))
                allowed = tried
    return min(wanted, allowed)
