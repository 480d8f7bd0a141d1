"""docs/guides/parent.md, step by step, on a tablet and on a German phone."""

import io
import random
import re

import segno
from playwright.sync_api import expect

from cardwright.messages import Reader, tr
from tests.browser.conftest import browser, person, server
from tests.browser.people import PHONE, play
from tests.browser.studio_visits import A_JOB, downloaded
from tests.studio.browser.makers import TABLET, choose, drag, owner_of, saved, stored_picture, tab
from tests.walks.parent_drawings import photographed
from tests.walks.printouts import text_of

__all__ = ["browser", "person", "server"]

MONSTERS = """Name,Suit,Hit points,Saying,Drawn by
Stinky ,hearts,6 HP,Who needs a bath?,Mia
Queen Bogey,♠,4,,Mia
Dave,Heart,,,Mum
Mr Wobble,spades,5,,
Granny Thunder,,1000000,Put a coat on!,Mia
Sock,spades,,,
"""


def test_a_parent_and_a_child_make_print_and_play_a_battle_game(person):
    mum = person(screen=TABLET)
    make_the_monsters(mum)
    add_one_from_the_phone(mum, person(screen=PHONE, locale="de-DE"))
    invent_specials(mum)
    look_for_loopholes(mum)
    simplify_the_rules(mum)
    print_it(mum)
    share_the_tablet(mum)
    come_back_another_day(mum)


def make_the_monsters(mum):
    page = mum.page
    page.goto("/")
    page.get_by_role("link", name="Make", exact=True).click()
    mum.button("A battle from your list").click()
    files = {
        "stinky.jpg": photographed(0, (600, 800), table="#8a5a30"),
        "IMG_2041.jpg": photographed(1, (600, 800), shadow=True),
        "monsters.csv": MONSTERS.encode(),
    }
    with page.expect_file_chooser() as chooser:
        page.get_by_role("dialog").get_by_role("button", name="Open a spreadsheet").click()
    chooser.value.set_files([{"name": name, "mimeType": "", "buffer": data} for name, data in files.items()])
    page.get_by_label("Deck name").fill("Mia's Monsters")
    expect(mum.button("Crop")).to_be_visible()
    name = page.get_by_label("Name", exact=True)
    name.fill("Sir Stinky Bottom")

    page.get_by_text("1 thing to check").click()
    page.get_by_role("list", name="Things to check").get_by_role("button", name="Granny Thunder").click()
    page.get_by_label("Hit points").fill("9")
    expect(page.locator(".problems")).to_have_count(0)

    mum.button("Queen Bogey").click()
    mum.button("Make up a silly one").click()
    expect(name).not_to_have_value(re.compile("Bogey|Stinky"))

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
    assert (owner.draft["cards"], any(row["photo"] for row in others)) == (48, False)


def add_one_from_the_phone(mum, phone):
    tab(mum, "Share")
    mum.button("Go on with a phone or tablet").click()
    link = mum.page.get_by_label("This deck’s link").input_value()
    segno.make_qr(link, error="m").save(code := io.BytesIO(), kind="svg", scale=8, light="white")
    assert owner_of(mum).ok("GET", "/draft/qr.svg").content == code.getvalue()
    phone.page.goto(link)
    mum.button("Close").click()

    name = phone.page.get_by_label("Name", exact=True)
    expect(name).to_have_value("Sir Stinky Bottom")
    choose(phone, german("Add photos"), "Dave.jpg", photographed(2, (600, 800)))
    expect(name).to_have_value("Dave")
    last = phone.page.locator(".tiles .card").last
    expect(last.locator("img")).to_have_count(0)
    last.scroll_into_view_if_needed()
    expect(last.locator("img")).to_be_visible()

    phone.page.locator("a.tab[href='#rules']").click()
    phone.page.get_by_label(german("A new rule")).click()
    phone.page.keyboard.type("Mia fängt an.\nPapa würfelt nie.\n")
    expect(phone.page.locator("#save-state")).to_have_text(german("Saved"))
    phone.check_accessibility()
    phone.context.close()
    draft = owner_of(mum).draft
    assert (draft["cards"], draft["settings"]["own_rules"]) == (48, ["Mia fängt an.", "Papa würfelt nie."])
    tab(mum, "Cards")


def german(english):
    return tr(english).words(Reader("de"))


def invent_specials(mum):
    page = mum.page
    mum.button("Invent a special").click()
    expect(page.get_by_label("Name", exact=True)).to_have_value("New special")
    page.keyboard.type("Everyone dances")
    mum.button("Ideas", exact=True).click()
    mum.button("Just words").click()
    mum.button("Use words instead of this power").click()
    page.keyboard.type("Dance until Dad laughs.")
    expect(page.locator(".power-says")).to_have_text("Dance until Dad laughs.")
    mum.button("Done").click()

    mum.button("Invent a special").click()
    expect(page.get_by_label("Name", exact=True)).to_have_value("New special")
    page.keyboard.type("Doom")
    mum.button("Change the power", exact=True).last.click()
    mum.button("5 damage").click()
    page.get_by_label("Or any number").fill("99")
    mum.button("An enemy", exact=True).click()
    mum.button("All enemies").click()
    expect(page.locator(".power-says")).to_have_text("Hit all enemies for 99.")
    # Which verdict it is depends on how many games this machine plays in the meter's time.
    expect(page.locator(".power-meter")).to_have_attribute("aria-busy", "false")
    mum.button("Done").click()


def simplify_the_rules(mum):
    tab(mum, "Rules")
    mum.page.get_by_label("Stakes").fill("the loser tidies up")
    mum.page.keyboard.press("Tab")
    saved(mum)
    mum.page.get_by_role("radio", name="Little ones").click()
    expect(mum.page.get_by_label("Matching")).to_have_value(re.compile("colour|1"))
    mum.page.get_by_role("spinbutton", name="Hit points").fill("3")
    mum.page.keyboard.press("Tab")
    saved(mum)


def look_for_loopholes(mum):
    tab(mum, "Balance")
    mum.page.get_by_label("Effort").select_option(label="Quick: 200 games")
    mum.button("Play the games").click()
    expect(mum.page.get_by_text("Doom is too strong")).to_be_visible(**A_JOB)
    # With neither a power nor words yet, "Everyone dances" had no picture for a moment.
    mum.forgive("404")
    tab(mum, "Cards")
    mum.button("Doom").click()
    mum.button("Remove this card").click()
    saved(mum)


def print_it(mum):
    tab(mum, "Print")
    cards = downloaded(mum, "Make the PDF")
    assert cards.suggested_filename == "Mia's Monsters.pdf"
    text = text_of(cards)
    rules = ("Mia fängt an.", "Red: hearts", "of the same colour", "the loser tidies up")
    assert [
        words
        for words in ("Sir Stinky Bottom", "Who needs a bath?", "Dance until Dad laughs.", *rules)
        if words not in text
    ] == []
    assert "Doom" not in text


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


def come_back_another_day(mum):
    page = mum.page
    page.goto("/")
    expect(page.get_by_role("link", name=re.compile("^Mia's Monsters")).first).to_be_visible()
    page.get_by_role("link", name="Back to your table").first.click()
    expect(page.get_by_role("list", name="Your hand")).to_be_visible()
    play([mum], chance=random.Random(7))
    expect(mum.ending).to_contain_text("the loser tidies up")
    expect(mum.ending).to_contain_text("Mia")
