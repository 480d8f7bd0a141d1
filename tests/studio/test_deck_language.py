"""A deck that is started in the studio, with no language of its own, gets the page's."""

import os

import pytest

from tests.jobs.makers import Maker
from tests.web.running import running_server

GERMAN = """
msgid ""
msgstr "Content-Type: text/plain; charset=UTF-8\\n"

msgid "Card {number}"
msgstr "Karte {number}"
"""
NO_SIGN = "Name;Zorn;Witz\nAda;1.234;3\nBo;2.468;4\nCy;7;5\n"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("server")
    (folder / "de.po").write_text(GERMAN, "utf-8")
    environment = os.environ | {"CARDWRIGHT_TRANSLATIONS": str(folder)}
    with running_server(folder, "--no-limits", env=environment) as running:
        yield running


def start(server, language, path="", **more):
    answer = server.http.post(f"/api/decks/start{path}", headers={"Accept-Language": language}, **more)
    made = answer.raise_for_status().json()
    return Maker(server, made["id"], made["token"]), made["notes"]


@pytest.mark.parametrize(("page", "language", "name"), [("de-AT", "de", "Karte 13"), ("", "en", "Card 13")])
def test_a_blank_deck_and_the_cards_added_to_it(server, page, language, name):
    maker, _ = start(server, page, json={})
    maker.edit({"type": "add-card", "row": "card-new"})
    assert (maker.deck["language"], maker.deck["cards"][-1]["name"]) == (language, name)


@pytest.mark.parametrize(("page", "language"), [("de", "de"), ("", "en")])
def test_a_table_with_no_sign_of_a_language_keeps_its_figures(server, page, language):
    maker, notes = start(server, page, "/file", files={"file": ("a.csv", NO_SIGN.encode())})
    deck = maker.deck
    assert deck["language"] == language
    assert [card["values"]["zorn"] for card in deck["cards"]] == [1.234, 2.468, 7]
    told = [*notes, *(each["message"] for each in maker.draft["advice"])]
    assert sum('The mark in "1.234"' in each for each in told) == 1


def test_a_table_in_english_stays_so(server):
    table = b"Name,Weight,Speed\nAda,1,2\nBo,3,4\n"
    assert start(server, "de", "/file", files={"file": ("a.csv", table)})[0].deck["language"] == "en"


def test_a_translated_example_has_the_originals_ids_and_no_column_of_them(server):
    original, german = (start(server, "", json={"example": name})[0] for name in ("food", "food-de"))
    assert [card["id"] for card in german.deck["cards"]] == [card["id"] for card in original.deck["cards"]]
    assert "id" not in [column["role"] for column in german.draft["columns"]]
