import json
import sqlite3
from contextlib import closing

from playwright.sync_api import expect

from tests.browser.people import PHONE
from tests.browser.servers import light_server
from tests.browser.tables import public_state, short_game
from tests.web.players import Table


def behind_a_relay(person):
    """Someone whose sockets the test can cut into, and the list that they join as they open."""
    ann, sockets = person(), []

    def relay(route):
        sockets.append(route)
        route.connect_to_server()

    ann.page.route_web_socket("**/socket", relay)
    return ann, sockets


def test_a_reload_brings_back_the_seat_the_card_and_the_log(person, server):
    table = short_game(server, "trumps", "Ann", "Bob")
    ann = person().go_to(table, 0)
    ann.choices.first.click()
    expect(ann.page.locator("#log-entries li")).to_have_count(2)
    card, log = ann.page.locator(".held > .card").get_attribute("data-card"), ann.log

    ann.page.goto("/")
    ann.page.get_by_role("link", name="Back to your table: Countries").click()
    expect(ann.page.locator(".held > .card")).to_have_attribute("data-card", card)
    assert ann.log == log


def test_a_move_made_while_the_server_is_down_is_sent_once_when_it_is_back(person, tmp_path):
    with light_server(tmp_path) as server:
        table = short_game(server, "trumps", "Ann", "Bob")
        ann = person(server, screen=PHONE).go_to(table, 0)
        mark = ann.page.locator(".connection")
        expect(mark).to_have_text("Connected")
        server.kill()
        expect(mark).to_have_text("Reconnecting…")
        ann.choices.first.tap()
        expect(ann.prompt).to_contain_text("will be sent")
        ann.check_accessibility()

        server.start()
        expect(mark).to_have_text("Connected")
        expect(ann.page.locator("#log-entries li")).to_have_count(2)
        assert ann.log[0].count("deals") == 1
        assert public_state(table)["seq"] == 1
        ann.page.close()
    ann.forgive("net::ERR_")


def test_a_game_that_can_no_longer_be_played_says_why_and_is_replayed_in_words(person, tmp_path):
    with light_server(tmp_path) as server:
        table = short_game(server, "trumps", "Ann", "Bob")
        ann = person(server).go_to(table, 0)
        ann.choices.first.click()
        expect(ann.page.locator("#log-entries li")).to_have_count(2)
        server.kill()
        with closing(sqlite3.connect(server.data / "cardwright.sqlite3")) as database, database:
            step = json.loads(database.execute("SELECT step FROM moves WHERE seq = 1").fetchone()[0])
            step["events"].append({"type": "streak-shuffle", "seat": 0})
            database.execute("UPDATE moves SET step = ? WHERE seq = 1", [json.dumps(step)])

        server.start()
        expect(ann.ending).to_contain_text("This game cannot go on")
        ann.button("Replay").click()
        expect(ann.ending).to_contain_text("Five in a row!")
        ann.check_accessibility()
        ann.page.close()
    ann.forgive("net::ERR_")


def test_a_move_that_the_server_cannot_store_is_explained_and_offered_again(person, server):
    ann, sockets = behind_a_relay(person)
    ann.go_to(short_game(server, "trumps", "Ann", "Bob"), 0)
    refusal = json.dumps({"type": "error", "code": "unavailable", "message": "The disk is full."})
    sockets[0].on_message(lambda message: sockets[0].send(refusal))
    ann.choices.first.click()
    expect(ann.page.locator("#toasts")).to_have_text("The disk is full.")
    expect(ann.prompt).to_contain_text("pick a stat")


def test_a_socket_that_falls_silent_is_given_up_and_another_opened(person, server):
    table = short_game(server, "trumps", "Ann", "Bob")
    ann, sockets = behind_a_relay(person)
    ann.page.clock.install()
    ann.go_to(table, 0)
    sockets[0].on_message(lambda message: None)
    ann.choices.first.click()
    ann.page.clock.run_for(7000)
    expect(ann.page.locator("#log-entries li")).to_have_count(2)
    assert len(sockets) > 1
    assert public_state(table)["seq"] == 1


