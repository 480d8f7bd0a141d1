import pytest

from tests.reading.tables import ZOO, ZOO_VALUES, read, values, warnings

HEADER, BODY = ZOO.split("\n", 1)


@pytest.mark.parametrize(
    "text",
    [
        f"My zoo\n\n{ZOO}",
        f"Made by,Sam\nfor,the,fair\n\n{ZOO}",
        f"{ZOO}\nSource: the zoo,,\nUpdated,2024-01-01\n",
        f"{ZOO}Total,540.02,158\nAverage,180,52.7\n",
        f"{ZOO},540.02,158\n",
        f"{HEADER}\n\nLion,190,80\n,,\n---,---,---\nMouse,0.02,13\n{HEADER}\nZebra,350,65\n",
        f"{HEADER},,\nLion,190,80,,check this\nMouse,0.02,13\nZebra,350,65\n",
        "\n".join(f",,{line}" for line in ZOO.splitlines()),
        f"Name,Weight,Speed\n,kg,km/h\n{BODY}",
        f"Name,Figures,\n,Weight,Speed\n{BODY}",
        "Name,Lion,Mouse,Zebra\nWeight (kg),190,0.02,350\nSpeed,80,13,65\n",
        "My zoo\n\n,Unit,Lion,Mouse,Zebra\nWeight,kg,190,0.02,350\nSpeed,km/h,80,13,65\n",
    ],
)
def test_titles_notes_and_blank_rows_change_nothing(text):
    reading = read(text)
    assert values(reading) == ZOO_VALUES
    assert not warnings(reading)


def test_a_line_alone_at_the_top_is_the_title():
    assert read(f"Beasts of the Plain,,\n\n{ZOO}").deck.title == "Beasts of the Plain"
    assert read(ZOO, file="big_cats.csv").deck.title == "Big cats"


def test_with_no_header_the_first_row_is_a_card():
    reading = read(BODY)
    assert values(reading) == ZOO_VALUES
    assert "no header" in warnings(reading)[0].text.words()


def test_years_can_be_headers():
    reading = read("Country,2019,2020,2021\nChad,10,11,12\nChina,1400,1410,1411\nPeru,30,31,32\nFiji,1,1,1")
    assert [stat.label for stat in reading.deck.stats] == ["2019", "2020", "2021"]


def test_rows_of_units_and_directions_describe_the_stats():
    deck = read(f"Name,Weight,Speed\nUnit,kg,mph\nWins,lower,higher\n{BODY}").deck
    assert [(stat.unit, stat.wins) for stat in deck.stats] == [("kg", "low"), ("mph", "high")]


@pytest.mark.parametrize("name", ["Max", "Total Recall", "Mean Machine", "Count Dracula", "Note 10", "Page"])
def test_a_card_whose_name_sounds_like_a_total_or_note_is_kept(name):
    assert name in values(read(f"{ZOO}{name},12,34\n"))


def test_a_row_of_wrong_words_is_a_card_and_not_the_header():
    assert list(values(read("Ann,1,2\nBob,heavy,fast\nCy,3,4\nDi,4,5"))) == ["Ann", "Bob", "Cy", "Di"]


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("Birds,,\nOwl,1,2", "no figures"),
        (",7,8\nOwl,1,2", "no name"),
        ("\nName,Wins\nZed,5", "Another table"),
    ],
)
def test_nothing_that_could_be_a_card_is_dropped_silently(line, words):
    [problem] = warnings(read(f"{ZOO}{line}\n"))
    assert words in problem.text.words()
    assert problem.row >= 5


def test_a_problem_in_a_turned_table_is_placed_as_the_file_has_it():
    [problem] = warnings(read("Name,Lion,Mouse,Zebra\nWeight (kg),190,tiny,350\nSpeed,80,13,65\n"))
    assert (problem.row, problem.column, problem.card) == (2, "Mouse", "mouse")


def test_the_settings_overrule_each_guess():
    assert "Total" in values(read(f"{ZOO}Total,540.02,158\n", "table.last_row = 5"))
    assert list(values(read(f"A,B,C\nx,1,2\n{ZOO}", "table.header_row = 3"))) == list(ZOO_VALUES)
    assert list(values(read(ZOO, 'table.cards_in = "columns"'))) == ["Weight (kg)", "Speed"]


def test_a_plain_table_keeps_a_card_that_has_only_a_name():
    assert values(read(f"{ZOO}Total,,\n", "table.plain = true"))["Total"] == [None, None]


def test_repeated_rows_are_copies_and_namesakes_are_both_kept():
    deck = read(f"{ZOO}Lion,190,80\nZebra,1,2\n").deck
    assert sorted(deck.card) == ["lion", "lion-2", "mouse", "zebra", "zebra-2"]


