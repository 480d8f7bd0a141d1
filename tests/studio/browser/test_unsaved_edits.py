"""The page shows an edit at once, and keeps it until the server has it."""

import pytest
from playwright.sync_api import expect

from tests.browser.people import PHONE
from tests.studio.browser.makers import (
    cell,
    drag,
    drop,
    names_shown,
    open_studio,
    paste,
    saved,
    tab,
    without_polling,
)
from tests.studio.drafts import SPEED, edit, picture
from tests.studio.drafts import cell as set_cell
from tests.studio.owners import Owner


def names(owner):
    return [row["name"] for row in owner.other_tab().draft["rows"]]


def speeds(owner):
    return [card["values"]["top_speed"] for card in owner.published().values()]


def state(person):
    return person.page.locator("#save-state")


def fail_saves(person, status):
    person.page.route(
        "**/draft",
        lambda route: route.fulfill(status=status) if route.request.method == "PATCH" else route.fallback(),
    )


def test_cards_are_added_named_and_moved_with_no_answer_from_the_server(person, server):
    owner = Owner.of_file(server)
    ann = open_studio(person(), owner)
    keys = ann.page.keyboard
    cell(ann, "cheetah", 0).click()
    ann.context.set_offline(True)
    for _ in range(4):
        keys.press("Alt+ArrowDown")
    for name in ("Hen", "Ibis"):
        keys.press("Control+Enter")
        keys.type(name)
    keys.type("\nJay\nKoala\n")
    wanted = ["Rhino", "Lion", "Giraffe", "Hippo", "Cheetah", "Zebra", "Hen", "Ibis", "Jay", "Koala"]
    expect(names_shown(ann)).to_have_text(wanted)
    expect(state(ann)).to_have_text("Not saved")
    ann.check_accessibility()
    ann.context.set_offline(False)
    saved(ann)
    assert names(owner) == wanted
    ann.forgive("ERR_INTERNET_DISCONNECTED")


def test_typing_in_the_first_cell_of_a_blank_deck_replaces_its_name(person, server):
    owner = Owner.of(server, blank="stats")
    ann = open_studio(person(), owner)
    ann.page.locator(".cell-input").click()
    ann.page.keyboard.type("Lion\n")
    saved(ann)
    assert names(owner)[0] == "Lion"


def test_a_paste_wider_than_the_table_adds_columns(person, server):
    owner = Owner.of_file(server, "Name,Legs\nAnt,6\nBee,6\n")
    ann = open_studio(person(), owner)
    cell(ann, "bee", 0).click()
    paste(ann, "Cat\t4\tfur\t\nDog\t4\tbark\t\n")
    expect(ann.page.get_by_text("1 column was added")).to_be_visible()
    saved(ann)
    rows = [list(row["cells"].values()) for row in owner.other_tab().draft["rows"]]
    assert rows == [["Ant", "6"], ["Cat", "4", "fur"], ["Dog", "4", "bark"]]


def test_a_failed_save_and_text_under_the_caret_outlast_a_reload(person, server):
    owner = Owner.of_file(server)
    ann = open_studio(person(), owner)
    fail_saves(ann, 500)
    cell(ann, "lion", 1).click()
    ann.page.keyboard.type("1\n2")
    expect(state(ann)).to_have_text("Not saved")
    ann.page.reload()
    expect(cell(ann, "giraffe", 1)).to_have_text("2")
    expect(state(ann)).to_have_text("Not saved")

    ann.button("Discard the change that fails").click()
    expect(cell(ann, "lion", 1)).to_have_text("80")
    ann.button("Try now").click()
    ann.page.unroute("**/draft")
    saved(ann)
    assert speeds(owner)[2:4] == [80, 2]

    tab(ann, "Look")
    ann.page.get_by_label("Link").fill("example.org/zoo")
    expect(state(ann)).to_have_text("Editing…")
    ann.page.reload()
    saved(ann)
    assert owner.other_tab().draft["settings"]["link"] == "https://example.org/zoo"
    ann.forgive("500")


def test_a_page_restored_from_the_browsers_history_loads_again(person, server):
    ann = open_studio(person(), Owner.of_file(server))
    with ann.page.expect_event("load"):
        ann.page.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }))")
    saved(ann)


def test_an_edit_to_a_deleted_deck_is_not_called_saved_and_can_be_copied_out(person, server):
    owner = Owner.of_file(server)
    ann = open_studio(without_polling(person()), owner)
    owner.ok("DELETE", "")
    cell(ann, "lion", 1).click()
    ann.page.keyboard.type("81\n")
    expect(state(ann)).to_have_text("Not saved")
    assert "\nLion\t81\t" in ann.page.get_by_label("To keep your cards").input_value()
    ann.forgive("404")


