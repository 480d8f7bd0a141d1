"""Powers at the table. In each deck the whole pile is one card, so the hands are known."""

from playwright.sync_api import expect

from tests.browser.people import PHONE, play
from tests.browser.tables import uploaded
from tests.web.players import Table


def table_with(server, card, power="when hit: damage 1 an enemy", sitters=("Ann", "Bob")):
    """Everyone has two Blobs with `power`, and holds `card`. Ann starts."""
    text = (
        "Name,Kind,Suit,Amount,Effect,Evolves from,Text,Copies\n"
        f'Blob,character,mud,9,"{power}",,,{2 * len(sitters)}\n{card},20\n'
    )
    rules = {"dealer": "chosen", "dealer_seat": len(sitters) - 1, "starting_hand": 2}
    deck = uploaded(server, "blobs.csv", text)
    return Table.make(server, *sitters, deck=deck, game="battle", rules=rules, start=True)


def seated(person, table, *seats, **options):
    player = person(**options).go_to(table, *seats)
    player.own, player.rivals = (player.page.locator(f"{side} .fighter") for side in (".own-side", ".rivals"))
    player.card = player.page.locator(".fan-card").last
    return player


def test_two_targets_take_two_taps_and_poison_and_shields_show_on_the_characters(person, server):
    card = 'Bog,special,,,"poison 2 an enemy, then shield 2 a friend",,'
    power = "always: armour 1; always: armour 2 all friends if hurt; always: armour 9 everyone if heads"
    ann = seated(person, table_with(server, card, power), 0, screen=PHONE)
    ann.card.tap()
    expect(ann.prompt).to_have_text("Target 1 of 2: choose an enemy")
    ann.rivals.first.tap()
    ann.button("Cancel").tap()
    ann.card.tap()
    ann.rivals.last.tap()
    expect(ann.prompt).to_have_text("Target 2 of 2: choose one of your characters")
    ann.check_accessibility()
    ann.own.first.tap()

    expect(ann.page.locator(".rivals .health")).to_have_text(["9/9", "7/9"])
    assert ann.rivals.last.get_attribute("aria-label").endswith("2 poison for 2 turns, 5 armour")
    assert ann.own.first.get_attribute("aria-label").endswith("2 shields, 1 armour")
    expect(ann.page.locator(".markers > .poison, .markers > .shields")).to_have_text(["2", "2"])
    ann.check_accessibility()


def test_a_once_power_is_chosen_by_keyboard_and_is_then_marked_as_used(person, server):
    powers = "once: damage 4 an enemy; once: grow 2 a friend"
    ann = seated(person, table_with(server, "Splat,number,mud,2,,,", powers), 0)
    ann.own.first.press("Enter")
    ann.button("Power 2").press("Enter")
    expect(ann.prompt).to_have_text("Choose a character to play it on")
    ann.check_accessibility()
    ann.page.keyboard.press("Escape")
    ann.own.first.press("Enter")
    expect(ann.rivals.first).to_be_focused()
    ann.page.keyboard.press("Enter")
    expect(ann.page.locator(".rivals .health")).to_have_text(["5/9", "9/9"])
    assert ann.own.first.get_attribute("aria-label").endswith("power used, power not used yet")


def test_a_character_evolves(person, server):
    ann = seated(person, table_with(server, "Megablob,character,mud,14,,Blob,"), 0, screen=PHONE)
    ann.card.tap()
    expect(ann.prompt).to_have_text("Choose who evolves")
    ann.own.last.tap()
    expect(ann.page.locator(".own-side .health")).to_have_text(["9/9", "14/14"])


