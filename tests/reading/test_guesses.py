"""Names in two columns, columns that are no stats, and other layouts: each with its near misses."""

import json

import pytest

from cardwright.actions.decks import open_deck
from cardwright.actions.new import new_deck
from cardwright.editing.compile import compile_draft
from cardwright.editing.importing import draft_from
from cardwright.reading import Settings, read_grid
from tests.reading.tables import first_stat, folder_of, read, roles, values, warnings

SIZES = [31, 78, 12, 55, 46, 90]


def table(header, rows):
    """The rows are separated by bars, and each gains a size."""
    lines = [f"{row},{size}" for row, size in zip(rows.split("|"), SIZES, strict=False)]
    return "\n".join([f"{header},Size", *lines] if header else lines)


def beasts(header, cells, *, first=False):
    names = ["Lion", "Lynx", "Swan", "Wren", "Toad", "Newt"]
    pairs = zip(cells.split("|"), names, strict=False)
    rows = "|".join(f"{cell},{name}" if first else f"{name},{cell}" for cell, name in pairs)
    return table(header and (f"{header},Name" if first else f"Name,{header}"), rows)


def codes(reading):
    return [problem.code for problem in reading.problems]


PEOPLE = "Ana,Berg|Ivo,Holm|Eva,Dahl|Leo,Falk"
CARS = "Alda,Swift|Alda,GT|Borr,GT|Borr,Fox|Cato,700"


@pytest.mark.parametrize(
    ("header", "rows", "first"),
    [
        *(
            (header, PEOPLE, "Ana Berg")
            for header in (
                "Name,Last name",
                "First,Last",
                "Nome,Cognome",
                "Voornaam,Achternaam",
                "Förnamn,Efternamn",
                "Etunimi,Sukunimi",
                "Vezetéknév,Keresztnév",
                "Ad,Soyad",
                "Imię,Nazwisko",
                "Jméno,Příjmení",
                "Фамилия,Имя",
            )
        ),
        ("Nom,Club,Cognom", "Ana,Reds,Berg|Ivo,Reds,Holm|Eva,Blues,Dahl", "Ana Berg"),
        ("Hersteller,Modell", "Alda,Swift|Borr,Fox|Cato,700", "Alda Swift"),
        ("Marca,Ano,Modelo", "Alda,1999,Swift|Borr,2004,Fox|Cato,1987,700", "Alda Swift"),
        ("Brand,Name", CARS, "Alda Swift"),
        ("Gwneuthurwr,Math", CARS, "Alda Swift"),
        ("", CARS, "Alda Swift"),
        ("Marke,Typ", "Alda,R4|Alda,12|Alda,12|Borr,3|Borr,5|Cato,3", "Alda R4"),
        ("Gwneuthurwr,Math", "Alda,R4|Alda,R8|Alda,12|Borr,3|Borr,5|Cato,3", "Alda R4"),
    ],
)
def test_a_name_in_two_columns_is_joined(header, rows, first):
    assert read(table(header, rows)).deck.cards[0].name == first


@pytest.mark.parametrize(
    ("header", "rows", "first"),
    [
        ("Name,Nickname", PEOPLE, "Ana"),
        ("Name,Username", PEOPLE, "Ana"),
        ("Name,Latin name", PEOPLE, "Ana"),
        ("Country,Capital", "Peru,Lima|Togo,Lomé|Cuba,Havana", "Peru"),
        ("Team,Player", "Reds,Silva|Reds,Holm|Blues,Silva|Blues,Falk|Greens,Dahl", "Silva"),
        ("Name,Team", "Silva,Reds|Holm,Reds|Silva,Blues|Falk,Blues|Dahl,Greens", "Silva"),
        ("Country,Model", CARS, "Swift"),
        ("Make,Model", "Alda,Alda Swift|Alda,Alda GT|Borr,Borr GT", "Alda Swift"),
        ("Name,Make,Model", "Herbie,Alda,Swift|Kitt,Borr,GT|Bessie,Borr,Fox", "Herbie"),
        ("Brand,Name", "Alda,Oat Rings|Alda,Crunch|Borr,Puffs", "Oat Rings"),
        ("Beast,Season", "Lion,Summer|Lion,Winter|Lynx,Summer|Lynx,Winter", "Lion"),
    ],
)
def test_a_column_that_only_describes_the_card_is_not_joined_to_its_name(header, rows, first):
    assert read(table(header, rows)).deck.cards[0].name == first


