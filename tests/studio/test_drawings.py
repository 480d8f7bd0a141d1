"""Photos of a child's drawings, on their way into a battle deck."""

from cardwright.editing.new_drafts import battle_deck
from tests.studio.browser.makers import stored_picture
from tests.studio.drafts import edit, edited, picture
from tests.studio.owners import Owner
from tests.walks.parent_drawings import photographed


def dropped(*names):
    photos = [{"name": name, "hash": f"{at:064x}", "row": f"new-{at}"} for at, name in enumerate(names)]
    return edit("place-photos", photos=photos)


def pictured(draft):
    return [(draft.text(row, "name"), draft.text(row, "suit")) for row in draft.rows if row.photo]


def test_photos_go_to_the_waiting_characters_and_never_replace_a_chosen_name():
    draft = battle_deck()
    named = edit("set-cells", row=draft.rows[0].id, fields={"name": "Sir Pong"})
    photos = dropped("dave.jpg", "IMG_2041.jpg", "IMG_2042.jpg")
    after = edited(draft, named, photos)
    assert [name for name, _ in pictured(after)] == ["Sir Pong", "Dave", "Jack of Hearts"]
    assert len(after.rows) == len(draft.rows)
    assert edited(after, photos) == after


def test_more_photos_than_characters_make_characters_of_each_suit_in_turn():
    after = edited(battle_deck(), dropped(*(f"IMG_{number}.jpg" for number in range(15))))
    assert [suit for _, suit in pictured(after)[12:]] == ["hearts", "diamonds", "clubs"]


def test_a_photo_is_turned_to_the_right(server):
    owner = Owner.of(server, blank="battle")
    asked = {"hash": owner.store(picture("red", "blue")), "turn": True, "cut_out": "auto"}
    photo = owner.ok("POST", "/draft/retouch", json=asked).json()
    upright = stored_picture(owner, photo["hash"])
    assert (upright.size, upright.getpixel((300, 10)), photo["original"]) == ((600, 900), (255, 0, 0), None)


def test_the_photo_stays_with_its_cut_out_and_another_deck_cannot_retouch_it(server):
    owner, stranger = Owner.of(server, blank="battle"), Owner.of(server, blank="battle")
    asked = {"hash": owner.store(photographed(0, (600, 800))), "cut_out": "auto"}
    photo = owner.ok("POST", "/draft/retouch", json=asked).json()
    owner.edit(edit("set-picture", row=owner.draft["rows"][0]["id"], photo=photo))
    assert owner.draft["rows"][0]["photo"]["original"] == asked["hash"] != photo["hash"]
    assert stranger.ask("POST", "/draft/retouch", json=asked).status_code == 404


def test_a_photo_with_no_drawing_says_how_to_take_one(server):
    owner = Owner.of(server, blank="battle")
    answer = owner.ask("POST", "/draft/retouch", json={"hash": owner.store(picture()), "cut_out": "yes"})
    assert (answer.status_code, "plain, pale paper" in answer.text) == (400, True)
