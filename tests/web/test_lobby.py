import pytest

from cardwright.games import choose_rules
from cardwright.web.tables.lobby import Lobby
from tests.web.players import Table, bearer


def test_everyone_sees_people_and_bots_sit_down(server):
    table = Table.make(server)
    watcher = table.join()
    assert table.sit("Ann", table.token)["seat"] == 0
    assert table.sit("casual") == {"seat": 1, "token": None}
    table.sit("casual")
    lobby = watcher.expect("lobby", lambda lobby: len(lobby["seats"]) == 3)
    assert [seat["name"] for seat in lobby["seats"]] == ["Ann", "Bolt", "Cog"]
    assert (lobby["host"], lobby["you"], lobby["refusal"]) == (0, {"seat": None, "host": False}, None)
    assert table.ok("GET", token=table.seats[0])["you"] == {"seat": 0, "host": True}


def test_a_link_a_code_however_typed_and_a_qr_code_lead_to_the_table(server):
    table = Table.make(server)
    typed = f"{table.code[:3]}- {table.code[3:]}".lower()
    assert server.http.get(f"/api/codes/{typed}").json() == {
        "id": table.id,
        "url": f"{server.url}/t/{table.id}",
    }
    assert server.http.get(f"/j/{typed}").headers["location"] == f"/t/{table.id}"
    assert server.http.get("/j/a%0d%0ae").headers["location"] == "/?code=AE"
    assert server.http.get("/api/codes/AAAAAA").status_code == 404
    assert "<svg" in table.ask("GET", "/qr.svg").text


@pytest.mark.parametrize(
    ("typed", "kept"),
    [("  Ann \n Lee ", "Ann Lee"), ("<b>Bo</b>", "<b>Bo</b>"), ("A\u202enn\x00", "Ann"), ("👩‍🚀", "👩‍🚀")],
)
def test_a_name_stays_text_and_loses_only_what_cannot_be_seen(server, typed, kept):
    table = Table.make(server)
    table.ok("POST", "/seats", name=typed)
    assert table.ok("GET")["seats"][0]["name"] == kept


@pytest.mark.parametrize(
    ("name", "code"),
    [(" ", "bad-request"), ("\u200d", "bad-request"), ("N" * 25, "bad-request"), ("ＡＮＮ", "conflict")],
)
def test_an_empty_long_or_taken_name_is_refused(server, name, code):
    assert Table.make(server, "Ann").refusal("POST", "/seats", name=name) == code


def test_nobody_sits_at_a_full_or_dealt_table(server):
    assert Table.make(server, *["random"] * 6).refusal("POST", "/seats", name="Late") == "conflict"
    assert Table.make(server, "Ann", "Bob", start=True).refusal("POST", "/seats", name="Late") == "conflict"


@pytest.mark.parametrize(
    ("method", "path", "body"),
    [
        ("POST", "/seats", {"bot": "casual"}),
        ("DELETE", "/seats/0", {}),
        ("POST", "/seats/0/stand-in", {}),
        ("DELETE", "/seats/0/stand-in", {}),
        ("PATCH", "", {"game": "hands"}),
        ("POST", "/start", {}),
        ("POST", "/end", {}),
        ("POST", "/rematch", {"start": False}),
    ],
)
def test_the_hosts_powers_are_refused_to_everyone_else(server, method, path, body):
    table = Table.make(server, "Ann", "Bob")
    before = table.ok("GET")
    for token, code in (
        (None, "bad-token"),
        (Table.make(server).token, "bad-token"),
        (table.seats[1], "forbidden"),
    ):
        assert table.refusal(method, path, token, **body) == code
    assert table.ok("GET") == before


def test_removing_a_seat_closes_its_socket_and_moves_later_seats_and_the_dealer_down(server):
    table = Table.make(server, "Ann", "Bob", "Cy", rules={"dealer": "chosen", "dealer_seat": 2})
    ann, cy = table.join(0), table.join(2)
    table.ok("DELETE", "/seats/0", table.token)
    assert ann.close_code() == 4401
    lobby = cy.expect("lobby")
    assert (lobby["you"]["seat"], lobby["rules"]["dealer_seat"]) == (1, 1)
    assert cy.expect("presence")["here"] == [1]
    table.ok("DELETE", "/seats/0", table.seats[1])
    assert table.refusal("DELETE", "/seats/-1", table.token) == "not-found"


