"""Each of the studio's other controls does what it says."""

from playwright.sync_api import expect

from tests.browser.people import PHONE
from tests.studio.browser.makers import cell, choose, drag, drop, open_studio, saved, stored_picture, tab
from tests.studio.drafts import SPEED, WEIGHT, ZOO, edit, picture
from tests.studio.drafts import cell as set_cell
from tests.studio.owners import Owner


def latest(person, owner):
    saved(person)
    return owner.other_tab().draft


def press(person, *names):
    for name in names:
        person.button(name, exact=True).press("Enter")


def test_cards_are_edited_as_tiles_on_a_phone(person, server):
    owner = Owner.of_file(server)
    owner.edit(edit("add-column", column="legs", header="Legs"))
    ann = open_studio(person(screen=PHONE), owner)
    page = ann.page
    page.locator(".tile").nth(2).click()
    press(ann, "The next card", "The card before", "The card before", "Remove this card")
    page.get_by_label("Name", exact=True).click()
    page.keyboard.type("Leo")
    page.get_by_label("Top speed").fill("81")
    press(ann, "Move earlier", "Duplicate this card", "Move later", "Add a card", "Make up the blanks")
    choose(ann, "Photo", "new.png", picture(size=(90, 60)))
    expect(ann.button("Crop")).to_be_visible()
    choose(ann, "Add photos", "zebra.png", picture("red", size=(90, 60)))
    expect(page.get_by_label("Name", exact=True)).to_have_value("Zebra")
    rows = latest(ann, owner)["rows"]
    assert [row["name"] for row in rows] == ["Leo", "Cheetah", "Leo", "Giraffe", "Hippo", "Zebra", "Card 7"]
    assert [bool(row["photo"]) for row in rows] == [False] * 5 + [True] * 2
    assert (rows[2]["cells"][SPEED], all(row["cells"]["legs"] for row in rows)) == ("81", True)

    press(ann, "Table")
    page.get_by_text("to check").click()
    page.locator(".problems .place").filter(has_text="Cheetah").first.click()
    expect(page.locator("tr[data-row=cheetah] .cell-input")).to_be_focused()
    page.get_by_role("rowheader", name="4").click()
    expect(page.locator("tr[data-row=giraffe] .cell-input")).to_be_focused()


def test_a_column_is_renamed_moved_read_another_way_and_removed(person, server):
    owner = Owner.of_file(server, ZOO + "Okapi,60,250 kg,Rare,\n")
    owner.edit(edit("add-column", column="twice", header="Twice", formula="weight *"))
    ann = open_studio(person(), owner)
    page = ann.page
    cell(ann, "rhino", 2).click()
    page.locator("#card-advice").get_by_role("button").click()
    expect(page.get_by_label("Read as")).to_be_focused()
    page.get_by_label("Decimal places").select_option("1")
    page.get_by_label("Unit of plain numbers").fill("g")
    page.get_by_role("switch", name="Made up").click()
    saved(ann)
    # The formula is changed before the server has heard of the new name.
    held = []
    page.route("**/draft", lambda route: held.append(route), times=1)
    page.get_by_label("Name of the column Weight").fill("Mass")
    press(ann, "Move Mass earlier")
    page.get_by_role("switch", name="Top speed on card").click()
    page.locator(".pieces").get_by_role("button", name="Top speed").click()
    ann.wait_until(lambda: held)
    held[0].continue_()
    page.get_by_label("What Rarity is").select_option("A stat")
    columns = {column["id"]: column for column in latest(ann, owner)["columns"]}
    mass = columns[WEIGHT]["settings"]
    assert (mass["label"], mass["decimals"], mass["typed_in"], bool(mass["invented"])) == (
        "Mass",
        1,
        "g",
        True,
    )
    assert (list(columns)[1:3], columns[SPEED]["stat"]["shown"]) == ([WEIGHT, SPEED], False)
    assert columns["twice"]["formula"] == "mass * top_speed"

    owner.other_tab().edit(set_cell("okapi", "c4", "Shy"))
    page.evaluate("dispatchEvent(new Event('focus'))")
    press(ann, "Shy")
    page.get_by_label("Read as").select_option("Words in order")
    expect(page.get_by_role("list", name="Order of Mass")).to_contain_text("heavy")
    page.locator("li.column").filter(has=page.get_by_label("Read as")).get_by_text("Remove this").click()
    press(ann, "Show more (1 left)")
    page.locator(".tile").last.click()
    expect(page.locator("tr.chosen")).to_contain_text("Okapi")
    columns = {column["id"]: column for column in latest(ann, owner)["columns"]}
    assert (WEIGHT in columns, columns["c4"]["stat"]["words"][-1]) == (False, "Shy")


