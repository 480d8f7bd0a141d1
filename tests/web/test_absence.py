"""When people are slow or gone: the timer, stand-ins and the host's role."""

import gc
import threading
import weakref

import pytest
from msgspec.structs import replace

from cardwright.games import GAMES
from cardwright.hosting.settings import Timeouts
from tests.web.players import Table, eventually, on_turn, play

ANN_FIRST = {"dealer": "chosen", "dealer_seat": 1, "picker": "rotate"}


def two_people(server, **more):
    return Table.make(
        server, "Ann", "Bob", deck="elements", game="trumps", rules=ANN_FIRST, start=True, **more
    )


def hurry(table, seconds):
    """Set a shorter timer than the API allows, before anyone joins."""
    live = table.server.services.tables.live[table.id]
    live.lobby = replace(live.lobby, turn_seconds=seconds)


def test_when_time_runs_out_one_move_is_made_and_the_next_clock_starts(server):
    table = two_people(server)
    hurry(table, 0.3)
    bob = table.join(1)
    assert bob.expect("clock") == {
        "type": "clock",
        "seq": 0,
        "seat": 0,
        "seconds": pytest.approx(0.3, abs=0.3),
    }
    assert bob.expect("state")["seq"] == 1
    assert bob.expect("timed-out")["seat"] == 0
    assert bob.last["clock"]["seq"] == 1
    assert not any(seat["stand_in"] for seat in table.ok("GET")["seats"])


def test_the_clock_runs_only_while_a_player_is_there_and_stops_when_the_host_says(server):
    table = two_people(server, turn_seconds=600)
    watcher = table.join()
    watcher.settle()
    assert not watcher.all("clock")
    table.join(0).leave()
    assert [watcher.expect("clock")["seconds"] for _ in range(2)] == [600, None]
    ann = table.join(0)
    assert 0 < table.join(1).expect("clock")["seconds"] <= 600
    table.ok("PATCH", "", table.token, turn_seconds=None)
    assert ann.expect("clock", lambda clock: clock["seconds"] is None)


def test_a_bot_stands_in_for_someone_who_left_until_they_return(server):
    table = two_people(server)
    ann, bob = table.join(0), table.join(1)
    assert table.refusal("POST", "/seats/0/stand-in", table.token) == "conflict"
    ann.leave()
    bob.expect("presence", lambda presence: presence["here"] == [1])
    assert table.ok("POST", "/seats/0/stand-in", table.token)["seats"][0]["stand_in"]
    play([bob], 6)
    ann = table.join(0)
    assert not ann.last["lobby"]["seats"][0]["stand_in"]
    play([ann, bob], 6)
    assert any(state["moves"] for state in ann.all("state"))


def test_a_hello_can_leave_the_stand_in_playing(server):
    table = two_people(server)
    table.ok("POST", "/seats/1/stand-in", table.seats[1])
    assert table.join(1, hello={"keep_stand_in": True}).last["lobby"]["seats"][1]["stand_in"]
    assert not table.join(1).last["lobby"]["seats"][1]["stand_in"]


def test_a_seat_that_moves_names_its_device_to_that_seat_alone_and_keeps_its_token(server):
    table = two_people(server)
    old, bob = table.join(0), table.join(1)
    table.join(0, hello={"move_to": "phone"})
    assert old.expect("lobby")["you"] == {"seat": 0, "host": False, "device": "phone"}
    assert "phone" not in str(bob.expect("lobby"))
    assert play([old, bob], 1)["seq"] == 1


def test_presence_says_who_is_about_to_be_the_host(server):
    table = two_people(server)
    host = table.dial(table.token)
    host.expect("presence")
    bob = table.join(1)
    assert "host_change" not in bob.last["presence"]
    host.leave()
    assert bob.expect("presence")["host_change"] == {"seat": 1, "seconds": 30}


def test_stand_ins_wait_while_every_player_is_away(server):
    table = two_people(server)
    for seat in (0, 1):
        table.ok("POST", f"/seats/{seat}/stand-in", table.seats[seat])
    watcher = table.join()
    assert not table.ok("DELETE", "/seats/1/stand-in", table.seats[1])["seats"][1]["stand_in"]
    assert table.join(0).last["state"]["seq"] == watcher.last["state"]["seq"] == 0


def test_the_hosts_role_passes_on_when_they_are_gone_and_comes_back_with_them(serve):
    table = Table.make(serve(timeouts=Timeouts(absent_host=0.1)))
    table.sit("Ann", table.token)
    table.sit("Bob")
    table.sit("Cy")
    ann, bob, cy = map(table.join, range(3))
    assert table.refusal("POST", "/seats", table.seats[1], bot="casual") == "forbidden"
    ann.leave()
    assert bob.expect("lobby")["you"] == {"seat": 1, "host": True}
    table.ok("POST", "/seats", table.seats[1], bot="casual")
    bob.leave()
    assert cy.expect("lobby", lambda lobby: lobby["host"] == 2)["you"]["host"]
    assert table.join(0).last["lobby"]["host"] == 0
    assert table.refusal("POST", "/start", table.seats[2]) == "forbidden"


def test_a_thinking_bot_holds_up_no_other_table(server, monkeypatch):
    thinking, done = threading.Event(), threading.Event()

    class Ponderer:
        def __init__(self, briefing):
            pass

        def choose(self, view, moves, events):
            thinking.set()
            done.wait(60)
            return moves[0]

    monkeypatch.setitem(GAMES["trumps"].bots, "ponderer", Ponderer)
    slow = Table.make(server, "ponderer", "Bob", rules=ANN_FIRST, start=True).join(1)
    thinking.wait(60)
    assert play([Table.make(server, "Ann", "casual", deck="elements", start=True).join(0)], 10)["seq"] == 10
    slow.settle()
    assert slow.last["state"]["seq"] == 0
    done.set()
    assert slow.expect("state")["seq"] == 1


def test_an_idle_table_leaves_memory_and_comes_back_as_it_was_with_grace(serve):
    server = serve(timeouts=Timeouts(idle_table=0.5, housekeeping=0.05, grace=1000))
    occupied = Table.make(server)
    sitting = occupied.join()
    table = two_people(server, turn_seconds=600)
    players = on_turn(table.join(0), table.join(1))
    last = play(players, 4)
    game = weakref.ref(server.services.tables.live[table.id].match)
    gc.disable()
    try:
        for player in players:
            player.leave()
        eventually(lambda: game() is None)
    finally:
        gc.enable()
    assert occupied.id in server.services.tables.live
    sitting.settle()
    back = table.join(0, since=3)
    assert back.last["state"] == last
    assert 1000 < back.expect("clock")["seconds"] <= 1600


def test_an_old_table_expires_but_not_one_that_somebody_is_at(serve):
    server = serve(timeouts=Timeouts(idle_table=0.5, old_table=2, housekeeping=0.05))
    occupied = Table.make(server)
    sitting = occupied.join()
    old = Table.make(server)
    eventually(lambda: server.http.get(f"/api/codes/{old.code}").status_code in (404, 429))
    assert old.dial().close_code() == 4404
    occupied.sit("Ann")
    assert sitting.expect("lobby")["seats"]
