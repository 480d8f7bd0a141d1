import os
import random
import signal
import socket

import pytest
from hypothesis import HealthCheck, settings

from cardwright.sources import SOURCES

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")
# A shell's background job ignores Ctrl-C, and so would the programs that the tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(scope="session", autouse=True)
def own_folders(tmp_path_factory):
    """Keep the tests, and the programs that they start, out of the user's cache and data."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CARDWRIGHT_CACHE", str(tmp_path_factory.mktemp("cache")))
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
def pytest_collection_modifyitems(items):
    for item in items:
        if "browser" in item.fixturenames:
            item.add_marker("browser")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"CI skips nothing, but this test was skipped: {report.longrepr}"
    return report
