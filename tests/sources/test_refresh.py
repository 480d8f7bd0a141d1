import json
from datetime import date
from pathlib import Path

import pytest

from cardwright.editing.sameness import is_same
from cardwright.reading.writing import csv_bytes
from tests.command import cardwright
from tests.net.site import Answer
from tests.sources.decks import add_settings, contents, deck, edit, fetched, refused, rows, run, save
from tests.sources.standins.pictures import colour, corner, picture, serve_picture

REFRESH = ("refresh", "deck")


class Zoo(dict):
    """The rows of a CSV on the web, by first name."""

    def answer(self, _):
        table = list(self.values())
        return Answer(csv_bytes([list(table[0]), *([str(cell) for cell in row.values()] for row in table)]))

    def add(self, site, name, speed, weight, born):
        address = serve_picture(site, f"/{len(self)}.png", name)
        cells = {"Speed": speed, "Weight": weight, "Born": born, "Picture": address, "Picture credit": "Ann"}
        self[name] = {"Name": name, **cells}


@pytest.fixture
def zoo(site):
    animals = Zoo()
    animals.add(site, "Lion", 80, 190.5, "2019-03-04")
    animals.add(site, "Hare", 70, 4.25, "2021-11-23")
    animals.add(site, "Żubr", 55, 610.5, "2012-01-09")
    fetched("url", site.serve("/zoo.csv", animals.answer))
    return animals


def values(key):
    return {card.id: card.values[key] for card in deck().cards}


def picture_of(card):
    return corner(Path("deck", deck().card[card].picture.source))


def test_with_nothing_new_no_file_changes(zoo):
    before = contents()
    assert "Nothing has changed" in run(*REFRESH).stdout
    assert contents() == before


def test_new_figures_come_in_and_edited_cells_stay(zoo):
    edit("lion", Speed="99")
    edit("hare", Weight="")
    zoo["Lion"] |= {"Speed": 81, "Weight": 200}
    zoo["Hare"]["Speed"] = 72
    said = run(*REFRESH).stdout
    assert values("speed") == {"lion": 99, "hare": 72, "zubr": 55}
    assert values("weight") == {"lion": 200, "hare": None, "zubr": 610.5}
    assert "Lion: Weight 190.5 → 200" in said
    assert "Lion: Speed 99 (the site has 81)" in said
    zoo["Lion"]["Speed"] = 82
    run(*REFRESH)
    assert values("speed")["lion"] == 99


def test_a_dry_run_tells_what_a_real_one_then_does(site, zoo):
    zoo["Lion"]["Speed"] = 81
    zoo.add(site, "Mole", 4, 0.1, "2024-05-06")
    serve_picture(site, "/1.png", "new hare")
    before = contents()
    foretold = json.loads(run(*REFRESH, "--dry-run", "--json").stdout)
    assert contents() == before
    assert foretold["updated"] == [{"card": "Lion", "column": "Speed", "old": "80", "new": "81"}]
    assert (foretold["added"], foretold["pictures"]) == (["Mole"], ["Hare"])
    assert json.loads(run(*REFRESH, "--json").stdout) == foretold
    assert (picture_of("mole"), deck().card["mole"].picture.credit) == (colour("Mole"), "Ann")


def test_a_table_saved_by_a_german_excel_is_not_taken_for_edited(zoo):
    table = [
        {"Mine": f"note {at}", **row}
        | {"Weight": row["Weight"].replace(".", ","), "Born": f"{date.fromisoformat(row['Born']):%d.%m.%Y}"}
        for at, row in enumerate(rows())
    ]
    save(table[::-1], separator=";", encoding="cp1252")
    zoo["Lion"] |= {"Weight": 191.75, "Born": "2019-03-05"}
    assert "Your edits" not in run(*REFRESH).stdout
    assert [(row["Mine"], row["Name"], row["Weight"]) for row in rows(separator=";")] == [
        ("note 2", "Żubr", "610,5"),
        ("note 1", "Hare", "4,25"),
        ("note 0", "Lion", "191,75"),
    ]
    assert values("born") == {"zubr": date(2012, 1, 9), "hare": date(2021, 11, 23), "lion": date(2019, 3, 5)}


@pytest.mark.parametrize(
    ("cell", "was", "same"),
    [
        ("4.50", "4.5", True),
        ("1204551", "1,204,551", True),
        ("61000", "61k", True),
        ("3/4/2019", "2019-03-04", True),
        ("1.23457E+11", "123456789012", True),
        ("41:07:00", "41:07", True),
        ("TRUE", "true", True),
        ("?? é ??", "東京 é 🦁", True),
        ("?" * 60 + "!", "東" * 55 + ".", False),
        ("123456789013", "123456789012", False),
        ("22 ft", "22 m", False),
        ("4.6", "4.5", False),
        ("2019-04-03", "2019-03-04", False),
        ("01/02/2020", "02/01/2020", False),
        ("1.2.2020", "01/02/2020", True),
        ("LION", "Lion", False),
        ("Lion?", "Lions", False),
        ("", "0", False),
    ],
)
def test_a_spreadsheets_spelling_is_told_from_an_edit(cell, was, same):
    assert is_same(cell, was) == same


