from cardwright.editing.edit import apply_all
from cardwright.editing.update import differences
from tests.studio.drafts import HASH, SPEED, ZOO, deck_of, draft_of, edit, edited

NEWER = """Animal,Rarity,Weight,Top speed (km/h),Legs
Okapi,Rare,250 kg,60,4
Lion,Common,190 kg,81,4
Hunting leopard,Rare,50 kg,120,4
Giraffe,Uncommon,1.2 t,60,4
Hippo,Common,"1,500 kg",30,4
Zebra,Common,350 kg,65,4
"""


def test_the_same_file_changes_nothing_even_after_columns_are_added_and_renamed():
    draft = edited(
        draft_of(), edit("make-sets", size=3), edit("set-column", column=SPEED, stat={"label": "Pace"})
    )
    assert differences(draft, draft_of(ZOO)) == []


def test_a_newer_file_lists_its_changes_and_leaves_pictures_and_crops():
    photo = {"hash": HASH, "focus": [0.2, 0.8], "zoom": 3}
    draft = edited(draft_of(), *(edit("set-picture", row=row, photo=photo) for row in ("lion", "cheetah")))
    found = differences(draft, draft_of(NEWER))
    by_name = {each.name: each for each in found}
    assert [by_name[name].kind for name in ("Legs", "Okapi", "Lion", "Rhino")] == [
        "column",
        "added",
        "changed",
        "removed",
    ]
    assert ("Top speed (km/h)", "80", "81") in by_name["Lion"].cells

    deck = deck_of(apply_all([edit for each in found for edit in each.edits], draft))
    expected = deck_of(draft_of(NEWER))
    assert {card.name: card.values for card in deck.cards} == {
        card.name: card.values for card in expected.cards
    }
    assert deck.card["cheetah"].name == "Hunting leopard"
    assert [(card.picture.focus, card.picture.zoom) for card in deck.cards if card.picture] == [
        ((0.2, 0.8), 3)
    ] * 2


def test_a_column_in_another_unit_is_never_taken_for_the_old_one():
    [new, *_] = differences(draft_of(), draft_of(ZOO.replace("km/h", "mph")))
    assert (new.kind, new.name) == ("column", "Top speed (mph)")


def test_a_cell_corrected_in_the_studio_is_offered_apart_until_the_file_changes_it_too():
    draft = draft_of()
    for typed in ("75", "76"):
        draft = edited(draft, edit("set-cells", row="lion", cells={SPEED: typed}))
    heavier = draft_of(ZOO.replace("190", "195"))
    assert [(each.caution, [now for *_, now in each.cells]) for each in differences(draft, heavier)] == [
        (None, ["195 kg"]),
        ("corrected", ["80"]),
    ]

    [faster] = differences(draft, draft_of(ZOO.replace("80", "82")))
    assert faster.caution is None
    [slower_again] = differences(apply_all(faster.edits, draft), draft_of())
    assert slower_again.caution is None


def test_a_new_card_goes_where_the_file_has_it():
    draft = draft_of()
    edits = [edit for each in differences(draft, draft_of(NEWER)) for edit in each.edits]
    names = [card.name for card in deck_of(apply_all(edits, draft)).cards]
    assert names[names.index("Okapi") + 1] == "Lion"
