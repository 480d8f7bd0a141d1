import zlib

import msgspec

from cardwright.editing.draft import Draft
from cardwright.editing.edit import apply_all
from cardwright.editing.merge import differences
from cardwright.editing.new_drafts import stat_deck
from cardwright.editing.pairs import NewerTable, Pairs, find_pairs
from tests.studio.drafts import HASH, RARITY, SPEED, ZOO, cell, deck_of, draft_of, edit, edited

NEWER = """Animal,Rarity,Weight,Top speed (km/h),Legs
Okapi,Rare,250 kg,60,4
Lion,Common,190 kg,81,4
Hunting leopard,Rare,50 kg,120,4
Giraffe,Uncommon,1.2 t,60,4
Hippo,Common,"1,500 kg",30,4
Zebra,Common,350 kg,65,4
"""
CARS = """Code,Name,Power,Speed,Seats,Top card
1A,Aster,90,170,4,x
1B,Birch,110,185,5,
1C,Cedar,150,200,2,
2A,Dahlia,75,155,7,
2B,Elm,210,240,3,
2C,Fern,320,280,1,
"""


def compared(draft, table, same=None, hashes=None):
    newer = NewerTable.of(draft_of(table, hashes=hashes))
    return differences(draft, newer, find_pairs(draft, newer, same))


def taken(draft, found):
    return apply_all([edit for each in found for edit in each.edits], draft)


def told(found):
    return [(each.kind, each.name, each.cells, each.caution) for each in found]


def test_after_all_kinds_of_work_one_changed_figure_is_one_change():
    draft = edited(
        draft_of(CARS),
        edit("move-card", row="fern", before="aster"),
        edit("make-sets", size=3),
        edit("set-top-card", row="elm"),
        edit("add-card", row="card-1"),
        edit("set-picture", row="card-1", photo={"hash": HASH}),
        edit("remove-card", row="cedar"),
        edit("remove-column", column="c5"),
        edit("set-column", column="c3", stat={"label": "Muscle"}),
        edit("add-column", column="mine", header="Charm"),
        cell("dahlia", "c4", "160"),
    )
    assert compared(draft, CARS) == []
    found = compared(draft, CARS.replace("185", "186"))
    assert told(found) == [("changed", "Birch", [("Speed", "185", "186")], None)]
    assert taken(draft, found).rows == edited(draft, cell("birch", "c4", "186")).rows
    assert compared(taken(draft, found), CARS.replace("185", "186")) == []


def test_a_newer_file_lists_its_changes_and_leaves_pictures_and_crops():
    photo = {"hash": HASH, "focus": [0.2, 0.8], "zoom": 3}
    draft = edited(draft_of(), *(edit("set-picture", row=row, photo=photo) for row in ("lion", "cheetah")))
    found = compared(draft, NEWER)
    assert {each.name: each.kind for each in found} == {
        "Legs": "column",
        "Okapi": "added",
        "Lion": "changed",
        "Hunting leopard": "changed",
        "Rhino": "removed",
    }
    deck = deck_of(taken(draft, found))
    assert {card.name: card.values for card in deck.cards} == {
        card.name: card.values for card in deck_of(draft_of(NEWER)).cards
    }
    names = [card.name for card in deck.cards]
    assert (deck.card["cheetah"].name, names[names.index("Okapi") + 1]) == ("Hunting leopard", "Lion")
    assert [(card.picture.focus, card.picture.zoom) for card in deck.cards if card.picture] == [
        ((0.2, 0.8), 3)
    ] * 2
    assert compared(taken(draft, found), NEWER) == []


def test_a_new_column_can_be_declined_while_a_new_card_is_taken():
    draft = draft_of()
    deck = deck_of(taken(draft, [each for each in compared(draft, NEWER) if each.kind == "added"]))
    assert next(card.values for card in deck.cards if card.name == "Okapi") == {
        "top_speed": 60,
        "weight": 250,
    }


def test_a_cell_that_both_changed_is_offered_with_a_caution():
    draft = edited(draft_of(), cell("lion", SPEED, "75"))
    found = compared(draft, ZOO.replace("80,190", "82,195"))
    assert told(found) == [
        ("changed", "Lion", [("Weight", "190 kg", "195 kg")], None),
        ("changed", "Lion", [("Top speed (km/h)", "75", "82")], "corrected"),
    ]
    [slower_again] = compared(taken(draft, found), ZOO.replace("190", "195"))
    assert slower_again.caution is None


def test_a_card_whose_name_and_one_figure_change_keeps_its_photo():
    draft = edited(draft_of(CARS), edit("set-picture", row="elm", photo={"hash": HASH}))
    found = compared(draft, CARS.replace("Elm,210", "Wych,215"))
    assert told(found) == [("changed", "Wych", [("Name", "Elm", "Wych"), ("Power", "210", "215")], None)]
    assert taken(draft, found).row("elm").photo.hash == HASH