def test_deleted_rows_stay_deleted_and_added_rows_stay(zoo):
    lion, _, zubr = rows()
    save([lion | {"Name": "Lioness", "Speed": "85"}, lion, zubr, {"Name": "Yeti", "Speed": "30"}])
    for speed in (81, 82):
        zoo["Lion"]["Speed"] = zoo["Hare"]["Speed"] = speed
        run(*REFRESH)
    assert {row["Name"]: row["Speed"] for row in rows()} == {
        "Lioness": "85",
        "Lion": "82",
        "Żubr": "55",
        "Yeti": "30",
    }


def test_a_card_typed_in_before_the_site_had_it_is_filled_in_not_repeated(site, zoo):
    save([*rows(), {"Name": "mole", "Speed": "5"}])
    zoo.add(site, "Mole", 4, 0.1, "2024-05-06")
    run(*REFRESH)
    assert [(row["Speed"], row["Weight"]) for row in rows()[3:]] == [("5", "0.1")]


def test_renamed_deleted_and_new_columns(zoo):
    save([{"Pace" if key == "Speed" else key: row[key] for key in row if key != "Born"} for row in rows()])
    for at, row in enumerate(zoo.values()):
        row |= {"Speed": at, "Born": "2000-01-02", "Legs": 4 + at}
    assert "New columns: Legs" in run(*REFRESH).stdout
    assert deck().card["hare"].values == {"pace": 1, "weight": 4.25, "legs": 5}


@pytest.mark.parametrize("with_ids", [True, False])
def test_a_card_renamed_at_the_site_keeps_its_id_and_crop_and_deck_toml_is_untouched(zoo, with_ids):
    save([{key: row[key] for key in row if with_ids or key != "Card id"} for row in rows()])
    add_settings("# His good side\n[cards.lion]\nfocus = [0.2, 0.3]")
    settings = Path("deck/deck.toml").read_bytes()
    zoo["Lion"]["Name"] = "African lion"
    run(*REFRESH)
    assert (deck().card["lion"].name, deck().card["lion"].picture.focus) == ("African lion", (0.2, 0.3))
    assert Path("deck/deck.toml").read_bytes() == settings


def test_a_card_renamed_by_the_maker_is_still_updated(zoo):
    edit("lion", Name="Leo")
    zoo["Lion"]["Speed"] = 81
    run(*REFRESH)
    assert (deck().card["lion"].name, values("speed")["lion"]) == ("Leo", 81)


def test_a_card_that_the_site_drops_stays_until_asked(zoo):
    del zoo["Hare"]
    assert "kept (--remove-gone removes them): Hare" in run(*REFRESH).stdout
    assert "hare" in deck().card
    run(*REFRESH, "--remove-gone")
    assert list(deck().card) == ["lion", "zubr"]
    assert {path.name for path in Path("deck/pictures").iterdir()} == {"lion.png", "zubr.png"}


def test_the_makers_pictures_stay_and_the_others_follow_the_site(site, zoo):
    Path("deck/pictures/lion.png").write_bytes(picture("my lion"))
    Path("deck/pictures/mine.png").write_bytes(picture("my hare"))
    edit("hare", Picture="pictures/mine.png", **{"Picture credit": "Me"})
    add_settings("[cards.zubr]\nzoom = 2")
    for at, row in enumerate(zoo.values()):
        serve_picture(site, f"/{at}.png", "new", kind="JPEG")
        row["Picture credit"] = "Bo"
    said = run(*REFRESH).stderr
    assert (picture_of("lion"), picture_of("hare")) == (colour("my lion"), colour("my hare"))
    assert picture_of("zubr") == pytest.approx(colour("new"), abs=4)
    assert [row["Picture credit"] for row in rows()] == ["Ann", "Me", "Bo"]
    assert not Path("deck/pictures/zubr.png").exists()
    assert 'Lion has your own picture, still credited to "Ann"' in said
    assert "Żubr has a new picture under your crop" in said


def test_a_new_picture_never_lands_on_a_spare_file_of_the_makers(site, zoo):
    Path("deck/pictures/lion.jpg").write_bytes(spare := picture("spare", kind="JPEG"))
    serve_picture(site, "/0.png", "new", kind="JPEG")
    run(*REFRESH)
    assert Path("deck/pictures/lion.jpg").read_bytes() == spare
    assert picture_of("lion") == pytest.approx(colour("new"), abs=4)


