"""Clients that are broken, rude or slow."""

import json
import socket
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from websockets.client import ClientProtocol
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.uri import parse_uri

from cardwright.games.trumps.game import Trumps
from cardwright.hosting.settings import Limits, Rate, Rates, Timeouts
from tests.web.players import Player, Table, eventually, on_turn, play


@pytest.mark.parametrize(
    ("first", "code"),
    [
        ('{"type": "move", "seq": 0, "move": {}}', 4400),
        ("hello", 4400),
        (b"\xff\xfe", 4400),
        ('{"type": "hello", "token": "guess"}', 4401),
        ('{"type": "hello", "token": ""}', 4401),
        (" " * 5000, 1009),
        ([" " * 3000] * 2, 1009),
    ],
    ids=lambda value: str(value)[:40],
)
def test_a_bad_first_message_closes_the_socket_with_its_code(server, first, code):
    player = Player(server.url, Table.make(server).id)
    with suppress(ConnectionClosed):
        player.socket.send(first)
    assert player.close_code() == code
    assert not player.all("lobby")


def test_a_message_may_come_in_fragments(server):
    player = Player(server.url, Table.make(server).id)
    player.socket.send(['{"type": ', '"hello"}'])
    assert player.hear()["type"] == "lobby"


def test_a_move_before_the_deal_is_refused(server):
    ann = Table.make(server, "Ann").join(0)
    ann.send("move", seq=0, move={"type": "pick", "stat": "area"})
    assert ann.expect("error")["code"] == "conflict"


def test_no_nonsense_gets_more_than_an_error(server):
    mover, _ = on_turn(*map(Table.make(server, "Ann", "Bob", start=True).join, (0, 1)))
    words = st.sampled_from(["type", "move", "seq", "pick", "stat", "hello", "react", "reaction", "since"])
    values = st.recursive(
        st.none() | st.integers() | st.floats() | st.text(max_size=5) | words,
        lambda inner: st.lists(inner, max_size=3) | st.dictionaries(words, inner, max_size=4),
        max_leaves=8,
    )
    moves = st.fixed_dictionaries({"type": st.just("move"), "seq": st.just(0) | values, "move": values})

    @settings(max_examples=150)
    @given((values | moves).map(json.dumps) | st.binary(max_size=20) | st.just('{"move":' + "[" * 3000))
    def send(message):
        mover.socket.send(message)
        assert mover.expect("error")["code"] in ("bad-request", "illegal-move", "stale-move")

    send()
    mover.move()
    assert mover.expect("state")["seq"] == 1


def test_a_flood_closes_its_own_socket_but_quick_legal_moves_are_no_flood(serve):
    table = Table.make(serve(rates=Rates(messages=Rate(5, 1))), "Ann", "Bob", deck="elements", start=True)
    ann, bob, rude = table.join(0), table.join(1), table.join()
    for _ in range(5):
        rude.send("ping")
    assert rude.close_code() == 4429
    assert play([ann, bob], 30)["seq"] == 30


def mute_client(table, *messages):
    """It sends these, and then neither reads nor answers."""
    port = int(table.server.url.rpartition(":")[2])
    connection = socket.socket()
    connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    connection.connect(("127.0.0.1", port))
    protocol = ClientProtocol(parse_uri(f"ws://127.0.0.1:{port}/api/tables/{table.id}/socket"))
    protocol.send_request(protocol.connect())
    connection.sendall(b"".join(protocol.data_to_send()))
    while not protocol.events_received():
        protocol.receive_data(connection.recv(1))
    for message in messages:
        protocol.send_text(json.dumps(message).encode())
    connection.sendall(b"".join(protocol.data_to_send()))
    return connection


def test_a_client_that_stops_reading_is_dropped_while_the_table_plays_on(serve):
    server = serve(timeouts=Timeouts(silence=600), limits=Limits(unsent_bytes=1000))
    server.listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 1024)
    table = Table.make(server, "Ann", "Bob", deck="elements", start=True)
    players = [table.join(0), table.join(1)]
    with mute_client(table, {"type": "hello"}):
        players[0].expect("presence", lambda presence: presence["watchers"])
        while players[0].last["presence"]["watchers"]:
            assert not play(players, 1)["outcome"]


def test_a_socket_that_goes_silent_or_never_says_hello_is_dropped(serve):
    table = Table.make(serve(timeouts=Timeouts(hello=1, silence=0.5)), "Ann", "Bob")
    ann, shy = table.join(0), Player(table.server.url, table.id)
    with mute_client(table, {"type": "hello", "token": table.seats[1]}):
        ann.expect("presence", lambda presence: presence["here"] == [0, 1])
        ann.expect("presence", lambda presence: presence["here"] == [0])
    assert shy.close_code() == 4400


def test_watchers_are_limited_but_a_player_always_gets_back_to_their_seat(serve):
    table = Table.make(serve(limits=Limits(watchers=1, sockets_a_seat=2)), "Ann")
    table.join()
    assert table.dial().close_code() == 1013
    oldest, *_ = [table.join(0) for _ in range(3)]
    assert oldest.close_code() == 4409


def test_an_address_has_only_so_many_sockets_at_a_time(serve):
    server = serve(rates=Rates(sockets=2))
    table = Table.make(server)
    first, _ = table.join(), table.join()
    with pytest.raises(InvalidStatus, match="429"):
        table.join()
    first.leave()
    eventually(lambda: server.services.throttle.sockets.total() == 1)
    table.join()


def test_a_fault_in_a_game_costs_only_that_move(server, monkeypatch, caplog):
    table = Table.make(server, "Ann", "Bob", start=True)
    mover, other = on_turn(table.join(0), table.join(1))
    with monkeypatch.context() as patch:
        patch.setattr(Trumps, "play", lambda game, move: game.piles[0].pop() / 0)
        mover.move()
        assert mover.close_code() == other.close_code() == 1011
    assert "will be loaded afresh" in caplog.text
    caplog.clear()
    assert table.join(mover.last["lobby"]["you"]["seat"]).last["state"] == mover.last["state"]
