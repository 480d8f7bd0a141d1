"""`cardwright new --battle`, with a family's own list."""

from collections import Counter

import pytest
from PIL import Image

from cardwright.actions.decks import open_deck
from tests.command import cardwright
from tests.walks.parent_drawings import photographed

MONSTERS = """Our monsters,,,
Name,Type,HP,Story
Sir Stinky,Fire,12,Has not had a bath since the year 1066
Princess Bogey,Water,10,
Mr Wobble,fire,,Falls over when anybody looks at him
Dave,,9,
"""


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


def made_from(here, table):
    (here / "list.csv").write_text(table, "utf-8")
    run = cardwright("new", "--battle", "list.csv", "ours")
    assert run.returncode == 0, run.stderr
    assert cardwright("simulate", "ours", "--game", "battle", "--games", 5).returncode == 0
    return open_deck("ours").deck


def kinds(deck):
    return Counter(card.battle.kind for card in deck.cards)


def test_a_list_of_characters_gets_number_cards_in_its_own_suits_and_its_drawings(here):
    (here / "Dave.jpg").write_bytes(photographed(0, (600, 800), table="brown"))
    deck = made_from(here, MONSTERS)
    assert [(card.battle.suit, card.battle.amount) for card in deck.cards[:4]] == [
        ("fire", 12),
        ("water", 10),
        ("fire", None),
        ("fire", 9),
    ]
    assert (kinds(deck), deck.title) == ({"character": 4, "number": 36, "special": 6}, "Our monsters")
    assert "1066" in deck.cards[0].description
    with Image.open(here / "ours" / deck.card["dave"].picture.source) as drawing:
        assert drawing.getpixel((0, 0))[3] == 0


@pytest.mark.parametrize("header", ["Name\n", ""])
def test_bare_names_are_dealt_into_the_four_suits(here, header):
    names = ["Sir Stinky Bottom", "Granny Picklechops", "Captain Wobble", "Dave", "Mr Toes"]
    deck = made_from(here, header + "\n".join(names))
    assert ([card.name for card in deck.cards[:5]], deck.look.theme) == (names, "kids")
    assert [card.battle.suit for card in deck.cards[:5]] == [
        "hearts",
        "diamonds",
        "clubs",
        "spades",
        "hearts",
    ]


def test_a_battle_table_in_the_studio_s_words_gets_only_the_kind_that_it_lacks(here):
    heroes = "".join(f"{name},Hero,hearts,9,\n" for name in ("Amy", "Bob", "Cat", "Dan"))
    table = f"Name,Type,Suit,Hit points,Effect\n{heroes}Burp,Special,,4,Zap\nNo U,Special,,,Pay back\n"
    deck = made_from(here, table)
    assert kinds(deck) == {"character": 4, "number": 36, "special": 2}
    assert [card.battle.effect for card in deck.cards[4:6]] == ["damage", "reflect"]


def test_headers_may_be_in_the_family_s_language(here):
    rows = "".join(f"{name};Feuer;12 LP;Wasser;Heiß!\n" for name in ("Pups", "Oma", "Socke"))
    deck = made_from(here, f"Name;Element;Lebenspunkte;Schwäche;Spruch\n{rows}Glibber;Wasser;9;;\n")
    first = deck.cards[0]
    assert (first.battle.suit, first.battle.amount, first.battle.weak_to) == ("feuer", 12, "wasser")
    assert first.description == "Heiß!"


def test_hit_points_that_are_no_number_are_refused_by_row_and_nothing_is_written(here):
    (here / "list.csv").write_text(MONSTERS.replace(",10,", ",loads,"))
    run = cardwright("new", "--battle", "list.csv")
    assert (run.returncode, (here / "list").exists()) == (1, False)
    assert 'list.csv, row 4, column "HP": "loads" is not an amount' in run.stderr


def test_a_misspelt_table_is_not_taken_for_a_folder_to_make(here):
    run = cardwright("new", "--battle", "list.cvs")
    assert (run.returncode, list(here.iterdir())) == (1, [])


def test_powers_weaknesses_and_other_columns_are_kept(here):
    deck = made_from(
        here,
        "Name,Element,HP,Power,Weakness,Evolves from,Rarity,Speed\n"
        "Cub,Fire,9,when hit: damage 1,Water,,,3\nLion,Fire,18,,,Cub,Rare,7\n"
        "Eel,Water,10,,,,,4\nCod,Water,10,,,,,5\nImp,Fire,10,,,,,6\n",
    )
    cub, lion = (card.battle for card in deck.cards[:2])
    assert (cub.effect_text, cub.weak_to) == ("when hit: damage 1 an enemy", "water")
    assert (lion.evolves_from, lion.rarity) == ("Cub", "rare")
    assert "Speed" in (here / "ours" / "cards.csv").read_text("utf-8")
