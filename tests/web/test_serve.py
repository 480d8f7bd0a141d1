"""The `serve` command."""

import os
import signal
import socket
import sys
from types import SimpleNamespace

import pytest

from cardwright.cli.greeting import greet
from cardwright.hosting.site import Site
from tests.command import cardwright
from tests.web.players import Table, bearer, eventually
from tests.web.running import running_server


def refusal(*arguments):
    run = cardwright("serve", "--no-open", *arguments)
    assert (run.returncode, run.stdout, run.stderr.count("\n")) == (1, "", 1)
    return run.stderr


def test_a_busy_port_is_one_sentence():
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        assert refusal("--port", port).startswith(f"Port {port} is in use")


def test_a_second_server_on_one_folder_names_the_first_and_a_killed_one_leaves_no_lock(tmp_path):
    with running_server(tmp_path) as first:
        for port in (0, first.port):
            assert f"already running at {first.url}," in refusal("--port", port, "--data", first.data)
        file = first.data / "cardwright.sqlite3"
        assert first.url in refusal("--port", 0, "--database", f"sqlite:///{file}")
        assert cardwright("recover", "--data", first.data).returncode == 0
        first.kill()
        first.start()


def test_a_missing_or_empty_deck_or_an_unusable_data_folder_is_one_sentence(tmp_path):
    (tmp_path / "empty.csv").touch()
    assert "missing.csv" in refusal("--port", 0, tmp_path / "missing.csv")
    assert "empty.csv" in refusal("--port", 0, tmp_path / "empty.csv")
    assert "--data" in refusal("--port", 0, "--data", tmp_path / "empty.csv")


def test_on_the_home_network_it_shows_the_address_and_a_qr_code(monkeypatch, capsys):
    monkeypatch.setattr("cardwright.hosting.site.home_network_address", lambda: "192.168.1.20")
    greet(SimpleNamespace(site=Site("0.0.0.0", 8000), named={}), lan=True)
    shown = capsys.readouterr().out
    assert "Friends can join at http://192.168.1.20:8000" in shown
    assert shown.count("█") > 100


@pytest.mark.skipif(sys.platform == "win32", reason="It needs a shell script and Ctrl-C as a signal.")
@pytest.mark.parametrize(("decks", "page"), [((), "/"), (("heroes",), "/d/heroes")])
def test_it_opens_the_browser_and_ctrl_c_stops_it_telling_players_to_come_back(tmp_path, decks, page):
    browser = tmp_path / "browser"
    browser.write_text(
        f'#!/bin/sh\necho "$1" > "{tmp_path}/opening"; mv "{tmp_path}/opening" "{tmp_path}/opened"\n'
    )
    browser.chmod(0o755)
    env = os.environ | {"BROWSER": str(browser)}
    with running_server(tmp_path, *decks, opens_browser=True, env=env) as server:
        eventually((tmp_path / "opened").exists)
        opened, _, ticket = (tmp_path / "opened").read_text().strip().partition("#owner=")
        assert opened == f"http://127.0.0.1:{server.port}{page}"
        assert server.http.post("/api/owner/token", headers=bearer(ticket)).is_success
        ann = Table.make(server, "Ann").join(0)
        server.process.send_signal(signal.SIGINT)
        assert ann.close_code() == 1012
        assert server.process.wait(30) == 0
