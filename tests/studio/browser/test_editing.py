"""The table, saving, and who may edit."""

from playwright.sync_api import expect

from tests.studio.browser.makers import cell, drop, open_studio, paste, saved, tab
from tests.studio.drafts import ZOO
from tests.studio.owners import Owner


def table(owner):
    return [(card["name"], card["values"]["top_speed"]) for card in owner.published().values()]


def test_the_table_is_edited_by_keyboard_and_the_card_follows(person, server):
    owner = Owner.of_file(server)
    ann = open_studio(person(), owner)
    keys, preview = ann.page.keyboard, ann.page.locator("#preview [data-fresh] img")
    before = preview.get_attribute("src")
    ann.page.get_by_label("Animal of Cheetah").select_text()
    keys.type("Big ")
    expect(preview).not_to_have_attribute("src", before)
    saved(ann)
    keys.type("cat")
    keys.press("Tab")
    keys.type("121\n56")
    for key in ("ArrowDown", "9", "Escape", "Alt+ArrowUp"):
        keys.press(key)
    saved(ann)
    assert table(owner)[:3] == [("Big cat", 121), ("Lion", 80), ("Rhino", 56)]

    keys.press("Control+z")
    saved(ann)
    assert table(owner)[1] == ("Rhino", 56)
    cell(ann, "zebra", 0).click()
    paste(ann, 'Quagga\t64\r\n"Emu ""Ed"""\t50\r\n')
    saved(ann)
    assert table(owner)[-2:] == [("Quagga", 64), ('Emu "Ed"', 50)]


def test_a_long_deck_draws_few_rows_and_the_keys_reach_its_end(person, server):
    owner = Owner.of_file(
        server, "Name,Top speed\n" + "".join(f"Beast {n},{n * 7 % 90}\n" for n in range(300))
    )
    ann = open_studio(person(), owner)
    cell(ann, "beast-0", 1).click()
    ann.page.keyboard.press("Control+ArrowDown")
    ann.page.keyboard.type("5\n")
    expect(cell(ann, "beast-298", 0)).to_be_in_viewport()
    saved(ann)
    assert (table(owner)[-1], ann.page.locator("tbody tr").count() < 70) == (("Beast 299", 5), True)


def test_a_newer_spreadsheet_makes_the_changes_that_stay_ticked(person, server):
    owner = Owner.of_file(server)
    ann = open_studio(person(), owner)
    newer = ZOO.replace("Lion,80", "Lion,81").replace("Zebra,65,350", "Okapi,60,250")
    drop(ann.page.locator(".toolbar"), zoo_csv=newer.encode())
    expect(ann.page.get_by_role("dialog")).to_contain_text("80 → 81")
    ann.check_accessibility()
    ann.page.get_by_role("checkbox", name="Zebra").uncheck()
    ann.button("Update the deck").click()
    expect(ann.page.get_by_text("The deck is updated")).to_be_visible()
    assert {("Lion", 81), ("Zebra", 65), ("Okapi", 60)} <= set(table(owner))


def test_the_play_link_cannot_edit_and_the_edit_link_can_delete(person, server):
    owner = Owner.of_file(server)
    ann = open_studio(person(), owner)
    tab(ann, "Share")
    ann.check_accessibility()
    play_link, edit_link = (ann.page.locator(f"#{kind}-link").input_value() for kind in ("play", "edit"))

    bob = person()
    bob.page.goto(play_link)
    expect(bob.button("Play a bot now")).to_be_visible()
    expect(bob.page.get_by_role("link", name="Edit this deck")).to_have_count(0)
    for ending in ("", f"#key={owner.id}"):
        bob.page.goto("/healthz")
        bob.page.goto(play_link.replace("/d/", "/studio/") + ending)
        expect(bob.page.get_by_role("heading", name="This link cannot edit")).to_be_visible()
    bob.check_accessibility()
    bob.forgive("401")

    bob.page.goto(edit_link)
    saved(bob)
    bob.page.goto("/")
    bob.page.get_by_role("link", name="Edit Our zoo").click()
    tab(bob, "Share")
    ann.page.close()
    bob.button("Delete this deck").click()
    bob.button("Delete it").click()
    expect(bob.page.get_by_role("heading", name="Pick a deck")).to_be_visible()
    expect(bob.page.get_by_role("link", name="Our zoo")).to_have_count(0)
    assert server.http.get(play_link).status_code == 404
    bob.forgive("404")
