"""`cardwright app`, as real processes."""

import socket
import subprocess
from contextlib import ExitStack

import pytest

from tests.command import COMMAND
from tests.web.players import bearer
from tests.web.running import plain_client


@pytest.fixture
def start(tmp_path):
    with ExitStack() as started:

        def begin(*arguments):
            words = [*COMMAND, "app", "--no-open", "--data", str(tmp_path), *arguments]
            process = started.enter_context(subprocess.Popen(words, stdout=subprocess.PIPE, text=True))
            started.callback(process.kill)
            return process

        yield begin


def opened(process):
    """The address that it offers, and the token that its ticket is worth."""
    offer = next((line for line in process.stdout if "#owner=" in line), "It offered nothing.")
    url, ticket = offer.split()[-1].split("/#owner=")
    with plain_client(url) as http:
        token = http.post("/api/owner/token", headers=bearer(ticket)).json()["token"]
        assert http.post("/api/owner/token", headers=bearer(ticket)).status_code == 401
    return url, token


def quit_app(url, token):
    with plain_client(url) as http:
        assert http.post("/api/owner/quit", headers=bearer(token)).status_code == 204


def test_two_starts_share_one_app_which_keeps_its_port_after_a_crash_unless_that_is_taken(start):
    both = [start("--port", "0"), start("--port", "0")]
    (url, token), second = map(opened, both)
    assert second == (url, token)
    for process in both:
        process.kill()
        process.wait()

    after_crash = start()
    again, new_token = opened(after_crash)
    assert again == url
    assert new_token != token
    quit_app(url, new_token)
    assert after_crash.wait(60) == 0

    with socket.create_server(("127.0.0.1", int(url.rpartition(":")[2]))):
        elsewhere, _ = opened(start())
    assert elsewhere != url
