"""No bare English in the studio."""

import pytest
from playwright.sync_api import expect

from tests.browser.pseudo_locale.readers import press_everything, started
from tests.messages.pseudo_locale import LANGUAGE, greek


def check_every_tab(reader, deck):
    reader.page.goto(f"/studio/{deck.id}#key={deck.token}")
    tabs = reader.page.get_by_role("navigation", name=greek("Studio")).get_by_role("link")
    tabs.first.wait_for()
    # The Cards tab comes last, as its presses change the deck.
    for address in reversed(tabs.evaluate_all("links => links.map((link) => link.href)")):
        reader.page.goto(address)
        reader.page.locator(f"a.tab[aria-current][href='#{address.partition('#')[2]}']").wait_for()
        press_everything(reader)


@pytest.mark.parametrize("start", [{"example": "animals-el"}, {"blank": "battle"}], ids=["stats", "battle"])
def test_the_studio_and_the_balance_report(reader, server, start):
    deck = started(server, **start)
    report = deck.file_of(deck.run("balance", games=20)).text
    if "example" in start:
        deck.run("pick", cards=12, stats=4)
    press_everything(reader, f"/d/{deck.id}")
    check_every_tab(reader, deck)
    reader.page.route("/report", lambda route: route.fulfill(body=report, content_type="text/html"))
    reader.page.goto("/report")
    expect(reader.page.locator("html")).to_have_attribute("lang", LANGUAGE)
