import random

import pytest

from cardwright.reading import Grid, Settings, read_deck
from cardwright.reading.settings.model import StatSettings
from tests.reading.tables import ZOO, column, read, roles, values, warnings

ROWS = "7,1A,Lion,lion.jpg,Sleeps a lot,190,x\n8,1B,Cat,cat.jpg,Purrs,4,\n"


@pytest.mark.parametrize(
    ("header", "language"),
    [
        ("ID,Code,Name,Photo,Fun fact,Weight,Top card", "en"),
        ("Número,Código,Nome,Imagem,Descrição,Peso,Super Trunfo", "pt"),
        ("Número,Código,Nombre,Imagen,Descripción,Peso,Triunfo", "es"),
        ("Nr.,Kennung,Name,Bild,Beschreibung,Gewicht,Supertrumpf", "de"),
        ("N°,Code,Nom,Photo,Anecdote,Poids,Atout", "fr"),
    ],
)
def test_headers_are_understood_in_five_languages(header, language):
    reading = read(f"{header}\n{ROWS}")
    assert roles(reading) == ["ignore", "code", "name", "picture", "description", "stat", "top"]
    assert reading.deck.language == language
    assert reading.deck.top_card.name == "Lion"


@pytest.mark.parametrize("header", ["Lp,Kod,Zwierzę,Zdjęcie,Opis,Waga\n", ""])
def test_the_contents_decide_when_the_headers_say_nothing(header):
    names = ["Lion", "Cat", "Owl", "Eel", "Ant", "Yak"]
    rows = [
        f"{at + 1},{at // 3 + 1}{'ABC'[at % 3]},{name},{name}.png,The {name} is seen here at rest in "
        f"its home,{at * 7 % 5}"
        for at, name in enumerate(names)
    ]
    assert roles(read(header + "\n".join(rows))) == [
        "ignore",
        "code",
        "name",
        "picture",
        "description",
        "stat",
    ]


@pytest.mark.parametrize("header", ["id", "#", "Team ID", "postcode", "Calling Code", "Latitude"])
def test_an_identifier_is_no_stat(header):
    assert values(read(f"Name,{header},Size\nLion,44,5\nCat,31,6\n")) == {"Lion": [5], "Cat": [6]}


@pytest.mark.parametrize("header", ["Top speed", "Credits", "Copies", "Set", "Art", "Atomic number", "Total"])
def test_figures_under_a_header_like_a_role_are_still_a_stat(header):
    assert first_values(read(f"Name,{header}\nLion,440\nCat,310\n")) == [440]


def first_values(reading):
    return next(iter(values(reading).values()))


def test_names_may_be_numbers_stand_last_or_come_in_two_halves():
    assert list(values(read("Model,Speed\n911,300\n488,320\nF40,310\n"))) == ["911", "488", "F40"]
    assert list(values(read("Size,Diet,Beast\n1,Meat,Lion\n2,Meat,Cat\n5,Hay,Cow\n"))) == [
        "Lion",
        "Cat",
        "Cow",
    ]
    assert list(values(read("First name,Surname,Age\nAda,King,36\n"))) == ["Ada King"]
    assert list(values(read("description Size\nAvenger 2\nHawk 6\n"))) == ["Avenger", "Hawk"]


@pytest.mark.parametrize(
    ("header", "cells", "codes"),
    [
        ("Code", ["1A", "1b", "2A", "2B"], ["1A", "1B", "2A", "2B"]),
        ("Card", ["A1", "A2", "B1", "B2"], ["A1", "A2", "B1", "B2"]),
        ("Letra,Numero", ["A,1", "A,2", "B,1", "B,2"], ["A1", "A2", "B1", "B2"]),
        ("Letter,Set", ["A,1", "B,1", "A,2", "B,2"], ["1A", "1B", "2A", "2B"]),
    ],
)
def test_codes_split_the_cards_into_sets(header, cells, codes):
    rows = [f"{name},{cell},50" for name, cell in zip(["Lion", "Lynx", "Swan", "Wren"], cells, strict=True)]
    deck = read("\n".join([f"Name,{header},Size", *rows])).deck
    assert [card.code for card in deck.cards] == codes
    assert [[card.name for card in each.cards] for each in deck.sets] == [["Lion", "Lynx"], ["Swan", "Wren"]]
    assert len(deck.stats) == 1


def test_a_column_in_step_with_the_codes_names_the_sets():
    deck = read(
        "Code,Name,Order,Size\n1A,Lion,Cats,1\n1B,Lynx,Cats,2\n2A,Swan,Birds,5\n2B,Wren,Birds,4\n"
    ).deck
    assert [each.name for each in deck.sets] == ["Cats", "Birds"]


