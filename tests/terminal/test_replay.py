from pathlib import Path

import pytest

from cardwright.cli.terminal.saves import read_record
from cardwright.games import GAMES
from tests.command import cardwright
from tests.games.samples import record_file
from tests.terminal.typed_games import flowed, play


def replay_text(*arguments):
    run = cardwright("replay", *arguments)
    assert (run.returncode, run.stderr) == (0, "")
    return flowed(run.stdout)


@pytest.mark.parametrize("game", GAMES)
def test_a_stored_record_is_told_move_by_move_with_its_scores(game):
    text = replay_text(record_file(game))
    assert all(f"{seq or ''} {told}" in text for seq, told in read_record(record_file(game)).story())
    assert "Scores: Ann" in text


def test_hands_stay_secret_unless_it_is_told_as_one_player_saw_it():
    assert "You get" not in replay_text(record_file("hands"))
    assert replay_text(record_file("hands"), "--as", "ben").count("You get") == 1
    assert "Choose from: Ann, Ben, Cat." in cardwright("replay", record_file("hands"), "--as", "Zed").stderr


def test_an_unfinished_game_says_how_to_go_on():
    play("elements --game hands")
    assert "is not over" in replay_text("game.json")


def test_a_record_that_an_editor_saved_with_a_byte_order_mark_reads_the_same():
    Path("game.json").write_bytes(b"\xef\xbb\xbf" + record_file("hands").read_bytes())
    assert replay_text("game.json") == replay_text(record_file("hands"))


@pytest.mark.parametrize("content", [b"", b"Name,Size\n", b"[]", b"\xff\xfe", b'{"format": 1, "game": "han'])
def test_a_file_that_is_no_record_is_named_in_the_refusal(content):
    Path("game.json").write_bytes(content)
    run = cardwright("replay", "game.json")
    assert (run.returncode, run.stdout) == (1, "")
    assert run.stderr.startswith("game.json: This is not a saved game")


@pytest.mark.parametrize("name", ["missing.json", ".", "n" * 300])
def test_a_name_that_is_no_file_is_refused(name):
    run = cardwright("replay", name)
    assert run.returncode == 1
    assert "There is no file" in run.stderr
