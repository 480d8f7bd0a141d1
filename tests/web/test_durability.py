"""A move that anybody has seen is never lost, and one that cannot be saved is never seen."""

import json
import sqlite3
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

import pytest
from websockets.exceptions import ConnectionClosed

from cardwright.web.tables.lobby import Lobby
from tests.storage.postgresql import running_postgresql
from tests.web.players import Table, eventually, on_turn, play
from tests.web.running import running_server


def long_game(server):
    return Table.make(server, "Ann", "Bob", deck="elements", game="trumps", start=True)


def play_until_cut_off(players):
    with suppress(ConnectionClosed):
        play(players)
    for player in players:
        player.close_code()


def test_killed_under_load_it_loses_no_move_that_was_shown(tmp_path):
    with running_server(tmp_path) as server, ThreadPoolExecutor(8) as threads:
        tables = [long_game(server) for _ in range(8)]
        seated = [[table.join(0), table.join(1)] for table in tables]
        for _ in range(2):
            start = [players[0].last["state"]["seq"] for players in seated]
            playing = [threads.submit(play_until_cut_off, players) for players in seated]
            for players, seq in zip(seated, start, strict=True):
                eventually(
                    lambda ann=players[0], seq=seq: (
                        ann.last["state"]["seq"] > seq + 5 or ann.last["state"]["outcome"]
                    )
                )
            server.kill()
            for each in playing:
                each.result()
            server.start()
            for table, players in zip(tables, seated, strict=True):
                for seat, before in enumerate(players):
                    shown = [event for state in before.all("state") for event in state["events"]]
                    players[seat] = table.join(seat)
                    assert players[seat].last["state"]["events"][: len(shown)] == shown
        seq, last = seated[0][0].last["state"]["seq"], play(seated[0], 3)
        assert last["outcome"] or last["seq"] == seq + 3
        kept = b"".join(file.read_bytes() for file in server.data.iterdir()) + server.output.encode()
        assert tables[0].id.encode() in kept
        assert not any(token.encode() in kept for table in tables for token in (table.token, *table.seats))


def refused_then_accepted(table, breaking, mending):
    mover, other = on_turn(table.join(0), table.join(1))
    seq = mover.last["state"]["seq"]
    breaking()
    for _ in range(2):
        mover.move()
        assert mover.expect("error")["code"] == "unavailable"
    assert table.server.http.post("/api/tables", json={"deck": "countries"}).status_code == 503
    other.settle()
    assert other.last["state"]["seq"] == mover.last["state"]["seq"] == seq
    mending()
    assert table.join(mover.last["lobby"]["you"]["seat"]).last["state"] == mover.last["state"]
    assert play([mover, other], 5)["seq"] == seq + 5
    return mover.last["error"]["message"]


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux can stop another process's files growing.")
def test_a_disk_that_takes_no_more_refuses_the_move_until_it_does(tmp_path):
    import resource

    with running_server(tmp_path) as server:

        def allow(size):
            resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

        table = long_game(server)
        told = refused_then_accepted(table, lambda: allow(0), lambda: allow(resource.RLIM_INFINITY))
        assert "nothing has changed" in told
        server.kill()
        assert server.output.count("The database failed") == 1
        server.start()
        assert table.join().last["state"]["seq"] == 5


@pytest.mark.skipif(sys.platform == "win32", reason="Windows lets nobody move an open file.")
def test_a_database_file_that_vanishes_refuses_the_move_until_it_is_back(serve, tmp_path):
    here, away = tmp_path / "db", tmp_path / "away"
    refused_then_accepted(long_game(serve()), lambda: here.rename(away), lambda: away.rename(here))


@pytest.mark.usefixtures("postgresql")
def test_a_postgresql_that_crashes_refuses_the_move_until_it_is_back(serve):
    with running_postgresql() as cluster:
        server = serve(database=cluster.new_database())

        def crash():
            cluster.crash()
            assert server.http.get("/healthz").status_code == 503

        refused_then_accepted(long_game(server), crash, cluster.start)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows lets nobody move an open file.")
def test_bots_go_on_when_the_database_is_back(serve, tmp_path, caplog):
    table = Table.make(serve(), "casual", "casual", rules={"round_limit": 5}, deck="elements", start=True)
    (tmp_path / "db").rename(tmp_path / "away")
    watcher = table.join()
    eventually(lambda: "The database failed" in caplog.text)
    (tmp_path / "away").rename(tmp_path / "db")
    assert play([watcher])["seq"] == 5


def test_a_backup_taken_during_play_restores_the_game(serve, tmp_path):
    table = long_game(serve())
    last = play([table.join(0), table.join(1)], 3)
    with closing(sqlite3.connect(tmp_path / "db")) as database:
        database.execute("VACUUM INTO ?", [str(tmp_path / "backup")])
    table.server = serve(database=tmp_path / "backup")
    assert table.join(0, since=2).last["state"] == last


def test_a_lobby_as_first_stored_still_reads():
    lobby = Lobby.from_json(
        '{"token_hash": "t", "game": "trumps", "options": {"tie": "any"}, "turn_seconds": 30,'
        ' "dealt_under": 1, "rematch": "next", "seats": [{"name": "Bolt", "bot": "casual", "deals": true},'
        ' {"name": "Ann", "token_hash": "a", "maker": true, "stand_in": true},'
        ' {"name": "Bob", "token_hash": "b", "deputy": true}]}'
    )
    assert (lobby.role("t"), lobby.role("a"), lobby.host, lobby.dealer) == ((None, True), (1, True), 2, 0)
    assert (lobby.dealt, lobby.rematch, lobby.turn_seconds) == (True, "next", 30)
    assert (lobby.rules.options.tie, lobby.seats[0].bot, lobby.seats[1].stand_in) == ("any", "casual", True)


def test_a_table_keeps_the_deck_that_it_began_with(serve, tmp_path):
    file = tmp_path / "pets.csv"
    file.write_text("Name,Size\n" + "".join(f"Pet {number},{number}\n" for number in range(20)))
    table = Table.make(serve(decks=(str(file),)), "Ann", "Bob", deck="pets", start=True)
    file.write_text("Name,Speed\nHare,70\nTortoise,1\n")
    for decks in ((str(file),), ()):
        table.server.stop()
        table.server = serve(decks=decks)
        players = [table.join(0), table.join(1)]
        assert "on Size" in play(players, 1)["events"][0]["text"]
        version = players[0].last["lobby"]["deck"]["version"]
        assert (
            len(table.server.http.get("/api/decks/pets", params={"version": version}).json()["cards"]) == 20
        )


def test_a_game_that_todays_rules_play_differently_closes_and_can_still_be_watched(serve, tmp_path):
    table = long_game(serve())
    play([table.join(0), table.join(1)], 3)
    with closing(sqlite3.connect(tmp_path / "db")) as database, database:
        step = json.loads(database.execute("SELECT step FROM moves WHERE seq = 2").fetchone()[0])
        step["events"].append({"type": "streak-shuffle", "seat": 0})
        database.execute("UPDATE moves SET step = ? WHERE seq = 2", [json.dumps(step)])
    table.server.stop()
    table.server = serve()
    ann = table.join(0)
    assert "from move 2" in ann.last["lobby"]["closed"]
    assert (ann.last["state"]["view"], ann.last["state"]["events"][-1]["seq"]) == (None, 3)
    ann.send("move", seq=3, move={"type": "pick", "stat": "density"})
    assert ann.expect("error")["code"] == "game-over"
    assert len(table.ok("GET", "/replay")["states"]) == 4
    assert table.ok("POST", "/rematch", table.seats[0])
