import pytest

from cardwright.games import GAMES
from tests.web.players import Table, example_for, on_turn, play


@pytest.mark.parametrize("game", GAMES)
def test_a_person_plays_each_game_to_its_end_against_bots_with_a_state_for_every_move(server, game):
    rules = {"round_limit": 40, "dealer": "rock-paper-scissors"}
    table = Table.make(server, "Ann", "casual", "expert", deck=example_for(game), game=game, rules=rules)
    ann = table.join(0)
    table.ok("POST", "/start", table.token)
    end = play([ann])
    states = ann.all("state")
    assert [state["seq"] for state in states] == list(range(end["seq"] + 1))
    assert all(len(state["labels"]) == len(state["moves"]) and all(state["labels"]) for state in states)
    assert all(bool(state["moves"]) == (state["turn"] == 0) for state in states)
    assert (end["turn"], end["scores"]) == (None, end["outcome"]["scores"])
    assert "win" in end["events"][-1]["text"]
    assert ann.expect("lobby")["phase"] == "over"
    replayed = table.ok("GET", "/replay", table.seats[0])["states"]
    for state in states:
        state.pop("unplayable", None)
    assert replayed == [state | {"moves": [], "labels": []} for state in states]


@pytest.fixture
def table(server):
    return Table.make(server, "Ann", "Bob", deck="elements", game="trumps", start=True)


def test_a_move_sent_twice_counts_once(table):
    mover, other = on_turn(table.join(0), table.join(1))
    mover.move()
    mover.move()
    assert mover.expect("error")["code"] == "stale-move"
    other.settle()
    assert [state["seq"] for state in other.all("state")] == [0, 1]


def test_a_refused_move_changes_nothing_and_leaves_the_socket_open(table):
    mover, other = on_turn(table.join(0), table.join(1))
    offered = mover.last["state"]["moves"][0]
    for sender, seq, move, code in [
        (other, 0, offered, "not-your-turn"),
        (table.join(), 0, offered, "not-your-turn"),
        (mover, 7, offered, "stale-move"),
        (mover, 0, offered | {"stat": "luck"}, "illegal-move"),
        (mover, 0, {"type": "end-early"}, "illegal-move"),
        (mover, 0, None, "illegal-move"),
        (mover, "0", offered, "bad-request"),
    ]:
        sender.send("move", seq=seq, move=move)
        assert sender.expect("error")["code"] == code
    mover.move()
    assert other.expect("state")["seq"] == 1


def test_coming_back_gives_the_same_seat_and_just_the_events_that_were_missed(table):
    ann, bob = table.join(0), table.join(1)
    last = play([ann, bob], 5)
    ann.leave()
    assert bob.expect("presence", lambda presence: presence["here"] == [1])
    missed = [event for state in ann.all("state")[3:] for event in state["events"]]
    assert table.join(0, since=2).last["state"] == last | {"events": missed}
    assert {event["seq"] for event in table.join(0).last["state"]["events"]} == set(range(6))
    assert table.join(0, since=99).last["state"]["events"] == []


def test_a_long_game_is_told_whole_to_a_late_watcher(server):
    table = Table.make(server, "random", "random", deck="elements", game="trumps", rules={"round_limit": 150})
    table.ok("POST", "/start", table.token)
    early = table.join()
    play([early])
    told = [event for state in early.all("state") for event in state["events"]]
    assert table.join().last["state"]["events"] == told


def test_the_host_ends_a_game_on_the_score(table):
    ann, bob = table.join(0), table.join(1)
    scores = play([ann, bob], 3)["scores"]
    assert table.refusal("GET", "/replay") == table.refusal("POST", "/rematch", table.token) == "conflict"
    assert table.ok("POST", "/end", table.token)["phase"] == "over"
    outcome = bob.expect("state")["outcome"]
    assert (outcome["reason"], outcome["scores"]) == ("ended-early", scores)
    assert table.refusal("POST", "/end", table.token) == "game-over"


def test_a_rematch_keeps_seats_and_tokens_and_the_winner_deals(server, table):
    ann, bob = table.join(0), table.join(1)
    while len(set(play([ann, bob], 1)["scores"])) == 1:
        pass
    table.ok("POST", "/end", table.token)
    [winner] = ann.expect("state")["outcome"]["winners"]
    assert table.refusal("POST", "/rematch") == "bad-token"
    following = table.ok("POST", "/rematch", table.seats[1])
    assert table.ok("POST", "/rematch", table.seats[0]) == following
    assert ann.expect("lobby", lambda lobby: lobby["rematch"])["rematch"] == following
    again = Table(server, following["id"], table.token, seats=table.seats).join(1)
    assert again.last["lobby"]["you"]["seat"] == 1
    assert again.last["state"]["events"][0].items() >= {"type": "dealer", "seat": winner}.items()


def test_the_host_can_stop_a_rematch_in_its_lobby_to_change_the_game(server, table):
    table.ok("POST", "/end", table.token)
    following = Table(server, table.ok("POST", "/rematch", table.token, start=False)["id"], table.token)
    table.ok("POST", "/rematch", table.seats[0])
    assert following.ok("PATCH", "", table.token, game="hands")["phase"] == "lobby"


def test_reactions_are_presets_from_players_and_cannot_flood(table):
    ann, watcher = table.join(0), table.join()
    for sender, reaction in ((ann, "my own words"), (watcher, "wow")):
        sender.send("react", reaction=reaction)
        assert sender.expect("error")["code"] == "bad-request"
    for _ in range(30):
        ann.send("react", reaction="wow")
    ann.send("react", reaction="marks the end")
    ann.expect("error")
    watcher.settle()
    assert watcher.last["reaction"] == {"type": "reaction", "seat": 0, "reaction": "wow"}
    assert len(watcher.all("reaction")) < 30
