from playwright.sync_api import expect

from tests.browser.people import PHONE, play
from tests.browser.tables import uploaded
from tests.web.players import Table

MARKUP = "<IMG src=x onerror=a()>"


def test_friends_gather_by_link_agree_the_rules_and_are_dealt_in(person):
    ann, bob = person(), person(screen=PHONE)
    ann.page.goto("/d/countries")
    expect(ann.page.get_by_role("list", name="Credits")).to_be_visible()
    ann.check_accessibility()
    ann.button("Play with friends").click()
    ann.sit("Ann")
    expect(ann.button("Deal the cards")).to_be_disabled()
    expect(ann.page.get_by_text("Waiting for 1 more player.")).to_be_visible()
    assert ann.page.get_by_alt_text("QR code").evaluate("image => image.decode().then(() => image.width)")

    assert "--" not in ann.page.locator(".loopback").text_content()
    ann.button("Copy").click()
    expect(ann.page.locator("#toasts")).to_contain_text("The link is")

    bob.page.goto(ann.page.get_by_label("This table’s link", exact=True).input_value())
    bob.sit("Bob")
    assert bob.button("Deal the cards").count() == bob.button("Remove Ann").count() == 0
    ann.page.get_by_label("Kind of bot").select_option(label="Expert bot")
    ann.button("Add a bot").click()
    expect(bob.page.locator(".players > li")).to_contain_text(["Ann", "Bob", "Expert bot"])

    ann.page.get_by_label("Way to play").select_option(label="Top cards: The top card beats everything.")
    expect(bob.page.locator(".rules .note")).to_contain_text("Brazil")
    ann.page.get_by_text("House rules", exact=True).click()
    ann.page.get_by_label("Stakes").fill("a biscuit")
    ann.page.get_by_label("Daddy Shuffle").check()
    ann.page.get_by_label("Turn timer").select_option(label="5 minutes")
    agreed = ["Top card: Always wins", "Daddy Shuffle: On", "Stakes: a biscuit", "Turn timer: 5 minutes"]
    expect(bob.page.locator(".agreed > li")).to_have_text(agreed)
    expect(bob.page.locator(".how-to-play")).to_contain_text("a similar mix of strong and weak")
    expect(bob.page.locator(".length")).to_contain_text("for 3 players")
    ann.check_accessibility()
    bob.check_accessibility()

    ann.page.get_by_role("radio", name="Hands").check()
    expect(bob.page.get_by_role("heading", level=1)).to_contain_text("Hands")
    ann.button("Deal the cards").click()
    expect(bob.page.get_by_role("list", name="Your hand").get_by_role("button")).to_have_count(7)
    expect(ann.prompt).to_be_focused()
    assert bob.log[0].startswith("The stakes: a biscuit.")


def test_a_refused_name_or_rule_is_explained_where_it_was_typed_and_kept(person, server):
    table = Table.make(server, "Ann")
    host = person().go_to(table, host=True)
    page = host.page
    page.get_by_label("Your name").fill("Ann")
    table.sit("Cat")
    expect(host.button("Remove Cat")).to_be_visible()
    page.keyboard.press("Enter")
    expect(page.locator("#seat-problem")).to_contain_text("Ann")
    expect(page.get_by_label("Your name")).to_have_value("Ann")

    page.get_by_text("House rules", exact=True).click()
    limit = page.get_by_label("Round limit")
    limit.fill("0")
    limit.blur()
    expect(page.locator(".rule-fields [role=alert]")).to_contain_text("a whole number from 1")
    expect(limit).to_have_attribute("aria-invalid", "true")
    expect(limit).to_have_value("2000")
    limit.fill("9")
    limit.blur()
    expect(page.locator(".agreed")).to_have_text("Round limit: 9")
    expect(page.locator(".rule-fields [role=alert]")).to_have_count(0)
    host.forgive("status of 40")


def test_a_rule_or_timer_that_was_not_saved_goes_back_and_says_so(person, server):
    table = Table.make(server, "Ann", "Bob")
    host = person().go_to(table, 0, host=True)
    page = host.page
    page.get_by_text("House rules", exact=True).click()
    held = []
    page.route(f"**/api/tables/{table.id}", lambda route: held.append(route))
    page.get_by_label("Daddy Shuffle").check()
    page.get_by_label("Turn timer").select_option(label="5 minutes")
    table.sit("Cat")
    expect(host.button("Remove Cat")).to_be_visible()
    expect(page.get_by_label("Daddy Shuffle")).to_be_checked()

    for count in (1, 2):
        host.wait_until(lambda count=count: len(held) == count)
        held[-1].abort()
    expect(page.get_by_label("Daddy Shuffle")).not_to_be_checked()
    expect(page.get_by_label("Turn timer").locator("option:checked")).to_have_text("Off")
    expect(page.locator(".rule-fields [role=alert]")).to_have_count(2)
    host.forgive("net::ERR_")


def test_a_removed_player_is_told_and_those_after_keep_their_seats(person, server):
    table = Table.make(server, "Ann", "Bob", "Cat")
    ann, bob, cat = person().go_to(table, 0, host=True), person().go_to(table, 1), person().go_to(table, 2)
    ann.button("Remove Bob").click()
    expect(bob.page.locator("#toasts")).to_contain_text("no longer")
    expect(bob.button("Sit down")).to_be_visible()
    expect(cat.page.locator(".players > li")).to_have_count(2)
    expect(cat.page.locator(".players > li").last).to_contain_text("CatYou")
    expect(ann.page.get_by_role("heading", name="Players")).to_be_focused()


def test_markup_in_a_name_a_stake_or_a_deck_stays_text(person, server):
    rows = "".join(f"<b>{number}</script>,{number}\n" for number in range(1, 5))
    deck = uploaded(server, "<i>x<u>.csv", f"Name,<s>Size\n{rows}")
    rules = {"stakes": "<b>tea</b>", "won_cards": "aside"}
    table = Table.make(server, MARKUP, "<B>ob", deck=deck, rules=rules, start=True)
    ann, bob = person().go_to(table, 0), person().go_to(table, 1)
    play([ann, bob])
    expect(bob.ending).to_contain_text(MARKUP)
    expect(bob.ending).to_contain_text("<b>tea</b>")
    assert any("</script> beats <b>" in line for line in bob.log)
    assert bob.page.locator("img[src=x], s, u").count() == 0

    bob.page.goto(f"/d/{deck}")
    expect(bob.button("<b>1</script>")).to_be_visible()
    assert bob.page.locator("i, b, s, u").count() == 0
