import gc
import os
import random
import signal
import socket
from collections import defaultdict

import pytest
from hypothesis import HealthCheck, settings

from cardwright.sources import SOURCES
from tests.storage.postgresql import postgresql

__all__ = ["postgresql"]

# As the command sets them, but before the tests' own imports.
gc.set_threshold(100_000)
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")
# A shell's background job ignores Ctrl-C, and so would the programs that the tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(scope="session", autouse=True)
def own_folders(tmp_path_factory, worker_id):
    """Keep the tests, and the programs that they start, out of the user's cache and data.

    Parallel workers share one cache, so that a card is drawn once in a run.
    """
    own = tmp_path_factory.getbasetemp()
    whole_run = own if worker_id == "master" else own.parent
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CARDWRIGHT_CACHE", str(whole_run / "cache"))
        patch.setenv("CARDWRIGHT_DATA", str(tmp_path_factory.mktemp("data")))
        # No test may reach a real tunnel service.
        patch.setenv("CARDWRIGHT_TUNNEL", "exit 1")
        yield


@pytest.fixture(scope="session", autouse=True)
def no_real_services():
    """Until a test gives it a stand-in, each service is a port of our own on which nothing listens."""
    with socket.socket() as closed, pytest.MonkeyPatch.context() as patch:
        closed.bind(("127.0.0.1", 0))
        for kind in SOURCES.values():
            for name, setting in kind.settings().items():
                if setting.variable and getattr(kind, name):
                    patch.setenv(setting.variable, f"http://127.0.0.1:{closed.getsockname()[1]}")
        yield


@pytest.fixture(autouse=True)
def same_choices():
    """Scripted players choose their moves with `random`."""
    random.seed(1)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    for item in items:
        if "browser" in item.fixturenames:
            item.add_marker("browser")
    if hasattr(config, "workerinput"):
        put_slow_files_first(items)


def put_slow_files_first(items):
    """So that parallel workers end together. A file's fixtures tell roughly how slow it is."""
    used = defaultdict(set)
    for item in items:
        used[item.path].update(item.fixturenames)
    items.sort(key=lambda item: [name not in used[item.path] for name in ("browser", "server", "tmp_path")])


def pytest_collection_finish():
    """What has been imported stays to the end, so no garbage collection need look at it."""
    gc.freeze()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"CI skips nothing, but this test was skipped: {report.longrepr}"
    return report
