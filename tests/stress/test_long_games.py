"""No game grows without bound, on disk or in the server's memory."""

import tracemalloc

from cardwright.hosting.settings import Limits
from tests.browser.tables import uploaded
from tests.stress.big_decks import engines
from tests.web.players import Table, play


def test_a_game_at_the_limit_ends_on_the_score_and_is_still_over_after_a_restart(serve):
    server = serve(limits=Limits(table_moves=20))
    table = Table.make(server, "Ann", "casual", deck="elements", rules={"round_limit": 100_000}, start=True)

    last = play([table.join(0)])

    assert (last["seq"], last["outcome"]["reason"]) == (21, "ended-early")
    server.stop()
    table.server = serve()
    assert table.join().last["state"]["outcome"] == last["outcome"]


def peak_and_size(server, address):
    tracemalloc.start()
    try:
        with server.http.stream("GET", address) as answer:
            size = sum(map(len, answer.iter_bytes()))
        return tracemalloc.get_traced_memory()[1], size
    finally:
        tracemalloc.stop()


def test_a_long_replay_is_sent_without_being_held_whole(server):
    deck = uploaded(server, "engines.csv", engines())
    rules = {"round_limit": 700}
    table = Table.make(
        server, "random", "random", "random", deck=deck, game="pentadd", rules=rules, start=True
    )
    watcher = table.join()
    last = watcher.sees("state", lambda state: state["outcome"])

    # Every thread's memory is traced, the client's too. That can only add, so the least of three counts.
    peak, size = min(peak_and_size(server, f"/api/tables/{table.id}/replay") for _ in range(3))

    assert peak < size / 2
    assert [state["seq"] for state in table.ok("GET", "/replay")["states"]] == list(range(last["seq"] + 1))