def test_a_picture_that_cannot_be_fetched_stays_and_a_lost_file_comes_back(site, zoo):
    site.serve("/0.png", Answer(status=404))
    Path("deck/pictures/hare.png").unlink()
    run(*REFRESH)
    assert (picture_of("lion"), picture_of("hare")) == (colour("Lion"), colour("Hare"))


def test_a_strangers_record_cannot_have_a_file_outside_the_deck_replaced(site, zoo):
    Path("deck/pictures/lion.png").rename("precious.png")
    for file in (Path("deck/cards.csv"), Path("deck/last-fetch.json")):
        file.write_bytes(file.read_bytes().replace(b"pictures/lion.png", b"../precious.png"))
    serve_picture(site, "/0.png", "new", kind="JPEG")
    run(*REFRESH)
    assert corner("precious.png") == colour("Lion")


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        (Answer(b""), "empty reply"),
        (Answer(b"Name,Speed,Weight,Born\n"), "no cards"),
        (Answer(status=403), "refused"),
        (Answer(status=503), "Try again later"),
        (Answer("<h1>Down for repairs</h1>"), "no table"),
        (Answer(b"Name,Speed\nLion,1\nHare,2\n"), 'no longer gives "Weight" and "Born"'),
        (
            Answer(b"Name,Speed,Weight,Born\nOak,1,2,2001-02-03\nElm,3,4,2002-03-04\n"),
            "any of the deck's cards",
        ),
    ],
)
def test_an_empty_or_changed_reply_leaves_the_deck_whole(site, zoo, answer, words):
    site.serve("/zoo.csv", answer)
    assert words in refused(*REFRESH)


def test_force_updates_the_rest_and_keeps_a_column_that_the_site_lost(zoo):
    for row in zoo.values():
        row |= {"Speed": 1, "Weight": "hidden"}
    run(*REFRESH, "--force")
    assert (values("speed")["lion"], values("weight")["lion"]) == (1, 190.5)


def test_a_table_that_is_locked_undoes_the_pictures_too(site, zoo, monkeypatch):
    zoo["Lion"]["Speed"] = 81
    zoo.add(site, "Mole", 4, 0.1, "2024-05-06")
    serve_picture(site, "/0.png", "new")
    replace = Path.replace

    def as_on_windows(path, target):
        if Path(target).name == "cards.csv":
            raise PermissionError(13, "Access is denied")
        return replace(path, target)

    monkeypatch.setattr(Path, "replace", as_on_windows)
    assert "Close any program that has it open" in refused(*REFRESH)


def test_a_table_saved_during_the_refresh_is_not_overwritten(site, zoo):
    zoo["Lion"]["Speed"] = 81
    site.serve("/0.png", lambda _: edit("hare", Speed="1") or Answer(picture("Lion")))
    assert "was saved during the refresh" in cardwright(*REFRESH).stderr
    assert values("speed") == {"lion": 80, "hare": 1, "zubr": 55}


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("[source]", "[sets]", "has no [source]"),
        ('kind = "url"', 'kind = "uri"', 'Did you mean "url"?'),
        ("address =", "adress =", 'Did you mean "address"?'),
        ("address =", 'cards = "many"\naddress =', "wrong kind of value: Expected `int"),
        ('"cards.csv"', '"../cards.csv"', "is not there"),
    ],
)
def test_a_mistake_in_deck_toml_is_named(zoo, old, new, words):
    settings = Path("deck/deck.toml")
    settings.write_text(settings.read_text("utf-8").replace(old, new), "utf-8")
    assert words in refused(*REFRESH)


def test_what_cannot_be_refreshed_says_why(zoo):
    assert "is not a deck folder" in refused("refresh", "deck/cards.csv")
    Path("deck/last-fetch.json").write_text("{")
    assert "last-fetch.json is missing, damaged" in refused(*REFRESH)
    run("export", "deck", "--to", "xlsx", "-o", "deck/book.xlsx")
    Path("deck/book.xlsx").replace("deck/cards.csv")
    assert "Save it as cards.csv" in refused(*REFRESH)


def test_a_record_of_format_1_is_still_read(zoo):
    Path("deck/last-fetch.json").write_text(
        '{"format": 1, "columns": ["Name", "Speed"], "cards": {"lion": {"id": "lion", '
        '"cells": {"Name": "Lion", "Speed": "80"}, '
        '"picture": {"file": "pictures/lion.png", "credit": "", "downloaded": "", "written": ""}}}}'
    )
    zoo["Lion"]["Speed"] = 81
    run(*REFRESH)
    assert values("speed") == {"lion": 81, "hare": 70, "zubr": 55}


def test_a_row_whose_id_a_spreadsheet_spoilt_is_known_by_its_name(zoo):
    edit("lion", **{"Card id": "02-Jan"})
    zoo["Lion"]["Speed"] = 81
    run(*REFRESH)
    assert [row["Speed"] for row in rows()] == ["81", "70", "55"]
