"""The folders and files that each release wrote still open, whole."""

import json
from pathlib import Path

import pytest

from cardwright.actions.deck_folder import open_draft
from cardwright.hosting.preferences import read_preferences
from cardwright.sources.contact import saved_contact
from tests.command import cardwright
from tests.net.site import Answer, Site
from tests.printing.measuring import pages, text_of
from tests.promises.folders import ZOO
from tests.promises.keeping import keeps
from tests.promises.store import releases_with
from tests.sources.decks import deck, run


def test_each_deck_folder_and_zip_reads_as_it_did(expected):
    for name, before in expected["folders"].items():
        shown = json.loads(run("show", name, "--json").stdout)
        for part in before.keys() - {"warnings"}:
            assert keeps(before[part], shown[part]), (name, part)


def test_a_copied_theme_still_prints_and_the_calibration_still_counts(expected):
    said = run("print", "riverbank", "-o", "deck.pdf", "--paper", "a4").stdout
    assert "1.5 mm right and -0.5 mm down" in said
    assert "Otter" in text_of(pages(Path("deck.pdf").read_bytes())[0])


def test_a_fetched_deck_is_refreshed_and_keeps_its_edits(expected):
    with Site() as site:
        address = site.serve("/zoo.csv", Answer(ZOO.replace("70", "72").encode()))
        run("refresh", "fetched", "--set", f"address={address}", "--pause", "0")
    assert [card.values["speed"] for card in deck("fetched").cards] == [99, 72, 55]


def test_each_saved_game_is_told_and_played_to_its_end(expected):
    for file in (Path("game.json"), *Path().glob("powers.json")):
        before, steps = run("replay", file).stdout, json.loads(file.read_bytes())["steps"]
        assert steps[-1]["events"][-1]["type"] != "game-over"
        assert cardwright("play", "--resume", file, "--pace", 0, typed="1\n" * 2000).returncode == 0
        now = json.loads(file.read_bytes())["steps"]
        assert keeps(steps, now[: len(steps)])
        assert now[-1]["events"][-1]["type"] == "game-over"
        assert len(run("replay", file).stdout) > len(before)


@pytest.mark.parametrize("expected", releases_with("club.zip"), indirect=True)
def test_an_exported_drawing_keeps_its_layers(expected):
    assert open_draft("club.zip").compiled.draft.row("cleo-vance").drawing.stickers[0].name == "googly-eyes"


@pytest.mark.parametrize("expected", releases_with("data/wikimedia-contact.txt"), indirect=True)
def test_the_apps_port_and_what_its_owner_has_said_are_remembered(expected):
    preferences = read_preferences(Path("data/cardwright.sqlite3"))
    assert (preferences.port, preferences.tunnel_services) == (8123, ["cloudflare"])
    assert saved_contact() == "club@example.org"
