"""When somebody steps away, changes device or has left."""

from playwright.sync_api import expect

from tests.browser.people import PHONE
from tests.browser.tables import short_game
from tests.web.players import Table


def test_a_bot_keeps_playing_through_a_reconnect_and_a_reload_until_the_player_is_back(person, server):
    table = short_game(server, "trumps", "Ann", "Bob")
    bob, sockets = person(screen=PHONE), []
    bob.page.route_web_socket("**/socket", lambda route: sockets.append(route.connect_to_server()))
    bob.go_to(table, 1)
    bob.button("Menu").tap()
    bob.button("Let a bot play for Bob").tap()
    expect(bob.button("I’m back")).to_be_visible()

    sockets[0].close()
    bob.wait_until(lambda: len(sockets) == 2)
    expect(bob.page.locator(".connection")).to_have_text("Connected")
    assert table.ok("GET")["seats"][1]["stand_in"]
    bob.page.reload()
    bob.button("I’m back").tap()
    expect(bob.button("I’m back")).to_have_count(0)
    assert not table.ok("GET")["seats"][1]["stand_in"]


def test_a_seat_that_moves_off_a_shared_phone_leaves_it_and_can_come_back(person, server):
    table = short_game(server, "hands", "Ann", "Bob")
    shared, own = person(screen=PHONE).go_to(table, 0, 1), person(screen=PHONE)
    shared.button("Menu").tap()
    shared.button("Move Ann to another device").tap()
    link = shared.page.get_by_label("This seat’s link", exact=True).input_value()
    log = shared.log

    own.page.goto(link)
    expect(own.prompt).to_contain_text("Your lead")
    expect(shared.page.locator("#toasts")).to_have_text("Ann now plays on another device.")
    expect(shared.page.get_by_role("dialog")).to_have_count(0)
    expect(shared.prompt).to_have_text("Ann’s turn")
    hand = table.join(1).last["state"]["view"]["hand"]
    expect(shared.page.locator(".fan [data-card]").first).to_have_attribute("data-card", hand[0])
    assert shared.log == log

    shared.page.goto(link)
    expect(shared.button("I’m Ann")).to_be_visible()
    expect(own.page.locator(".bar")).to_contain_text("watching")
    assert own.page.locator(".fan").count() == 0


def test_players_are_told_that_the_hosts_role_is_about_to_pass_on(person, server):
    table = Table.make(server, "Bob", "Cat")
    host = table.dial(table.token)
    host.expect("lobby")
    bob, cat = person(screen=PHONE).go_to(table, 0), person().go_to(table, 1)
    # The server's clock cannot be stopped, so the host stays away for only a tick of each page's.
    for each in (bob, cat):
        each.stop_time()
    host.leave()
    for each, words in ((bob, "you become the host"), (cat, "the host will be Bob")):
        each.wait_until(lambda each=each: any("host_change" in frame for frame in each.frames))
        each.wait_until(
            lambda each=each: each.page.clock.run_for(1000) or each.page.locator(".host-change").count()
        )
        expect(each.page.locator(".host-change")).to_contain_text(words)

    table.ok("POST", "/start", table.token)
    expect(bob.page.locator(".bar .host-change")).to_be_in_viewport(ratio=1)
    table.dial(table.token)
    expect(bob.page.locator(".host-change")).to_have_count(0)


def test_someone_who_watches_the_replay_is_told_of_a_rematch(person, server):
    table = short_game(server, "trumps", "Ann", "Bob")
    table.ok("POST", "/end", table.token)
    bob = person(screen=PHONE).go_to(table, 1)
    bob.button("Replay").tap()
    bob.page.get_by_role("slider").fill("0")
    bob.button("Next move").press("Enter")
    expect(bob.prompt).to_have_text("Replay: move 1 of 1")
    bob.button("Play", exact=True).press("Enter")
    following = table.ok("POST", "/rematch", table.seats[0])["id"]
    expect(bob.page.locator(".rematch-notice")).to_contain_text("There is a rematch.")
    bob.check_accessibility()
    bob.button("Go to the rematch").tap()
    expect(bob.page).to_have_url(f"/t/{following}")


def test_the_home_page_tells_tables_apart_and_dismisses_one_without_losing_its_seat(person, server):
    tables = [short_game(server, game, "Ann", other) for game, other in (("trumps", "Bob"), ("hands", "Cat"))]
    ended = short_game(server, "trumps", "Ann", "Dan")
    ann = person(screen=PHONE)
    for table in (*tables, ended):
        ann.go_to(table, 0)
    ann.page.goto("/healthz")
    ended.ok("POST", "/end", ended.token)
    ann.page.goto("/")
    tiles = ann.page.locator(".own-table")
    expect(tiles).to_have_count(2)
    expect(tiles).to_contain_text(["Hands · Ann and Cat", "Trumps · Ann and Bob"])
    expect(tiles.first).to_contain_text(str(ann.page.evaluate("new Date().getFullYear()")))
    ann.check_accessibility()

    tiles.first.get_by_role("button").tap()
    expect(tiles).to_have_count(1)
    ann.page.reload()
    expect(tiles).to_contain_text(["Trumps"])
    expect(tiles).to_have_count(1)
    ann.page.goto(f"/t/{tables[1].id}")
    expect(ann.prompt).to_contain_text("Your lead")
