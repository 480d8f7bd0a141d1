"""Every control for a deck from the web, on a phone. Every site is a stand-in on loopback."""

import os
import threading

import pytest
from playwright.sync_api import expect

from tests.browser.people import PATIENCE, PHONE
from tests.browser.servers import light_server
from tests.jobs.test_fetching import RECIPE
from tests.net.site import Answer, Site
from tests.sources.standins.addresses import stand_in_addresses
from tests.sources.standins.knowledge import HEIGHT, METRE, Knowledge, quantity
from tests.sources.standins.makers import Makers
from tests.sources.standins.smwcentral import SmwCentral
from tests.studio.browser.makers import choose, owner_of, paste, tab


@pytest.fixture(scope="module")
def site():
    with Site() as running:
        yield running


@pytest.fixture(scope="module")
def server(site, tmp_path_factory):
    own = {"CARDWRIGHT_TRUSTED_SITES": site.url(), "CARDWRIGHT_PAUSE": "0"}
    environment = os.environ | stand_in_addresses(site) | own
    with light_server(tmp_path_factory.mktemp("server"), "--no-limits", env=environment) as running:
        yield running


@pytest.fixture
def fan(person):
    fan = person(screen=PHONE)
    fan.page.goto("/studio")
    return fan


def names(fan):
    fan.page.wait_for_url("**/studio/*")
    return [row["name"] for row in owner_of(fan).draft["rows"]]


def table(title, *rows):
    cells = "".join(f"<tr><td>{name}<td>{figure}" for name, figure in rows)
    return f"<h2>{title}</h2><table><tr><th>Name<th>Höhe{cells}</table>"


def test_a_topic_is_confirmed_made_and_refreshed(fan, site):
    wikidata, page = Knowledge(site), fan.page
    expect(fan.button("GitHub")).to_be_visible()
    fan.button("volcanoes").dblclick()
    expect(page.get_by_role("radio", name="volcano mountain that erupts")).to_be_checked()
    page.reload()
    page.get_by_role("radio", name="volcano cake").check()
    page.get_by_role("radio", name="mountain that erupts").check()
    page.get_by_label("How many cards").fill("4")
    page.get_by_label("Language of the cards").select_option(label="Deutsch")
    page.get_by_label("Your email address").fill("fan@example.org")
    fan.check_accessibility()
    fan.button("Make the deck").click()
    assert names(fan) == ["Glutberg", "Old Smoky", "Cinder", "Ashtop"]
    assert "fan@example.org" in site.requests[-1].headers["User-Agent"]

    wikidata.change("Q205", quantity(HEIGHT, 813, METRE), quantity(HEIGHT, 820, METRE))
    fan.button("Refresh").click()
    expect(page.get_by_role("checkbox", name="813 → 820")).to_be_checked()
    page.reload()
    expect(page.get_by_role("checkbox", name="813 → 820")).to_be_checked()
    fan.button("Update the deck").click()
    expect(page.get_by_text("The deck is updated")).to_be_visible()
    assert "820" in owner_of(fan).draft["rows"][3]["cells"].values()


def test_names_are_confirmed_one_by_one(fan, site):
    Knowledge(site)
    fan.page.get_by_label("Type a topic").fill("zzz")
    fan.button("Find", exact=True).click()
    expect(fan.page.get_by_role("alert")).to_contain_text('nothing for "zzz"')
    fan.button("Close").click()
    fan.page.get_by_label("Type a topic").focus()
    paste(fan, "Mercury\nVenus\nMars\nJupiter\nVulcan Prime")
    fan.page.get_by_label("Venus", exact=True).select_option(label="Leave it out")
    fan.button("Make the deck").click()
    assert names(fan) == ["Mercury", "Mars", "Jupiter"]


def test_a_link_is_cancelled_resumed_in_two_tabs_and_refreshed_after_the_site_has_changed(fan, site):
    page, asked, go_on = fan.page, threading.Event(), threading.Event()
    hills = table("Hills", ("Knoll", 12), ("Mound", 30), ("Bump", 4))
    peaks = table("Peaks", ("Horn", "4.478"), ("Spitze", "2.962"))
    html = f'<html lang="de"><h1>Berge</h1>{hills}{peaks}'
    address = site.serve("/wiki/Berge", lambda _: (asked.set(), go_on.wait(PATIENCE), Answer(html))[-1])
    page.get_by_role("link").first.focus()
    paste(fan, address)
    fan.button("Fetch").click()
    expect(page.get_by_role("dialog").get_by_role("status")).to_have_text("Downloading")
    fan.button("Cancel").click()
    expect(page.get_by_label("Link", exact=True)).to_have_value(address)
    go_on.set()
    fan.button("Make the deck").click()
    fan.button("Back").click()
    fan.button("Make the deck").click()
    page.get_by_role("radio", name="Peaks 2 rows").check()
    asked.clear()
    go_on.clear()
    fan.button("Make the deck").click()
    fan.wait_until(asked.is_set)
    other = fan.context.new_page()
    other.goto("/studio")
    expect(other.get_by_role("progressbar")).to_be_visible()
    go_on.set()
    assert [[*card["values"].values()] for card in owner_of(fan).ok("GET", "").json()["cards"]] == [
        [4478],
        [2962],
    ]
    expect(other).to_have_url(page.url)
    other.close()
    fan.forgive("404")

    site.serve("/wiki/Berge", Answer(f"<html>{hills}"))
    tab(fan, "Share")
    fan.button("Refresh").click()
    fan.button("Update the rest anyway").click()
    expect(page.get_by_role("checkbox", name="Horn No longer at the site")).not_to_be_checked()
    fan.button("Cancel").click()
    assert names(fan) == ["Horn", "Spitze"]


def test_the_other_sources_have_forms_made_from_their_fields(fan, site):
    page = fan.page
    SmwCentral(site)
    Makers(site)
    fan.button("GitHub").click()
    expect(page.get_by_label("Token")).to_have_attribute("type", "password")
    fan.button("Close").click()
    fan.button("SMW Central").click()
    page.get_by_label("Type of hack").select_option(label="Any type")
    page.get_by_label("Expert").check()
    page.get_by_label("Only the Hall of Fame").check()
    page.get_by_label("Only the Hall of Fame").uncheck()
    page.get_by_label("How many cards").fill("6")
    page.get_by_text("More choices").click()
    page.get_by_label("How many sets").fill("2")
    page.get_by_label("Deck name").fill("Hard hacks")
    fan.check_accessibility()
    fan.button("Make the deck").click()
    draft = owner_of(fan).draft
    assert (draft["title"], [each["cards"] for each in draft["sets"]]) == ("Hard hacks", [3, 3])
    assert all("Expert" in row["cells"].values() for row in draft["rows"])

    page.goto("/studio")
    fan.button("A community's members").click()
    choose(fan, "Open a file", "makers.toml", RECIPE.encode())
    choose(fan, "Open a sign-up sheet", "sheet.csv", b"Member,Email\nMax,max@example.org\nknit_wit,\n")
    expect(page.get_by_label("Members", exact=True)).to_have_value("Max, max@example.org\nknit_wit")
    fan.button("Make the deck").click()
    assert names(fan) == ["Max", "knit_wit"]
    tab(fan, "Share")
    fan.button("Change what is fetched").click()
    page.get_by_label("Members", exact=True).fill("Max\nknit_wit\nZoë")
    page.get_by_role("dialog").get_by_role("button", name="Refresh").click()
    fan.button("Update the deck").click()
    expect(page.get_by_text("The deck is updated")).to_be_visible()
    assert names(fan) == ["Max", "knit_wit", "Zoë"]