def test_the_look_and_the_rules_are_chosen_and_reset(person, server):
    owner = Owner.of_file(server)
    owner.edit(edit("make-sets", size=3))
    ann = open_studio(person(), owner)
    page = ann.page
    tab(ann, "Look")
    page.get_by_label("Card size").select_option(index=1)
    page.get_by_label("Description").fill("Beasts")
    page.get_by_label("Another colour").fill("#112233")
    press(ann, "Choose a colour for each set")
    page.get_by_label("Colour of set 2").fill("#445566")
    settings = latest(ann, owner)["settings"]
    look = settings["look"]
    assert (settings["description"], look["colour"], look["set_colours"][1]) == (
        "Beasts",
        "#112233",
        "#445566",
    )
    press(ann, "The theme’s own")

    tab(ann, "Rules")
    page.locator("[name=preset]").last.check()
    preset = latest(ann, owner)["settings"]["game"]
    press(ann, "The usual rules")
    assert (preset != "trumps", latest(ann, owner)["settings"]["game"]) == (True, "trumps")
    page.locator("[name=game]").nth(1).check()
    draft = latest(ann, owner)
    assert (draft["game"], list(draft["settings"]["look"])) == ("pentadd", ["size"])
    expect(page.locator("[name=game]").nth(1)).to_be_checked()


def test_a_battle_card_changes_its_kind_suit_and_name_and_is_played_with_friends(person, server):
    owner = Owner.of(server, blank="battle")
    kit = open_studio(person(), owner)
    press(kit, "New character", "Make up a silly one", "Number")
    kit.page.get_by_label("Suit").select_option("Spades")
    name = kit.page.get_by_label("Name", exact=True).input_value()
    saved(kit)
    [card] = [card for card in owner.published().values() if card["name"] == name]
    assert (name != "New hero", card["kind"], card["suit"]) == (True, "number", "spades")
    press(kit, "Play this deck", "Play with friends")
    expect(kit.button("Sit down")).to_be_visible()


def test_a_deck_that_cannot_be_dealt_says_why_and_offers_the_fix(person, server):
    owner = Owner.of(server, blank="battle")
    owner.edit(edit("set-deck", changes={"rules": {"battle": {"starting_characters": 4}}}))
    heroes = [card["id"] for card in owner.published().values() if card["kind"] == "character"]
    owner.edit(*(edit("remove-card", row=row) for row in heroes[4:]))
    kit = open_studio(person(), owner)
    press(kit, "Play now")
    kit.page.get_by_role("dialog", name="Not ready to play yet").locator(".fixes button").first.click()
    press(kit, "Play now")
    expect(kit.button("Play with friends")).to_be_visible()


def test_every_tool_of_the_drawing_dialog(person, server):
    owner = Owner.of_file(server)
    kit = open_studio(person(), owner)
    page, dialog = kit.page, kit.page.get_by_role("dialog")
    press(kit, "Draw")
    drag(kit, (0.3, 0.4), (0.7, 0.4))
    press(kit, "Eraser", "Thin")
    drag(kit, (0.3, 0.4), (0.5, 0.4))
    press(kit, "Close", "Throw them away")
    expect(dialog).to_have_count(0)

    press(kit, "Draw", "Night", "Mint")
    dialog.get_by_role("button", name="Undo").click()
    dialog.get_by_role("button", name="Photo").click()
    choose(kit, "Choose a photo", "wide.png", picture("red", "blue", (300, 100)))
    page.get_by_label("Zoom").fill("2")
    for name in ("Turn", "Cut out the drawing"):
        with page.expect_response("**/retouch"):
            press(kit, name)
        expect(dialog.locator("[aria-busy]")).to_have_count(0)
    press(kit, "No photo")
    drop(page.locator("#easel"), other_png=picture(size=(90, 60)))
    press(kit, "No photo", "Stickers", "Red heart", "Peel off", "Red heart")
    page.get_by_label("Size").click()
    page.get_by_label("Size").fill("0.2")
    page.get_by_label("Turn").fill("90")
    page.locator("#easel").press("ArrowRight")
    press(kit, "Done")
    expect(dialog).to_have_count(0)
    row = latest(kit, owner)["rows"][0]
    [heart] = row["drawing"]["stickers"]
    assert (row["photo"], row["drawing"]["ink"], heart["size"], heart["turn"]) == (None, None, 0.2, 90)
    assert stored_picture(owner, row["drawing"]["flat"]).getpixel((5, 5))[2] in range(76, 85)
    kit.forgive("400")


def test_the_share_tab_copies_moves_and_updates(person, server, tmp_path):
    owner = Owner.of_file(server)
    ann = person()
    ann.page.route("**/draft", lambda route: route.fulfill(status=503), times=1)
    ann.page.goto(f"/studio/{owner.id}#share&key={owner.token}")
    press(ann, "Try again", "Copy the play link")
    expect(ann.page.locator(".toast")).to_contain_text("The link is")
    press(ann, "Go on with a phone or tablet", "Close")
    (tmp_path / "zoo.csv").write_text(ZOO.replace("Lion,80", "Lion,81"))
    for button, chosen in (("Update from a file", tmp_path / "zoo.csv"), ("From a deck folder", tmp_path)):
        with ann.page.expect_file_chooser() as chooser:
            press(ann, button)
        chooser.value.set_files(chosen)
        expect(ann.page.get_by_role("dialog").filter(has_text="80 → 81")).to_be_visible()
        press(ann, "Cancel")
    ann.forgive("503")