def test_the_timer_counts_down_and_then_a_bot_makes_the_move(person, server):
    table = short_game(server, "trumps", "Ann", "Bob", turn_seconds=3600)
    ann = person(screen=PHONE).go_to(table, 0)
    expect(ann.page.get_by_role("timer")).to_contain_text("59:")
    table.ok("PATCH", "", table.token, turn_seconds=5)
    expect(ann.page.locator("#toasts")).to_contain_text("a bot made that move for Ann")
    expect(ann.page.locator("#log-entries li").nth(1)).to_be_attached()


def test_the_host_lets_a_bot_play_for_someone_who_left_until_they_return(person, server):
    table = short_game(server, "trumps", "Bob", "Ann")
    ann = person(screen=PHONE).go_to(table, 1, host=True)
    expect(ann.prompt).to_have_text("Waiting for Bob, who is away")
    ann.button("Let a bot play").tap()
    expect(ann.page.locator(".rivals")).to_contain_text("Stand-in")
    expect(ann.page.locator("#log-entries li").nth(1)).to_be_attached()

    bob = person().go_to(table, 0)
    expect(ann.page.locator(".absent")).to_have_count(0)
    bob.button("Menu").click()
    bob.check_accessibility()
    assert bob.button("End the game").count() == 0
    bob.button("Let a bot play for Bob").click()
    bob.button("I’m back").click()
    expect(ann.page.locator(".absent")).to_have_count(0)
    assert not table.ok("GET")["seats"][0]["stand_in"]


def test_the_host_ends_a_game_on_the_score_and_a_rematch_takes_everyone_along(person, server):
    table = short_game(server, "trumps", "Ann", "Bob")
    ann, bob = person().go_to(table, 0, host=True), person(screen=PHONE).go_to(table, 1)
    ann.button("Menu").click()
    ann.button("End the game on the score").click()
    ann.button("End it").click()
    expect(bob.ending).to_contain_text("Ann and Bob share the win")
    expect(bob.ending).to_contain_text("The host ended the game")
    expect(ann.ending.get_by_role("heading", level=2)).to_be_visible()
    bob.check_accessibility()

    bob.button("Rematch").tap()
    for each in (ann, bob):
        expect(each.page.locator(".held")).to_be_visible()
        assert each.page.url.endswith(table.ok("GET")["rematch"]["id"])


def test_a_reaction_shows_beside_its_sender_and_is_spoken(person, server):
    table = short_game(server, "trumps", "Ann", "Bob")
    ann, bob = person(screen=PHONE).go_to(table, 0), person().go_to(table, 1)
    bob.stop_time()
    ann.button("React").tap()
    ann.check_accessibility()
    ann.button("Well played!").tap()
    expect(bob.page.locator(".rivals .bubble")).to_have_text("Well played!")
    expect(bob.page.locator("#voice")).to_contain_text("Ann: Well played!")
    bob.page.clock.run_for(4000)
    expect(bob.page.locator(".bubble")).to_have_count(0)


def test_a_seat_goes_to_another_device_by_its_link_even_one_that_was_watching(person, server):
    table = short_game(server, "trumps", "Ann", "Bob")
    laptop, phone = person().go_to(table, 0), person(screen=PHONE).go_to(table)
    card = laptop.page.locator(".held > .card").get_attribute("data-card")
    laptop.button("Menu").click()
    laptop.button("Play on another device").click()
    link = laptop.page.get_by_label("This seat’s link", exact=True).input_value()
    laptop.check_accessibility()

    phone.page.goto(link)
    expect(phone.page.locator(".held > .card")).to_have_attribute("data-card", card)
    assert phone.page.url == f"{server.url}/t/{table.id}"
    phone.choices.first.tap()
    expect(laptop.page.locator("#log-entries li")).to_have_count(2)


def test_the_first_link_of_an_evening_leads_to_its_latest_game(person, server):
    first = table = short_game(server, "trumps", "Ann", "Bob")
    for _ in range(2):
        table.ok("POST", "/end", first.token)
        table = Table(server, table.ok("POST", "/rematch", first.token)["id"], first.token)
    table.ok("POST", "/end", first.token)
    late = person(screen=PHONE).go_to(first)
    late.button("Go to the rematch").tap()
    expect(late.ending).to_contain_text("Games won: Ann 3, Bob 3")
    assert late.page.url.endswith(table.id)
