"""Two servers on one PostgreSQL, with the players of a table on both."""

from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest

from cardwright.hosting.settings import ServerSettings, Timeouts
from tests.web.conftest import server_in_a_thread
from tests.web.players import Table, bearer, on_turn, play
from tests.web.running import running_server


@pytest.fixture
def pair(serve, postgresql):
    address = postgresql.new_database()
    return [serve(database=address, rates=None, timeouts=Timeouts(absent_host=0.5)) for _ in range(2)]


def spread(pair, *sitters, **more):
    table = Table.make(pair[0], "Ann", "Bob", *sitters, deck="elements", game="trumps", start=True, **more)
    players = [table.join(seat, server=server) for seat, server in enumerate(pair)]
    for player in players:
        player.sees("presence", lambda presence: presence["here"] == [0, 1])
    return table, players


def test_a_game_goes_on_when_one_of_two_server_processes_is_killed(postgresql, tmp_path):
    database = ("--database", postgresql.new_database())
    with running_server(tmp_path, *database) as first, running_server(tmp_path, *database) as second:
        table, (ann, bob) = spread([first, second], "casual", rules={"round_limit": 60}, turn_seconds=600)
        play([ann, bob], 20)
        if (mover := on_turn(ann, bob)[0]).last["state"]["moves"]:
            mover.move()
        first.kill()
        ann.close_code()
        bob.expect("presence", lambda presence: presence["here"] == [1])
        seen = ann.last["state"]["seq"]
        back = table.join(0, server=second, since=seen)
        last = play([back, bob])
        assert last["outcome"]
        # The deal is the system's own, so somebody may win before the limit.
        heard = [state["seq"] for state in bob.all("state") if state["seq"] > 20]
        assert heard == list(range(21, last["seq"] + 1))
        told = [event for player in (ann, back) for state in player.all("state") for event in state["events"]]
        assert told == table.join(0, server=second).last["state"]["events"]


def test_two_servers_play_a_game_behind_pgbouncer_with_their_time_limits(postgresql):
    with postgresql.behind_pgbouncer(postgresql.new_database()) as address:
        settings = ServerSettings(address, port=0)
        with server_in_a_thread(settings) as first, server_in_a_thread(settings) as second:
            _, players = spread([first, second], rules={"round_limit": 10})
            assert play(players)["outcome"]
            with first.services.database.reading() as connection:
                assert connection.exec_driver_sql("SHOW statement_timeout").scalar() == "15s"


def test_the_lobby_the_deal_reactions_and_a_rematch_reach_the_other_server(pair):
    table = Table.make(pair[0], "Ann")
    ann = table.join(0, server=pair[1])
    table.sit("Bob")
    bob = table.join(1, server=pair[1])
    table.ok("POST", "/start", table.token)
    assert ann.expect("state")["seq"] == 0
    watcher = table.join()
    bob.send("react", reaction="wow")
    assert watcher.expect("reaction")["seat"] == 1
    table.ok("POST", "/end", table.token)
    assert ann.expect("state")["outcome"]
    with ThreadPoolExecutor(2) as threads:
        copies = [Table(server, table.id, table.token) for server in pair]
        first, second = threads.map(lambda copy: copy.ok("POST", "/rematch", table.token)["id"], copies)
    assert first == second == ann.expect("lobby", lambda lobby: lobby["rematch"])["rematch"]["id"]


def test_people_who_sit_at_once_through_both_servers_get_a_seat_each_until_it_is_full(pair):
    table = Table.make(pair[0])
    copies = [Table(server, table.id, table.token) for server in pair]
    with ThreadPoolExecutor(10) as threads:
        replies = list(threads.map(lambda at: copies[at % 2].ask("POST", "/seats", name=f"P{at}"), range(10)))
    seated = {reply.json()["seat"]: f"P{at}" for at, reply in enumerate(replies) if reply.is_success}
    assert [seated[seat] for seat in range(6)] == [seat["name"] for seat in table.ok("GET")["seats"]]
    assert sum(reply.status_code == 409 for reply in replies) == 4


def test_different_moves_for_one_seat_through_both_servers_count_once(pair):
    table = Table.make(pair[0], "Ann", "Bob", deck="elements", game="trumps", start=True)
    twins = [[table.join(seat, server=server) for server in pair] for seat in (0, 1)]
    for seq in range(15):
        racers = twins[twins[0][0].last["state"]["turn"]]
        for racer, choice in zip(racers, (0, -1), strict=True):
            racer.send("move", seq=seq, move=racer.last["state"]["moves"][choice])
        for player in (*twins[0], *twins[1]):
            while player.last["state"]["seq"] == seq:
                player.hear()
        assert all(first.last["state"] == second.last["state"] for first, second in twins)
    assert {error["code"] for each in twins for twin in each for error in twin.all("error")} == {"stale-move"}


def test_one_server_alone_moves_for_the_bots_and_both_show_its_clock(pair, monkeypatch):
    table, players = spread(pair, "casual", rules={"picker": "rotate"}, turn_seconds=600)
    play(players, 3)
    tried = []
    for server in pair:
        store = server.services.tables.context.store
        monkeypatch.setattr(
            store, "append", lambda *move, real=store.append: tried.append(move[1]) or real(*move)
        )
    seq = play(players, 12)["seq"]
    assert len(tried) == len(set(tried)) >= 11
    clocks = [player.sees("clock", lambda clock: clock["seq"] >= seq) for player in players]
    assert clocks[0] == clocks[1] | {"seconds": pytest.approx(clocks[1]["seconds"], abs=1)}
    assert table.refusal("POST", "/seats/1/stand-in", table.token) == "conflict"


def test_a_turn_times_out_once(pair):
    _, players = spread(pair, turn_seconds=5)
    for player in players:
        player.expect("timed-out")
        player.settle()
        assert len(player.all("timed-out")) == player.last["state"]["seq"]


def test_the_hosts_role_passes_to_a_player_on_either_server(pair):
    _, (ann, bob) = spread(pair)
    bob.sees("lobby", lambda lobby: lobby["host"] == 0)
    ann.leave()
    assert bob.expect("lobby", lambda lobby: lobby["host"] == 1)["you"]["host"]


def test_a_server_that_missed_news_catches_up_when_it_hears_again(pair):
    _, players = spread(pair)
    with psycopg.connect(pair[0].settings.database) as database:
        cut = database.execute(
            "SELECT pg_terminate_backend(pid) FROM pg_stat_activity "
            "WHERE datname = current_database() AND query LIKE 'LISTEN%'"
        )
        assert cut.rowcount == 2
    assert play(players, 5)["seq"] == 5


def test_a_deck_uploaded_to_one_is_played_on_the_other_until_it_is_erased(pair):
    deck = (
        pair[0]
        .http.post("/api/decks", files={"file": ("pets.csv", "Name,Size\nAnt,1\nBee,2\nCat,3\n")})
        .json()
    )
    watcher = Table.make(pair[1], "Ann", "Bob", deck=deck["id"], start=True).join()
    pair[0].http.delete(f"/api/decks/{deck['id']}", headers=bearer(deck["token"]))
    assert watcher.close_code() == 4404
