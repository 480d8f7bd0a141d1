"""A deck of text in the studio, and fields at the table."""

from playwright.sync_api import expect

from tests.studio.browser.makers import cell, open_studio, saved, tab
from tests.studio.owners import Owner

GAME = b'Name,Type,Rules,Notes\nOar,Tool,"Roll a die.\nMove one boat.",Ask Jo\nNet,Trap,Take a fish now.,\n'


def test_a_deck_of_text_is_edited_with_its_line_breaks_and_no_made_up_stats(person, server):
    owner = Owner.of_file(server, GAME)
    assert [column["role"] for column in owner.draft["columns"]] == ["name", "type", "rules", "ignore"]
    ann = open_studio(person(), owner)
    page = ann.page
    tab(ann, "Cards")
    cell(ann, "oar", 2).click()
    page.keyboard.press("End")
    page.keyboard.type(" Rest.")
    rules = page.locator("#inspector").get_by_label("Rules")
    expect(rules).to_have_value("Roll a die.\nMove one boat. Rest.")
    rules.press("Control+End")
    rules.press_sequentially("\n**Draw.**")

    tab(ann, "Columns")
    expect(page.get_by_role("listitem", name="Notes")).to_contain_text("Players never see it.")
    page.get_by_label("Notes on card").check()
    expect(page.get_by_role("listitem", name="Notes")).to_contain_text("In small type at the foot.")
    page.get_by_label("Type on card").uncheck()
    ann.button("Add text").click()
    expect(page.get_by_role("listitem", name="More text")).to_contain_text("In the main text.")
    saved(ann)
    assert owner.published()["oar"]["fields"] == {
        "rules": "Roll a die.\nMove one boat. Rest.\n**Draw.**",
        "notes": "Ask Jo",
    }
    ann.button("Play now").click()
    expect(page.get_by_role("dialog")).to_contain_text("it cannot play")


def test_a_stat_moves_beside_the_name_and_a_screen_reader_gets_the_rules(person, server):
    owner = Owner.of_file(
        server, b"Name,Attack,Effect\nOar,2,**Draw** a card now.\nNet,1,**Draw** a card now.\n"
    )
    ann = open_studio(person(), owner)
    tab(ann, "Columns")
    ann.page.get_by_label("Attack beside the name").check()
    saved(ann)
    assert server.http.get(f"/api/decks/{owner.id}").json()["stats"][0]["cost"]
    ann.page.goto(f"/d/{owner.id}")
    ann.page.locator(".card-button").first.click()
    expect(ann.page.get_by_role("dialog")).to_contain_text("Effect: Draw a card now.")
