"""Battle cards with powers, and their markers."""

from dataclasses import replace

import numpy as np
import pytest

from cardwright.actions.faces import face_problems
from cardwright.community.fingerprint import fingerprint
from cardwright.deck import Field
from cardwright.editing.compile import compile_draft
from cardwright.editing.new_drafts import battle_deck
from cardwright.printing.press.preflight import preflight
from cardwright.printing.sizes import card_size
from tests.printing.measuring import pages, printed, raster, text_of
from tests.printing.samples import opened
from tests.printing.test_themes import drawn, every_theme
from tests.studio.drafts import draft_of, read

TABLE = """Name,Kind,Suit,Amount,Effect,Weak to,Resists,Evolves from,Rarity,Text
Ember,character,fire,9,,,,,common,
Blaze,character,fire,15,on entering: damage 3 all enemies,water,leaf,Ember,legendary,Likes toast.
Nip,special,,,"poison 2 an enemy, then heal 3 a friend",,,,rare,
Sofa,special,,,shield 1 a friend,,,,,Hide behind the sofa!
Dance,special,,,,,,,,Everyone dances.
Drip,number,water,3,,,,,,
Twig,number,leaf,3,,,,,,
"""


def deck_of(table=TABLE, **look):
    return opened(read(table)[0].deck, **look)


def words_on(page):
    return "".join(text_of(page).lower().split())


def says(page, *phrases):
    return [phrase for phrase in phrases if "".join(phrase.lower().split()) in words_on(page)] == [*phrases]


@every_theme
def test_a_card_shows_its_powers_and_all_else_that_it_plays_by_and_can_be_read(theme):
    deck = deck_of(theme=theme)
    ember, blaze, nip, sofa, dance, *_ = drawn(deck)
    assert says(ember, "9", "Common")
    assert says(blaze, "15", "Fire", "When it comes into play, hit all enemies for 3.", "Likes toast.")
    assert says(blaze, "Weak to Water ×2", "Resists Leaf", "Evolves from Ember", "Legendary")
    assert says(nip, "Give an enemy 2 poison for 3 turns, then heal a friend by 3.", "Rare")
    assert says(sofa, "Hide behind the sofa!")
    assert not says(sofa, "Give a friend a shield")
    assert says(dance, "Everyone dances.")
    assert not says(blaze, "Top card")
    assert face_problems(deck) == []


def test_specials_have_the_colour_of_what_they_do_unless_suits_match_by_colour():
    def different_frames(deck):
        return len({tuple(raster(page)[88, 2]) for page in drawn(deck)[2:5]})

    deck = deck_of()
    little_ones = replace(deck.deck, rules={"battle": {"match": "colour"}})
    assert (different_frames(deck), different_frames(opened(little_ones))) == (3, 1)


def test_the_rarest_card_is_foil_and_passes_the_press_check():
    plain = deck_of(TABLE.replace("legendary", "common"), theme="kids")
    foil = deck_of(theme="kids")
    now, before = (raster(drawn(deck)[1])[:90] for deck in (foil, plain))
    assert (np.abs(now - before).max(axis=2) > 40).mean() > 0.3
    pdf, _ = printed(foil, target="drivethru", only=("Blaze", "Nip"), rules=True)
    assert [check for check in preflight(pdf, card_size("poker"), 3.175, 240) if not check.passed] == []


@pytest.mark.parametrize(
    ("effect", "markers"),
    [
        ("always: armour 1", {"poison": 6, "shield": 6, "armour": 0, "used": 0}),
        ("once: armour 1", {"poison": 6, "shield": 6, "armour": 6, "used": 6}),
    ],
)
def test_markers_are_printed_for_what_the_decks_powers_leave_on_a_character(effect, markers):
    pdf, report = printed(
        deck_of(TABLE.replace("on entering: damage 3 all enemies", effect)), target="press", rules=True
    )
    cards = [words for page in pages(pdf) if "markerstocutout" in (words := words_on(page))]
    assert {kind: "".join(cards).count(kind) for kind in markers} == markers
    assert report.extras["markers"] == len(cards)


def test_a_deck_of_the_nine_effects_gets_neither_markers_nor_a_credit_for_icons():
    _, report = printed(opened(compile_draft(battle_deck()).deck), complete=True, only=("Stun",))
    assert set(report.extras) == {"rules"}


@pytest.mark.parametrize(("old", "new"), [("damage 3", "damage 4"), ("water,leaf", "leaf,water")])
def test_a_members_approval_covers_a_power_and_a_weakness(old, new):
    readings = (compile_draft(draft_of(table)) for table in (TABLE, TABLE.replace(old, new)))
    assert len({fingerprint(each, each.deck.cards[1]) for each in readings}) == 2


def test_every_kind_of_battle_card_shows_its_fields():
    deck = deck_of().deck
    fields = (
        Field("artist", "Artist", "detail", "Artist", True),
        Field("story", "Story", "flavour", "Story"),
    )
    cards = tuple(replace(card, fields={"artist": "Mia", "story": "Long ago."}) for card in deck.cards)
    sheet = pages(printed(opened(replace(deck, fields=fields, cards=cards)), backs="none", rules=False)[0])[0]
    assert [words_on(sheet).count(words) for words in ("artist:mia", "longago.")] == [len(cards)] * 2