@pytest.mark.parametrize(
    ("header", "cells", "first", "role"),
    [
        ("find_no", "70412|70977|70101|81003", False, "ignore"),
        ("site_no", "70412|70412|81003|81003", False, "ignore"),
        ("Katalognummer", "12|40|77|301", True, "ignore"),
        ("Dex #", "25|4|150|7", True, "ignore"),
        ("Rhif", "2|3|5|6|9|10", True, "ignore"),
        ("", "14|30|31|57|80|112", True, "ignore"),
        ("Shiny", "0|1|1|0|0|1", False, "ignore"),
        ("Sjælden", "|1||1||", False, "ignore"),
        ("Can fly", "no|no|yes|no|no|no", False, "ignore"),
        ("Blitz", "0|0|1|0|0|0", False, "top"),
        ("Jolly", "|||x||", False, "top"),
        ("Anzahl", "4|1|2|1", True, "copies"),
        ("Count", "1|1|1", True, "copies"),
        ("Qty", "40|1|2|3", False, "copies"),
        ("Shirt number", "7|10|23|4|9", False, "stat"),
        ("Year", "1990|1991|1993|1994|1996", True, "stat"),
        ("Blwyddyn", "1990|1991|1993|1994|1996", True, "stat"),
        ("Pris", "12|30|45|80|200", True, "stat"),
        ("Legs", "2|3|5|6|9|10", False, "stat"),
        ("Goals", "0|1|1|0|0|1", False, "stat"),
        ("Goals", "0|0|1|0|0|0", False, "stat"),
        ("Horns", "0|1|2|0|0|1", False, "stat"),
        ("Horns", "0|1|0", False, "stat"),
        ("Count", "4|1|2|1", False, "stat"),
        ("Count", "140|35|62|18", True, "stat"),
        ("Quantity", "40|25|90|3", False, "stat"),
    ],
)
def test_ids_flags_and_copies_are_told_from_stats(header, cells, first, role):
    assert roles(read(beasts(header, cells, first=first)))[0 if first else 1] == role


def test_a_column_left_out_on_a_guess_has_the_setting_that_plays_it():
    [note] = read(beasts("Shiny", "0|1|1|0|0|1")).problems
    assert (note.column, note.fix.setting, note.fix.values) == ("Shiny", ("columns", "Shiny"), ("stat",))


def test_neither_of_two_flags_that_mark_one_card_is_the_top_card():
    reading = read(beasts("Rare,Old", "1,0|0,0|0,1|0,0|0,0"))
    assert (roles(reading), reading.deck.top_card) == (["name", "ignore", "ignore", "stat"], None)


def test_flags_are_played_where_there_is_nothing_else():
    assert roles(read("Name,Wings\nA,0\nB,1\nC,1\nD,0\nE,1\n")) == ["name", "stat"]


HORSES = {"Blitz": [150, 400], "Luna": [120, 310], "Max": [165, 520]}
PAIRS = "Blitz,Höhe,150,Last,400\nLuna,Höhe,120,Last,310\nMax,Höhe,165,Last,520\n"


@pytest.mark.parametrize(
    "text",
    [
        PAIRS,
        PAIRS.replace("Höhe,120,Last,310", "Last,310,Höhe,120"),
        PAIRS.replace("Höhe,120,Last", "Höhe,120,last"),
        PAIRS.replace("Höhe", "Höhe:").replace("Last", "Last:"),
        "Name,Stat 1,Value 1,Stat 2,Value 2\n" + PAIRS,
        "".join(f"Name,{line}\n" for line in PAIRS.splitlines()),
    ],
)
def test_a_label_before_each_value_names_the_stat(text):
    reading = read(text)
    assert (values(reading), [stat.label for stat in reading.deck.stats]) == (HORSES, ["Höhe", "Last"])
    assert not warnings(reading)


