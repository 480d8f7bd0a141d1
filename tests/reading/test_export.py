import zipfile
from dataclasses import replace

import pytest
from PIL import Image

from cardwright.actions.decks import open_deck
from cardwright.actions.export_table import export_table
from cardwright.actions.save_deck import write_deck
from cardwright.reading import Settings
from cardwright.reading.writing import csv_bytes, write_folder
from cardwright.sources.last_fetch import LAST_FETCH_FILE, Fetched, LastFetch
from tests.reading.tables import folder_of, picture

TABLE = """Code;Name;Set;Weight (kg);Lap;Height;Joined;Level;Rank;Fee;Top;Tags;Text
1A;=CLEVER=;Cats;1,234;1:02,5;5'11";4.3.1850;Expert;2;£9;x;admin, old;"@home; ""quoted""\"
1B;+1;Cats;-0,5;58:00;6';25.12.2007;Beginner;1;£12,50;;;
2A;Total;Birds;;2:00:00;4' 2";;Expert;3;£1;;;'tis -
2B;'=x;Birds;1200;0:09;1' 0";1.1.2020;;4;;;;007
"""
SETTINGS = """
title = "Odd names"
language = "de"
credits = ["Sam"]
shown = ["ratio", "weight", "level", "rank", "lap"]
rules.trumps.won_cards = "aside"
look.colour = "#123456"
stats.level.words = ["Beginner", "Expert"]
stats.rank.wins = "high"
stats.weight = { label = "Heft", invented = [-1, 2000], decimals = 1 }
stats.ratio = { formula = "weight / 3", unit = "zorks" }
"""


def essentials(deck):
    return replace(
        deck,
        stats=tuple(replace(stat, header="", column=None) for stat in deck.stats),
        cards=tuple(replace(card, row=None) for card in deck.cards),
    )


@pytest.fixture
def opened(tmp_path):
    return open_deck(folder_of(tmp_path / "deck", {"cards.csv": TABLE, "deck.toml": SETTINGS}))


def exported(opened, kind, tmp_path):
    export_table(opened, kind, tmp_path / f"out.{kind}")
    return open_deck(tmp_path / f"out.{kind}")


@pytest.mark.parametrize("kind", ["xlsx", "zip"])
def test_a_workbook_or_zip_reads_back_as_the_same_deck(opened, kind, tmp_path):
    assert len(opened.deck.cards) == 4
    assert essentials(exported(opened, kind, tmp_path).deck) == essentials(opened.deck)


def test_a_csv_keeps_the_cards_and_how_each_stat_plays(opened, tmp_path):
    def facts(deck):
        stats = [(stat.key, stat.label, stat.unit, stat.wins, stat.shown, stat.words) for stat in deck.stats]
        return stats, [replace(card, figures={}, row=None) for card in deck.cards]

    assert facts(exported(opened, "csv", tmp_path).deck) == facts(opened.deck)


@pytest.mark.parametrize("kind", ["xlsx", "csv"])
def test_a_battle_deck_reads_back(kind, tmp_path):
    heroes = open_deck("heroes")
    back = exported(heroes, kind, tmp_path).deck
    assert [(card.id, card.battle) for card in back.cards] == [
        (card.id, card.battle) for card in heroes.deck.cards
    ]


def test_a_name_like_a_formula_stays_text_in_a_spreadsheet(opened, tmp_path):
    assert exported(opened, "csv", tmp_path).deck.cards[0].name == "=CLEVER="
    assert "\n'=CLEVER=," in (tmp_path / "out.csv").read_text("utf-8")
    exported(opened, "xlsx", tmp_path)
    with zipfile.ZipFile(tmp_path / "out.xlsx") as book:
        assert b"=CLEVER=" in book.read("xl/sharedStrings.xml")
        assert b"<f>" not in book.read("xl/worksheets/sheet1.xml")


