"""From nothing to a deck that is printed or played."""

import io
import re

import xlsxwriter
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.people import PHONE
from tests.studio.browser.makers import TABLET, cell, choose, drag, drop, owner_of, saved, stored_picture, tab
from tests.studio.drafts import picture

MESSY = """Unser Zoo;;;
;;;
Tier;Tempo (km/h);Gewicht;Rarity
Gepard;120;50 kg;Rare
Nashorn;55;schwer;Legendary
Löwe;80;190,5 kg;Common
Giraffe;60;1,2 t;Uncommon
<b>Zebra</b>;65;350 kg;Common
Gnu;70;200 kg;Rare
""".encode("cp1252")


def test_a_messy_file_is_fixed_printed_and_played(person):
    ann = person()
    page = ann.page
    page.goto("/")
    page.get_by_role("link", name="Start a deck").click()
    page.wait_for_url("**/studio")
    choose(ann, "Open a spreadsheet", "nothing.csv", b"")
    expect(page.locator("dialog .note")).to_contain_text("nothing.csv")
    ann.button("OK").click()
    ann.forgive("400")
    ann.check_accessibility()

    choose(ann, "Open a spreadsheet", "zoo.csv", MESSY)
    ann.button("Use these cards").click()
    expect(page.get_by_role("img", name="<b>Zebra</b>")).to_be_visible()
    assert "key=" not in page.url
    page.get_by_role("group", name="Which Gewicht wins").get_by_text("Lowest").click()
    ann.button("Play on its 4 words").click()
    ann.button("Swap Rare and Legendary").click()
    expect(ann.button("Swap Legendary and Rare")).to_be_visible()
    ann.button("More about Tempo").click()
    ann.check_accessibility()

    tab(ann, "Cards")
    expect(page.locator("td[data-problem]")).to_have_text("schwer")
    cell(ann, "nashorn", 2).click()
    expect(page.locator("#card-advice")).to_contain_text("not a number")
    ann.check_accessibility()
    page.keyboard.type("2,3 t\n")
    expect(page.locator("td[data-problem]")).to_have_count(0)
    owner = owner_of(ann)
    assert owner.published()["nashorn"]["values"] == {"tempo": 55, "gewicht": 2300, "rarity": 3}
    assert owner.draft["columns"][2]["stat"]["wins"] == "low"

    ann.button("Play now").click()
    ann.button("Play a bot now").click()
    expect(page.locator("#board > *")).to_be_visible()

    page.goto(f"/d/{owner.id}")
    page.get_by_role("link", name="Edit this deck").click()
    page.get_by_role("link", name="Print").first.click()
    with page.expect_download() as download:
        ann.button("Make the PDF").click()
    text = PdfReader(download.value.path()).pages[0].extract_text()
    assert [word for word in ("Löwe", "2.300", "Legendary") if word not in text] == []


