"""Icons that the cards' text names, as :coin: does."""

from tests.studio.drafts import edit, picture
from tests.studio.owners import Owner

CARDS = """Name,Cost,Type,Rules
Rat,1,Crew,Gain 1 :zorp: and draw a card.
Fog,2,Spell,[Reaction] Discard a card. Mix red:blurp:blue at 10:30:00.
Eel,3,Crew,Gain 2 :zorp: and 1 :coin:.
"""


def warnings(owner):
    asked = {"revision": owner.draft["revision"], "rows": [row["id"] for row in owner.draft["rows"]]}
    found = owner.ok("POST", "/draft/checks", json=asked).json()
    return [(each["row"], each["fix"]["setting"]) for each in found if each["code"] == "text-icon-not-found"]


def test_a_name_between_colons_is_reported_once_until_it_has_an_icon(server):
    owner = Owner.of_file(server, CARDS)
    assert warnings(owner) == [("rat", ["icons", "zorp"])]
    owner.edit(edit("set-text-icon", name="Zorp", bundled="pig"))
    assert (warnings(owner), owner.draft["icons"]["text"][-1]["bundled"]) == ([], "pig")
    owner.edit(edit("set-text-icon", name="zorp"))
    assert len(warnings(owner)) == 1


def test_another_picture_for_an_icon_redraws_the_cards_and_clashes_with_another_tab(server):
    owner = Owner.of_file(server, CARDS)
    red, blue, green = (owner.store(picture(colour)) for colour in ("red", "blue", "green"))
    owner.edit(edit("set-text-icon", name="zorp", hash=red))
    face, other = owner.draft["rows"][0]["face"], owner.other_tab()
    owner.edit(edit("set-text-icon", name="zorp", hash=blue))
    assert owner.draft["rows"][0]["face"] != face
    assert other.try_edit(edit("set-text-icon", name="zorp", hash=green)).status_code == 409
    refused = owner.try_edit(edit("set-text-icon", name="../coin (1)", hash=red))
    assert "cannot be the name of an icon" in refused.text
