import json
import os
import re
import shlex

import pytest

from cardwright.actions.decks import open_deck
from cardwright.examples import example_folders
from tests.command import cardwright
from tests.reading.tables import ZOO, folder_of, picture, xlsx, zipped


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return folder_of(tmp_path, {"zoo.csv": ZOO})


def test_show_json_follows_the_contract(here):
    folder_of(
        here, {"animals.csv": "Code,Name,Top speed (km/h),Born\n1A,Cheetah,120,2020-01-31\n1B,Sloth,slow,\n"}
    )
    shown = json.loads(cardwright("show", "animals.csv", "--json").stdout)
    stat = {
        "key": "top_speed",
        "label": "Top speed",
        "header": "Top speed (km/h)",
        "column": 3,
        "unit": "km/h",
    }
    card = {"id": "cheetah", "name": "Cheetah", "code": "1A", "top": False}
    assert shown["title"] == "Animals"
    assert shown["stats"][0].items() >= (stat | {"wins": "high", "shown": True}).items()
    assert shown["cards"][0].items() >= (card | {"values": {"top_speed": 120, "born": "2020-01-31"}}).items()
    assert shown["warnings"][-1].items() >= {"row": 3, "column": "Top speed (km/h)"}.items()


def test_a_battle_card_has_its_columns_in_place_of_values():
    card = json.loads(cardwright("show", "heroes", "--json").stdout)["cards"][0]
    assert {"kind", "suit", "amount", "effect", "copies", "picture", "text"} <= card.keys()
    assert "values" not in card


def test_show_lists_cards_as_text_and_the_columns_that_it_left_out(here):
    folder_of(here, {"odd.csv": "Name,Size,Notes\n[red]Lion\x1b]0;x,1200,tan\n"})
    out = cardwright("show", "odd.csv").stdout
    assert "[red]Lion" in out
    assert "1,200" in out
    assert "Not used: Notes" in out
    assert "\x1b" not in out


@pytest.mark.parametrize("name", example_folders())
def test_the_examples_read_without_a_doubt(name):
    assert not open_deck(name).problems
    assert cardwright("show", name).returncode == 0


def test_a_zip_of_a_folder_opens_like_the_folder(here):
    members = {"Zoo/cards.csv": ZOO, "Zoo/pictures/lion.png": picture(), "__MACOSX/Zoo/._cards.csv": "x"}
    opened = open_deck(folder_of(here, {"my zoo.zip": zipped(members)}) / "my zoo.zip")
    assert opened.deck.title == "My zoo"
    assert opened.picture_source.read(opened.deck.cards[0].picture.source) == picture()


@pytest.mark.parametrize(
    ("files", "name", "words"),
    [
        ({}, "zo.csv", 'Did you mean "zoo.csv"'),
        ({"a.csv": ""}, "a.csv", "is empty"),
        ({"a.csv": "Name,Size\n"}, "a.csv", "no cards"),
        ({"a.csv": "Name,Colour\nLion,tan\n"}, "a.csv", "nothing to play on"),
        ({"a/pictures/x.png": "x"}, "a", "no table"),
        ({"a/x.csv": ZOO, "a/y.csv": ZOO}, "a", "several tables"),
        ({"a/x.csv": ZOO, "a/deck.toml": 'table.file = "y.csv"'}, "a", "The folder has x.csv"),
        ({"a.zip": "not a zip"}, "a.zip", "damaged"),
    ],
)
def test_a_deck_that_cannot_be_opened_gets_one_line_and_exit_1(here, files, name, words):
    folder_of(here, files)
    run = cardwright("show", name, "--json")
    assert (run.returncode, run.stdout, run.stderr.count("\n")) == (1, "", 1)
    assert words in run.stderr


def test_new_copies_the_table_untouched_with_its_pictures(here):
    table = "Name,Size,Photo\r\nLion,1,a/pic.png\r\nCat,2,b/pic.png\r\nOwl,5,\r\n"
    drawn = {"a/pic.png": picture("red"), "b/pic.png": picture("blue"), "owl.png": picture("green")}
    folder_of(here, {"cats.csv": table, **drawn})
    assert cardwright("new", "cats.csv").returncode == 0
    assert (here / "cats/cats.csv").read_bytes() == table.encode()
    opened = open_deck("cats")
    assert [opened.picture_source.read(card.picture.source) for card in opened.deck.cards] == list(
        drawn.values()
    )


