"""Which columns of text reach the cards with no settings, and which never do."""

import pytest

from cardwright.errors import CardwrightError
from cardwright.reading import parse_settings
from cardwright.reading.commented_settings import commented_settings
from tests.reading.tables import read, roles

SPELLS = """Card,Mana,Kind,Rules text,Flavor,P/T,Artist,Count,Dev notes,State
Ash Drake,3RR,Creature,"Flying
When it attacks, deal 2 damage.",It remembers every fire.,4/3,Mia,1,maybe 4RR,WIP
Tide Pull,1U,Instant,Return a creature to its owner's hand.,,,Jo,2,,draft
Moss Giant,4G,Creature,Trample,Slow as a hill.,5/5,Mia,1,,done
"""
CLUB = """Name,Reach me,Mobile,Town,Class,Author,Speed,Power,Comments,Version
Ada,ada@example.org,07700 900123,Leeds,Wizard,Mia,5,70,Owes us money for the last two print runs,1.2
Bo,bo@example.org,07700 900124,York,Rogue,Jo,7,40,Do not seat next to Ada at the dinner table,1.3
"""


@pytest.mark.parametrize(
    ("table", "wanted"),
    [
        (SPELLS, "name cost type rules flavour corner detail copies ignore ignore"),
        (CLUB, "name ignore ignore ignore type detail stat stat ignore ignore"),
        (
            "Name,Cost,Lore,Description\n"
            "Oar,1,It was his father's oar.,Move one boat.\n"
            "Net,2,It smells of old fish.,Take a fish.\n",
            "name stat flavour rules",
        ),
        (
            "Nazwa;Gatunek;Atak;Opis\n"
            "Wilk;Bestia;2;Zadaj 1 ranę wrogowi.\n"
            "Dzik;Bestia;3;Dobierz 2 karty teraz.\n"
            "Kot;Duch;1;Nie może blokować.\n",
            "name type stat rules",
        ),
        ("Nimi,Vaikutus\nHalla,Kukaan ei saa satoa.\nSauna,Nosta kaksi korttia.\n", "name rules"),
        ("名前,コスト,効果\n剣,1,カードを2枚引く。\n盾,2,次の攻撃を防ぐ。\n", "name stat rules"),
        (
            "Topic,Question,Answer\n"
            "Birds,Which lays the largest egg?,Ostrich\n"
            "Birds,Which one cannot fly at all?,Kiwi\n"
            "Maps,Which river runs through Cairo?,Nile\n",
            "type rules rules",
        ),
        (
            "Name,Weight (kg),Special ability\n"
            "Lion,190,Roars so that all can hear it for miles.\n"
            "Owl,2,Turns its head nearly all the way round.\n",
            "name stat description",
        ),
        (
            "Name,Cost,Speed,Description\n"
            "Mini,9000,140,A small car for the town.\n"
            "Van,20000,120,It carries all that you own.\n",
            "name stat stat description",
        ),
        (
            "Team,Gold,Silver,About\n"
            "Peru,1,3,It first came to the Games long ago.\n"
            "Chad,2,0,It sent its first archer lately.\n",
            "name stat stat description",
        ),
        (
            "Title,Colour,Last edited,Rules\n"
            "Oar,#555555,2024-03-01,Move one boat.\n"
            "Net,#001122,2024-04-02,Take a fish.\n",
            "name ignore ignore rules",
        ),
        ("Border,Art,Name,Cost\nf.png,a.png,Oar,2\nf.png,b.png,Net,7\n", "ignore picture name stat"),
    ],
)
def test_columns_of_text_get_their_places(table, wanted):
    assert roles(read(table)) == wanted.split()


def test_a_list_of_sentences_keeps_its_commas_and_needs_no_name_or_stat():
    lines = ["Stand up, turn round, and bow.", "Name 3 rivers in 5 seconds.", "Tell a joke, or sing."]
    reading = read("\n".join(lines), file="dares.txt")
    assert [list(card.fields.values()) for card in reading.deck.cards] == [[line] for line in lines]
    assert (reading.deck.nameless, reading.problems) == (True, ())


def test_line_breaks_are_kept_in_a_field_and_nowhere_else():
    card = read('Name,Rules\n"Old\nOar","Roll:\r\n 1 - miss"\nNet,Take a fish now.\n').deck.cards[0]
    assert (card.name, card.fields) == ("Old Oar", {"rules": "Roll:\n1 - miss"})


def test_resources_are_costs_and_attack_is_not():
    table = "Name,Wood,Mist,Attack,Effect\nOar,1,,2,Gain 1 :mist: now.\nNet,,2,1,Draw a card now.\n"
    assert [stat.cost for stat in read(table).deck.stats] == [True, True, False]


def test_each_column_left_off_is_named_with_the_setting_that_shows_it():
    left_off = [problem for problem in read(CLUB).problems if problem.code == "column-left-off"]
    assert [problem.column for problem in left_off] == ["Reach me", "Mobile", "Town", "Comments", "Version"]
    for problem in left_off:
        asked = read(CLUB, f'[columns]\n"{problem.fix.setting[1]}" = "{problem.fix.values[0]}"')
        assert problem.column in [field.header for field in asked.deck.fields]


def test_a_deck_with_recorded_roles_gains_no_field_and_keeps_its_description():
    deck = read(CLUB, '[stats.speed]\nlabel = "Speed"\nwins = "high"').deck
    assert (deck.fields, deck.rich_description, deck.cards[0].description[:4]) == ((), False, "Owes")


@pytest.mark.parametrize(
    "table", [SPELLS, CLUB, "Name,Cost,Text\nOar,1,Move one boat.\nNet,2,Take a fish.\n"]
)
def test_new_records_the_guesses_and_a_later_column_is_not_shown(table):
    first = read(table)
    toml = commented_settings(first, parse_settings("")[0])
    assert read(table, toml).deck == first.deck
    header, rest = table.split("\n", 1)
    later = read(
        f"{header},Guild\n" + rest.replace("\n", ",Bakers\n").replace("Flying,Bakers", "Flying"), toml
    )
    assert later.deck.fields == first.deck.fields


def test_fields_past_the_limits_are_refused():
    [error] = read(f"Name,Text\nOar,{'word ' * 500}\n", '[columns]\nText = "rules"').errors
    assert (error.code, error.row, error.column) == ("field-too-long", 2, "Text")
    headers = [f"Text {letter}{other}" for letter in "ab" for other in "abcdefghijklmnop"]
    toml = "[columns]\n" + "\n".join(f'"{header}" = "field"' for header in headers)
    with pytest.raises(CardwrightError, match="30 fields"):
        read(f"Name,{','.join(headers)}\nOar{',word' * 32}\n", toml)