def test_a_label_may_have_a_unit_or_look_like_one():
    reading = read("Alda,Speed km/h,150,Ano,1999,Doors,3\nBorr,Speed km/h,180,Ano,2004,Doors,5\n")
    assert [(stat.label, stat.unit) for stat in reading.deck.stats] == [
        ("Speed", "km/h"),
        ("Ano", ""),
        ("Doors", ""),
    ]


def test_an_empty_name_column_is_pointed_out():
    assert codes(read("Name,Size,Home\n,1,Wales\n,5,Peru\n")) == ["empty-name-column"]


def test_a_repeated_word_under_a_real_header_is_no_label():
    reading = read("Name,Kind,Height,Home,Load\nBlitz,Horse,150,Wales,400\nLuna,Horse,120,Wales,310\n")
    assert [stat.label for stat in reading.deck.stats] == ["Height", "Load"]


def test_a_unit_after_each_value_is_no_label():
    reading = read("Blitz,150,cm,400,kg,7\nLuna,120,cm,310,kg,9\n")
    assert [stat.key for stat in reading.deck.stats] == ["stat_2", "stat_4", "stat_6"]


BLOCKS = "Old Blitz\n150\n40,5\n\nLuna\n120\n31,5\n\nMax, the 2nd\n165\n52,5\n"


@pytest.mark.parametrize(
    "text",
    [
        BLOCKS,
        BLOCKS.replace("\n\n", "\n-----\n"),
        BLOCKS.replace("\n\n", "\n"),
        "Horses\n\n" + BLOCKS,
        "3\n" + BLOCKS.replace("\n\n", "\n"),
        "Name\nHeight\nLoad\n\n" + BLOCKS,
    ],
)
def test_one_value_on_each_line_makes_a_card_of_each_block(text):
    assert values(read(text)) == {"Old Blitz": [150, 40.5], "Luna": [120, 31.5], "Max, the 2nd": [165, 52.5]}


def test_a_block_with_a_line_missing_is_pointed_out():
    assert "uneven-card" in codes(read(BLOCKS + "\nRex\n99\n"))


@pytest.mark.parametrize(
    ("header", "cells", "wanted"),
    [
        ("Price", "18.000|9.000|42.000", [18000, 9000, 42000]),
        ("Price", "$18.500|$950|$42.000", [18500, 950, 42000]),
        ("Preis", '"18,000"|"9,000"', [18000, 9000]),
        ("Price", "18.000|9.125", [18, 9.125]),
        ("Price", "18.000|0.000|7.000", [18, 0, 7]),
        ("Price,Share", "18.000,0.125|9.000,0.500", [18, 9]),
    ],
)
def test_values_that_all_end_in_zeros_are_in_thousands(header, cells, wanted):
    assert first_stat(read(beasts(header, cells), 'language = "de"' if header == "Preis" else "")) == wanted


def test_a_draft_keeps_the_round_thousands_of_its_table():
    draft = draft_from(read(beasts("Price", "18.000|9.000")), Settings(), {})
    assert first_stat(compile_draft(draft).reading) == [18000, 9000]


def test_round_thousands_are_a_guess_that_a_setting_overrules():
    text = beasts("Price", "18.000|9.000")
    [warning] = warnings(read(text))
    assert (warning.fix.setting, warning.message.arguments["value"]) == (("stats", "price", "decimal"), 18000)
    assert first_stat(read(text, 'stats.price.decimal = "."')) == [18, 9]


