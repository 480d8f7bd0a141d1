"""A game and the studio in the engines of Firefox and Safari. Chromium's tests go into the detail."""

import sys

import pytest

from tests.jobs.makers import Maker, beasts
from tests.other_browsers.drivers import firefox, webkit
from tests.other_browsers.page import Page
from tests.web.players import eventually
from tests.web.running import running_server

pytestmark = [
    pytest.mark.browser,
    pytest.mark.skipif(sys.platform != "linux", reason="It drives the browsers as Linux packages them."),
]

ENTER = "\ue007"
# Each beats the next on every stat, so a game is short.
SHIPS = "Name,Length (m),Crew\nAlbatross,91,60\nBittern,80,50\nCurlew,72,40\nDunlin,65,30\n"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with running_server(tmp_path_factory.mktemp("server"), "--no-limits") as running:
        yield running


@pytest.fixture(scope="module", params=[firefox, webkit])
def page(request, server, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("browser")) as driver:
        yield Page(driver, server.url)


def test_a_bot_is_played_to_the_end_on_a_narrow_screen(page, server):
    page.driver.resize(450, 800)
    page.open(f"/d/{Maker.of(server, SHIPS, 'ships.csv').id}")
    page.value("""localStorage["cardwright.pace"] = '"instant"'""")
    page.wait_for("document.querySelectorAll('#gallery [data-loaded]').length === 4")
    page.check("deck")
    page.click("button", "Play a bot now")
    page.sees("#board .card")
    page.check("table")
    assert page.value("document.documentElement.scrollHeight <= innerHeight")
    style = f"getComputedStyle({page.element('#board .card')})"
    assert page.value(f"{style}.webkitUserSelect") == "none"

    page.click("button", "Menu")
    page.click("dialog h2")
    page.check("menu")
    page.sees("dialog")
    page.click_at(3, 3)
    page.wait_for("!document.querySelector('dialog[open]')")

    while page.wait_for("document.querySelector('.ending, #board [data-choice]') !== null"):
        if page.value("document.querySelector('.ending') !== null"):
            break
        lines = page.value("document.querySelectorAll('#log-entries li').length")
        page.click("#board [data-choice]")
        page.wait_for(f"document.querySelectorAll('#log-entries li').length > {lines}")
    page.sees(".ending", "4 cards")
    page.check("ending")


def test_a_cell_is_typed_and_saved_and_the_studio_shows_each_tab(page, server):
    maker = Maker.of(server, beasts(6), "beasts.csv")
    page.driver.resize(1280, 900)
    page.open(f"/studio/{maker.id}#key={maker.token}")
    page.sees("#save-state", "Saved")
    page.click("tr[data-row=beast-2] td.role-name")
    page.type(f"Yeti{ENTER}")
    eventually(lambda: "Yeti" in [card["name"] for card in maker.deck["cards"]])
    page.sees("#save-state", "Saved")
    page.check("cards")

    links = "[...document.querySelectorAll('nav[aria-label=Studio] a')]"
    for tab in page.value(f"{links}.map((link) => link.textContent)")[1:]:
        page.click("nav[aria-label=Studio] a", tab)
        page.sees("nav[aria-label=Studio] [aria-current]", tab)
        if tab == "Print":
            page.wait_for(f"{page.element('img[alt*=print]')}?.naturalWidth")
        page.check(tab.lower())