def test_a_pile_of_photos_makes_cards_whose_crop_can_be_dragged(person):
    ann = person(screen=TABLET)
    page = ann.page
    page.goto("/studio")
    wide = picture("red", "blue", (1500, 500))
    drop(page.locator("h1"), rex_png=wide, tom_png=picture("teal"), broken_png=b"no picture")
    expect(page.locator(".first-notes")).to_contain_text("broken.png")
    ann.button("Dismiss").click()
    expect(page.locator(".first-notes")).to_have_count(0)
    ann.forgive("400")
    assert [(row["name"], bool(row["photo"])) for row in owner_of(ann).draft["rows"]] == [
        ("Rex", True),
        ("Tom", True),
    ]

    drop(page.locator("#preview"), any_png=wide)
    ann.button("Crop").click()
    ann.button("Fill the window").click()
    ann.check_accessibility()
    for _ in range(3):
        drag(ann, (0.8, 0.5), (0.1, 0.5))
    ann.button("Done").click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    owner = owner_of(ann)
    card = owner.preview(owner.draft["rows"][0]["id"])
    red, _, blue = card.getpixel((card.width // 5, card.height // 3))
    assert (red < 30, blue > 220, owner.draft["rows"][0]["drawing"]) == (True, True, None)


def test_a_child_draws_a_new_special_and_tries_it_against_a_bot(person):
    kit = person(screen=TABLET)
    page = kit.page
    page.goto("/studio")
    kit.button("A battle deck").click()
    kit.button("Invent a special").click()
    expect(page.get_by_label("Name", exact=True)).to_have_value("New special")
    page.keyboard.type("Sleepy Gas")
    kit.button("Change the power").click()
    for name in ("Stun", "1 Turn", "2", "Done"):
        page.get_by_role("dialog").get_by_role("button", name=name, exact=True).click()
    expect(page.locator(".effects")).to_contain_text("Stun an opponent for 2 turns.")
    kit.check_accessibility()

    kit.button("Draw", exact=True).click()
    kit.button("Green").click()
    kit.button("Thick").click()
    drag(kit, (0.3, 0.3), (0.7, 0.3))
    touch = kit.context.new_cdp_session(page)
    box = page.locator("#easel").bounding_box()
    for kind, across in (("touchStart", [0.3]), ("touchMove", [0.7]), ("touchEnd", [])):
        points = [{"x": box["x"] + x * box["width"], "y": box["y"] + 0.7 * box["height"]} for x in across]
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    kit.button("Stickers").click()
    kit.button("Red heart").click()
    kit.check_accessibility()
    kit.button("Close").click()
    kit.button("Cancel").click()
    kit.button("Done").click()
    expect(page.get_by_role("dialog")).to_have_count(0)

    owner = owner_of(kit)
    [drawing] = [row["drawing"] for row in owner.draft["rows"] if row["name"] == "Sleepy Gas"]
    flat, [heart] = stored_picture(owner, drawing["flat"]), drawing["stickers"]
    spots = [(0.5, 0.3), (0.5, 0.7), (heart["x"], heart["y"])]
    strongest = [
        max(range(3), key=flat.getpixel((x * flat.width, y * flat.height)).__getitem__) for x, y in spots
    ]
    assert (strongest, flat.getpixel((600, 600)) != (255, 255, 255)) == ([1, 1, 0], True)

    kit.button("Try it against a bot").click()
    expect(page).to_have_url(re.compile("/t/"))
    expect(page.locator("#board > *")).to_be_visible()
    version = owner.server.http.get(f"/api/tables/{page.url.rpartition('/')[2]}").json()["deck"]["version"]
    dealt = owner.server.http.get(f"/api/decks/{owner.id}?version={version}").json()["cards"]
    assert {card["effect"] for card in dealt if card["name"] == "Sleepy Gas"} == {"stun 2 an opponent"}


def test_pasted_cells_get_a_formula_sets_a_look_and_house_rules_on_a_phone(person):
    ann = person(screen=PHONE)
    page = ann.page
    page.goto("/studio")
    page.get_by_label("Paste cells").fill("Car\tPower\tWeight\nMini\t50\t500\nBus\t300\t9000\nKart\t20\t80")
    ann.button("Make the cards").click()
    ann.button("Add a stat").click()
    dialog = page.get_by_role("dialog")
    dialog.get_by_label("Name").fill("Zip")
    dialog.get_by_label("Work them out").check()
    for piece in ("Weight", "÷", "Power"):
        dialog.get_by_role("button", name=piece).click()
    ann.check_accessibility()
    ann.button("Add it").click()

    tab(ann, "Cards")
    ann.button("Sets", exact=True).click()
    ann.button("Sets of 3").click()
    page.get_by_role("switch", name="Top card").click()
    saved(ann)
    ann.check_accessibility()
    tab(ann, "Look")
    ann.button("Kids").click()
    ann.button("Teal").click()
    page.get_by_label("Name of set 1").fill("Wheels")
    page.get_by_label("Credits").fill("By Ann\nPhotos: Bob")
    ann.check_accessibility()
    tab(ann, "Rules")
    page.get_by_label("Ties").select_option(index=1)
    ann.check_accessibility()

    owner = owner_of(ann)
    mini, settings = owner.published()["mini"], owner.draft["settings"]
    assert (mini["values"]["zip"], mini["code"], mini["top"]) == (10, "1A", True)
    assert (settings["look"]["theme"], settings["sets"], settings["credits"]) == (
        "kids",
        {"1": "Wheels"},
        ["By Ann", "Photos: Bob"],
    )
    assert owner.server.http.post("/api/tables", json={"deck": owner.id}).is_success
    assert settings["rules"] == {"trumps": {"tie": "any"}}


def test_a_workbook_with_two_sheets_is_asked_about_and_remembers_the_answer(person):
    with xlsxwriter.Workbook(file := io.BytesIO()) as book:
        for sheet, names in (("Cats", "ABCDEF"), ("Dogs", "XYZ")):
            cells = book.add_worksheet(sheet)
            for at, row in enumerate([("Name", "Age"), *((f"{sheet} {name}", ord(name)) for name in names)]):
                cells.write_row(at, 0, row)
    ann = person()
    ann.page.goto("/studio")
    choose(ann, "Open a spreadsheet", "pets.xlsx", file.getvalue())
    ann.button("Dogs").click()
    owner = owner_of(ann)
    assert list(owner.published()) == ["dogs-x", "dogs-y", "dogs-z"]
    assert owner.ok("POST", "/draft/differences", files={"file": ("pets.xlsx", file.getvalue())}).json() == []
