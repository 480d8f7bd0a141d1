"""docs/guides/parent.md, step by step, on a tablet."""

import io
import random
import re

import segno
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.conftest import browser, person, server
from tests.browser.people import PHONE, play
from tests.browser.studio_visits import downloaded
from tests.studio.browser.makers import TABLET, choose, drag, owner_of, saved, stored_picture, tab
from tests.walks.parent_drawings import photographed
from tests.web.running import running_server

__all__ = ["browser", "person", "server"]


def test_a_parent_and_a_child_make_print_and_play_a_battle_game(person, tmp_path):
    with running_server(tmp_path) as app:
        mum = person(app, screen=TABLET)
        make_the_monsters(mum)
        add_one_from_the_phone(mum, person(app, screen=PHONE))
        invent_a_special(mum)
        simplify_the_rules(mum)
        print_it(mum)
        share_the_tablet(mum)
        come_back_another_day(mum, app)
        mum.context.close()


def make_the_monsters(mum):
    page = mum.page
    page.goto("/")
    page.get_by_role("link", name="Make", exact=True).click()
    mum.button("A battle deck").click()
    page.get_by_label("Deck name").fill("Mia's Monsters")
    expect(page.get_by_role("link", name="Columns")).to_have_count(0)
    photos = [photographed(0, table="#8a5a30"), photographed(1, (1200, 1600), shadow=True)]
    with page.expect_file_chooser() as chooser:
        mum.button("Add photos").click()
    chooser.value.set_files(
        [
            {"name": f"IMG_204{at}.jpg", "mimeType": "image/jpeg", "buffer": data}
            for at, data in enumerate(photos)
        ]
    )
    expect(mum.button("Crop")).to_be_visible()
    name = page.get_by_label("Name", exact=True)
    name.fill("Sir Stinky Bottom")
    mum.button("Queen of Hearts").click()
    mum.button("Make up a silly one").click()
    expect(name).not_to_have_value(re.compile("Hearts|Stinky"))

    mum.button("Crop").click()
    expect(mum.button("Cut out the drawing")).to_have_attribute("aria-pressed", "true")
    mum.check_accessibility()
    mum.button("Turn").click()
    mum.button("Stickers").click()
    mum.button("Crown").click()
    mum.button("Marker").click()
    drag(mum, (0.2, 0.8), (0.8, 0.8))
    mum.button("Done").click()
    expect(page.get_by_role("dialog")).to_have_count(0)

    owner = owner_of(mum)
    stinky, queen, *others = owner.draft["rows"]
    upright, turned = (stored_picture(owner, row["photo"]["hash"]) for row in (stinky, queen))
    assert (upright.height > upright.width, turned.height > turned.width) == (True, False)
    assert [sticker["name"] for sticker in queen["drawing"]["stickers"]] == ["crown"]
    assert (owner.draft["cards"], any(row["photo"] for row in others)) == (54, False)


def add_one_from_the_phone(mum, phone):
    tab(mum, "Share")
    mum.button("Go on with a phone or tablet").click()
    link = mum.page.get_by_label("This deck’s link").input_value()
    segno.make_qr(link, error="m").save(code := io.BytesIO(), kind="svg", scale=8, light="white")
    assert owner_of(mum).ok("GET", "/draft/qr.svg").content == code.getvalue()
    phone.page.goto(link)
    mum.button("Close").click()

    phone.button("The card before").click()
    expect(phone.page.get_by_label("Name", exact=True)).to_have_value("10 of Spades")
    choose(phone, "Add photos", "Dave.jpg", photographed(2, (600, 800)))
    expect(phone.page.get_by_label("Name", exact=True)).to_have_value("Dave")
    phone.button("New character").click()
    expect(phone.page.get_by_label("Name", exact=True)).to_have_value("New hero")
    expect(phone.page.locator("#preview")).to_be_in_viewport(ratio=0.9)
    phone.button("Undo").click()
    saved(phone)
    phone.context.close()
    tab(mum, "Cards")
    expect(mum.button("Dave")).to_be_visible()


