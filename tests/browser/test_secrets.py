from playwright.sync_api import expect

from tests.browser.people import PHONE
from tests.browser.tables import short_game


def cards_on(person):
    return set(person.page.locator("[data-card]").evaluate_all("all => all.map(each => each.dataset.card)"))


def hand_of(table, seat):
    player = table.join(seat)
    player.leave()
    return set(player.last["state"]["view"]["hand"])


def test_a_watcher_sees_no_hand_and_is_counted(person, server):
    table = short_game(server, "hands", "Ann", "Bob")
    ann, watcher = person().go_to(table, 0), person(screen=PHONE).go_to(table)
    expect(ann.page.locator(".watchers")).to_have_accessible_name("1 watching")
    assert cards_on(ann) == hand_of(table, 0)

    ann.choose()
    ann.choose()
    expect(watcher.page.locator(".plaque.called")).to_have_count(1)
    assert cards_on(watcher) == set()
    assert watcher.choices.count() == watcher.button("React").count() == 0
    watcher.check_accessibility()


def test_a_page_asks_for_every_picture_whatever_its_seat_holds(person, server):
    table = short_game(server, "hands", "Ann", "Bob")
    faces = server.http.get("/api/decks/countries/faces").json()
    everything = {server.url + card["image"] for card in faces["cards"]}
    requests = (ann := person()).note_requests()
    ann.go_to(table, 0)
    ann.wait_until(lambda: {url for url in requests if "/cards/" in url} == everything)
    assert not [url for url in requests if table.seats[0] in url]


def test_a_shared_device_shows_a_hand_only_between_its_owners_word_and_their_move(person, server):
    table = short_game(server, "hands", "Ann", "Bob")
    hands = [hand_of(table, seat) for seat in (0, 1)]
    names = {
        card["id"]: card["name"] for card in server.http.get("/api/decks/countries/faces").json()["cards"]
    }
    phone = person(screen=PHONE).go_to(table, 0, 1)
    expect(phone.page.get_by_role("heading", name="Pass it to Ann")).to_be_visible()
    assert phone.page.title().startswith("● Ann’s turn")
    assert not [card for card in hands[0] | hands[1] if names[card] in phone.page.content()]
    phone.check_accessibility()

    phone.button("I’m Ann").tap()
    assert cards_on(phone) == hands[0]
    phone.choose()
    phone.choose()
    expect(phone.button("I’m Bob")).to_be_visible()
    assert not [card for card in hands[0] | hands[1] if names[card] in phone.page.content()]
    phone.button("I’m Bob").tap()
    assert cards_on(phone) == hands[1]


def test_a_second_player_joins_on_the_same_device_from_the_lobby(person):
    phone = person(screen=PHONE)
    phone.page.goto("/d/countries")
    phone.button("Play with friends").tap()
    phone.sit("Ann")
    phone.button("Add a player on this device").tap()
    phone.sit("Bob")
    phone.button("Deal the cards").tap()
    phone.button("show my cards").tap()
    expect(phone.prompt).to_contain_text("pick a stat")
    name = phone.page.locator(".held .card-name").text_content()
    phone.choose()
    expect(phone.page.locator("#log-entries li").last).to_contain_text(name)
    assert "You" not in " ".join(phone.log)
