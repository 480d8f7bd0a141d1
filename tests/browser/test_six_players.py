import pytest
from playwright.sync_api import expect

from cardwright.games import GAMES
from tests.browser.people import PHONE
from tests.browser.tables import short_game
from tests.web.players import Table, play

NAMES = ["Ann", "Maximiliana Featherstone", "W" * 24, "ليلى", "Zoë", "李小龍"]


@pytest.mark.parametrize("game", GAMES)
def test_six_long_names_and_the_first_move_fit_on_a_small_phone(person, server, game):
    ann = person(screen=PHONE).go_to(short_game(server, game, *NAMES), 0)
    expect(ann.choices.first).to_be_in_viewport()
    expect(ann.prompt).to_be_in_viewport(ratio=1)
    rivals = ann.page.locator(".rivals .seat")
    expect(rivals).to_have_count(5)
    for rival in rivals.all():
        expect(rival).to_be_in_viewport(ratio=1)
    assert ann.page.locator("#board").evaluate("board => board.scrollWidth - board.clientWidth") == 0


def test_all_six_sets_of_pentadd_are_in_sight_on_a_small_phone_in_their_order(person, server):
    table = Table.make(server, "Ann", "Bob", "Cy", "Di", "Ed", "Flo", game="pentadd", start=True)
    # Past the deal, whose long sentence names the whole hand.
    play([table.join(seat) for seat in range(6)], 1)
    ann = person(screen=PHONE).go_to(table, 0)
    sets = ann.page.locator(".set").all()
    assert [each.get_attribute("data-spot") for each in sets] == [f"set-{key}" for key in range(1, 7)]
    for each in sets:
        expect(each).to_be_in_viewport(ratio=0.99)


# The letters of each name that are not cut off.
_SHOWN = """names => names.map((name) => [...name.children].map((part) => {
  const text = part.firstChild, edge = part.getBoundingClientRect().right, range = new Range();
  return [...text.data].filter((_, at) => {
    range.setStart(text, at);
    range.setEnd(text, at + 1);
    return range.getBoundingClientRect().right <= edge + 0.5;
  }).join("");
}).join("|"))"""


def test_long_names_that_begin_alike_look_different_on_a_small_phone(person, server):
    alike = ["Maximiliana Featherstone", "Maximiliana Fotheringay", "Christopherson1", "Christopherson2"]
    ann = person(screen=PHONE).go_to(short_game(server, "trumps", "Ann", "Bob", *alike), 0)
    names = ann.page.locator(".rivals .split-name")
    expect(names).to_have_text(alike)
    assert len(set(names.evaluate_all(_SHOWN))) == len(alike)


def test_a_players_own_name_can_be_read_when_it_is_a_target(person, server):
    table = short_game(server, "battle", "Ann", "Bob", starting_hand=10, starting_characters=1)
    card = next(move["card"] for move in table.join(0).last["state"]["moves"] if move.get("seat") == 0)
    ann = person(screen=PHONE).go_to(table, 0)
    ann.page.locator(f'.fan-card:has([data-card="{card}"])').press("Enter")
    expect(ann.page.locator(".foot button.seat")).to_contain_text("Ann")
    ann.check_accessibility()


def test_four_characters_each_stay_readable_on_a_small_phone(person, server):
    table = short_game(server, "battle", "Ann", "Bob", "Cat", starting_characters=4)
    ann = person(screen=PHONE).go_to(table, 0)
    fighters = ann.page.locator(".fighter")
    expect(fighters).to_have_count(12)
    expect(ann.page.locator(".fan-card").first).to_be_in_viewport(ratio=0.9)
    assert min(fighters.evaluate_all("all => all.map((each) => each.offsetWidth)")) >= 60
    expect(ann.page.locator(".fighter-name").first).to_have_css("font-size", "10.88px")
    assert ann.page.locator("#board").evaluate("board => board.scrollWidth - board.clientWidth") == 0
