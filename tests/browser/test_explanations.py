"""What the table tells a player who does not know the game."""

from playwright.sync_api import expect

from tests.browser.people import PHONE
from tests.browser.tables import short_game, until_attacked
from tests.web.players import Table, play


def test_battle_says_why_a_card_cannot_be_played(person, server):
    table = short_game(server, "battle", "Ann", "Bob", match="suit", starting_hand=10, starting_characters=1)
    reasons = table.join(0).last["state"]["unplayable"]
    card = next(card for card, reason in reasons.items() if reason.startswith("Needs a"))
    ann = person(screen=PHONE).go_to(table, 0)
    expect(ann.page.locator(".fan > .dull")).to_have_count(len(reasons))
    ann.page.locator(f'.fan-card:has([data-card="{card}"])').press("Enter")
    expect(ann.page.get_by_role("dialog")).to_contain_text(reasons[card])


def test_a_rule_is_shown_on_the_first_turn_that_it_matters_and_never_again(person, server):
    table = short_game(server, "battle", "Ann", "Bob", hit_points=30, starting_hand=10)
    until_attacked(table)
    bob = person(screen=PHONE).go_to(table, 1)
    tip = bob.page.get_by_role("note")
    expect(bob.button("Take the hit")).to_be_visible()
    expect(tip).to_have_count(0)
    bob.button("Take the hit").tap()
    expect(tip).to_contain_text("Put a number card on an opponent's character")
    bob.check_accessibility()

    bob.button("Got it").tap()
    expect(tip).to_have_count(0)
    bob.page.reload()
    expect(tip).to_contain_text("Put a number card on your own damaged character")


def test_the_result_of_a_trick_stays_on_the_table_when_everyone_draws(person, server):
    table = Table.make(server, "Ann", "Bob", game="hands", rules={"draw": True}, start=True)
    ann = person(screen=PHONE).go_to(table, 0)
    events = play([table.join(0), table.join(1)], 2)["events"]
    result = next(event["text"] for event in events if event["type"] in ("won", "tied"))
    assert any(event["type"] == "drew" and event["routine"] for event in events)
    expect(ann.page.locator(".story")).to_contain_text(result)
    ann.page.reload()
    expect(ann.page.locator(".story")).to_contain_text(result)
