"""Stopped or killed in the middle of work, nothing half made is left in use, and the work can be done again.

tests/jobs/test_bounds.py stops a server during a long job, and tests/web/test_durability.py during play.
"""

import io
import signal
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import httpx
import pytest
from PIL import Image

from tests.command import COMMAND, cardwright
from tests.jobs.makers import beasts
from tests.reading.tables import zipped
from tests.web.players import Table, eventually, play
from tests.web.running import plain_client, running_server

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows has only one way to end a process.")
ENDINGS = ("SIGTERM", "SIGKILL")


@pytest.fixture
def scratch(tmp_path, monkeypatch):
    (folder := tmp_path / "scratch").mkdir()
    monkeypatch.setenv("TMPDIR", str(folder))
    return folder


@pytest.fixture(scope="module")
def slow_deck():
    """Its pictures take far longer than a stopping server waits."""
    Image.new("RGB", (3000, 3000), "teal").save(plain := io.BytesIO(), "PNG")
    table = "\n".join(["Name,Might,Picture", *(f"Beast {n},{n},{n}.png" for n in range(400))])
    return zipped({"cards.csv": table} | {f"{n}.png": plain.getvalue() for n in range(400)})


@pytest.mark.parametrize("ending", ENDINGS)
def test_an_export_leaves_nothing_under_its_name_and_can_be_run_again(tmp_path, scratch, slow_deck, ending):
    (deck := tmp_path / "deck.zip").write_bytes(slow_deck)
    (out := tmp_path / "out").mkdir()
    words = ["export", deck, "--to", "png", "-o", out / "cards"]
    with subprocess.Popen([*COMMAND, *words], stderr=subprocess.PIPE, text=True) as export:
        eventually(lambda: list(out.iterdir()))
        export.send_signal(getattr(signal, ending))
        assert "Traceback" not in export.communicate()[1]

    assert export.returncode != 0
    assert not (out / "cards").exists()
    if ending == "SIGTERM":
        assert [*out.iterdir(), *scratch.iterdir()] == []
    assert cardwright(*words, "--only", "beast-1").returncode == 0


def count(server, table):
    with closing(sqlite3.connect(server.data / "cardwright.sqlite3")) as database:
        return database.execute(f"SELECT count(*) FROM {table}").fetchone()[0]


@pytest.mark.parametrize("ending", ENDINGS)
def test_a_server_ended_during_an_upload_keeps_no_deck_and_its_games_go_on(
    tmp_path, scratch, serve, slow_deck, ending
):
    with (
        running_server(tmp_path) as server,
        plain_client(server.url) as http,
        ThreadPoolExecutor(1) as thread,
    ):
        table = Table.make(server, "Ann", "Bob", deck="elements", start=True)
        shown, decks = play([table.join(0), table.join(1)], 3), count(server, "decks")
        upload = thread.submit(http.post, "/api/decks", files={"file": ("deck.zip", slow_deck)})
        eventually(lambda: count(server, "pictures"))

        if ending == "SIGTERM":
            server.stop()
            assert (upload.result().status_code, upload.result().json()["code"]) == (503, "unavailable")
            assert list(scratch.iterdir()) == []
        else:
            server.kill()
            assert isinstance(upload.exception(), httpx.TransportError)

    table.server = again = serve(database=server.data / "cardwright.sqlite3")
    assert count(server, "decks") == decks
    assert table.join(0).last["state"]["view"] == shown["view"]
    assert again.http.post("/api/decks", files={"file": ("a.csv", beasts(4))}).status_code == 201