def invent_a_special(mum):
    page = mum.page
    mum.button("Invent a special").click()
    expect(page.get_by_label("Name", exact=True)).to_have_value("New special")
    page.keyboard.type("Mega Burp")
    mum.button("Change the power", exact=True).last.click()
    mum.button("Poison", exact=True).last.click()
    expect(page.locator(".power-says")).to_have_text("Give an enemy 2 poison for 3 turns.")
    mum.button("Close", exact=True).last.click()
    mum.button("Try it against a bot").click()
    expect(page.locator("#board > *")).to_be_visible()
    mum.button("Menu").click()
    page.get_by_role("dialog").get_by_role("link", name="Edit this deck").click()


def simplify_the_rules(mum):
    tab(mum, "Rules")
    mum.page.get_by_label("Stakes").fill("the loser tidies up")
    mum.page.keyboard.press("Tab")
    saved(mum)
    mum.page.get_by_role("radio", name="Little ones").click()
    expect(mum.page.get_by_label("Matching")).to_have_value(re.compile("colour|1"))
    mum.page.get_by_role("spinbutton", name="Hit points").fill("5")
    mum.page.keyboard.press("Tab")
    saved(mum)
    mum.check_accessibility()


def print_it(mum):
    tab(mum, "Print")
    cards = downloaded(mum, "Make the PDF")
    assert cards.suggested_filename == "Mia's Monsters.pdf"
    text = text_of(cards)
    rules = ("Each has 5 hit points", "Red: hearts and diamonds", "of the same colour", "the loser tidies up")
    assert [words for words in ("Sir Stinky Bottom", "Mega Burp", *rules) if words not in text] == []

    mum.page.get_by_role("radio", name="Tuck box").click()
    assert "55 cards" in text_of(downloaded(mum, "Make the PDF"))
    mum.page.get_by_role("radio", name="Labels").click()
    assert "King of hearts" in text_of(downloaded(mum, "Make the PDF"))


def text_of(download):
    return " ".join(" ".join(page.extract_text() for page in PdfReader(download.path()).pages).split())


def share_the_tablet(mum):
    page = mum.page
    mum.button("Play now").click()
    mum.button("Play with friends").click()
    expect(page).to_have_url(re.compile("/t/"))
    mum.sit("Mum")
    mum.button("Add a player on this device").click()
    page.get_by_label("name").fill("Mia")
    page.keyboard.press("Enter")
    expect(mum.button("Remove Mia")).to_be_visible()
    expect(page.get_by_role("list", name="Agreed rules")).to_contain_text("The same colour")
    mum.button("Deal").click()

    hand = page.get_by_role("list", name="Your hand")
    expect(mum.button("show my cards")).to_be_visible()
    expect(hand).to_have_count(0)
    mum.button("We don’t need to hide our cards").click()
    expect(hand).to_be_visible()
    mum.check_accessibility()
    mum.button("Hide our cards between turns").click()
    expect(hand).to_have_count(0)
    mum.button("We don’t need to hide our cards").click()
    first = page.locator(".foot .seat").inner_text()
    mum.button("Pass", exact=True).click()
    expect(page.locator(".foot .seat")).to_contain_text("Mum" if "Mia" in first else "Mia")


def come_back_another_day(mum, app):
    page = mum.page
    page.goto("/healthz")
    app.stop()
    app.start()
    page.goto("/")
    mum.forgive("ERR_CONNECTION")
    expect(page.get_by_role("link", name=re.compile("^Mia's Monsters")).first).to_be_visible()
    page.get_by_role("link", name="Back to your table").first.click()
    expect(page.get_by_role("list", name="Your hand")).to_be_visible()
    play([mum], chance=random.Random(7))
    expect(mum.ending).to_contain_text("the loser tidies up")
    expect(mum.ending).to_contain_text("Mia")
