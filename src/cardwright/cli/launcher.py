"""Starting the app, or opening the one that is running."""

import http.client
import json
import logging
import time
from contextlib import closing, suppress
from pathlib import Path
from urllib.parse import urlsplit

import typer

from cardwright.cli.browser import has_browser, open_browser, with_ticket
from cardwright.hosting.preferences import change_preferences, read_preferences
from cardwright.hosting.server_lock import AlreadyRunningError, noted_address, only_server
from cardwright.hosting.settings import ServerSettings

_USUAL_PORTS = range(8000, 8010)
_WAIT_SECONDS = 180
"""For another that has the lock, and is still starting or is stopping. A virus scanner can slow a start."""
_BROWSER_SECONDS = 3


def launch(database_file: Path, port: int | None, *, browser: bool) -> None:
    browser = browser and has_browser()
    deadline = time.monotonic() + _WAIT_SECONDS
    while True:
        try:
            # Asked first by itself, so that a second start does not wait for the server's imports.
            with only_server(database_file):
                pass
            return _run(database_file, port, browser)
        except AlreadyRunningError:
            if page := _page_of_running(database_file):
                typer.echo(f"Cardwright is already running at {page.partition('/#')[0]}")
                return _show(page, browser, wait=_BROWSER_SECONDS)
            if time.monotonic() > deadline:
                raise
            time.sleep(0.1)


def _run(database_file: Path, port: int | None, browser: bool) -> None:
    from cardwright.cli.greeting import first_page, greet
    from cardwright.web.server import favour_the_event_loop, prepared

    last = read_preferences(database_file).port
    first, *others = [port] if port is not None else [*filter(None, [last]), *_USUAL_PORTS, 0]
    logging.basicConfig(format="%(asctime)s %(message)s")
    settings = ServerSettings(database_file, port=first, other_ports=tuple(others), has_owner=True)
    with prepared(settings) as server:
        change_preferences(database_file, port=server.listener.getsockname()[1])
        greet(server, lan=False)
        _show(first_page(server), browser)
        favour_the_event_loop()
        server.run()


def _page_of_running(database_file: Path) -> str | None:
    """None unless it answers: the note of its address may be that of one that crashed."""
    url, token = noted_address(database_file)
    with (
        suppress(OSError, ValueError, KeyError, TypeError, http.client.HTTPException),
        closing(http.client.HTTPConnection(urlsplit(url).netloc, timeout=10)) as connection,
    ):
        if token:
            connection.request("POST", "/api/owner/tickets", headers={"Authorization": f"Bearer {token}"})
            return with_ticket(f"{url}/", json.load(connection.getresponse())["ticket"])
        if url:
            connection.request("GET", "/healthz")
            return url if json.load(connection.getresponse())["status"] == "ok" else None
    return None


def _show(page: str, browser: bool, wait: float = 0) -> None:
    if browser:
        open_browser(page).join(wait)
    else:
        typer.echo(f"Open this in your browser: {page}")
