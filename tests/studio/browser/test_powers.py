"""A child builds powers, and the family writes its own rules."""

from playwright.sync_api import expect

from tests.browser.people import PHONE
from tests.studio.browser.makers import open_studio, saved, tab
from tests.studio.owners import Owner


def press(person, *names):
    for name in names:
        person.button(name, exact=True).last.click()


def card_called(person, owner, name):
    saved(person)
    return next(card for card in owner.published().values() if card["name"] == name)


def test_a_special_is_built_word_by_word_on_a_phone(person, server):
    owner = Owner.of(server, blank="battle")
    kit = open_studio(person(screen=PHONE), owner)
    page, says = kit.page, kit.page.locator(".power-says")
    press(kit, "Invent a special", "Change the power")
    expect(kit.button("Block", exact=True)).to_have_count(0)
    press(kit, "Poison")
    expect(says).to_have_text("Give an enemy 2 poison for 3 turns.")
    kit.check_accessibility()

    press(kit, "An enemy", "All enemies", "3 turns", "2")
    expect(kit.button("For good")).to_have_count(0)
    press(kit, "2 Damage each turn")
    for typed, taken in (("5000", "999"), ("7", "7")):
        page.get_by_label("Or any number").fill(typed)
        page.keyboard.press("Enter")
        expect(kit.button(f"{taken} Damage each turn")).to_be_visible()
    press(kit, "Only if…", "If it is Clubs", "And then…", "Shield", "For good", "4", "For good")
    press(kit, "On your turn", "When attacked", "And then…", "Block")
    expect(kit.button("And then…")).to_have_count(0)
    assert card_called(kit, owner, "New special")["effect"] == (
        "when attacked: poison 7 all enemies for 2 turns if clubs, then shield 1 a friend, then block"
    )
    kit.check_accessibility()

    press(kit, "When attacked", "On your turn")
    expect(page.locator(".power-step")).to_have_count(2)
    press(kit, "Remove this step", "Add another power", "With an attack")
    expect(says).to_contain_text("Play with an attack")
    press(kit, "Remove this power")
    saved(kit)
    press(kit, "Undo")
    expect(page.locator(".power")).to_have_count(2)
    press(kit, "Close")
    assert card_called(kit, owner, "New special")["effect"] == (
        "poison 7 all enemies for 2 turns if clubs; with an attack: damage 4 an enemy"
    )


def test_an_idea_is_taken_and_changed_or_is_words_alone(person, server):
    owner = Owner.of(server, blank="battle")
    kit = open_studio(person(), owner)
    page = kit.page
    press(kit, "Invent a special", "Ideas")
    expect(kit.button("Thick skin")).to_have_count(0)
    kit.button("Robot voice").wait_for()
    kit.check_accessibility()
    kit.button("Robot voice").click()
    expect(page.get_by_label("What the card says")).to_be_focused()
    assert card_called(kit, owner, "Robot voice")["effect"] is None

    press(kit, "Ideas")
    kit.button("Vampire").click()
    press(kit, "3 Damage", "5")
    assert card_called(kit, owner, "Vampire")["effect"] == "damage 5 an enemy, then heal 3 a friend"
    expect(page.get_by_label("In your own words")).to_have_value("")
    kit.check_accessibility()

    press(kit, "Just words", "Use words instead of this power")
    page.get_by_label("What the card says").fill("Hop on one leg.")
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert card_called(kit, owner, "Vampire")["effect"] is None
    expect(page.get_by_label("In your own words")).to_have_value("Hop on one leg.")
    # For a moment it had neither a power nor words, and so no preview.
    kit.forgive("404")


def test_a_character_gets_a_power_a_weakness_an_evolution_and_a_rarity(person, server):
    owner = Owner.of(server, blank="battle")
    base = owner.draft["rows"][0]["name"]
    kit = open_studio(person(), owner)
    page = kit.page
    press(kit, "New character", "Build a power", "Add a power")
    expect(kit.button("On your turn")).to_have_count(0)
    press(kit, "When knocked out", "Done")
    choices = {"Weak to": "Spades", "Resists": "Clubs", "Evolves from": base, "Rarity": "Legendary"}
    for label, choice in choices.items():
        page.get_by_label(label).select_option(choice)
    hero = card_called(kit, owner, "New hero")
    assert [hero[key] for key in ("effect", "weak_to", "resists", "evolves_from", "rarity")] == [
        "when knocked out: armour 1 a friend",
        "spades",
        "clubs",
        base,
        "legendary",
    ]
    kit.check_accessibility()

    page.locator(".tile").filter(has=page.get_by_alt_text(base, exact=True)).click()
    expect(page.get_by_label("Name", exact=True)).to_have_value(base)
    expect(page.get_by_label("Evolves from")).not_to_contain_text("New hero")
    page.locator(".tile").first.click()
    press(kit, "Special")
    assert card_called(kit, owner, "New hero")["effect"] == "damage 5 an enemy"
    expect(page.locator("#card-advice")).to_be_empty()


def test_the_familys_own_rules_reach_the_lobby(person, server):
    kit = open_studio(person(), Owner.of(server, blank="battle"))
    tab(kit, "Rules")
    for rule in ("No sulking", "The loser <b>tidies</b> up"):
        kit.page.get_by_label("A new rule").fill(rule)
        kit.page.keyboard.press("Enter")
    press(kit, "Remove rule 1")
    expect(kit.page.get_by_label("Rule 1", exact=True)).to_have_value("The loser <b>tidies</b> up")
    kit.check_accessibility()
    press(kit, "Play now", "Play with friends")
    expect(kit.page.locator(".how-to-play")).to_contain_text("Our own rulesThe loser <b>tidies</b> up.")


def test_the_meter_measures_the_power_again_after_each_change(person, server):
    kit = open_studio(person(screen=PHONE), Owner.of(server, blank="battle"))
    meter = kit.page.locator(".power-meter")
    press(kit, "Invent a special", "Change the power")
    expect(meter).to_have_attribute("aria-busy", "false")
    with kit.page.expect_response("**/draft/strength") as answered:
        press(kit, "Poison")
    expect(meter).to_contain_text(answered.value.json()["text"])
    expect(kit.page.locator(".power-verdict")).to_have_text(answered.value.json()["label"])
    expect(kit.page.locator(".power-verdict")).to_be_in_viewport()
    kit.check_accessibility()
