"""Controls that need the server, pressed while it cannot be reached."""

import io
import re

from PIL import Image
from playwright.sync_api import expect

from tests.studio.browser.makers import open_studio, owner_of, saved, tab
from tests.studio.owners import Owner
from tests.web.players import eventually


def hold_edits(person):
    person.page.route(
        "**/draft", lambda route: route.abort() if route.request.method == "PATCH" else route.fallback()
    )


def picture(name, colour):
    Image.new("RGB", (32, 32), colour).save(file := io.BytesIO(), "PNG")
    return {"name": name, "mimeType": "image/png", "buffer": file.getvalue()}


def test_uploaded_icons_show_before_they_are_saved_and_a_reload_loses_none(person, server):
    owner = Owner.of_file(server, "Name,Speed,Rules\nAnt,1,Gain :coin: now\nBee,2,Lose 1 :coin:\n")
    ann = open_studio(person(), owner)
    tab(ann, "Look")
    hold_edits(ann)
    with ann.page.expect_file_chooser() as chooser:
        ann.button("Add your own icons").click()
    chooser.value.set_files([picture("coin.png", "gold"), picture("Red Gem.png", "red")])
    expect(ann.page.locator(".text-icons li:has(img) strong")).to_have_text([":coin:", ":red-gem:"])

    ann.page.on("dialog", lambda question: question.accept())
    ann.page.reload()
    expect(ann.page.locator("#save-state")).to_have_text("Not saved")
    ann.page.unroute("**/draft")
    saved(ann)
    stored = owner.ok("GET", "/draft").json()["icons"]["text"]
    assert [each["name"] for each in stored if each["hash"]] == ["coin", "red-gem"]
    ann.forgive("Failed to load resource")


def test_making_a_battle_deck_shows_that_it_waits_and_leaves_one_on_the_tab_that_one_went_to(person, server):
    ann = open_studio(person(), Owner.of_file(server))
    tab(ann, "Rules")
    hold_edits(ann)
    ann.button("Make it a battle deck").click()
    ann.button("Make the cards").click()
    expect(ann.button("Make it a battle deck")).to_have_attribute("aria-busy", "true")
    tab(ann, "Share")
    ann.page.unroute("**/draft")
    saved(ann)
    assert ann.page.evaluate("location.hash") == "#share"
    assert owner_of(ann).draft["battle"]
    ann.forgive("Failed to load resource")


def test_a_list_of_heroes_outlasts_a_reload_until_it_has_made_a_deck(person):
    ann = person()
    page, heroes = ann.page, ann.page.get_by_label("The heroes")
    page.goto("/studio")
    ann.button("A battle from your list").click()
    heroes.fill("Ada\nBo\nCy")
    page.reload()
    ann.button("A battle from your list").click()
    expect(heroes).to_have_value("Ada\nBo\nCy")

    held = []
    page.route("**/start/file", lambda route: held.append(route))
    page.get_by_role("dialog").get_by_role("button", name="Make the cards").click()
    page.mouse.click(2, 2)
    expect(page.get_by_role("dialog", name="Making your cards")).to_be_visible()
    # Playwright runs a route's handler only during another call.
    eventually(lambda: page.title() and held)[0].continue_()
    expect(page).to_have_url(re.compile(r"/studio/\w+#cards$"))
    assert [row["name"] for row in owner_of(ann).draft["rows"][:3]] == ["Ada", "Bo", "Cy"]

    page.goto("/studio")
    ann.button("A battle from your list").click()
    expect(heroes).to_have_value("")
