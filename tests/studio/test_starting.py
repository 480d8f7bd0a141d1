import base64
import io

import pytest
from PIL import Image, ImageChops

from cardwright.printing.theme import bundled_themes
from tests.studio.drafts import SPEED, cell, edit, picture
from tests.studio.owners import Owner
from tests.web.players import bearer


def names(owner):
    return [row["name"] for row in owner.draft["rows"]]


def playable(owner):
    return owner.server.http.post("/api/tables", json={"deck": owner.id}).status_code == 201


@pytest.mark.parametrize("heading", ["", "Name\n"])
def test_a_bare_list_of_names_gets_made_up_stats_and_says_so(server, heading):
    owner = Owner.of_file(server, f"{heading}Ann Lee\nBob\nCy, the dog\nDi\n", "My deck.txt")
    assert names(owner) == ["Ann Lee", "Bob", "Cy, the dog", "Di"]
    assert ("made-up" in owner.started["notes"][0], playable(owner)) == (True, True)


def test_a_list_of_names_or_a_stat_deck_becomes_a_battle_deck(server):
    listed = Owner.of_file(server, "Ann Lee\nBob\nCy, the dog\nDi\n", "Ours.txt", battle="true")
    assert (names(listed)[:5], listed.draft["cards"]) == (
        ["Ann Lee", "Bob", "Cy, the dog", "Di", "2 of Hearts"],
        46,
    )
    zoo = Owner.of_file(server)
    before = names(zoo)
    zoo.edit(edit("make-battle"), edit("make-battle"))
    assert (zoo.draft["game"], zoo.draft["cards"], playable(zoo)) == ("battle", len(before) + 42, True)
    zoo.step("undo")
    assert (names(zoo), zoo.draft["battle"]) == (before, False)


def test_copies_of_a_card_are_named_once(server):
    owner = Owner.of_file(server, "Name,Speed,Copies\nAnt,1,7\nBee,2,1\n")
    assert owner.started["first_names"] == ["Ant", "Bee"]


def test_photos_get_a_card_each(server):
    assert names(Owner.of(server, photos=["grey_wolf.jpg", "IMG_0042.HEIC"])) == ["Grey wolf", "Card 2"]


def test_a_battle_file_with_a_mistake_opens_with_the_mistake_on_its_cell(server):
    table = "Name,Kind,Suit,Amount,Effect\nDuke,character,hearts,,\nGas,special,,3,snooze\n"
    assert server.http.post("/api/decks", files={"file": ("b.csv", table)}).status_code == 400
    draft = Owner.of_file(server, table).draft
    [mistake] = [each for each in draft["advice"] if each["severity"] == "error"]
    assert (mistake["row"], mistake["column"]) == (draft["rows"][1]["id"], "c5")


def test_a_copy_of_an_example_has_its_pictures_and_leaves_the_example_alone(server):
    owner = Owner.of(server, example="countries")
    assert all(row["photo"] for row in owner.draft["rows"])
    owner.edit(edit("remove-card", row="peru"))
    assert len(server.http.get("/api/decks/countries").json()["cards"]) == len(owner.published()) + 1
    assert server.http.post("/api/decks/start", json={"example": "../heroes"}).status_code == 404


def test_a_preview_shows_an_edit_without_saving_it_and_only_that_cards_stamp_changes(server):
    owner = Owner.of_file(server)
    change, before = cell("lion", SPEED, "79"), owner.draft
    tried = owner.preview("lion", change)
    assert (tried != owner.preview("lion"), owner.other_tab().draft) == (True, before)
    owner.edit(change)
    assert tried == owner.preview("lion")
    pairs = zip(before["rows"], owner.draft["rows"], strict=True)
    assert [old["id"] for old, new in pairs if old["face"] != new["face"]] == ["lion"]


@pytest.mark.parametrize("theme", bundled_themes())
def test_what_is_drawn_behind_the_easel_is_what_the_card_shows(server, theme):
    owner = Owner.of_file(server)
    drawing = Image.open(io.BytesIO(picture("red", "blue", (800, 800))))
    drawing.paste("lime", (0, 0, 300, 350))
    drawing.save(file := io.BytesIO(), "PNG")
    owner.edit(edit("set-deck", changes={"look": {"theme": theme}}))
    easel = owner.ok("POST", "/draft/easel", json={"row": "lion"}).json()
    frame = Image.open(io.BytesIO(base64.b64decode(easel["frame"].partition(",")[2])))
    x, y, width, height = (
        round(part * side) for part, side in zip(easel["square"], frame.size * 2, strict=True)
    )
    seen = Image.new("RGBA", frame.size)
    seen.paste(drawing.resize((width, height)), (x, y))
    seen.alpha_composite(frame)

    card = owner.preview(
        "lion", edit("set-picture", row="lion", drawing={"flat": owner.store(file.getvalue())})
    )
    small = [image.convert("RGB").resize((31, 50), Image.Resampling.BOX) for image in (seen, card)]
    assert max(most for _, most in ImageChops.difference(*small).getextrema()) < 40


def test_a_trial_has_plenty_of_its_special_and_leaves_the_deck_as_it_is(server):
    owner = Owner.of(server, blank="battle")
    stun = next(row["id"] for row in owner.draft["rows"] if row["name"] == "Stun")
    table = owner.ok("POST", "/draft/trial", json={"row": stun}).json()
    lobby = server.http.get(f"/api/tables/{table['id']}", headers=bearer(table["token"])).json()
    cards = server.http.get(f"/api/decks/{owner.id}", params={"version": lobby["deck"]["version"]}).json()[
        "cards"
    ]
    assert sum(card["name"] == "Stun" for card in cards) > len(cards) / 4
    assert (lobby["you"]["host"], len(owner.published())) == (True, 54)


def test_a_soft_picture_is_marked_on_its_card(server):
    owner = Owner.of_file(server)
    small = io.BytesIO()
    Image.effect_noise((80, 80), 90).save(small, "JPEG")
    owner.edit(edit("set-picture", row="lion", photo={"hash": owner.store(small.getvalue())}))
    [advice] = owner.ok("POST", "/draft/checks", json={"rows": ["lion", "hippo"]}).json()
    assert (advice["row"], "dpi" in advice["message"]) == ("lion", True)