def test_a_new_card_in_an_old_ones_place_is_not_taken_for_it_unless_the_user_says_so():
    draft, newer = draft_of(CARS), CARS.replace("Elm,210,240,3", "Oak,99,199,3")
    added, removed = compared(draft, newer)
    assert (added.kind, removed.kind, [each.id for each in added.candidates]) == ("added", "removed", ["elm"])
    [changed] = compared(draft, newer, Pairs(rows={added.row: "elm"}))
    assert (changed.kind, changed.row, len(changed.cells)) == ("changed", "elm", 3)


def test_a_renamed_header_is_the_same_column_and_formulas_follow():
    draft = edited(draft_of(CARS), edit("add-column", column="sum", header="Sum", formula="power + speed"))
    newer = CARS.replace("Speed", "Pace").replace("185", "186")
    found = compared(draft, newer)
    assert [(each.kind, each.cells[0][1:]) for each in found] == [
        ("column", ("Speed", "Pace")),
        ("changed", ("185", "186")),
    ]
    assert deck_of(taken(draft, found)).card["birch"].values == {
        "power": 110,
        "pace": 186,
        "seats": 5,
        "sum": 296,
    }
    assert compared(taken(draft, found), newer) == []


def test_a_column_with_a_new_header_and_new_figures_is_paired_by_the_user():
    draft, newer = draft_of("Name,Wit,Age\nAnt,1,5\nBee,2,6\n"), "Name,Brains,Age\nAnt,7,5\nBee,8,6\n"
    [added] = compared(draft, newer)
    assert [each.name for each in added.candidates] == ["Wit"]
    found = compared(draft, newer, Pairs(columns={added.column: added.candidates[0].id}))
    assert deck_of(taken(draft, found)).card["bee"].values == {"brains": 8, "age": 6}


def test_figures_in_another_unit_are_converted_and_never_taken_as_they_stand():
    draft = draft_of()
    deck = deck_of(taken(draft, compared(draft, ZOO.replace("km/h", "mph"))))
    assert (deck.stat["top_speed"].unit, round(deck.card["lion"].values["top_speed"], 1)) == ("km/h", 128.7)


def test_a_figure_that_is_only_written_otherwise_is_no_change():
    assert compared(draft_of(), ZOO.replace("1.2 t", "1200 kg").replace("Lion,80", "Lion,80.0")) == []


def test_namesakes_are_told_apart_by_their_cells():
    table = "Name,Size,Age\nRex,1,5\nRex,2,6\nTom,3,7\n"
    assert told(compared(draft_of(table), table.replace("Rex,1", "Rex,9"))) == [
        ("changed", "Rex", [("Size", "1", "9")], None)
    ]


def test_a_card_that_is_removed_and_typed_in_again_is_filled_from_the_file():
    draft = edited(
        draft_of(CARS),
        edit("remove-card", row="elm"),
        edit("add-card", row="card-1"),
        edit("set-cells", row="card-1", fields={"name": "Elm"}),
    )
    assert deck_of(taken(draft, compared(draft, CARS))).card["card-1"].values["power"] == 210


def test_the_files_picture_replaces_its_last_one_and_the_users_only_with_a_caution():
    first, second, own = ({"spots.jpg": letter * 64} for letter in "bcd")
    draft = draft_of(hashes=first)
    assert [each.caution for each in compared(draft, ZOO, hashes=second)] == [None]
    draft = edited(draft, edit("set-picture", row="cheetah", photo={"hash": own["spots.jpg"]}))
    assert compared(draft, ZOO, hashes=first) == []
    assert [each.caution for each in compared(draft, ZOO, hashes=second)] == ["picture"]


def test_a_deck_that_was_never_imported_keeps_its_cards_unless_they_are_ticked():
    draft = stat_deck(["Ant", "Bee"], seed=1)
    found = compared(draft, "Name,Power\nAnt,999\nCow,5\n")
    assert [(each.kind, each.caution) for each in found] == [
        ("changed", None),
        ("added", None),
        ("removed", "own"),
    ]


def test_a_draft_of_the_first_release_keeps_its_corrections_and_its_own_cards():
    stored = msgspec.json.decode(msgspec.json.encode(edited(draft_of(), cell("lion", SPEED, "75"))))
    del stored["last_import"]
    stored["rows"][2]["overwritten"] = {SPEED: zlib.crc32(b"80")}
    stored["rows"].append({"id": "card-0a1b2c3d", "cells": {"c1": "Yeti", RARITY: "Rare"}})
    draft = msgspec.convert(stored, Draft)
    assert compared(draft, ZOO) == []
    assert [
        (each.name, each.caution) for each in compared(draft, ZOO.replace("80", "82").replace("65", "66"))
    ] == [
        ("Lion", "corrected"),
        ("Zebra", None),
    ]


def test_a_new_line_break_in_a_description_is_a_change():
    table = 'Name,Size,Description\nAnt,1,"Small{}but strong"\nBee,2,Busy\n'
    [change] = compared(draft_of(table.format(" ")), table.format("\n"))
    assert change.cells == [("Description", "Small but strong", "Small\nbut strong")]
