import asyncio
import shutil
from contextlib import contextmanager

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.devices import Devices
from tests.browser.people import Person
from tests.browser.servers import light_server

# The shell is Chromium without its own windows, and does a quarter less work.
BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome")
# The full browser's toolbars, drawn anew for each context, cost a third of the run. The flag replaces
# Playwright's, so those features that would reach for the network are named again.
UNWANTED = (
    "InitialWebUI,PreloadTopChromeWebUI,SpareRendererForSitePerProcess,WebUIOmniboxAimPopup,"
    "WebUIOmniboxPopup,WebUIReloadButton,DialMediaRouteProvider,HttpsUpgrades,MediaRouter,"
    "OptimizationHints,Translate"
)
# Painting and fetching in the browser's own process save a tenth of the work. `--enable-features` replaces
# Playwright's too, so its way of taking screenshots is named again.
FLAGS = [
    "--disable-gpu",
    "--in-process-gpu",
    "--enable-features=NetworkServiceInProcess2,CDPScreenshotNewSurface",
    f"--disable-features={UNWANTED}",
]
_running = {}


def _shared(request, start):
    """One for the whole run. pytest would make one for each file that imports a fixture."""
    if start not in _running:
        manager = start(request)
        _running[start] = manager.__enter__()
        request.session.addfinalizer(lambda: manager.__exit__(None, None, None))
    return _running[start]


@contextmanager
def _chromium(_request):
    path = next(filter(None, map(shutil.which, BROWSERS)), None)
    if path is None:
        pytest.skip("needs Chromium on PATH: install it with `apt install chromium` or your system's like")
    with sync_playwright() as playwright:
        devices = Devices(playwright.chromium.launch(executable_path=path, args=FLAGS))
        loop = asyncio.get_running_loop()
        yield devices, loop
        asyncio._set_running_loop(loop)


def _server(request):
    return light_server(request.getfixturevalue("tmp_path_factory").mktemp("server"), "--no-limits")


@pytest.fixture(scope="module")
def browser(request):
    """Playwright leaves its event loop marked as running, which would keep later tests from starting one."""
    devices, loop = _shared(request, _chromium)
    asyncio._set_running_loop(loop)
    yield devices
    asyncio._set_running_loop(None)


@pytest.fixture(scope="session")
def server(request):
    return _shared(request, _server)


@pytest.fixture
def person(browser, server):
    """Makes people. The test fails if a page of theirs logs an error, as it does for asking another site."""
    people = []

    def make(server=server, **options):
        people.append(Person(browser, server, **options))
        return people[-1]

    yield make
    faults = [fault for each in people for fault in each.faults]
    browser.take_back()
    assert not faults
