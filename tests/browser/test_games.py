import pytest
from playwright.sync_api import expect

from cardwright.games import GAMES
from tests.browser.people import PHONE, play
from tests.browser.tables import public_state, short_game


@pytest.mark.parametrize("game", GAMES)
def test_a_game_is_played_to_its_end_on_a_phone_and_a_desktop_and_then_replayed(person, server, game):
    table = short_game(server, game, "Ann", "Bob", "expert", stakes="the loser washes up")
    ann, bob = person(screen=PHONE).go_to(table, 0), person().go_to(table, 1)

    expect(ann.choices.first).to_be_visible()
    assert ann.page.title().startswith("● Your turn")
    assert "turn" not in bob.page.title()
    assert bob.choices.count() == 0
    ann.check_accessibility()
    bob.check_accessibility()
    ann.choose()
    ann.check_accessibility()

    play([ann, bob])
    outcome = public_state(table)["outcome"]
    names = [seat["name"] for seat in table.ok("GET")["seats"]]
    for each in (ann, bob):
        winners = each.page.locator(".winner bdi").all_text_contents()
        assert sorted(winners) == sorted(names[seat] for seat in outcome["winners"])
        expect(each.ending).to_contain_text("The stakes: the loser washes up")

    # At a real pace on a clock of our own, so that every event of the game is acted out.
    bob.page.emulate_media(reduced_motion="no-preference")
    bob.stop_time()
    bob.page.evaluate("localStorage['cardwright.pace'] = '\"quick\"'")
    bob.button("Replay").click()
    last = public_state(table)["seq"]
    expect(bob.button("Pause")).to_be_focused()
    bob.page.clock.run_for((last + 1) * 8000)
    expect(bob.prompt).to_have_text(f"Replay: move {last} of {last}")
    bob.button("Previous move").click()
    expect(bob.prompt).to_have_text(f"Replay: move {last - 1} of {last}")
    bob.button("Close the replay").click()
    expect(bob.ending.get_by_role("heading", level=2)).to_be_focused()


def test_tapping_a_stat_row_plays_the_stat_that_is_printed_there(person, server):
    table = short_game(server, "trumps", "Ann", "Bob")
    ann = person(screen=PHONE | {"viewport": {"width": 360, "height": 740}}).go_to(table, 0)
    faces = server.http.get("/api/decks/countries/faces").json()
    held = ann.page.locator(".held > .card")
    card = next(card for card in faces["cards"] if card["id"] == held.get_attribute("data-card"))
    stat = faces["stats"][2]
    expect(ann.choices.nth(2)).to_have_accessible_name(f"{stat['label']} {card['figures'][stat['key']]}")

    row, box = card["rows"][stat["key"]], held.evaluate("card => [card.offsetWidth, card.offsetHeight]")
    centre = {"x": (row["x"] + row["width"] / 2) * box[0], "y": (row["y"] + row["height"] / 2) * box[1]}
    held.tap(position=centre)
    expect(ann.page.locator("#log-entries li")).to_have_count(2)
    assert public_state(table)["events"][2]["stat"] == stat["key"]


def test_signs_stay_hidden_until_all_have_thrown_and_the_winner_deals(person, server):
    table = short_game(server, "trumps", "Ann", "Bob", dealer="rock-paper-scissors")
    ann, bob = person(screen=PHONE).go_to(table, 0), person().go_to(table, 1)
    ann.check_accessibility()
    ann.button("Rock").tap()
    expect(ann.page.locator(".signs")).to_contain_text("Rock")
    expect(bob.page.locator(".signs")).to_contain_text("Ready")
    expect(bob.page.locator(".signs")).not_to_contain_text("Rock")
    bob.button("Paper").click()
    expect(ann.page.locator("#log-entries")).to_contain_text("Bob deals.")
    expect(ann.prompt).to_contain_text("pick a stat")


def test_an_attacked_player_is_shown_the_threat_and_can_take_the_hit(person, server):
    table = short_game(server, "battle", "Ann", "Bob", hit_points=30, starting_hand=10)
    ann, bob = person().go_to(table, 0), person(screen=PHONE).go_to(table, 1)
    while True:
        play([ann], until=bob.choices.count)
        if bob.page.locator(".threatened").count():
            break
        bob.button("Pass", exact=True).tap()
    attack = public_state(table)["view"]["attack"]
    expect(bob.prompt).to_contain_text(f"is attacked for {attack['damage']}")
    bob.check_accessibility()

    bob.button("Take the hit").tap()
    expect(bob.page.locator("#log-entries")).to_contain_text("damage and")
    team = public_state(table)["view"]["teams"][1]
    health = [f"{each['hit_points']}/{each['full']}" for each in team]
    expect(ann.page.locator(".rivals .health")).to_have_text(health)
    assert health != ["30/30"] * len(team)
