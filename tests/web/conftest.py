import threading
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from types import SimpleNamespace

import pytest

from cardwright.hosting.settings import ServerSettings
from cardwright.web.server import prepared
from tests.web.players import OPEN_SOCKETS
from tests.web.running import plain_client
from tests.web.seeded import generator


@contextmanager
def server_in_a_thread(settings):
    settings = replace(settings, generator=generator)
    with prepared(settings) as server, plain_client(server.site.local_url) as http:
        thread = threading.Thread(target=server.run)
        thread.start()
        try:
            http.get("/healthz").raise_for_status()
            services = server.uvicorn.lifespan.state["services"]
            yield SimpleNamespace(
                url=server.site.local_url,
                http=http,
                services=services,
                settings=settings,
                listener=server.listener,
            )
        finally:
            server.uvicorn.should_exit = True
            thread.join()


@pytest.fixture(autouse=True)
def nothing_unexpected(caplog):
    with OPEN_SOCKETS:
        yield
    assert not [record.getMessage() for record in caplog.get_records("call") if record.exc_info]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """For a module's tests that need nothing special. Kept longer, it would draw into later tests' caches."""
    with server_in_a_thread(
        ServerSettings(tmp_path_factory.mktemp("server") / "db", port=0, rates=None)
    ) as running:
        yield running


@pytest.fixture
def serve(tmp_path):
    """Start a server with settings that the command line does not offer. It spares the imports, too."""
    with ExitStack() as servers:

        def start(**given):
            settings = ServerSettings(**{"database": tmp_path / "db", "port": 0} | given)
            own = servers.enter_context(ExitStack())
            running = own.enter_context(server_in_a_thread(settings))
            running.stop = own.close
            return running

        yield start