def test_the_host_sets_a_preset_and_house_rules_which_all_can_see(server):
    table = Table.make(server, "Ann")
    ann = table.join(0)
    table.ok("PATCH", "", table.token, game="whittling", rules={"stakes": "the washing up"})
    lobby = ann.expect("lobby")
    assert (lobby["preset"], lobby["rules"]["won_cards"]) == ("whittling", "aside")
    lobby = table.ok("PATCH", "", table.token, rules={"tie": "any"})
    assert (lobby["preset"], lobby["rules"]["stakes"]) == (None, "the washing up")
    assert "any two values" in str(table.ok("GET", "/guide")["how_to_play"])


def test_the_guide_describes_a_form_for_every_rule_and_the_length_follows_the_rules(server):
    table = Table.make(server, deck="elements", game="trumps")
    games = {game["id"]: game for game in table.ok("GET", "/guide")["games"]}
    assert "battle" not in games
    assert {option["key"] for option in games["trumps"]["options"]} == set(table.ok("GET")["rules"])
    long = table.ok("GET", "/length")
    table.ok("PATCH", "", table.token, rules={"deal_cards": 3})
    assert table.ok("GET", "/length")["typical"] < long["typical"]
    table.ok("PATCH", "", table.token, rules={"deal_cards": 5000})
    assert table.ok("GET", "/length") is None


def test_a_table_that_cannot_be_dealt_says_why(server):
    table = Table.make(server, "Ann", "Bob", game="pentadd")
    refused = table.ask("POST", "/start", table.token)
    assert refused.status_code == 409
    assert refused.json()["message"] == table.ok("GET")["refusal"] == "Pentadd takes 3 to 6 players, not 2."


def test_after_the_deal_only_the_timer_changes_and_starting_again_deals_nothing(server):
    table = Table.make(server, "Ann", "Bob", deck="elements", game="hands", start=True)
    assert table.refusal("PATCH", "", table.token, rules={"draw": True}) == "conflict"
    assert table.ok("PATCH", "", table.token, turn_seconds=600)["turn_seconds"] == 600
    hand = table.join(0).last["state"]["view"]
    table.ok("POST", "/start", table.token)
    assert table.join(0).last["state"]["view"] == hand


@pytest.mark.parametrize(
    ("body", "status", "told"),
    [
        (b'{"deck": "nothing"}', 404, "no such deck"),
        (b'{"deck": "a\\u0000"}', 404, "no such deck"),
        (b'{"deck": "countries", "game": "trump"}', 400, 'Did you mean "trumps"'),
        (b'{"deck": "countries", "game": "battle"}', 400, "no characters"),
        (b'{"deck": "countries", "rules": {"tie": "never"}}', 400, "best or any"),
        (b'{"deck": "countries", "rules": {"stakes": "\\ud800"}}', 400, "rules"),
        (b'{"deck": "countries", "rules": {"\\ud800": 1}}', 400, "rules"),
        (b'{"deck": "countries", "turn_seconds": 1}', 400, "turn_seconds"),
        (b"{}", 400, "deck"),
        (b"[", 400, "Send a JSON object"),
        (b"[" * 50_000, 400, ""),
        (b" " * 100_000, 413, "64 kB"),
    ],
    ids=lambda value: str(value)[:50],
)
def test_a_bad_request_for_a_table_is_told_what_is_wrong(server, body, status, told):
    reply = server.http.post("/api/tables", content=body, headers={"content-type": "application/json"})
    assert (reply.status_code, set(reply.json())) == (status, {"code", "message", "problems"})
    assert told in reply.json()["message"]


def test_a_proxys_own_sign_in_is_not_taken_for_a_token(server):
    path = f"/api/tables/{Table.make(server).id}"
    assert server.http.get(path, auth=("class", "4b")).status_code == 200
    assert server.http.get(path, headers=bearer("guess")).status_code == 401


def test_a_table_stored_before_a_rule_existed_has_its_default_and_keeps_its_preset():
    stored = choose_rules(None, "whittling").options.values()
    del stored["pass_after"]
    lobby = Lobby("hash", "trumps", stored)
    assert (lobby.preset, lobby.all_options["pass_after"]) == ("whittling", None)
