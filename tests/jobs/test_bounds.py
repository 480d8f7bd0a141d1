"""Jobs are bounded, can be cancelled, and end clearly whatever happens to their server."""

import os
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest
from sqlalchemy import event

from cardwright.hosting.settings import Limits, Timeouts
from tests.jobs.makers import Maker, beasts, photo
from tests.web.players import Table, bearer, eventually, play
from tests.web.running import running_server

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="reads the processes from /proc")


@pytest.fixture
def scratch(tmp_path, monkeypatch):
    """Where the jobs of this test's servers make their folders."""
    (folder := tmp_path / "scratch").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(folder))
    monkeypatch.setenv("TMPDIR", str(folder))
    return folder


def workers(scratch):
    def works_there(process):
        try:
            return str(scratch) in (process / "cmdline").read_text()
        except OSError:
            return False

    return [int(process.name) for process in Path("/proc").glob("[0-9]*") if works_there(process)]


def test_only_the_edit_token_starts_or_sees_a_job(server):
    maker, stranger = Maker.of(server), Maker.of(server)
    job = maker.start("check")
    for method, path in [("POST", "/jobs"), ("GET", "/jobs"), ("DELETE", f"/jobs/{job['id']}")]:
        for token in (None, stranger.token):
            answer = server.http.request(method, f"/api/decks/{maker.id}{path}", headers=bearer(token))
            assert answer.status_code == 401
    assert stranger.ask("DELETE", f"/jobs/{job['id']}").status_code == 404
    maker.ok("DELETE", f"/jobs/{job['id']}")


@on_linux
def test_a_game_goes_on_beside_a_job_which_has_a_lowly_process_that_cancelling_ends(serve, scratch):
    server = serve(limits=Limits(long_jobs=1, waiting_long_jobs=1), rates=None)
    maker = Maker.of(server, beasts(60))
    job = maker.start_long_job()
    (worker,) = workers(scratch)
    assert os.getpriority(os.PRIO_PROCESS, worker) > os.nice(0)

    table = Table.make(server, "Ann", "Bob", deck="elements", game="trumps", start=True)
    play([table.join(0), table.join(1)], 10)
    assert maker.ok("GET", f"/jobs/{job['id']}")["state"] == "running"

    queued = maker.start("export", to="csv")
    assert maker.ok("GET", f"/jobs/{queued['id']}")["state"] == "waiting"
    assert maker.ask("POST", "/jobs", json={"kind": "check"}).status_code == 503

    maker.ok("DELETE", f"/jobs/{job['id']}")
    assert "Beast 59" in maker.file_of(maker.watch(queued)).text
    assert (workers(scratch), list(scratch.iterdir())) == ([], [])
    assert [each["kind"] for each in maker.ok("GET", "/jobs")] == ["export"]


def test_a_job_is_stopped_when_its_time_is_up(serve):
    maker = Maker.of(serve(timeouts=Timeouts(job=0.5)), beasts(60))
    assert "stopped after 0.5 seconds" in maker.failure("balance", games=20_000)


@pytest.mark.parametrize(
    ("limits", "words"),
    [(Limits(job_bytes=50), "Choose fewer cards"), (Limits(job_files_bytes=50), "no room for more")],
)
def test_a_file_that_is_too_big_to_keep_is_refused(serve, limits, words):
    assert words in Maker.of(serve(limits=limits)).failure("export", to="csv")


def test_a_full_database_fails_the_job_clearly_and_the_next_one_works(serve):
    server = serve()
    maker, engine = Maker.of(server), server.services.database.engine
    maker.give_picture("ada-quill", photo(1, (1500, 1500)))
    before, pages = maker.draft, [1]

    @event.listens_for(engine, "checkout")
    def limit_the_file(connection, *_):
        connection.execute(f"PRAGMA max_page_count = {pages[0]}")

    assert "disk is full" in maker.failure("export", to="zip")
    assert (maker.draft, server.services.job_queue.store.bytes_used()) == (before, 0)
    pages[0] = 10**6
    assert maker.file_of(maker.run("export", to="zip")).content.startswith(b"PK")


@on_linux
def test_a_second_server_follows_cancels_and_hands_out_the_firsts_jobs(serve, postgresql, scratch):
    address = postgresql.new_database()
    first = Maker.of(serve(database=address), beasts(60))
    second = first.at(serve(database=address))

    assert "Beast 59" in second.file_of(second.watch(first.start("export", to="csv"))).text

    job = first.start_long_job()
    second.watch(job, lambda job: job["step"]["total"])
    second.ok("DELETE", f"/jobs/{job['id']}")
    eventually(lambda: not workers(scratch))
    assert first.ask("GET", f"/jobs/{job['id']}").status_code == 404


@on_linux
@pytest.mark.parametrize("ending", ["stop", "kill"])
def test_a_server_that_ends_in_mid_job_leaves_a_clear_error_and_nothing_else(
    tmp_path, scratch, serve, ending
):
    with running_server(tmp_path) as server:
        maker = Maker.of(server, beasts(60))
        before, job = maker.draft, maker.start_long_job()
        getattr(server, ending)()
    eventually(lambda: not workers(scratch) and not list(scratch.glob("cardwright-job-*")))

    timeouts = Timeouts(silent_job=1 if ending == "kill" else 3600)
    maker = maker.at(serve(database=server.data / "cardwright.sqlite3", timeouts=timeouts))

    assert "The server stopped in the middle" in maker.watch(job)["error"]
    assert maker.draft == before


def test_finished_files_go_when_they_are_old_or_their_deck_does(serve):
    server = serve()
    store, maker = server.services.job_queue.store, Maker.of(server)
    job = maker.run("export", to="csv")
    heard = store.find(job["id"]).heard_at
    store.expire(heard - 10)
    assert maker.file_of(job).is_success
    store.expire(heard + 10)
    assert (server.http.get(job["file"]["url"]).status_code, store.bytes_used()) == (404, 0)

    job = maker.run("export", to="csv")
    maker.ok("DELETE", "")
    assert (server.http.get(job["file"]["url"]).status_code, store.bytes_used()) == (404, 0)


@on_linux
def test_a_job_that_cannot_write_its_files_says_so_without_naming_them(serve, scratch):
    import resource

    maker = Maker.of(serve(), beasts(60))
    job = maker.start("print")
    (worker,) = eventually(lambda: workers(scratch))
    resource.prlimit(worker, resource.RLIMIT_FSIZE, (1_000, 1_000))

    error = maker.watch(job)["error"]

    assert "disk may be full" in error
    assert (str(scratch) in error, list(scratch.iterdir())) == (False, [])


@on_linux
def test_a_job_whose_process_dies_fails_clearly(serve, scratch):
    maker = Maker.of(serve(), beasts(60))
    job = maker.start_long_job()
    os.kill(workers(scratch)[0], signal.SIGKILL)
    assert "stopped unexpectedly" in maker.watch(job)["error"]


def test_a_jobs_process_loads_neither_the_database_nor_the_server():
    script = (
        "import sys; from cardwright.jobs import balance, fetching, printing, worker; print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert {"fastapi", "sqlalchemy"}.isdisjoint(loaded)
