"""The page's clock is stopped, so that two taps are as quick as the test says however slow the machine is."""

from playwright.sync_api import expect

from tests.browser.people import PHONE
from tests.browser.tables import public_state, short_game, until_attacked
from tests.web.players import Table


def centre(control):
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def control_at(person, x, y):
    script = "([x, y]) => document.elementFromPoint(x, y).closest('button')"
    return person.page.evaluate_handle(script, [x, y]).as_element()


def test_a_double_tap_removes_one_player_and_a_later_tap_the_next(person, server):
    table = Table.make(server, "Ann", "Bob", "Cat", "Dan")
    ann = person(screen=PHONE).go_to(table, 0, host=True)
    page = ann.page
    ann.stop_time()
    x, y = centre(ann.button("Remove Bob"))
    page.touchscreen.tap(x, y)
    expect(ann.button("Remove Bob")).to_have_count(0)
    ann.button("Remove Cat").evaluate("button => button.closest('li').getAnimations()[0]?.finish()")
    assert control_at(ann, x, y).get_attribute("aria-label") == "Remove Cat"
    page.touchscreen.tap(x + 3, y + 2)

    # A tap somewhere else is never held up.
    ann.button("Remove Dan").tap()
    expect(page.locator(".players bdi")).to_have_text(["Ann", "Cat"])
    page.clock.run_for(500)
    page.touchscreen.tap(x, y)
    expect(page.locator(".players bdi")).to_have_text(["Ann"])


def test_a_double_click_on_show_my_cards_plays_nothing_and_the_keyboard_plays_at_once(person, server):
    table = short_game(server, "trumps", "Ann", "Bob")
    phone = person(screen=PHONE).go_to(table, 0, 1)
    phone.stop_time()
    x, y = centre(phone.button("I’m Ann"))
    phone.page.mouse.dblclick(x, y)
    assert control_at(phone, x, y).get_attribute("class") == "stat"
    expect(phone.prompt).to_contain_text("pick a stat")
    assert public_state(table)["seq"] == 0

    phone.page.keyboard.press("1")
    expect(phone.page.locator("#log-entries li")).to_have_count(2)


def test_a_double_tap_on_take_the_hit_does_not_pass(person, server):
    table = short_game(server, "battle", "Ann", "Bob", hit_points=30, starting_hand=10)
    until_attacked(table)
    bob = person(screen=PHONE).go_to(table, 1)
    seq = public_state(table)["seq"]
    bob.stop_time()
    x, y = centre(bob.button("Take the hit"))
    bob.page.touchscreen.tap(x, y)
    expect(bob.button("Pass", exact=True)).to_be_visible()
    assert control_at(bob, x, y).text_content() == "Pass"
    bob.page.touchscreen.tap(x, y)
    expect(bob.prompt).to_contain_text("Your turn")
    assert public_state(table)["seq"] == seq + 1


def test_two_quick_taps_on_a_control_that_stays_both_count(person, server):
    ann = person(screen=PHONE).go_to(Table.make(server, "Ann"), 0)
    ann.stop_time()
    ann.page.get_by_text("House rules", exact=True).dblclick()
    expect(ann.page.locator(".rule-list")).to_be_hidden()