@pytest.mark.parametrize("separator", [",", ";"])
@pytest.mark.parametrize("line", ["la la, la", "Chorus: la\nVerse: 2", 'she said ""la""'])
def test_a_quoted_cell_may_have_any_number_of_lines(separator, line):
    text = "Name,Size,Text\nSong,1,{}\nReel,2,Short\n".replace(",", separator)
    reading = read(text.format('"' + f"{line}\n" * 400 + 'The end"'))
    assert values(reading) == {"Song": [1], "Reel": [2]}
    assert reading.deck.cards[0].description.endswith("The end")


def fleet(*groups):
    """Each group is a name, a unit and its cards' codes."""
    return json.dumps(
        [
            {
                "name": name,
                "units": {"power": unit},
                "cards": [
                    {"code": code, "name": f"{name} {code}", "power": 2 + at, "crew": 5}
                    for at, code in enumerate(cards.split())
                ],
            }
            for name, unit, cards in groups
        ]
    )


def test_each_json_group_keeps_its_own_unit():
    reading = read(fleet(("Toys", "W", "1A 1B"), ("Tugs", "kW", "2A 2B")))
    assert (first_stat(reading), reading.deck.stats[0].unit) == ([2, 3, 2000, 3000], "W")


@pytest.mark.parametrize("tugs", [("Tugs", "W", "1A 1B"), ("Tugs", "oars", "2A 2B")])
def test_json_groups_whose_codes_repeat_or_units_differ_are_separate_decks(tugs):
    text = fleet(("Toys", "W", "1A 1B"), tugs)
    assert [problem.fix.values for problem in read(text).problems] == [("Toys", "Tugs")]
    deck = read(text, 'table.sheet = "Tugs"').deck
    assert (deck.title, len(deck.cards), deck.stats[0].unit) == ("Tugs", 2, tugs[1])


GUESSED = {
    "cars.csv": table("Make,Model", CARS),
    "flags.csv": beasts("Shiny,Blitz", "0,0|1,0|1,1|0,0|0,0"),
    "count.csv": beasts("Count", "2|1|1", first=True),
    "price.csv": beasts("Price", "18.000|9.000"),
    "pairs.csv": PAIRS,
    "lines.txt": "Mk 2\nby Al\n7\n\nMk 3\nby Bo\n9\n\nMk 5\nby Cy\n4\n",
    "fleet.json": fleet(("Toys", "W", "1A 1B"), ("Tugs", "W", "1A 1B")),
}


@pytest.mark.parametrize("file", GUESSED)
def test_a_new_folder_keeps_what_was_guessed_of_its_table(tmp_path, file):
    folder_of(tmp_path, {file: GUESSED[file]})
    assert new_deck(tmp_path / file, tmp_path / "deck").deck.cards == open_deck(tmp_path / file).deck.cards


@pytest.mark.parametrize(
    ("file", "key", "ids", "first"),
    [
        ("cars.csv", "size", "swift gt-2 gt fox 700", [31]),
        ("flags.csv", "size", "lion lynx swan wren toad", [0, 0, 31]),
        ("count.csv", "size", "lion lynx swan", [2, 31]),
        ("price.csv", "price", "lion lynx", [18, 31]),
        ("pairs.csv", "stat_3", "blitz luna max", [150, 400]),
        ("fleet.json", "power", "toys-1a toys-1b tugs-1a tugs-1b", [2, 5]),
    ],
)
def test_a_folder_from_the_first_release_reads_as_it_did(tmp_path, file, key, ids, first):
    settings = f'[columns]\n# Name = "name"\n[stats.{key}]\nlabel = "Stat"\nwins = "high"\n'
    deck = open_deck(folder_of(tmp_path, {file: GUESSED[file], "deck.toml": settings})).deck
    assert ([card.id for card in deck.cards], list(deck.cards[0].values.values())) == (ids.split(), first)


def test_recorded_settings_read_one_value_a_line_only_if_they_say_so():
    data, said = BLOCKS.encode(), Settings().with_table(value_lines=True).table
    assert not read_grid("horses.txt", data, recorded=True).value_lines
    assert read_grid("horses.txt", data, said, recorded=True).value_lines
