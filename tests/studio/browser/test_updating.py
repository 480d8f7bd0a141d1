from playwright.sync_api import expect

from tests.studio.browser.makers import drop, open_studio, saved
from tests.studio.drafts import cell, edit, picture
from tests.studio.owners import Owner

PETS = "Name,Wit,Age,Legs\nAnt,1,5,6\nBee,2,6,6\nCat,3,7,4\nDog,4,8,4\n"


def dropped(person, owner, table):
    ann = open_studio(person(), owner)
    drop(ann.page.locator(".toolbar"), pets_csv=table.encode())
    return ann, ann.page.get_by_role("list", name="Changes").get_by_role("listitem")


def updated(person, owner):
    person.button("Update the deck").click()
    expect(person.page.get_by_text("The deck is updated")).to_be_visible()
    saved(person)
    return owner.published()


def test_a_renamed_card_and_column_are_matched_by_hand_and_the_photo_stays(person, server):
    owner = Owner.of_file(server, PETS, "pets.csv")
    owner.edit(edit("set-picture", row="cat", photo={"hash": owner.store(picture())}))
    ann, changes = dropped(
        person, owner, "Name,Brains,Age,Legs\nAnt,11,5,6\nBee,12,6,6\nPuss,13,9,4\nDog,14,8,4\n"
    )
    expect(changes).to_have_count(3)
    ann.page.get_by_label("Is Puss new, or renamed?").select_option(label="It is Cat, renamed")
    expect(changes).to_have_count(2)
    ann.button("Undo the matching").click()
    ann.page.get_by_label("Is Puss new, or renamed?").select_option(label="It is Cat, renamed")
    expect(changes).to_have_count(2)
    ann.page.get_by_label("Is Brains new, or renamed?").select_option(label="It is Wit, renamed")
    expect(changes).to_have_count(5)
    ann.check_accessibility()
    cat = updated(ann, owner)["cat"]
    assert (cat["name"], cat["values"], bool(cat["picture"])) == (
        "Puss",
        {"brains": 13, "age": 9, "legs": 4},
        True,
    )


def test_the_users_own_figures_stay_until_they_choose_the_files(person, server):
    owner = Owner.of_file(server, PETS, "pets.csv")
    owner.edit(cell("ant", "c2", "50"), cell("bee", "c2", "60"))
    ann, _ = dropped(person, owner, PETS.replace("Ant,1", "Ant,9").replace("Bee,2", "Bee,8"))
    expect(ann.button("Update the deck")).to_be_disabled()
    ann.button("Take the file's values").click()
    ann.page.get_by_role("checkbox", name="Bee").uncheck()
    assert [card["values"]["wit"] for card in updated(ann, owner).values()] == [9, 60, 3, 4]
