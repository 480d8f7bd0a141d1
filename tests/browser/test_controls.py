"""The controls that playing a game to its end never needs."""

from itertools import count

from playwright.sync_api import expect

from tests.browser.people import PHONE
from tests.browser.tables import public_state, short_game
from tests.web.players import Table, bearer


def opens_large(person, control):
    card = control.locator(".card-name").text_content()
    control.press("Enter")
    expect(person.page.get_by_role("dialog", name=card)).to_be_visible()
    person.page.keyboard.press("Escape")


def test_a_decks_page_enlarges_a_card_and_opens_the_chosen_game_whose_link_can_be_shared(person):
    ann = person()
    page = ann.page
    page.add_init_script(
        """navigator.share = (what) => Promise.reject(new Error("No", { cause: window.shared = what }));
        navigator.clipboard.writeText = () => Promise.reject(new Error("Not allowed"));"""
    )
    page.goto("/d/countries")
    opens_large(ann, page.locator("#gallery button").first)
    page.get_by_role("radio", name="Pentadd").check()
    ann.button("Play with friends").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Countries Pentadd")
    ann.button("Share").click()
    assert page.evaluate("shared") == {"title": "Play Countries", "url": page.url}
    ann.button("Copy").click()
    expect(page.locator("#toasts")).to_contain_text("copy it from there")


def test_the_menu_sets_the_pace_and_the_timer_and_the_host_reopens_the_lobby(person, server):
    table = short_game(server, "pentadd", "Ann", "Bob", "Cat")
    ann = person().go_to(table, 0, host=True)
    page = ann.page
    opens_large(ann, page.locator("button.tile:has(.card)").first)
    ann.button("Menu").click()
    page.get_by_label("Pace on this device").select_option(label="Quick")
    page.route(f"**/api/tables/{table.id}", lambda route: route.abort(), times=1)
    page.get_by_label("Turn timer").select_option(label="1 minute")
    expect(page.locator(".menu [role=alert]")).to_contain_text("cannot be reached")
    expect(page.get_by_label("Turn timer").locator("option:checked")).to_have_text("Off")
    ann.forgive("net::ERR_")
    page.get_by_label("Turn timer").select_option(label="5 minutes")
    expect(page.get_by_role("timer", include_hidden=True)).to_be_attached()
    assert table.ok("GET")["turn_seconds"] == 300

    table.ok("POST", "/end", table.token)
    page.reload()
    assert page.evaluate("localStorage['cardwright.pace']") == '"quick"'
    ann.button("Change game or players").click()
    expect(ann.button("Deal the cards")).to_be_enabled()


def test_a_shared_phone_stops_hiding_its_hands_and_hides_them_again(person, server):
    phone = person(screen=PHONE).go_to(short_game(server, "hands", "Ann", "Bob"), 0, 1)
    phone.button("We don’t need to hide our cards").tap()
    phone.choices.first.press("Enter")
    phone.button("Put it back").press("Enter")
    expect(phone.page.locator(".chosen")).to_have_count(0)
    phone.button("Hide our cards between turns").tap()
    expect(phone.button("I’m Ann")).to_be_visible()
    assert phone.page.locator(".fan-card").count() == 0


def test_a_bonus_is_added_to_an_attack_and_a_character_opens_large(person, server):
    table = short_game(server, "battle", "Ann", "Bob", hit_points=30, starting_hand=10)
    players = [table.join(0), table.join(1)]
    for seq in count():
        states = [player.reach(seq) for player in players]
        if move := next((move for move in states[0]["moves"] if move.get("bonus")), None):
            break
        turn = states[0]["turn"]
        players[turn].send("move", seq=seq, move={"type": "pass"})
    ann = person().go_to(table, 0)
    page = ann.page
    opens_large(ann, page.locator(".own-side .fighter").first)
    page.locator(f'.fan-card:has([data-card="{move["card"]}"])').press("Enter")
    page.locator(".actions [aria-pressed]").first.click()
    page.locator(f'.fighter:has([data-card="{move["target"]}"])').click()
    players[0].reach(seq + 1)
    assert public_state(table)["view"]["attack"]["bonus"] == move["bonus"]


def test_a_page_checks_its_socket_on_waking_and_fits_a_turned_phone(person, server):
    ann, sent = person(), []
    ann.page.on("websocket", lambda socket: socket.on("framesent", lambda text: sent.append(text)))
    ann.go_to(short_game(server, "trumps", "Ann", "Bob"), 0)
    ann.stop_time()
    ann.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    ann.wait_until(lambda: '{"type":"ping"}' in sent)

    expect(ann.page.locator(".held > .card")).not_to_have_attribute("data-roomy", "")
    ann.page.set_viewport_size({"width": 640, "height": 360})
    expect(ann.page.locator(".held > .card")).to_have_attribute("data-roomy", "")


def test_a_table_that_does_not_load_says_so_and_tries_again(person, server):
    table = Table.make(server, "Ann", "Bob", start=True)
    ann = person()
    page = ann.page
    ann.stop_time()
    for path in ("", "/guide"):
        page.route(f"**/api/tables/{table.id}{path}", lambda route: route.abort(), times=1)
    page.goto(f"/t/{table.id}")
    for place in ("#lobby", "#toasts"):
        expect(page.locator(place)).to_contain_text("cannot be reached")
        page.clock.run_for(3000)
    expect(page.locator(".rivals")).to_contain_text("Ann")
    ann.forgive("net::ERR_")


def test_a_table_whose_deck_is_deleted_leaves_its_open_page_and_the_home_page(person, server):
    made = server.http.post(
        "/api/decks", files={"file": ("ants.csv", b"Name,Legs\nA,1\nB,2\nC,3\nD,4\n")}
    ).json()
    table = Table.make(server, "Ann", "Bob", deck=made["id"])
    ann, bob = person().go_to(table, 0), person().go_to(table, 1)
    bob.page.goto("/")
    expect(bob.page.locator(".own-table")).to_contain_text("Ann and Bob")
    server.http.delete(f"/api/decks/{made['id']}", headers=bearer(made["token"])).raise_for_status()
    expect(ann.page.get_by_role("heading", name="Page not found")).to_be_visible()
    bob.page.reload()
    expect(bob.page.get_by_role("link", name="Countries")).to_be_visible()
    expect(bob.page.locator(".own-table")).to_have_count(0)
    for each in (ann, bob):
        each.forgive("404")


def test_a_lobby_whose_guide_did_not_load_asks_again(person, server):
    table = Table.make(server, "Ann")
    ann = person().go_to(table, 0)
    ann.page.route("**/guide", lambda route: route.abort(), times=1)
    with ann.page.expect_event("requestfailed"):
        table.ok("PATCH", "", table.token, rules={"stakes": "a biscuit"})
    table.join()
    expect(ann.page.locator(".how-to-play")).to_contain_text("a biscuit")
    ann.forgive("net::ERR_")
