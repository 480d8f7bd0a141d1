"""Choosing icons, and rewording labels."""

from playwright.sync_api import expect

from tests.browser.people import PHONE
from tests.studio.browser.makers import open_studio, saved, tab
from tests.studio.owners import Owner

THINGS = "Name,Speed,Fizz\nMagnet,1,2\nZorblax,3,4\n"


def icons(owner):
    return owner.ok("GET", "/draft").json()["icons"]


def pick(person, typed, icon):
    person.page.get_by_label("Search the icons").fill(typed)
    person.button(icon, exact=True).click()
    saved(person)


def test_a_card_and_a_stat_get_another_icon_by_a_search_and_a_click(person, server):
    owner = Owner.of_file(server, THINGS)
    ann = open_studio(person(), owner)
    tab(ann, "Cards")
    ann.button("Icon", exact=True).click()
    expect(ann.button("magnet", exact=True)).to_have_attribute("aria-pressed", "true")
    ann.page.get_by_label("Search the icons").fill("ar")
    ann.button("Show more", exact=True).click()
    expect(ann.page.locator(".icon-choice").nth(60)).to_be_attached()
    ann.check_accessibility()
    pick(ann, "Eule", "owl")
    tab(ann, "Columns")
    ann.button("Icon for Fizz").click()
    pick(ann, "bubble", "bubbles")
    assert icons(owner) == {
        "cards": {"magnet": "owl"},
        "stats": {"speed": "speedometer", "fizz": "bubbles"},
        "suits": {},
        "text": [],
    }

    tab(ann, "Cards")
    for answer, shown in (("No icon", {}), ("Choose by name", {"magnet": "magnet"})):
        ann.button("Icon", exact=True).click()
        ann.button(answer).click()
        expect(ann.page.locator("#inspector .bundled-icon.unset")).to_have_count(0 if shown else 1)
        saved(ann)
        assert icons(owner)["cards"] == shown


def test_the_look_tab_changes_a_suits_icon_and_rewords_a_label(person, server):
    owner = Owner.of(server, blank="battle")
    ann = open_studio(person(screen=PHONE), owner)
    tab(ann, "Look")
    ann.button("Icon for Hearts").click()
    pick(ann, "cupcake", "cupcake")
    ann.page.get_by_label("Choose icons by name").click()
    ann.page.get_by_text("Reword the printed labels").click()
    ann.page.get_by_label("Hit points").fill("Lives")
    ann.page.get_by_label("Special", exact=True).fill("Trick")
    saved(ann)
    ann.page.get_by_label("Special", exact=True).fill("")
    ann.page.keyboard.press("Tab")
    saved(ann)
    look = owner.ok("GET", "/draft").json()["settings"]["look"]
    assert (look["suit_icons"], look["labels"], look["automatic_icons"]) == (
        {"hearts": "cupcake"},
        {"hit_points": "Lives"},
        False,
    )
