import pytest

from cardwright.editing.advice import advice_on
from cardwright.editing.compile import compile_draft
from cardwright.editing.new_drafts import battle_deck, stat_deck
from cardwright.editing.picture_edits import card_name
from cardwright.errors import CardwrightError
from cardwright.games import choose_rules
from cardwright.messages import PAGE
from tests.studio.drafts import HASH, RARITY, SPEED, WEIGHT, cell, deck_of, draft_of, edit, edited

ZOO = draft_of()
RATIO = edit("add-column", column="ratio", header="Ratio", formula="weight / top_speed")


def test_a_card_keeps_its_id_and_picture_when_it_is_renamed_and_moved():
    deck = deck_of(
        ZOO,
        edit("set-picture", row="lion", photo={"hash": HASH, "zoom": 2}),
        edit("set-cells", row="lion", fields={"name": "Aslan"}),
        edit("move-card", row="lion", before="cheetah"),
    )
    assert (deck.cards[0].id, deck.cards[0].name, deck.cards[0].picture.zoom) == ("lion", "Aslan", 2)


def test_cards_are_added_copied_and_removed_and_adding_twice_adds_once():
    new = edit("add-card", row="new")
    copy = edit("add-card", row="copy", like="lion", before="giraffe")
    deck = deck_of(ZOO, edit("set-top-card", row="lion"), new, new, copy, edit("remove-card", row="rhino"))
    assert list(deck.card) == ["cheetah", "lion", "copy", "giraffe", "hippo", "zebra", "new"]
    assert (deck.card["copy"].values, deck.card["copy"].top) == (deck.card["lion"].values, False)


def test_a_unit_a_direction_and_an_order_of_words_are_each_one_edit():
    deck = deck_of(
        ZOO,
        edit("set-column", column=SPEED, stat={"unit": "mph", "wins": "low"}),
        edit(
            "set-column",
            column=RARITY,
            role="stat",
            stat={"words": ["Rare", "Common", "Uncommon", "Legendary"]},
        ),
    )
    assert deck.card["cheetah"].values["top_speed"] == pytest.approx(74.6, abs=0.5)
    assert (deck.stat["top_speed"].wins, deck.card["lion"].values["rarity"]) == ("low", 2)


def test_a_role_that_only_one_column_can_have_leaves_the_last():
    draft = edited(ZOO, edit("set-column", column=RARITY, role="name"))
    assert (draft.column("c1").role, deck_of(draft).card["cheetah"].name) == ("ignore", "Rare")


def test_a_formula_follows_its_stats_when_they_are_renamed_and_moved():
    deck = deck_of(
        ZOO,
        RATIO,
        edit("add-column", column="twice", header="Twice", formula="ratio * 2"),
        edit("set-column", column=WEIGHT, stat={"label": "Round"}),
        edit("move-column", column="twice", before=SPEED),
    )
    assert [stat.label for stat in deck.shown_stats] == ["Twice", "Top speed", "Round", "Ratio"]
    assert deck.card["hippo"].values["twice"] == 100


def test_a_formula_that_loses_its_stat_is_marked_on_its_own_column():
    proof = compile_draft(edited(ZOO, RATIO, edit("remove-column", column=WEIGHT)))
    [advice] = advice_on(proof, proof.reading.errors)
    assert (
        advice.column,
        "weight" in advice.message.words(PAGE),
        "stats." in advice.message.words(PAGE),
    ) == (
        "ratio",
        True,
        False,
    )


def test_sets_tags_and_the_top_card_get_columns_when_they_are_first_used():
    deck = deck_of(
        ZOO,
        edit("make-sets", size=4),
        edit("set-deck", changes={"sets": {"1": "Big ones"}}),
        edit("set-top-card", row="lion"),
        edit("set-top-card", row="hippo"),
        edit("set-cells", row="zebra", fields={"tags": "Admin, striped"}),
    )
    assert [card.code for card in deck.cards] == ["1A", "1B", "1C", "1D", None, None]
    assert (deck.sets[0].name, deck.top_card.id, deck.card["zebra"].admin) == ("Big ones", "hippo", True)


def test_settings_are_merged_key_by_key():
    changes = [
        {"look": {"theme": "kids"}, "rules": {"trumps": {"tie": "any"}}},
        {"look": {"colour": "#123456"}, "rules": {"trumps": {"deal_cards": 2}}},
        {"look": {"theme": None}},
    ]
    deck = deck_of(ZOO, *(edit("set-deck", changes=each) for each in changes))
    options = choose_rules(deck).options
    assert (deck.look.theme, deck.look.colour, options.tie, options.deal_cards) == (
        "classic",
        "#123456",
        "any",
        2,
    )


