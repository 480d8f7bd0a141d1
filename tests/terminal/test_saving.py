import json
import os
import signal
import subprocess
from pathlib import Path
from random import Random

import pytest

from cardwright import load_deck, new_match
from cardwright.cli.terminal.saves import SavedGame
from cardwright.engine import Player
from tests.command import COMMAND, cardwright
from tests.terminal.typed_games import FIRST, own_moves, play, saved

HANDS = f"elements --game hands {FIRST}"


@pytest.mark.parametrize("leaving", [[], ["quit"], ["1", "q"]])
def test_leaving_saves_the_game_and_resuming_goes_on_from_the_same_cards(leaving):
    shown = play(HANDS, "1 1", *leaving)
    before = saved()
    assert "cardwright play --resume game.json" in shown
    assert (before.rounds, before.turn) == (1, 0)

    play("--resume game.json", *["1"] * 12)
    after = saved()
    assert after.steps[: len(before.steps)] == before.steps
    assert after.outcome.reason == "played-out"


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot send these signals to one process")
@pytest.mark.parametrize(("stop", "code"), [("SIGINT", 0), ("SIGKILL", -9)])
def test_ctrl_c_leaves_cleanly_and_even_a_killed_game_has_lost_nothing(stop, code):
    arguments = [*COMMAND, "play", *HANDS.split(), "--save", "game.json"]
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen(arguments, encoding="utf-8", **pipes) as game:
        game.stdin.write("1 1\n")
        game.stdin.flush()
        next(line for line in game.stdout if "Round 2" in line)
        game.send_signal(getattr(signal, stop))
        assert (game.wait(), game.stderr.read()) == (code, "")
    assert len(own_moves(saved())) == 1


def test_without_a_name_the_game_is_kept_in_the_data_folder():
    shown = cardwright("play", *HANDS.split()).stdout
    [path] = Path("data/games").iterdir()
    assert path.name in shown
    assert saved(path).seq == 0


def test_save_keeps_the_game_in_another_file_from_then_on():
    play(HANDS, 'save "my games/Ann.json"', "1 1")
    assert (saved().rounds, saved("my games/Ann.json").rounds) == (0, 1)


def test_no_file_is_ever_replaced_by_a_saved_game():
    Path("cards.csv").write_text("mine")
    assert "already exists" in cardwright("play", "countries", "--save", "cards.csv").stderr
    assert "already exists" in play(HANDS, "save cards.csv", "1 1")
    assert Path("cards.csv").read_text() == "mine"
    assert saved().rounds == 1


def test_a_game_whose_file_cannot_be_written_any_more_moves_to_the_data_folder():
    match = new_match(load_deck("countries"))
    game = SavedGame.begin(match, [Player("Ann"), Player("Ben")], Path("game.json"))
    Path("game.json").unlink()
    Path("game.json").mkdir()
    match.play(match.turn, Random(1).choice(match.legal_moves()))
    assert "is now kept in" in game.update()
    assert saved(game.path).steps == match.steps


def test_a_game_that_the_rules_now_play_differently_is_left_alone_and_can_still_be_told():
    play(HANDS, "1 1")
    record = json.loads(Path("game.json").read_bytes())
    record["options"]["winner_remains"] = True
    Path("game.json").write_text(json.dumps(record))
    run = cardwright("play", "--resume", "game.json")
    assert run.returncode == 1
    assert "from move 2 of its record" in run.stderr
    assert json.loads(Path("game.json").read_bytes()) == record
    assert "Player leads on" in cardwright("replay", "game.json").stdout