def test_ids_survive_sorting():
    lines = ["C,1,2", "C++,3,4", "C#,5,6", "C,7,8", "🙂,1,1", "C 2,9,9"]
    decks = [read("\n".join([HEADER, *order])).deck for order in (lines, lines[::-1])]
    first, second = ({card.id: (card.name, card.values) for card in deck.cards} for deck in decks)
    assert first == second
    assert len(first) == len(lines)


def test_a_card_that_happens_to_be_the_sum_of_the_others_is_kept():
    assert "Bear" in values(read("Name,Size,Speed\nLion,1,2\nCat,3,4\nDog,4,9\nBear,8,15"))


def test_a_set_named_only_on_its_first_card_runs_down():
    deck = read("Set,Name,Size\nCats,Lion,1\n,Lynx,2\nBirds,Owl,9\n,Tit,4\n").deck
    assert [card.set_key for card in deck.cards] == ["Cats", "Cats", "Birds", "Birds"]


def test_blocks_side_by_side_under_one_header_are_one_list():
    reading = read("Name,Speed,Age,,Name,Speed,Age\nAnn,1,5,,Eve,5,3\nBob,2,6,,Fay,fast,2\nCy,9,7,,,,\n")
    assert values(reading) == {"Ann": [1, 5], "Bob": [2, 6], "Cy": [9, 7], "Eve": [5, 3], "Fay": [None, 2]}
    assert [(problem.row, problem.column) for problem in warnings(reading)] == [(3, "Speed")]


def test_headers_that_repeat_without_names_are_not_blocks():
    assert values(read(",Min,Max,Min,Max\nAnn,1,5,2,3\nBob,2,6,4,9\n"))["Bob"] == [2, 6, 4, 9]


def test_cells_may_carry_their_own_header():
    reading = read("Lion,Speed: 80,Weight: 190 kg\nOwl,Speed: 60,Weight: 2 kg\nCat,Speed: 48,Weight: 4 kg\n")
    assert [(stat.label, stat.unit) for stat in reading.deck.stats] == [("Speed", ""), ("Weight", "kg")]
    assert values(reading) == {"Lion": [80, 190], "Owl": [60, 2], "Cat": [48, 4]}
    assert not warnings(reading)


@pytest.mark.parametrize("beside", ["", "Weight unit"])
def test_units_in_the_next_column_belong_to_its_figures(beside):
    reading = read(f"Name,Weight,{beside},Age\nLion,190,kg,14\nMouse,20,g,2\nWhale,150,t,80\nOwl,2,kg,9\n")
    assert values(reading) == {"Lion": [190, 14], "Mouse": [0.02, 2], "Whale": [150_000, 80], "Owl": [2, 9]}
    assert not warnings(reading)


def test_feet_beside_inches_are_one_height_unless_each_is_the_whole():
    table = "Name,Height (ft),Height (in)\nAnn,5,{}\nBob,6,{}\n"
    assert values(read(table.format(11, 0))) == {"Ann": [71], "Bob": [72]}
    assert values(read(table.format(60, 72))) == {"Ann": [5, 60], "Bob": [6, 72]}


def test_a_plain_table_keeps_its_columns_as_they_are():
    reading = read("Name,Weight,Unit,Note\nLion,190,kg,Age: 4\nMouse,20,g,Age: 1\n", "table.plain = true")
    assert [each.header for each in reading.columns] == ["Name", "Weight", "Unit", "Note"]


@pytest.mark.parametrize(
    "table",
    [
        "Weight,Speed\nLion,190,80\nMouse,0.02,13\nZebra,350,65\n",
        "Weight,Speed\nkg,km/h\n1A,Lion,190,80\n1B,Mouse,0.02,13\n1C,Zebra,350,65\n",
        "Name,Weight,Speed\n1,Lion,190,80\n2,Mouse,0.02,13\n3,Zebra,350,65\n",
    ],
)
def test_a_header_shorter_than_its_rows_is_put_over_the_columns_that_it_names(table):
    reading = read(table)
    assert [stat.key for stat in reading.deck.stats] == ["weight", "speed"]
    assert values(reading) == ZOO_VALUES
    assert not warnings(reading)


def test_a_row_for_each_stat_of_each_card_is_not_taken_for_a_deck_in_silence():
    [problem] = warnings(read("Card,Stat,Value\nLion,Speed,80\nLion,Age,14\nOwl,Speed,60\nOwl,Age,9\n"))
    assert problem.column == "Stat"
    assert "each stat a column" in problem.text.words()


def test_a_title_with_a_comma_is_not_a_short_header():
    reading = read(f"Speed and size, by Sam\n{ZOO}")
    assert [stat.key for stat in reading.deck.stats] == ["weight", "speed"]
    assert values(reading) == ZOO_VALUES


def test_a_row_of_units_overrules_a_word_that_only_looks_like_one():
    reading = read("Nome,Peso,Viveu ha\n,kg,milhoes de anos\nRex,7000,68\nRaptor,15,80\n")
    assert [stat.unit for stat in reading.deck.stats] == ["kg", "milhoes de anos"]
