import sys

import pytest

from cardwright.actions.decks import open_deck
from cardwright.actions.new import new_deck
from cardwright.errors import CardwrightError
from cardwright.messages import PAGE
from cardwright.reading import load_files, read_deck, read_grid
from tests.reading.tables import ZOO, ZOO_VALUES, folder_of, picture, read, values, warnings


@pytest.mark.parametrize(
    "text",
    [
        ZOO.replace(",", ";"),
        ZOO.replace(",", "\t"),
        ZOO.replace(",", "|"),
        ZOO.replace(",", ", "),
        ZOO.replace(",", " "),
        ZOO.replace(",", "    "),
        ZOO.replace(",", ";").replace(".", ","),
        ZOO.replace("\n", "\r"),
        ZOO.replace("\n", ",,\r\n"),
        "sep=~\n" + ZOO.replace(",", "~"),
        "".join(f'"{line}"\n' for line in ZOO.splitlines()),
        "```\n| Name | Weight (kg) | Speed |\n|---|--:|---|\n| Lion | 190 | 80 |\n| Mouse | 0.02 | 13 "
        "|\n| Zebra | 350 | 65 |\n```",
        "Lion\nWeight: 190\nSpeed: 80\n\nMouse\nWeight: 0.02\nSpeed: 13\n\nZebra\nWeight: 350\nSpeed: 65\n",
    ],
)
def test_any_usual_separator_reads_like_a_clean_file(text):
    reading = read(text)
    assert values(reading) == ZOO_VALUES
    assert not warnings(reading)


def test_decimal_commas_are_not_taken_for_the_separator():
    assert values(read("Lion;1,5;2,5\nCat;3,5;4,5")) == {"Lion": [1.5, 2.5], "Cat": [3.5, 4.5]}


def test_names_keep_their_spaces_in_a_file_separated_by_spaces():
    text = "Name Size Speed\nRed Panda 5 6\nLion 1 2\nGreat White Shark 9 8"
    assert values(read(text)) == {"Red Panda": [5, 6], "Lion": [1, 2], "Great White Shark": [9, 8]}


def test_stray_quotes_swallow_no_rows():
    text = 'Name,Size,Speed\n"Big Ben,5,6\nPizza 12",3,4\nThe "Rock",1,2\n"Two\nlines, quoted",9,8\n"Last,7,7'
    assert list(values(read(text))) == ["Big Ben", 'Pizza 12"', 'The "Rock"', "Two lines, quoted", "Last"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
def test_accents_survive_each_encoding(encoding):
    text = "Name,Größe\nCœur d’Alène,1\nSão João,2\n"
    assert list(values(read(text.encode(encoding)))) == ["Cœur d’Alène", "São João"]


def test_another_code_page_is_guessed_with_a_warning():
    text = "Имя;Вес\nБольшой медведь;500\nСерый волк;60\nРыжая лисица;8\nСеверный олень;120\n"
    reading = read(text.encode("cp1251"))
    assert "Серый волк" in values(reading)
    assert "cp1251" in warnings(reading)[0].text.words()


CZECH = "Jméno;Váha\nMedvěd;300\nKočka;4\n".encode("cp1250")


@pytest.mark.parametrize(
    ("language", "encoding", "names"),
    [
        ("cs-CZ", "cp1250", ["Medvěd", "Kočka"]),
        ("tr", "cp1254", ["Ayı", "Kuş"]),
        ("lt_LT.UTF-8", "cp1257", ["Lūšis", "Katė"]),
        ("en", "cp1252", ["Löwe", "Känguru"]),
        ("en", "cp932", ["ライオン", "きりん"]),
    ],
)
def test_the_users_language_chooses_the_latin_code_page(language, encoding, names):
    data = f"Name;Size\n{names[0]};300\n{names[1]};4\n".encode(encoding)
    assert list(values(read_deck(read_grid("zoo.csv", data, language=language)))) == names


def test_a_guessed_encoding_is_told_with_a_name_and_the_setting():
    [warning] = read_grid("zoo.csv", CZECH, language="en").problems
    assert 'cp1252 (Western European), which gives "Medvìd", "Koèka"' in warning.text.words(PAGE)
    assert (warning.severity, warning.fix.setting) == ("warning", ("table", "encoding"))
    assert "cp1250" in warning.fix.values


def test_json_that_is_not_unicode_is_told_of_too():
    data = '[{"name": "Löwe", "size": 1}, {"name": "Bär", "size": 2}]'.encode("cp1252")
    assert [problem.code for problem in read(data).problems] == ["guessed-encoding"]


def test_the_decks_language_goes_before_the_users(tmp_path):
    folder_of(tmp_path, {"zoo.csv": CZECH, "deck.toml": 'language = "cs"'})
    assert "Kočka" in values(load_files(tmp_path, language="en").read())


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such variable")
def test_a_folder_made_in_the_systems_language_reads_the_same_in_another(tmp_path, monkeypatch):
    monkeypatch.setenv("LC_ALL", "cs_CZ.UTF-8")
    new_deck(folder_of(tmp_path, {"zoo.csv": CZECH}) / "zoo.csv", tmp_path / "deck")
    monkeypatch.setenv("LC_ALL", "C")
    assert list(open_deck(tmp_path / "deck").deck.card) == ["medved", "kocka"]


def test_the_settings_can_name_the_encoding():
    assert "Łódź" in values(read("Name,Size\nŁódź,5\n".encode("cp1250"), 'table.encoding = "cp1250"'))


def test_an_unquoted_comma_that_shifts_a_row_is_warned_of():
    [problem] = warnings(read(ZOO + "Hippo,1,500,30\n"))
    assert problem.row == 5
    assert "past the last column" in problem.text.words()


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"", "is empty"),
        (b" \n\n", "is empty"),
        (b"%PDF-1.7\n1 0 obj", "not a table"),
        (bytes(range(256)), "not a table"),
        (b"<!DOCTYPE html><p>Sign in", "web page"),
        (b"PK\x03\x04 cut short", "damaged"),
        (b"\xd0\xcf\x11\xe0 cut short", "damaged"),
    ],
)
def test_what_is_no_table_is_refused_by_name(data, words):
    with pytest.raises(CardwrightError, match=f"zoo.csv.* {words}"):
        read(data)


def test_colons_in_names_and_times_do_not_split_the_cells():
    films = "".join(f"{saga}: Part {part},{part}\n" for part in range(1, 4) for saga in ("Space", "Magic"))
    assert values(read("Film,Fun\n" + films))["Magic: Part 3"] == [3]
    form = "".join(
        f"3/{day}/2024 10:2{at}:01,Kid {day}{at},{at + 5}\n" for day in (14, 15) for at in range(2)
    )
    assert values(read("Timestamp,Your name,Pets\n" + form))["Kid 151"][-1] == 6


def test_lined_up_columns_survive_a_long_name_and_an_empty_cell():
    text = (
        "Name        Goals  Top speed\nAl Po       106    31\nBea Longest 44     29\nCy Ng              33\n"
    )
    assert values(read(text)) == {"Al Po": [106, 31], "Bea Longest": [44, 29], "Cy Ng": [None, 33]}


def test_a_photo_is_not_taken_for_a_table():
    with pytest.raises(CardwrightError, match="is not a table"):
        read(picture(kind="JPEG"))


def test_a_row_with_a_separator_too_few_is_pointed_out_and_one_with_a_blank_is_not():
    [warning] = warnings(read(ZOO + "Gnu,80\nAnt,,1\nEel,2,\n"))
    assert "row 5: This row has 2 cells where the others have 3" in str(warning)