def test_each_clash_shows_both_values_and_the_rest_of_the_paste_is_kept(person, server):
    owner = Owner.of_file(server)
    ann = open_studio(without_polling(person()), owner)
    owner.edit(*(set_cell(row, SPEED, "9") for row in ("cheetah", "rhino", "lion")))
    cell(ann, "cheetah", 1).click()
    paste(ann, "1\n2\n3\n4")
    question = ann.page.get_by_role("dialog", name="Changed in two places")
    expect(question.get_by_role("group")).to_have_count(3)
    ann.page.keyboard.press("Enter")
    ann.check_accessibility()
    expect(question.locator("[aria-pressed=true]")).to_have_count(0)
    for card, choice in (("Cheetah", "Keep mine 1"), ("Rhino", "Keep theirs 9"), ("Lion", "Keep mine 3")):
        question.get_by_role("group", name=f"of {card}").get_by_role("button", name=choice).click()
    saved(ann)
    assert speeds(owner)[:4] == [1, 9, 3, 4]

    owner.other_tab().edit(*(set_cell(row, SPEED, "7") for row in ("cheetah", "rhino", "lion", "giraffe")))
    cell(ann, "cheetah", 1).click()
    paste(ann, "5\n5\n5\n5\n5")
    ann.button("Keep all of theirs").click()
    saved(ann)
    assert speeds(owner)[:5] == [7, 7, 7, 7, 5]
    ann.forgive("409")


def test_undo_says_what_it_undid_and_leaves_a_text_field_its_own(person, server):
    owner = Owner.of_file(server)
    ann = open_studio(person(), owner)
    keys, toast = ann.page.keyboard, ann.page.locator(".toast")
    cell(ann, "lion", 1).click()
    keys.type("1\n")
    saved(ann)
    title = ann.page.get_by_label("Deck name")
    title.click()
    keys.press("Control+z")
    keys.type("!")
    keys.press("Control+z")
    expect(title).to_have_value("Our zoo")
    saved(ann)
    assert speeds(owner)[2] == 1

    cell(ann, "hippo", 1).click()
    keys.type("3\n")
    keys.press("Control+z")
    expect(toast).to_have_text("Undone: Changed Top speed of Hippo.")
    ann.button("Redo").click()
    expect(toast).to_have_text("Redone: Changed Top speed of Hippo.")

    ann.context.set_offline(True)
    cell(ann, "lion", 1).click()
    keys.type("5\n6\n")
    ann.button("Undo").click()
    expect(toast).to_have_text("Undone: Changed Top speed of Giraffe.")
    ann.context.set_offline(False)
    saved(ann)
    assert speeds(owner)[2:5] == [5, 60, 3]
    ann.forgive("ERR_INTERNET_DISCONNECTED")


def test_a_refused_house_rule_goes_back_and_says_why(person, server):
    ann = open_studio(person(screen=PHONE), Owner.of_file(server))
    tab(ann, "Rules")
    limit = ann.page.get_by_label("Round limit")
    usual = limit.input_value()
    limit.fill("0")
    limit.press("Enter")
    expect(ann.page.locator(".field").filter(has=limit).get_by_role("alert")).to_contain_text("1 to 100")
    expect(limit).to_have_value(usual)

    fail_saves(ann, 400)
    switch = ann.page.get_by_role("switch").first
    with ann.page.expect_response("**/draft"):
        switch.click()
    expect(switch).to_have_attribute("aria-invalid", "true")
    expect(switch).not_to_be_checked()
    tab(ann, "Look")
    ann.button("Dismiss").click()
    expect(ann.page.locator(".save-refusal")).to_have_count(0)
    ann.forgive("400")


@pytest.mark.parametrize("leave", ["reload", "back", "escape"])
def test_a_drawing_outlasts_leaving_its_dialog_by_mistake(person, server, leave):
    owner = Owner.of_file(server)
    kit = person()
    kit.page.goto("/studio")
    open_studio(kit, owner)
    kit.button("Draw", exact=True).click()
    drag(kit, (0.3, 0.4), (0.7, 0.4))
    if leave == "reload":
        kit.page.reload()
    elif leave == "back":
        kit.page.go_back()
        kit.page.go_forward()
    else:
        for _ in range(6):
            kit.page.keyboard.press("Escape")
        if kit.button("Cancel").is_visible():
            kit.button("Cancel").click()
    kit.button("Done").click()
    expect(kit.page.get_by_role("dialog")).to_have_count(0)
    saved(kit)
    assert owner.other_tab().draft["rows"][0]["drawing"]["ink"]


def test_a_dropped_photo_never_removes_a_drawing_without_a_word(person, server):
    owner = Owner.of_file(server)
    owner.edit(edit("set-picture", row="cheetah", drawing={"flat": owner.store(picture())}))
    kit = open_studio(person(), owner)
    drop(kit.page.locator("#preview"), any_png=picture("red"))
    expect(kit.page.get_by_role("dialog")).to_contain_text("Replace the drawing?")
    kit.button("Cancel").click()
    expect(kit.page.get_by_role("dialog")).to_have_count(0)
    assert owner.other_tab().draft["rows"][0]["drawing"]
    drop(kit.page.locator(".toolbar"), cheetah_png=picture("red"))
    expect(kit.page.locator(".toast")).to_contain_text("replaced the drawing on Cheetah")


def test_a_refused_hand_size_goes_back_and_says_why(person, server):
    owner = Owner.of_file(server)
    owner.edit({"type": "set-deck", "changes": {"game": "hands"}})
    ann = open_studio(person(), owner)
    tab(ann, "Rules")
    size = ann.page.get_by_label("Hand size")
    usual = size.input_value()
    size.fill("99")
    size.press("Enter")
    expect(ann.page.locator(".field").filter(has=size).get_by_role("alert")).to_contain_text("1 to 60")
    expect(size).to_have_value(usual)
    ann.forgive("400")
