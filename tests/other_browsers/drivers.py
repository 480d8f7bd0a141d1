"""Debian's Firefox and WebKit, which Playwright cannot drive. Each speaks its own kind of WebDriver."""

import base64
import io
import json
import os
import re
import shutil
import socket
import subprocess
import threading
from contextlib import contextmanager
from itertools import count

import httpx
import pytest
from PIL import Image, ImageGrab
from websockets.sync.client import connect

from tests.web.players import PATIENCE, eventually
from tests.web.running import plain_client

# Nothing but the pages under test: no look-ups, updates, telemetry or probes of the network.
_FIREFOX_SETTINGS = {
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.newtab.preload": False,
    "browser.newtabpage.enabled": False,
    "browser.region.network.url": "",
    "browser.safebrowsing.downloads.enabled": False,
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "browser.search.update": False,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "datareporting.usage.uploadEnabled": False,
    "dom.ipc.processPrelaunch.enabled": False,
    "dom.push.connection.enabled": False,
    "extensions.getAddons.cache.enabled": False,
    "extensions.systemAddon.update.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "toolkit.telemetry.enabled": False,
}


def _program(package, *names):
    path = next(filter(None, map(shutil.which, names)), None)
    return path or pytest.skip(f"It needs {names[0]}: apt install {package}.")


@contextmanager
def _running(command, home, variables=(), **options):
    own = {name: value for name, value in os.environ.items() if not re.match(r"XDG_|WAYLAND_|DBUS_", name)}
    with subprocess.Popen(command, env=own | {"HOME": str(home), **dict(variables)}, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


class Firefox:
    """By WebDriver BiDi."""

    def __init__(self, connection):
        self._connection, self._ids = connection, count()
        self._ask("session.new", capabilities={})
        self._tab = self._ask("browsingContext.getTree")["contexts"][0]["context"]

    def _ask(self, method, **params):
        self._connection.send(json.dumps({"id": next(self._ids), "method": method, "params": params}))
        answer = json.loads(self._connection.recv(PATIENCE))
        assert answer["type"] == "success", answer
        return answer["result"]

    def open(self, url):
        self._ask("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def resize(self, width, height):
        size = {"width": width, "height": height}
        self._ask("browsingContext.setViewport", context=self._tab, viewport=size)

    def evaluate(self, expression):
        """Its value must be a string."""
        target = {"context": self._tab}
        answer = self._ask("script.evaluate", expression=expression, target=target, awaitPromise=False)
        assert answer["type"] == "success", answer["exceptionDetails"]["text"]
        return answer["result"]["value"]

    def perform(self, source):
        self._ask("input.performActions", context=self._tab, actions=[source])

    def screenshot(self):
        taken = self._ask("browsingContext.captureScreenshot", context=self._tab)
        return Image.open(io.BytesIO(base64.b64decode(taken["data"])))


@contextmanager
def firefox(home):
    program = _program("firefox-esr", "firefox-esr", "firefox")
    lines = [f"user_pref({json.dumps(name)}, {json.dumps(to)});" for name, to in _FIREFOX_SETTINGS.items()]
    (home / "user.js").write_text("\n".join(lines), encoding="utf-8")
    command = [program, "--headless", "--no-remote", "--profile", home, "--remote-debugging-port", "0"]
    variables = {"MOZ_DISABLE_NONLOCAL_CONNECTIONS": "1", "MOZ_CRASHREPORTER_DISABLE": "1"}
    with _running([*command, "about:blank"], home, variables, stderr=subprocess.PIPE, text=True) as process:
        address = next(filter(None, (re.search(r"ws://\S+", line) for line in process.stderr)))[0]
        threading.Thread(target=process.stderr.read, daemon=True).start()
        with connect(f"{address}/session", proxy=None, max_size=None) as connection:
            yield Firefox(connection)


class WebKit:
    """By classic WebDriver."""

    def __init__(self, http, display):
        self._http, self._display, self._session = http, display, "/session"
        self._session += "/" + self._ask("POST", "", capabilities={})["sessionId"]

    def _ask(self, method, path, **body):
        answer = self._http.request(method, self._session + path, json=body or None)
        assert answer.is_success, answer.text
        return answer.json()["value"]

    def open(self, url):
        self._ask("POST", "/url", url=url)

    def resize(self, width, height):
        self._ask("POST", "/window/rect", width=width, height=height)

    def evaluate(self, expression):
        return self._ask("POST", "/execute/sync", script=f"return {expression}", args=[])

    def perform(self, source):
        self._ask("POST", "/actions", actions=[source])

    def screenshot(self):
        # Of the screen, since the driver's own waits for ever without OpenGL.
        return ImageGrab.grab(xdisplay=self._display)

    def close(self):
        self._ask("DELETE", "")


def _answers(http):
    try:
        return http.get("/status").is_success
    except httpx.TransportError:
        return False


@contextmanager
def webkit(home):
    driver, xvfb = _program("webkit2gtk-driver", "WebKitWebDriver"), _program("xvfb", "Xvfb")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    screen = [xvfb, "-displayfd", "1", "-screen", "0", "1400x1000x24", "-nolisten", "tcp"]
    with _running(screen, home, stdout=subprocess.PIPE, text=True) as display:
        variables = {
            "DISPLAY": f":{display.stdout.readline().strip()}",
            "GIO_USE_PROXY_RESOLVER": "dummy",
            "NO_AT_BRIDGE": "1",
            # With no graphics card, drawing through OpenGL takes many times as long.
            "WEBKIT_DISABLE_DMABUF_RENDERER": "1",
            "WEBKIT_SKIA_ENABLE_CPU_RENDERING": "1",
        }
        with (
            _running([driver, f"--port={port}"], home, variables),
            plain_client(f"http://127.0.0.1:{port}") as http,
        ):
            eventually(lambda: _answers(http))
            browser = WebKit(http, variables["DISPLAY"])
            try:
                yield browser
            finally:
                browser.close()
