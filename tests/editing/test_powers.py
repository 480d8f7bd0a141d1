"""Powers, the columns that go with them and a deck's own rules, as a deck is edited and saved."""

from dataclasses import replace

import pytest

from cardwright.actions.deck_folder import open_draft, save_draft
from cardwright.actions.decks import open_deck
from cardwright.actions.export_table import export_table
from cardwright.actions.guide import guide_for
from cardwright.editing.card_edits import RenameSuit, SetCells
from cardwright.editing.compile import compile_draft
from cardwright.editing.deck_edits import SetDeck
from cardwright.games import choose_rules
from tests.reading.tables import folder_of

TABLE = """Name,Kind,Suit,Amount,Effect,Weak to,Resists,Evolves from,Rarity,Text
Cub,character,fire,8,when hit: damage 1 if water,water,fire,,,
Lion,character,fire,15,,,,Cub,rare,
Eel,character,water,,,,,,,
Sting,special,,2,poison,,,,,
Dance,special,,,,,,,,Everyone dances!
"""


@pytest.fixture
def folder(tmp_path):
    return folder_of(tmp_path / "deck", {"cards.csv": TABLE, "deck.toml": 'own_rules = ["No tickling"]'})


def roles(deck):
    return {
        card.name: (
            card.battle.powers,
            card.battle.weak_to,
            card.battle.resists,
            card.battle.evolves_from,
            card.battle.rarity,
        )
        for card in deck.cards
    }


def edited(folder, edit):
    return compile_draft(edit.apply(open_draft(folder).compiled.draft)).deck


def test_a_saved_draft_and_an_exported_workbook_keep_them(folder, tmp_path):
    (tmp_path / "saved").mkdir()
    save_draft(open_draft(folder), tmp_path / "saved")
    export_table(open_draft(folder), "xlsx", tmp_path / "deck.xlsx")
    for copy in ("saved", "deck.xlsx"):
        deck = open_deck(tmp_path / copy).deck
        assert (roles(deck), deck.own_rules) == (roles(open_deck(folder).deck), ("No tickling",))


def test_a_renamed_suit_is_renamed_in_powers_and_weaknesses(folder):
    cub = edited(folder, RenameSuit("water", "Ice")).card["cub"].battle
    assert (cub.effect_text, cub.weak_to) == ("when hit: damage 1 an enemy if ice", "ice")


def test_a_renamed_character_keeps_its_evolution(folder):
    assert (
        edited(folder, SetCells("cub", fields={"name": "Kitten"})).card["lion"].battle.evolves_from
        == "Kitten"
    )


def test_an_empty_rule_in_a_saved_game_is_passed_over(folder):
    deck = replace(open_deck(folder).deck, own_rules=("", "No tickling"))
    assert str(choose_rules(deck, "battle").how_to_play(deck)[-1].text) == "No tickling."


def test_own_rules_end_how_to_play(folder):
    deck = edited(folder, SetDeck({"own_rules": ["No tickling", "", "Loser sings!"]}))
    assert (
        str(guide_for(deck, choose_rules(deck, "battle")).how_to_play[-1].text) == "No tickling. Loser sings!"
    )
