from dataclasses import replace

import pytest

from cardwright.actions.decks import find_deck
from cardwright.editing.advice import advice_on, missing_pictures
from cardwright.editing.compile import compile_draft
from cardwright.editing.importing import draft_from
from cardwright.examples import example_folders
from cardwright.messages import PAGE
from tests.studio.drafts import HASH, WEIGHT, ZOO, draft_of, read

ACROSS = """,Mercury,Venus,Earth,Mars,Jupiter
Mass (kg),0.33,4.87,5.97,0.642,1898
Diameter (km),4879,12104,12756,6792,142984
Moons,0,0,1,2,95
"""
NO_HEADER = "Ant;1,5;3\nBee;2,25;8\nCat;4000;1\nDog;9000;2\n"
NAMESAKES = "Name,Age,Age,Copies\nSam,9,1,1\nSam,11,2,1\n,4,3,1\nZoë,7,4,2\n小明,8,5,1\n"
WORKED_OUT = """shown = ["double", "ratio", "weight"]
[stats]
ratio = { formula = "weight / top_speed", decimals = 1 }
double = { formula = "ratio * 2", wins = "low" }
weight = { unit = "lb", label = "Bulk" }
"""


def as_played(deck):
    stats = [replace(stat, header="", column=None) for stat in deck.shown_stats]
    return stats, [replace(card, row=None, picture=None) for card in deck.cards], deck.title, deck.set_names


@pytest.mark.parametrize(
    ("table", "toml"), [(ZOO, ""), (ACROSS, ""), (NO_HEADER, ""), (NAMESAKES, ""), (ZOO, WORKED_OUT)]
)
def test_a_draft_makes_the_deck_that_its_file_did(table, toml):
    assert as_played(compile_draft(draft_of(table, toml)).deck) == as_played(read(table, toml)[0].deck)


@pytest.mark.parametrize("name", example_folders())
def test_so_does_a_draft_of_each_example(name):
    files = find_deck(name)
    reading = files.read()
    proof = compile_draft(draft_from(reading, files.settings, {}))
    assert (as_played(proof.deck), proof.reading.errors) == (as_played(reading.deck), [])


def test_a_crop_and_a_credit_from_the_settings_stay_with_their_card():
    toml = '[cards]\ncheetah = { focus = [0.7, 0.3], zoom = 2, credit = "Ann" }'
    proof = compile_draft(draft_of(toml=toml, hashes={"spots.jpg": HASH}))
    picture = proof.deck.card["cheetah"].picture
    assert (proof.pictures[picture.source], picture.focus, picture.zoom, picture.credit) == (
        HASH,
        (0.7, 0.3),
        2,
        "Ann",
    )


def test_a_theme_file_and_a_mistaken_size_or_rule_are_left_behind():
    toml = '[look]\ntheme = "mine.typ"\nsize = "vast"\ncolour = "#123456"\n[rules.trumps]\ntie = "never"'
    settings = draft_of(toml=toml).settings
    assert (settings.look.theme, settings.look.size, settings.look.colour) == ("classic", "", "#123456")
    assert settings.rules == {}


def test_problems_are_put_on_their_cells_and_say_nothing_of_files():
    proof = compile_draft(draft_of())
    [heavy] = advice_on(proof, proof.reading.problems)
    assert (heavy.row, heavy.column) == ("rhino", WEIGHT)
    assert heavy.message.words(PAGE) == (
        '"heavy" is not a number, so Rhino has no Weight. '
        "Type a number, or list the words of Weight in order."
    )
    assert [(each.row, "spots.jpg" in each.message.words(PAGE)) for each in missing_pictures(proof)] == [
        ("cheetah", True)
    ]
