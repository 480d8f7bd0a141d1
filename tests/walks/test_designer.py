"""docs/guides/designer.md, step by step."""

import json
import zipfile

from PIL import Image
from playwright.sync_api import expect

from tests.browser.conftest import browser, person, server
from tests.browser.studio_visits import downloaded
from tests.studio.browser.makers import choose, drop, owner_of, saved, tab
from tests.walks import designer_files
from tests.walks.designer_files import GOLD, PEARL, icon
from tests.walks.printouts import text_of

__all__ = ["browser", "person", "server"]


def test_a_designer_merges_a_game_into_their_frame_prints_it_and_exports_it(person):
    ines = person()
    bring_the_table(ines)
    give_the_icons_pictures(ines)
    use_the_frame(ines)
    arrange_it_while_offline(ines)
    add_the_back(ines)
    print_it(ines)
    put_it_on_a_virtual_table(ines)


def bring_the_table(ines):
    page = ines.page
    page.goto("/studio")
    expect(ines.button("Open a spreadsheet")).to_be_enabled()
    pictures = {"kraken_png": designer_files.back(), "pearl_png": icon(PEARL), "sketch_png": icon("grey")}
    drop(page.locator("main"), **{"playtest 4_xlsx": designer_files.workbook()}, **pictures)
    expect(page.get_by_role("list", name="Notes on your deck")).to_contain_text("sketch.png matches no card")
    tab(ines, "Cards")
    page.get_by_role("gridcell", name="Sketch").click()
    ines.button("Remove this card").click()
    draft = owner_of(ines).draft
    assert (draft["title"], draft["cards"]) == ("Saltmarsh", 6)
    assert [row["name"] for row in draft["rows"] if row["photo"]] == ["Kraken"]


def give_the_icons_pictures(ines):
    page = ines.page
    page.get_by_text("1 thing to check").click()
    expect(page.get_by_role("list", name="Things to check")).to_contain_text("There is no icon :lightening:")
    ines.button("Choose an icon").last.click()
    page.get_by_label("Search the icons").fill("lightning storm")
    ines.button("lightning-storm", exact=True).click()
    expect(page.locator(".problems")).to_have_count(0)

    tab(ines, "Look")
    choose(ines, "Add your own icons", "Tide.png", icon("blue"))
    expect(page.locator(".text-icons img")).to_have_count(2)
    ines.check_accessibility()


def use_the_frame(ines):
    tab(ines, "Design")
    choose(ines, "Choose a frame", "Frame FINAL v3.png", designer_files.frame())
    ines.button("Longest text").click()
    expect(ines.page.get_by_text("Everything fits on every card.")).to_be_visible()
    texts = [each["text"] for each in front_of(ines) if each["kind"] == "text"]
    assert texts == ["{@name}", "{Type}", "{Rules Text}\n*{Flavor}*", "{Cost}", "{ATK}", "{DEF}"]


def front_of(ines):
    return owner_of(ines).draft["layouts"][0]["front"]


def arrange_it_while_offline(ines):
    def top_of_type():
        return next(each["box"][1] for each in front_of(ines) if each.get("text") == "{Type}")

    page, before = ines.page, top_of_type()
    ines.context.set_offline(True)
    page.get_by_role("group", name="The card").get_by_role("button", name="Type").focus()
    for key in ("ArrowDown", "ArrowDown", "ArrowUp"):
        page.keyboard.press(key)
    expect(page.locator("#save-state")).to_have_text("Not saved")
    ines.context.set_offline(False)
    saved(ines)
    page.reload()
    assert round(top_of_type() - before, 2) == 0.5
    ines.forgive("ERR_INTERNET_DISCONNECTED")


def add_the_back(ines):
    ines.button("Back", exact=True).click()
    drop(ines.page.locator(".design-card"), back_png=designer_files.back())
    expect(ines.button("back.png", exact=True)).to_be_visible()
    saved(ines)


def print_it(ines):
    tab(ines, "Print")
    text = text_of(downloaded(ines, "Make the PDF"))
    assert (text.count("Harbour Rat"), text.count("*")) == (2, 1), "Only the Kraken's DEF is a star."
    assert [words for words in ("Ødegård", "Here first. Here last.", "<mostly>") if words not in text] == []
    assert [words for words in ("pearl", "tide", "lightening", "<br>", "ask Jo") if words in text] == []


def put_it_on_a_virtual_table(ines):
    ines.page.get_by_role("radio", name="Pictures").click()
    ines.page.get_by_label("For", exact=True).select_option(label="Tabletop Simulator")
    with zipfile.ZipFile(downloaded(ines, "Export").path()) as files:
        back, table, sheet = sorted(files.namelist())
        assert len(json.loads(files.read(table))["ObjectStates"][0]["DeckIDs"]) == 6
        back, sheet = (Image.open(files.open(name)).convert("RGB") for name in (back, sheet))
    assert is_near(back.getpixel((back.width // 2, back.height // 2)), GOLD)
    assert any(is_near(colour, PEARL) for _, colour in sheet.reduce(4).getcolors(1 << 24))


def is_near(colour, wanted):
    return max(abs(one - other) for one, other in zip(colour, wanted, strict=True)) < 20
