"""With no room, work is refused in words and nothing is lost. With room again, it all goes on.

An ordinary user cannot mount a small disk, so a limit on the size of a process's files stands in for one.
"""

import os
import subprocess
import sys

import pytest

from tests.command import COMMAND, cardwright, cardwright_process
from tests.jobs.makers import CLUB, Maker, beasts, photo
from tests.reading.tables import zipped
from tests.stress.big_decks import with_photos
from tests.web.players import Table, on_turn, play
from tests.web.running import running_server

resource = pytest.importorskip("resource")
pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Only Linux can limit another process.")
PHOTO_DECK = with_photos(beasts(3), 600)


def room_for(size):
    return {"preexec_fn": lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))}


@pytest.fixture(autouse=True)
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("CARDWRIGHT_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")


@pytest.fixture
def refusal(tmp_path, monkeypatch):
    """What a command says with so little room. It must leave what was there, and work once there is more."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "beasts.csv").write_text(beasts(3))
    (tmp_path / "photos.zip").write_bytes(zipped(PHOTO_DECK))
    (out := tmp_path / "out").mkdir()
    (out / "old.pdf").write_text("last week's")

    def run(words, size):
        failed = cardwright_process(*words.split(), **room_for(size))
        assert (failed.returncode, "Traceback" in failed.stderr) == (1, False), failed.stderr
        assert {file.name: file.read_text() for file in out.iterdir()} == {"old.pdf": "last week's"}
        assert cardwright(*words.split()).returncode == 0
        return failed.stderr

    return run


@pytest.mark.parametrize(
    ("words", "size", "told"),
    [
        ("export beasts.csv --to xlsx -o out/old.pdf", 2_000, "old.pdf could not be written"),
        ("new heroes out/heroes", 500, "heroes could not be written"),
        ("print photos.zip -o out/old.pdf", 2_000, "(file too large). Make room in"),
        ("print photos.zip -o out/old.pdf", 0, "or a temporary file, could not be written"),
        # A first print copies its theme into the cache before it writes anything else.
        ("print beasts.csv -o out/old.pdf", 2_000, "or set CARDWRIGHT_CACHE"),
    ],
)
def test_a_command_says_where_room_is_needed_and_leaves_what_was_there(refusal, words, size, told):
    assert told in refusal(words, size)


def test_a_print_that_finds_all_it_needs_in_the_cache_names_the_pdf(refusal):
    assert cardwright("print", "beasts.csv", "-o", "earlier.pdf").returncode == 0
    assert "old.pdf could not be written" in refusal("print beasts.csv -o out/old.pdf", 2_000)


@pytest.mark.parametrize("words", ["show countries --json", "show countries"])
def test_output_sent_to_a_full_disk_is_one_sentence(words):
    with open("/dev/full", "w") as full:  # noqa: PTH123
        failed = subprocess.run([*COMMAND, *words.split()], stdout=full, stderr=subprocess.PIPE, text=True)
    assert failed.returncode == 1
    assert failed.stderr.splitlines() == [
        "The output, or a temporary file, could not be written (no space left on device): "
        "make room, and try again."
    ]


def test_a_server_refuses_uploads_pictures_and_moves_until_there_is_room(tmp_path):
    with running_server(tmp_path) as server:

        def allow(size):
            resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

        def ask_for_all():
            spooled = zipped(PHOTO_DECK | {"notes.bin": os.urandom(1_200_000)})
            files = [("club.csv", CLUB), ("photos.zip", zipped(PHOTO_DECK)), ("large.zip", spooled)]
            return [
                *(server.http.post("/api/decks", files={"file": file}) for file in files),
                maker.ask("GET", "/cards/ada-quill"),
                maker.ask("GET", "/pdf"),
                maker.ask("POST", "/draft/pictures", files={"file": ("me.jpg", photo(2))}),
                maker.ask("POST", "/jobs", json={"kind": "export", "to": "csv"}),
            ]

        maker, table = Maker.of(server), Table.make(server, "Ann", "Bob", deck="elements", start=True)
        maker.give_picture("ada-quill", photo(1))
        before, players = maker.draft, on_turn(table.join(0), table.join(1))

        allow(10)
        refused = ask_for_all()
        players[0].move()
        assert players[0].expect("error")["code"] == "unavailable"
        assert [answer.status_code for answer in refused] == [503] * len(refused)
        assert all("nothing has changed" in answer.text and "/" not in answer.text for answer in refused)

        allow(resource.RLIM_INFINITY)
        assert [answer.text for answer in ask_for_all() if answer.is_error] == []
        assert (play(players, 3)["seq"], maker.draft) == (3, before)
