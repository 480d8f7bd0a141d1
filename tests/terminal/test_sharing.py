"""Passing the keyboard, judged by the codes that a terminal is sent."""

import re

import pytest

from tests.terminal.typed_games import FIRST, play, saved

PRIVATE, PUBLIC, WIPE = "\x1b[?1049h", "\x1b[?1049l", "\x1b[2J"
SHARED = f"elements --game hands --players Ann,Ben {FIRST}"


@pytest.fixture
def terminal(monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setattr("rich.console.detect_legacy_windows", lambda: False)


def names_held(match, seat):
    # Lead is a metal, but a verb of the game too.
    return {match.deck.card[card].name for card in match.view(seat).hand} - {"Lead"}


def words(screen):
    return set(re.findall("[A-Z][a-z]+", re.sub("\x1b\\[[0-9;?]*[a-zA-Z]", "", screen)))


def test_a_hand_is_wiped_before_the_keyboard_is_passed_and_never_reaches_the_scrollback(terminal):
    shown = play(SHARED, "", "", "1 1", "")
    ann, ben = (names_held(saved(), seat) for seat in (0, 1))
    before, private, after = re.split(f"{re.escape(PRIVATE)}|{re.escape(PUBLIC)}", shown)
    screens = private.split(WIPE)
    assert not words(before + after + screens[-1]) & (ann | ben)

    seen = [(ann <= words(screen), ben <= words(screen), "Pass" in words(screen)) for screen in screens]
    passing, anns, bens = (False, False, True), (True, False, False), (False, True, False)
    assert [screen for screen in seen if any(screen)] == [passing, anns, passing, bens]
    assert not any(words(screen) & (ann | ben) for screen in screens if "Pass" in words(screen))


def test_a_sign_is_wiped_before_the_next_player_throws(terminal):
    shown = play("countries --players Ann,Ben --rule dealer=rock-paper-scissors", "", "", "paper")
    [passing] = [screen for screen in shown.split(WIPE) if "keyboard to Ben" in screen]
    assert "Ann has chosen a sign." in passing
    assert "paper" not in passing.lower()


def test_the_result_stays_on_the_ordinary_screen(terminal):
    shown = play(f"{SHARED} --rule hand_size=1", "", "", "1 1", "", "1")
    assert "After 1 round" in shown.split(PUBLIC)[1]


def test_a_hand_too_tall_for_the_private_screen_comes_a_page_at_a_time(terminal, monkeypatch):
    monkeypatch.setenv("LINES", "24")
    shown = play(f"{SHARED} --rule hand_size=30", "", "", "")
    pages = shown.split(WIPE)[-2].split("Press Enter for more")
    assert [page.count("\n") < 24 for page in pages] == [True, True]
    assert names_held(saved(), 0) <= words("".join(pages))


def test_where_the_output_cannot_be_wiped_the_players_are_told():
    assert "hands stay on show" in play(SHARED)


def test_on_a_windows_console_without_escape_codes_the_players_are_told(terminal, monkeypatch):
    monkeypatch.setattr("rich.console.detect_legacy_windows", lambda: True)
    assert "hands stay on show" in " ".join(play(SHARED).split())