def test_new_remembers_the_sheet(here):
    folder_of(here, {"b.xlsx": xlsx({"A": [["Name", "X"], ["Ant", 1]], "B": [["Name", "X"], ["Bee", 1]]})})
    cardwright("new", "b.xlsx", "deck", "--sheet", "B")
    assert list(open_deck("deck").deck.card) == ["bee"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_settings_are_amended_however_notepad_saved_them(here, encoding):
    book = xlsx({"A": [["Name", "X"], ["Ant", 1]], "B": [["Name", "X"], ["Bee", 1]]})
    folder_of(here, {"old/b.xlsx": book, "old/deck.toml": '# Ours\r\ntitle = "Café"\r\n'.encode(encoding)})
    assert cardwright("new", "old", "deck", "--sheet", "B").returncode == 0
    assert cardwright("theme", "copy", "kids", "old").returncode == 0
    new, old = open_deck("deck").deck, open_deck("old").deck
    assert (new.title, list(new.card)) == ("Café", ["bee"])
    assert (old.title, old.look.theme) == ("Café", "theme/theme.typ")
    assert (here / "old/deck.toml").read_bytes().startswith(b"# Ours\r\n")


def test_settings_in_a_guessed_encoding_are_not_written_over(here):
    saved = 'title = "Животные нашего зоопарка"\n'.encode("cp1251")
    folder_of(here, {"deck.toml": saved})
    assert "save it as UTF-8" in cardwright("theme", "copy", "kids", here).stderr
    assert (here / "deck.toml").read_bytes() == saved
    assert not (here / "theme").exists()


@pytest.mark.skipif(os.name == "nt", reason="Windows quotes in another way.")
def test_the_commands_that_new_suggests_can_be_pasted_into_a_shell():
    said = cardwright("new", "zoo.csv", "Tom's&Co").stdout
    suggested = next(line for line in said.splitlines() if "cardwright check" in line)
    assert shlex.split(suggested) == ["cardwright", "check", "Tom's&Co"]


def test_the_settings_that_new_offers_work_once_uncommented(here):
    rows = "1A,Ann,Expert,5,1\n1B,Bob,Beginner,6,2\n2A,Cy,Expert,7,4\n2B,Di,Expert,8,4\n"
    folder_of(here, {"t.csv": 'Code,Name,"Skill ""level""",Size,Legs\n' + rows})
    cardwright("new", "t.csv", "deck")
    text = (here / "deck/deck.toml").read_text("utf-8")
    offered = r"(?m)^# (?=\[|(?:words|formula|focus|fit|colour|won_cards|credits|link|game|\d) =)"
    (here / "deck/deck.toml").write_text(re.sub(offered, "", text), "utf-8")
    opened = open_deck("deck")
    assert opened.deck.cards[0].values == {"skill_level": 2, "size": 5, "legs": 1, "ratio": 5}
    assert not opened.problems


def test_new_never_overwrites_unasked(here):
    folder_of(here, {"zoo/notes.txt": "mine", "zoo/deck.toml": ""})
    refused = cardwright("new", "zoo.csv")
    assert (refused.returncode, "--force" in refused.stderr) == (1, True)
    assert (here / "zoo/notes.txt").exists()
    assert cardwright("new", "zoo.csv", "--force").returncode == 0
    assert not (here / "zoo/notes.txt").exists()


def test_force_never_replaces_a_folder_that_is_not_a_deck(here):
    folder_of(here, {"Documents/thesis.txt": "mine"})
    assert cardwright("new", "zoo.csv", "Documents", "--force").returncode == 1
    assert [path.name for path in (here / "Documents").iterdir()] == ["thesis.txt"]


def test_new_will_not_replace_the_folder_that_holds_its_table(here):
    folder_of(here, {"zoo/zoo.csv": ZOO, "zoo/notes.md": "mine"})
    assert cardwright("new", "zoo/zoo.csv", "zoo", "--force").returncode == 1
    assert (here / "zoo/notes.md").exists()


def test_new_battle_starts_from_the_heroes():
    assert cardwright("new", "--battle", "mine").returncode == 0
    assert open_deck("mine").deck.cards == open_deck("heroes").deck.cards
    assert cardwright("new").returncode == 2


def test_check_lists_problems_of_every_sort_at_once(here):
    table = "Name,Size,Picture\nLion,big,\nCat,2,gone.png\nOwl,3,\n"
    folder_of(here / "deck", {"cards.csv": table, "deck.toml": 'titel = "x"\nrules.trumps.tye = "any"'})
    run = cardwright("check", "deck", "--json")
    report = json.loads(run.stdout)
    assert (run.returncode, report["ok"]) == (1, False)
    assert [(problem["severity"], problem["row"]) for problem in report["problems"]] == [
        ("error", None),
        ("error", None),
        ("warning", 2),
        ("warning", 3),
    ]
    assert "2 errors, 2 warnings." in cardwright("check", "deck").stdout


def test_check_passes_a_sound_deck():
    run = cardwright("check", "zoo.csv")
    assert (run.returncode, run.stdout) == (0, "No problems.\n")


def test_naming_a_deck_folders_own_table_brings_its_settings(here):
    folder_of(here, {"deck.toml": 'title = "Mine"\ntable.file = "zoo.csv"', "other.csv": ZOO})
    assert [open_deck(name).deck.title for name in ("zoo.csv", "other.csv")] == ["Mine", "Other"]


def test_show_warns_of_a_missing_picture_and_leaves_addresses_alone(here):
    folder_of(here, {"a.csv": "Name,Size,Picture\nLion,1,gone.png\nCat,2,https://example.invalid/cat.png\n"})
    [warning] = json.loads(cardwright("show", "a.csv", "--json").stdout)["warnings"]
    assert (warning["row"], warning["card"]) == (2, "lion")
