"""The app as a double click starts it, and a stand-in for its tunnel: nginx with TLS, on loopback."""

import os
import re
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.people import DESKTOP, Person
from tests.storage.ports import free_port
from tests.web.running import plain_client
from tests.web.test_proxy import NGINX, nginx

needs_nginx = pytest.mark.skipif(not NGINX, reason="It needs nginx: apt install nginx openssl.")
_SEEDED = [sys.executable, Path(__file__).parents[1] / "web/seeded.py"]


class App:
    def __init__(self, browser, folder, variables):
        self._browser, self._folder, self._public_port = browser, folder, free_port()
        self.public_url = f"https://friends.localhost:{self._public_port}"
        tunnel = f'echo {{port}} > "{folder}/port"; echo {self.public_url}; exec sleep 600'
        own = {"CARDWRIGHT_DATA": str(folder / "data"), "CARDWRIGHT_TUNNEL": tunnel}
        self._environment = os.environ | own | variables
        self.running = ExitStack()
        self.people = []

    def start(self, *arguments):
        """Notes the page that it would open in the browser."""
        self._log = self._folder / "app.log"
        log = self.running.enter_context(self._log.open("a", encoding="utf-8"))
        words = [*_SEEDED, "app", "--no-open", *arguments]
        self.process = self.running.enter_context(
            subprocess.Popen(words, env=self._environment, stdout=subprocess.PIPE, stderr=log, text=True)
        )
        self.running.callback(self.process.terminate)
        links = (re.search(r"(http://\S+)/#owner=\S+", line) for line in self.process.stdout)
        self.first_page, self.url = next(filter(None, links)).group(0, 1)
        self.http = self.running.enter_context(plain_client(self.url))

    def stop(self):
        self.running.close()
        assert "Traceback" not in self._log.read_text(encoding="utf-8")

    def person(self, screen=DESKTOP, **options):
        screen = screen | {"ignore_https_errors": True}
        self.people.append(Person(self._browser, self, screen=screen, **options))
        return self.people[-1]

    def show_to(self, owner):
        owner.page.goto(self.first_page)
        expect(owner.page.locator("#computer").get_by_role("button").first).to_be_visible()

    def carry_visitors(self):
        """Once the owner's page shows the tunnel's address."""
        port = (self._folder / "port").read_text().strip()
        self.running.enter_context(nginx(self._folder, self._public_port, f"http://127.0.0.1:{port}"))


@contextmanager
def running_app(browser, folder, **variables):
    """The test fails if the app logs a traceback, or anyone's page an error."""
    app = App(browser, folder, variables)
    try:
        app.start("--port", "0")
        yield app
        assert not [fault for each in app.people for fault in each.faults]
    finally:
        for each in app.people:
            each.context.close()
        browser.take_back()
        app.stop()