def test_a_zip_carries_pictures_without_their_location_and_warns_of_missing_ones(tmp_path):
    exif = Image.Exif()
    exif[0x8825] = {1: "N", 27: b"SECRET PLACE"}
    photo = picture(kind="JPEG", exif=exif)
    drawing = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0h9v9z"/></svg>'
    files = {
        "cards.csv": "Name,Size,Picture\nLion,1,\nCat,2,gone.png\nOwl,3,\nEel,4,\n",
        "deck.toml": "cards.lion.zoom = 2",
        "pictures/Lion.jpg": photo,
        "pictures/owl.svg": drawing,
        "pictures/eel.svg": drawing.replace(b"<path", b"<metadata>SECRET PLACE</metadata><path"),
        "licences/art.txt": "CC0",
        "diary.md": "SECRET PLACE",
    }
    [problem] = export_table(open_deck(folder_of(tmp_path / "deck", files)), "zip", tmp_path / "out.zip")
    assert problem.card == "cat"
    assert b"SECRET PLACE" in photo
    with zipfile.ZipFile(tmp_path / "out.zip") as archive:
        assert not any(b"SECRET PLACE" in archive.read(name) for name in archive.namelist())
        assert archive.read("pictures/owl.svg") == drawing
        assert archive.read("licences/art.txt") == b"CC0"
    back = open_deck(tmp_path / "out.zip")
    assert back.deck.cards[0].picture.zoom == 2
    assert back.picture_source.read(back.deck.cards[0].picture.source)


def test_a_zip_carries_all_the_files_of_the_decks_own_theme(tmp_path):
    parts = {
        "theme/theme.typ": '#import "parts/frame.typ": *',
        "theme/parts/frame.typ": "",
        "theme/a.svg": "",
    }
    files = {"cards.csv": "Name,Size\nAnt,1\nBee,2\n", "deck.toml": '[look]\ntheme = "theme/theme.typ"\n'}
    deck = folder_of(tmp_path / "deck", files | parts)
    export_table(open_deck(deck), "zip", tmp_path / "deck.zip")
    with zipfile.ZipFile(tmp_path / "deck.zip") as archive:
        assert {name for name in archive.namelist() if name.startswith("theme/")} == set(parts)


def test_a_part_of_a_deck_keeps_its_ids(tmp_path):
    whole = open_deck(folder_of(tmp_path / "whole", {"cards.csv": "Name,Size\nLion,1\nLion,2\nCat,3\n"}))
    part = replace(whole, deck=replace(whole.deck, cards=whole.deck.cards[1:]))
    (tmp_path / "part").mkdir()
    write_deck(part, tmp_path / "part")
    assert list(open_deck(tmp_path / "part").deck.card) == ["lion-2", "cat"]


def test_rows_and_settings_make_a_folder(tmp_path):
    write_folder(
        tmp_path, [["Name", "Size"], ["=A;B", "-5"]], Settings(title="Fetched", source={"kind": "url"})
    )
    deck = open_deck(tmp_path).deck
    assert (deck.title, deck.cards[0].name, deck.cards[0].values) == ("Fetched", "=A;B", {"size": -5})


def test_a_negative_number_stays_a_number_in_a_csv():
    assert csv_bytes([["-753", "-0.5", "-1+A1", "-"]]).decode("utf-8-sig") == "-753,-0.5,'-1+A1,'-\r\n"


def test_a_zip_keeps_a_formula_in_place_of_its_results(opened, tmp_path):
    back = exported(opened, "zip", tmp_path)
    assert back.formulas == {"ratio": "weight / 3"}
    assert "ratio" not in [each.key for each in back.columns]


def test_a_formula_that_replaces_its_own_column_is_not_applied_twice(tmp_path):
    files = {
        "cards.csv": "Name,Size,Age\nLion,1,4\nCat,3,9\n",
        "deck.toml": 'stats.size.formula = "size * 2"',
    }
    back = exported(open_deck(folder_of(tmp_path / "deck", files)), "zip", tmp_path)
    assert [card.values["size"] for card in back.deck.cards] == [2, 6]


@pytest.mark.parametrize(("table", "kept"), [("Lion,1\nCat,3\nOwl,2\n", True), ("Lion,1\nCat,3\n", False)])
def test_a_zip_keeps_its_source_unless_that_names_a_card_that_was_taken_out(table, kept, tmp_path):
    folder = folder_of(
        tmp_path / "deck", {"cards.csv": f"Name,Size\n{table}", "deck.toml": 'source.kind = "url"'}
    )
    fetched = {name: Fetched(name.lower(), {"Name": name}) for name in ("Lion", "Cat", "Owl")}
    LastFetch(columns=["Name"], cards=fetched).write(folder)
    problems = export_table(open_deck(folder), "zip", tmp_path / "out.zip")
    with zipfile.ZipFile(tmp_path / "out.zip") as archive:
        assert (LAST_FETCH_FILE in archive.namelist()) is kept
        assert (b"[source]" in archive.read("deck.toml")) is kept
    assert bool(problems) is not kept