def test_a_chain_is_shown_one_step_at_a_time(person, server):
    table = table_with(server, "Splat,number,mud,9,,,", "when knocked out: damage 3 all enemies")
    ann = seated(person, table, 0, screen=PHONE, pace="normal")
    expect(ann.prompt).to_contain_text("Your turn")
    ann.card.tap()
    ann.page.evaluate(
        """() => {
          window.shown = [];
          const texts = (which) => [...board.querySelectorAll(which)].map((one) => one.textContent).join();
          const note = () => shown.push([texts(".health b"), texts(".in-play .card-name")]);
          new MutationObserver(note).observe(board, { subtree: true, childList: true, characterData: true });
        }"""
    )
    ann.rivals.first.tap()
    expect(ann.page.locator(".own-side .health")).to_have_text(["6/9", "6/9"])
    shown = ann.page.evaluate("shown")
    assert list(dict(shown)) == ["9,9,9,9", "0,9,9,9", "9,9,9", "9,6,9", "9,6,6"]
    assert ["9,6,9", "Blob"] in shown


def test_an_attack_is_answered_by_a_card_that_has_no_target(person, server):
    card = 'Duck,special,,,"damage 3 an enemy; when attacked: block",,'
    table = table_with(server, card)
    ann, bob = seated(person, table, 0), seated(person, table, 1, screen=PHONE)
    ann.card.click()
    ann.rivals.first.click()
    expect(bob.prompt).to_have_text("Blob is attacked for 3: answer it, or take the hit")
    bob.check_accessibility()
    bob.button("Play Duck").first.tap()
    expect(ann.page.locator(".story")).to_contain_text("The attack is blocked.")


def test_a_peek_stays_in_front_of_that_seat_alone_until_it_is_put_away(person, server):
    table = table_with(server, "Spy,special,,,peek an opponent,,", sitters=("Ann", "Bob", "Cy"))
    ann, cy = seated(person, table, 0, screen=PHONE), seated(person, table, 2)
    ann.card.tap()
    ann.button("Play Spy on Bob").tap()
    seen = ann.page.get_by_role("region", name="Only you see Bob’s hand")
    expect(seen.get_by_role("listitem")).to_have_count(2)
    expect(cy.page.locator(".story")).to_contain_text("Ann looks at Bob's hand.")
    expect(cy.page.locator(".shown-cards")).to_have_count(0)
    ann.check_accessibility()

    seen.get_by_role("listitem").first.get_by_role("button").tap()
    ann.button("Close").tap()
    seen.get_by_role("button", name="Got it").tap()
    expect(seen).to_have_count(0)


def test_a_card_of_words_alone_is_shown_to_the_table(person, server):
    table = table_with(server, "Disco,special,,,,,Everyone <b>dances</b>!")
    ann, bob = seated(person, table, 0), seated(person, table, 1, screen=PHONE, pace="normal")
    ann.card.click()
    expect(ann.page.locator(".in-play > p")).to_have_text("Everyone <b>dances</b>!")
    expect(bob.prompt).to_contain_text("Ann")
    bob.stop_time()
    ann.button("Play Disco").click()
    expect(bob.page.locator(".words-alone > p")).to_have_text("Everyone <b>dances</b>!")
    bob.button("Skip").tap()
    expect(bob.prompt).to_contain_text("Your turn")
    expect(bob.page.locator(".words-alone")).to_have_count(0)


def test_on_a_shared_device_a_peek_waits_for_its_own_player(person, server):
    phone = seated(person, table_with(server, "Spy,special,,,peek an opponent,,"), 0, 1, screen=PHONE)
    phone.button("I’m Ann").tap()
    phone.card.tap()
    phone.button("Play Spy on Bob").tap()
    phone.button("I’m Bob").tap()
    expect(phone.prompt).to_contain_text("Your turn")
    expect(phone.page.locator(".shown-cards")).to_have_count(0)
    phone.button("Pass", exact=True).tap()
    phone.button("I’m Ann").tap()
    expect(phone.page.get_by_role("region", name="Only you see Bob’s hand")).to_be_visible()


def test_a_deck_full_of_powers_is_played_to_its_end(person, server):
    rules = {"starting_hand": 6, "round_limit": 16}
    table = Table.make(server, "Ann", "random", deck="rascals", game="battle", rules=rules, start=True)
    ann = seated(person, table, 0, screen=PHONE)
    play([ann])
    expect(ann.ending).to_be_visible()
