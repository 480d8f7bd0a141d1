"""The fan's job, step by step as docs/guides/fan.md tells it."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import browser, person, server
from tests.browser.people import PHONE, play
from tests.command import cardwright
from tests.studio.browser.makers import choose, saved, tab
from tests.walks.fan_workbook import TITLE, TOP_CARD, a_week_later, engines, write_workbook
from tests.web import players
from tests.web.running import running_server

__all__ = ["browser", "person", "server"]

CREDIT, LINK = "Figures and pictures by the Fell Line Society", "https://example.org/fell-line"


@pytest.fixture
def workbook(tmp_path):
    return write_workbook(tmp_path / "engines.xlsx", engines())


def expect_credits(place):
    expect(place.get_by_text(CREDIT)).to_be_visible()
    expect(place.get_by_role("link", name="example.org/fell-line")).to_have_attribute("href", LINK)


def make_the_deck(fan, workbook):
    """Returns its play link."""
    page = fan.page
    page.goto("/")
    page.get_by_role("link", name="Make a deck").click()
    choose(fan, "Open a spreadsheet", workbook.name, workbook.read_bytes())
    expect(page.get_by_role("heading", name="What each column is")).to_be_visible()
    expect(fan.button("Earliest")).to_have_attribute("aria-pressed", "true")

    tab(fan, "Look")
    page.get_by_label("Credits", exact=True).fill(CREDIT)
    page.get_by_label("Link", exact=True).fill(LINK)
    tab(fan, "Balance")
    page.get_by_label("Effort").select_option(label="Quick: 200 games")
    fan.button("Play the games").click()
    expect(page.get_by_role("progressbar")).to_be_in_viewport(ratio=1)
    expect(page.get_by_role("region", name="Balance report")).to_contain_text("hopeless")
    tab(fan, "Share")
    return page.get_by_role("textbox", name="Play link").input_value()


def invite(fan, friend):
    fan.button("Play with friends").click()
    fan.sit("Morag")
    friend.page.goto("/")
    friend.page.get_by_label("Type the code").fill(fan.page.locator(".table-code").inner_text())
    friend.button("Join").tap()
    friend.sit("Dev")
    expect_credits(friend.page)


def choose_way(fan, way):
    ways = fan.page.get_by_label("Way to play")
    ways.select_option(label=ways.get_by_role("option", name=way).inner_text())


def deal(fan, friend):
    fan.button("Deal the cards").click()
    expect(friend.page.locator("#board > *")).to_be_visible()


def leave(*people):
    """Their pages were open while the server was stopped, and logged that."""
    for each in people:
        each.page.close()
        each.forgive("net::ERR_")
        each.forgive("WebSocket connection")


def change_game(fan, friend):
    fan.button("Change game or players").click()
    expect(friend.button("Remove Dev")).to_be_visible()


def test_in_the_browser_from_a_workbook_to_a_game_and_an_update_a_week_later(person, workbook, tmp_path):
    with running_server(tmp_path) as server:
        fan, friend = person(server), person(server, screen=PHONE)
        play_link = make_the_deck(fan, workbook)
        fan.button("Play now").click()
        invite(fan, friend)
        choose_way(fan, "Whittling")
        expect(friend.page.locator(".agreed")).to_contain_text("Whittling")
        deal(fan, friend)
        play([fan, friend])
        assert len(friend.log) == 1 + 15
        expect_credits(friend.ending)
        friend.check_accessibility()

        friend.button("Replay").tap()
        friend.page.get_by_role("slider", name="Move").fill("3")
        expect(friend.prompt).to_have_text("Replay: move 3 of 15")
        expect(friend.page.locator("#log-entries li:not([hidden])")).to_have_count(4)
        last_table = friend.page.url

        server.stop()
        server.start()
        fan.page.goto("/")
        expect(fan.page.get_by_role("link", name=f"Edit {TITLE}")).to_be_visible()
        fan.check_accessibility()

        elsewhere, deck = person(server), play_link.rpartition("/")[2]
        assert f"{TITLE} (30 cards)" in cardwright("recover", "--data", server.data).stdout
        edit_link = cardwright("recover", deck, "--data", server.data).stdout.strip()
        elsewhere.page.goto(edit_link.replace(":8000", f":{server.port}"))
        tab(elsewhere, "Share")
        newer = write_workbook(tmp_path / "engines v2.xlsx", a_week_later())
        choose(elsewhere, "Update from a file", newer.name, newer.read_bytes())
        changes = elsewhere.page.get_by_role("list", name="Changes").get_by_role("listitem")
        expect(changes).to_have_text([re.compile(name) for name in ("Coffee Pot", "Gwydyr", "Puffin", "Pug")])
        elsewhere.button("Update the deck").click()
        players.eventually(lambda: "Coffee Pot" in server.http.get(f"/api/decks/{deck}").text)
        saved(elsewhere)

        friend.page.goto(play_link)
        expect(friend.page.locator("#gallery")).to_contain_text("Coffee Pot")
        for each in (fan, friend):
            each.forgive("503")  # Cards that were still being drawn when the server was stopped.
        expect(friend.page.get_by_text(CREDIT)).to_be_in_viewport()
        friend.page.goto(last_table)
        friend.button("Rematch").tap()
        expect(friend.page.locator(".held")).to_be_visible()
        rematch = server.http.get(f"/api/tables/{friend.page.url.rpartition('/')[2]}").json()
        assert rematch["deck"]["version"] == server.http.get(f"/api/decks/{deck}").json()["version"]
        leave(fan, friend, elsewhere)


@pytest.fixture
def folder(workbook):
    made = workbook.parent / "engines"
    assert cardwright("new", workbook, made).returncode == 0
    settings = made / "deck.toml"
    text = re.sub("# credits = .*", f'credits = ["{CREDIT}"]', settings.read_text(encoding="utf-8"))
    settings.write_text(re.sub("# link = .*", f'link = "{LINK}"', text), encoding="utf-8")
    return made


def test_from_the_command_line_to_a_table_of_six_and_an_update(person, folder, tmp_path):
    assert cardwright("check", folder).returncode == 0
    assert f"{TITLE}: 30 cards, 6 sets, 30 with a picture" in cardwright("show", folder).stdout
    assert "hopeless" in cardwright("balance", folder, "--games", 200, "--jobs", 1).stdout

    with running_server(tmp_path, folder) as server:
        players.eventually(lambda: f"{TITLE}: {server.url}/d/engines" in server.output)
        fan, friend = person(server), person(server, screen=PHONE)
        fan.page.goto("/d/engines")
        fan.page.get_by_role("radio", name="Pentadd").check()
        invite(fan, friend)
        expect(fan.page.locator("#deal-status")).to_contain_text("Pentadd takes 3 players: a bot will do")
        fan.page.get_by_label("Kind of bot").select_option(label="Expert bot")
        for seats in range(3, 7):
            fan.button("Add a bot").click()
            expect(fan.page.get_by_text(f"{seats} of 6")).to_be_visible()
        deal(fan, friend)
        play([fan, friend])
        scores = friend.ending.locator(".scores strong").all_text_contents()
        assert (len(scores), sum(int(score.split()[0]) for score in scores)) == (6, 6)

        change_game(fan, friend)
        fan.page.get_by_role("radio", name="Trumps").check()
        choose_way(fan, "Top cards")
        expect(friend.page.get_by_text(f"Whoever is dealt {TOP_CARD}")).to_be_visible()
        deal(fan, friend)
        play([fan, friend])
        assert any(f"{TOP_CARD} is the top card" in line for line in friend.log)
        expect(friend.ending).to_contain_text("Games won")
        played, log = friend.page.url, friend.log

        server.stop()
        write_workbook(folder / "engines.xlsx", a_week_later())
        assert cardwright("check", folder).returncode == 0
        server.start()
        cards = {card["code"]: card for card in server.http.get("/api/decks/engines").json()["cards"]}
        assert (cards["5B"]["name"], cards["3D"]["values"]["times_seen"]) == ("Coffee Pot", 99)
        friend.page.goto(played)
        expect(friend.page.locator("#log-entries li")).to_have_text(log)
        leave(fan, friend)