@pytest.mark.parametrize(
    ("edits", "told"),
    [
        ([edit("set-deck", changes={"look": {"theme": "../mine.typ"}})], "theme"),
        ([edit("set-deck", changes={"link": "javascript:alert(1)"})], "https://"),
        ([edit("set-deck", changes={"table": {"file": "other.csv"}})], "setting"),
        ([edit("set-deck", changes={"rules": {"trumps": {"tie": "never"}}})], "never"),
        ([edit("set-column", column=SPEED, stat={"decimals": 99})], "0 to 10"),
        ([edit("set-column", column=each, shown=False) for each in (SPEED, WEIGHT)], "at least one stat"),
        ([cell("unicorn", SPEED, "1")], "no longer in the deck"),
    ],
)
def test_an_edit_that_cannot_be_made_says_why(edits, told):
    with pytest.raises(CardwrightError, match=told):
        edited(ZOO, *edits)


def test_an_eleventh_stat_is_added_off_the_card_and_cannot_be_put_on():
    draft = edited(ZOO, *(edit("add-column", column=f"n{n}", header=f"Extra {n}") for n in range(9)))
    assert (len(deck_of(draft).stats), len(deck_of(draft).shown_stats)) == (11, 10)
    with pytest.raises(CardwrightError, match="room for 10"):
        edited(draft, edit("set-column", column="n8", shown=True))


def test_made_up_figures_give_every_card_a_strength_and_never_replace_a_typed_one():
    draft = stat_deck([""] * 30, seed=1)
    assert all(max(card.values.values()) >= 80 for card in deck_of(draft).cards)
    row, column = draft.rows[0].id, draft.columns[1].id
    again = edited(draft, cell(row, column, ""), edit("roll-dice", columns=[column], seed=2))
    assert (column in again.rows[0].cells, again.rows[1:]) == (True, draft.rows[1:])


def test_photos_go_to_the_card_that_names_them_or_is_called_like_them_or_make_one():
    names = ["spots.JPG", "03 lion.png", "grey_wolf.heic", "IMG_2041.jpg"]
    photos = [{"name": name, "hash": str(at) * 64, "row": f"new-{at}"} for at, name in enumerate(names)]
    proof = compile_draft(edited(ZOO, edit("place-photos", photos=photos)))
    placed = {card.name: proof.pictures[card.picture.source][0] for card in proof.deck.cards if card.picture}
    assert placed == {"Cheetah": "0", "Lion": "1", "Grey wolf": "2", "Card 8": "3"}


@pytest.mark.parametrize(
    ("file", "name"),
    [
        ("PXL_20240101_1200.jpg", ""),
        ("Screenshot 2024-05-01 at 10.12.33.png", ""),
        ("Mary-Jane Smith.jpg", "Mary-Jane Smith"),
        ("apollo-11.png", "Apollo 11"),
        ("tata.jpg", "Tata"),
        ("pat.jpg", "Pat"),
    ],
)
def test_a_photos_name_names_its_card_unless_a_camera_chose_it(file, name):
    assert card_name(file) == name


def test_a_blank_battle_deck_is_the_standard_one_and_a_renamed_suit_keeps_its_colour():
    deck = deck_of(battle_deck(), edit("rename-suit", suit="hearts", name="Jelly"))
    kinds = [card.battle.kind for card in deck.cards]
    assert [kinds.count(kind) for kind in ("character", "number", "special")] == [12, 36, 6]
    assert (deck.suits[0], "hearts" in deck.suits, deck.suit_colour("jelly")) == ("jelly", False, "red")


@pytest.mark.parametrize(
    ("typed", "stored"),
    [
        ("Top speed × speed", "top_speed * speed"),
        ("top_speed − max(SPEED, 1)", "top_speed - max(speed, 1)"),
        ("Speed + Year", "speed + year"),
        ("Half-life + 1", "half_life + 1"),
    ],
)
def test_a_formula_takes_stats_by_the_names_that_are_shown(typed, stored):
    draft = draft_of("Name,Top speed,Speed,Year,Half-life\nA,3,4,1990,5\nB,9,2,2001,8\nC,5,7,1975,1\n")
    draft = edited(draft, edit("add-column", column="ratio", header="Speed + Year", formula="1"))
    assert (
        edited(draft, edit("set-column", column="ratio", stat={"formula": typed}))
        .column("ratio")
        .stat.formula
        == stored
    )
