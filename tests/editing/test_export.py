import io
import zipfile
from dataclasses import replace
from datetime import date

import pytest
from PIL import Image

from cardwright.actions.deck_folder import open_draft, save_draft
from cardwright.actions.decks import open_deck
from cardwright.actions.export_table import export_table
from cardwright.editing.compile import compile_draft
from cardwright.editing.rebalance import with_spare_stats_unused
from cardwright.reading.writing import csv_bytes
from cardwright.sources.last_fetch import LAST_FETCH_FILE, Fetched, LastFetch, read_last_fetch
from tests.reading.tables import folder_of, picture

TABLE = """Code;Name;Set;Weight (kg);Lap;Height;Joined;Level;Rank;Fee;Top;Tags;Text
1A;=CLEVER=;Cats;1,234;1:02,5;5'11";4.3.1850;Expert;2;£9;x;admin, old;"@home; ""quoted""\"
1B;+1;Cats;-0,5;58:00;6';25.12.2007;Beginner;1;£12,50;;;
2A;Total;Birds;;2:00:00;4' 2";März 2017;Expert;3;£1;;;'tis -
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


def shown_first(deck):
    return sorted(deck.stats, key=lambda stat: not stat.shown)


def essentials(deck):
    return replace(
        deck,
        stats=tuple(replace(stat, header="", column=None) for stat in shown_first(deck)),
        cards=tuple(replace(card, row=None) for card in deck.cards),
    )


@pytest.fixture
def opened(tmp_path):
    return open_deck(folder_of(tmp_path / "deck", {"cards.csv": TABLE, "deck.toml": SETTINGS}))


def exported(opened, kind, tmp_path):
    export_table(open_draft(opened.folder), kind, tmp_path / f"out.{kind}")
    return open_deck(tmp_path / f"out.{kind}")


@pytest.mark.parametrize("kind", ["xlsx", "zip"])
def test_a_workbook_or_zip_reads_back_as_the_same_deck(opened, kind, tmp_path):
    assert len(opened.deck.cards) == 4
    assert essentials(exported(opened, kind, tmp_path).deck) == essentials(opened.deck)


def test_a_csv_keeps_the_cards_and_how_each_stat_plays(opened, tmp_path):
    def facts(deck):
        stats = [
            (stat.key, stat.label, stat.unit, stat.wins, stat.shown, stat.words) for stat in shown_first(deck)
        ]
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
    [problem] = export_table(open_draft(folder_of(tmp_path / "deck", files)), "zip", tmp_path / "out.zip")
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
    export_table(open_draft(deck), "zip", tmp_path / "deck.zip")
    with zipfile.ZipFile(tmp_path / "deck.zip") as archive:
        assert {name for name in archive.namelist() if name.startswith("theme/")} == set(parts)


def test_a_part_of_a_deck_keeps_its_ids(tmp_path):
    whole = open_draft(folder_of(tmp_path / "whole", {"cards.csv": "Name,Size\nLion,1\nLion,2\nCat,3\n"}))
    part = replace(whole, compiled=compile_draft(whole.compiled.draft.without_row("lion")))
    (tmp_path / "part").mkdir()
    save_draft(part, tmp_path / "part")
    assert list(open_deck(tmp_path / "part").deck.card) == ["lion-2", "cat"]


def test_a_negative_number_stays_a_number_in_a_csv():
    assert csv_bytes([["-753", "-0.5", "-1+A1", "-"]]).decode("utf-8-sig") == "-753,-0.5,'-1+A1,'-\r\n"


def test_a_zip_keeps_a_formula_in_place_of_its_results(opened, tmp_path):
    back = exported(opened, "zip", tmp_path)
    assert open_draft(back.folder).compiled.draft.with_role("stat")[0].stat.formula == "weight / 3"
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
    problems = export_table(open_draft(folder), "zip", tmp_path / "out.zip")
    with zipfile.ZipFile(tmp_path / "out.zip") as archive:
        assert (LAST_FETCH_FILE in archive.namelist()) is kept
        assert (b"[source]" in archive.read("deck.toml")) is kept
    assert bool(problems) is not kept


@pytest.mark.parametrize("private", [False, True])
def test_a_zip_keeps_unused_columns_and_left_out_cards_only_when_asked(private, tmp_path):
    table = "Name,Size,Email,Copies\nAda,1,ada@example.org,1\nBo,2,bo@example.org,0\nCy,3,cy@example.org,1\n"
    folder = folder_of(tmp_path / "deck", {"cards.csv": table})
    export_table(open_draft(folder), "zip", tmp_path / "out.zip", private=private)
    with zipfile.ZipFile(tmp_path / "out.zip") as archive:
        written = archive.read("cards.csv").decode("utf-8-sig").replace("\r", "")
    assert written == (table if private else "Name,Size,Copies\nAda,1,1\nCy,3,1\n")


def test_figures_read_as_they_did_when_the_row_that_settled_them_is_left_out(tmp_path):
    table = 'Name,Size,Born,Copies\nAda,1.500,03/04/2020,1\nBo,"2,5",12/25/2020,0\nCy,3.250,05/06/2020,1\n'
    opened = open_deck(folder_of(tmp_path / "deck", {"cards.csv": table}))
    assert opened.deck.cards[0].values == {"size": 1500, "born": date(2020, 3, 4)}
    back = exported(opened, "zip", tmp_path).deck
    assert [card.values for card in back.cards] == [card.values for card in opened.deck.cards]


def test_a_zip_names_no_folder_of_its_maker(tmp_path):
    (tmp_path / "private photos").mkdir()
    (photo := tmp_path / "private photos" / "big cat.png").write_bytes(picture())
    folder = folder_of(tmp_path / "deck", {"cards.csv": f"Name,Size,Picture\nLion,1,{photo}\nCat,2,\n"})
    back = exported(open_deck(folder), "zip", tmp_path)
    assert [card.picture and card.picture.source for card in back.deck.cards] == [
        "pictures/big-cat.png",
        None,
    ]
    assert "private" not in (back.folder / "cards.csv").read_text("utf-8")


def test_a_csv_with_two_cells_of_several_lines_in_each_row_reads_back(tmp_path):
    table = "Name,Size,Rules,Description\n" + "".join(f'{name},3,"a\nb","c\nd"\n' for name in ("Ant", "Bee"))
    back = exported(open_deck(folder_of(tmp_path / "deck", {"cards.csv": table})), "csv", tmp_path).deck
    assert [(card.name, card.description) for card in back.cards] == [("Ant", "c\nd"), ("Bee", "c\nd")]


def test_the_record_of_a_fetch_in_a_zip_has_no_cells_of_unused_or_deleted_columns(tmp_path):
    table = "Name,Bulk,Email\nAda,1,ada@example.org\nBo,2,bo@example.org\n"
    folder = folder_of(tmp_path / "deck", {"cards.csv": table, "deck.toml": 'source.kind = "url"'})
    fetched = {
        name: Fetched(name.lower(), {"Name": name, "Size": size, "Email": "old@example.org", "Town": "Ely"})
        for name, size in (("Ada", "1"), ("Bo", "2"))
    }
    LastFetch(columns=["Name", "Size", "Email", "Town"], cards=fetched).write(folder)
    record = read_last_fetch(exported(open_deck(folder), "zip", tmp_path).folder)
    assert record.cards["Bo"].cells == {"Name": "Bo", "Size": "2"}
    assert record.columns == ["Name", "Size", "Email", "Town"]


@pytest.fixture
def with_badges(tmp_path):
    files = {
        "cards.csv": "Name,Size,Badge,Email\nAnt,1,art/b.png,a@example.org\nBee,2,art/b.webp,b@example.org\n",
        "deck.toml": 'columns.Badge = "ignore"\nlook.layouts = ["layouts/own.toml"]',
        "layouts/own.toml": 'front = [{kind = "picture", column = "Badge", box = "card"}]',
    }
    folder = folder_of(tmp_path / "deck", files)
    (folder / "art").mkdir()
    for name, width in (("b.png", 10), ("b.webp", 20)):
        Image.new("RGBA", (width, 10)).save(folder / "art" / name)
    return open_deck(folder)


def test_a_layouts_pictures_that_differ_only_in_their_kind_stay_apart_in_a_zip(with_badges, tmp_path):
    back = exported(with_badges, "zip", tmp_path)
    pictures = [(back.folder / card.cells["Badge"]).read_bytes() for card in back.deck.cards]
    assert [Image.open(io.BytesIO(each)).width for each in pictures] == [10, 20]


def test_a_csv_keeps_a_column_that_only_a_layout_shows(with_badges, tmp_path):
    exported(with_badges, "csv", tmp_path)
    lines = (tmp_path / "out.csv").read_text("utf-8-sig").splitlines()
    assert lines == ["Name,Size,Badge", "Ant,1,art/b.png", "Bee,2,art/b.webp"]


def test_a_stat_that_was_not_picked_stays_a_stat_while_a_layout_shows_it(tmp_path):
    files = {
        "cards.csv": "Name,Size,Weight,Age\nAnt,1,2 t,3\nBee,2,900 kg,4\n",
        "deck.toml": 'shown = ["size"]\nlook.layouts = ["layouts/own.toml"]',
        "layouts/own.toml": 'front = [{kind = "text", text = "{Weight}", box = "card"}]',
    }
    draft = with_spare_stats_unused(open_draft(folder_of(tmp_path / "deck", files)).compiled.draft)
    assert [column.key for column in draft.with_role("stat")] == ["size", "weight"]
