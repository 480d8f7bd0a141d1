import re
from pathlib import Path

import pytest

from cardwright.cli.terminal.boards import BOARDS
from cardwright.engine.opening import Throw
from cardwright.games.trumps.types import Pick
from tests.command import cardwright
from tests.terminal.typed_games import FIRST, flowed, own_moves, play, saved

CODES = [f"{number}{letter}" for number in "123456" for letter in "ABCDE"]


@pytest.mark.parametrize(
    ("arguments", "lines"),
    [
        ("countries --game whittling", ["1"] * 15),
        ("elements --game hands --bots expert,random", ["1", "2", "3"] * 14),
        ("countries --game quartets --bots expert,expert", [f"{code} 1" for code in CODES] * 9),
        ("heroes --rule hit_points=4", ["1"] * 200),
    ],
)
def test_each_game_is_played_to_its_end_against_bots(arguments, lines):
    shown = play(arguments, *lines)
    match = saved()
    assert match.outcome.reason in ("played-out", "last-player")
    assert own_moves(match)
    assert f"After {match.rounds} rounds" in shown
    assert "cardwright replay game.json" in shown


@pytest.mark.parametrize("game", BOARDS)
def test_any_game_can_be_played_without_its_drawing(monkeypatch, game):
    monkeypatch.delitem(BOARDS, game)
    deck = "heroes" if game == "battle" else "countries"
    shown = play(f"{deck} --game {game} {FIRST}", *["1"] * 8)
    assert own_moves(saved())
    assert ("Card:" if game == "trumps" else "Hand:") in shown


def test_a_typo_asks_again_and_plays_nothing():
    shown = play(f"countries {FIRST}", "99", "", "froest", "area")
    assert '"99" is not one of the choices. Type 1, 2, 3, 4, 5 or 6; or help.' in shown
    assert "Did you mean 4 (Forest)?" in shown
    assert own_moves(saved()) == [Pick("area")]


def test_back_takes_back_a_card_before_the_lead_is_made():
    play(f"elements --game hands {FIRST}", "quit")
    hand = saved().view(0).hand
    play("--resume game.json", "1", "back", "2", "1")
    assert own_moves(saved())[0].card == hand[1]


def test_help_rules_and_table_leave_the_question_open():
    shown = flowed(play(f"countries {FIRST}", "help", "rules", "table"))
    assert "Take back the last answer" in shown
    assert "The player left of the dealer picks a stat" in shown
    assert shown.count("Your turn · Round 1") == 2
    assert saved().seq == 0


def test_rock_paper_scissors_is_really_played_for_the_deal():
    shown = play("countries --rule dealer=rock-paper-scissors", "s")
    assert "You show scissors." in shown
    assert own_moves(saved()) == [Throw("scissors")]


def test_notices_and_stakes_come_before_the_deal_and_the_stakes_again_at_the_end():
    shown = flowed(play(f"countries --game top-cards {FIRST} --rule 'stakes=the dishes'", "end", "y"))
    before, after = shown.split("Casual bot deals.")
    assert "can never lose it" in before
    assert "Stakes: the dishes" in before
    assert "The stakes: the dishes." in after


def test_ending_early_is_confirmed_first_and_the_best_score_wins():
    play(f"countries {FIRST}", "end", "n")
    assert saved().outcome is None
    play("--resume game.json", "end", "what", "yes")
    assert saved().outcome.reason == "ended-early"


def test_in_a_rematch_the_last_winner_deals_and_the_first_game_is_kept():
    play(f"countries {FIRST} --rule round_limit=1", "2", "y")
    first, second = saved(), saved("game-2.json")
    assert (second.given_dealer,) == first.outcome.winners
    assert second.rules == first.rules


def test_rematches_are_numbered_from_the_first_game():
    shown = play(f"countries {FIRST} --rule round_limit=1", *["2", "y"] * 3)
    assert "game-3.json" in shown
    assert "game-2-2" not in shown


def test_bots_alone_may_be_watched_with_their_hands_unseen():
    shown = play("elements --game hands --players ''")
    assert saved().outcome
    assert "Players: Casual A and Casual B" in shown
    assert "You get" not in shown


def test_names_in_a_deck_or_at_the_table_stay_text():
    rows = "".join(f"[red][/b]{number}\x1b[2J:smile:,{number}\n" for number in range(4))
    Path("odd.csv").write_text(f"Name,Size\n{rows}", encoding="utf-8")
    name = "[bold]A\x1b]0;x\x07"
    shown = cardwright("play", "odd.csv", "--players", name, "--save", "odd.json", typed="1\n" * 9).stdout
    for text in (shown, cardwright("replay", "odd.json").stdout):
        assert all(word in text for word in ("[red]", ":smile:", "[/b]", "[bold]A"))
        assert not {"\x1b", "\x07"} & set(text)


@pytest.mark.parametrize(
    ("arguments", "code", "reason"),
    [
        ("", 2, "name a deck"),
        ("countries --game snap", 1, "Choose from: trumps, hands"),
        ("countries --rule tie=never", 1, "It takes best or any"),
        ("countries --bots exprt", 1, 'Did you mean "expert"?'),
        ("countries --players Ann,ann", 1, "Two players are called"),
        (f"countries --players {'n' * 31}", 1, "too long"),
        ("countries --game pentadd --bots casual", 1, "3 to 6 players, not 2"),
        ("heroes --game hands", 1, "Play Battle"),
        ("countries --resume game.json", 2, "its own deck"),
        ("--resume game.json", 1, "There is no file game.json"),
    ],
)
def test_a_table_that_cannot_be_set_says_why_and_leaves_nothing_behind(arguments, code, reason):
    run = cardwright("play", *arguments.split())
    assert (run.returncode, run.stdout) == (code, "")
    assert reason in flowed(run.stderr)
    assert not list(Path().iterdir())


def test_battle_says_why_a_card_cannot_be_played():
    text = flowed(play(f"heroes --rule starting_hand=8 {FIRST}", "quit"))
    assert re.search(r"\d[♥♦♣♠]: Needs a (hearts|diamonds|clubs|spades) character to attack", text)