def test_a_second_top_card_and_a_repeated_code_are_warned_of():
    reading = read("Code,Name,Size,Top\n1A,Lion,1,yes\n1A,Cat,2,yes\n")
    assert [card.top for card in reading.deck.cards] == [True, False]
    assert {(problem.row, problem.column) for problem in warnings(reading)} == {(3, "Code"), (3, "Top")}


def test_tags_come_from_lists_and_from_an_admin_column():
    deck = read('Name,Size,Tags,Admin\nLion,1,"Big, Wild",no\nCat,2,,yes\n').deck
    assert [card.tags for card in deck.cards] == [("big", "wild"), ("admin",)]


@pytest.mark.parametrize(
    ("header", "cells", "wins", "guessed"),
    [
        ("World ranking", ["3", "1"], "low", True),
        ("Best time", ["1:05", "0:58"], "low", True),
        ("0-60 mph (s)", ["3.5", "4"], "low", True),
        ("Date joined", ["2007-03-04"], "low", True),
        ("Song length", ["3:05", "4:58"], "high", False),
        ("Top speed (km/h)", ["3", "1"], "high", False),
        ("Price (£, lower is better)", ["3", "1"], "low", False),
        ("Rank [highest wins]", ["3", "1"], "high", False),
        ("Weight ↓", ["3", "1"], "low", False),
    ],
)
def test_the_direction_is_taken_from_the_header_or_guessed_aloud(header, cells, wins, guessed):
    reading = column(header, cells)
    assert reading.deck.stats[0].wins == wins
    assert any("wins =" in problem.text.words() for problem in reading.problems) == guessed


def test_of_many_stats_the_best_six_are_shown_and_others_can_be_chosen():
    chance = random.Random(1)
    headers = ["Flat", "Gappy", *"ABCDEFGHI", "Twin"]
    rows = [
        ["1", "" if at % 2 else str(at), *(str(chance.randrange(999)) for _ in range(9))] for at in range(30)
    ]
    grid = Grid([["Name", *headers], *([f"Card {at}", *row, row[2]] for at, row in enumerate(rows))])
    reading = read_deck(grid)
    shown = {stat.label for stat in reading.deck.shown_stats}
    assert len(shown) == 6
    assert not shown & {"Flat", "Gappy"}
    assert not {"A", "Twin"} <= shown
    assert "shown = " in reading.problems[0].text.words()
    assert [stat.key for stat in read_deck(grid, Settings(shown=("twin", "flat"))).deck.shown_stats] == [
        "twin",
        "flat",
    ]


def test_a_column_of_figures_that_cannot_be_read_is_not_dropped_silently():
    [problem] = warnings(read("Name,Size,Power\nA,1,110/150\nB,2,85/115\n"))
    assert problem.column == "Power"


def test_an_editor_changes_a_role_a_unit_and_a_direction_through_the_settings():
    grid = Grid([line.split(",") for line in ZOO.splitlines()])
    _, weight, speed = read_deck(grid).columns
    stats = {weight.key: StatSettings(unit="g", wins="low")}
    settings = Settings(columns={speed.name: "ignore"}, stats=stats)
    reading = read_deck(grid, settings)
    assert values(reading)["Mouse"] == [20]
    assert reading.deck.stats[0].wins == "low"
    assert [each.role for each in reading.columns] == ["name", "stat", "ignore"]


def test_an_empty_grid_is_a_problem_and_not_an_exception():
    assert "no cards" in read_deck(Grid([])).errors[0].text.words()


def test_answers_to_a_form_put_no_address_or_time_of_sending_on_the_cards():
    reading = read(
        "Timestamp,Email Address,What is your name?,Shoe size\n"
        "10/14/2023 9:31:22,maximilian.a.longname@school.example.org,Max,3\n"
        "10/14/2023 9:33:02,mia.another.longname@school.example.org,Mia,2\n"
    )
    assert roles(reading) == ["ignore", "ignore", "name", "stat"]


def test_models_that_are_mostly_numbers_are_still_the_names():
    reading = read("Fuel,Model,Power\nGas,Focus,150\nPetrol,911,379\nDiesel,500,69\nHybrid,206,75\n")
    assert roles(reading) == ["detail", "name", "stat"]


def test_placings_are_won_by_the_lowest_whatever_their_header():
    assert read("Name,Best finish\nAnn,1st\nBob,4th\n").deck.stats[0].wins == "low"


@pytest.mark.parametrize(("header", "language"), [("Länge", "de"), ("Longueur", "fr"), ("Comprimento", "pt")])
def test_one_word_for_a_size_gives_the_language_away(header, language):
    assert read(f"Name;{header}\nAnn;1\nBob;4\n").deck.language == language
