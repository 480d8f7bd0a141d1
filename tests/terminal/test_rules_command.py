import pytest

from cardwright.games import GAMES
from tests.command import cardwright
from tests.terminal.typed_games import flowed


def explained(*arguments):
    run = cardwright("rules", *arguments)
    assert (run.returncode, run.stderr) == (0, "")
    return flowed(run.stdout)


def test_without_a_game_every_game_and_preset_is_listed():
    assert {name for spec in GAMES.values() for name in (spec.id, *spec.presets)} <= set(explained().split())


@pytest.mark.parametrize("game", GAMES)
def test_a_game_is_explained_with_every_option_and_value(game):
    text, spec = explained(game), GAMES[game]
    assert all(str(paragraph.text) in text for paragraph in spec.explain(spec.options(), None))
    for key, option in spec.options.described().items():
        assert f"{key} {option.label}. {option.help}" in text
        assert all(f"{value} {meaning}" in text for value, meaning in option.choices.items())


def test_a_preset_and_a_rule_change_the_explanation_and_the_marked_values():
    text = explained("quartets", "--rule", "set_size=6")
    assert all(words in text for words in ("sets of 6", "they ask next", "● asked", "○ next"))


def test_a_deck_brings_its_own_game_and_its_notices():
    assert explained("--deck", "heroes").startswith("Battle")
    assert "left in the box" in explained("pentadd", "--deck", "elements")


@pytest.mark.parametrize(
    ("arguments", "code", "reason"),
    [
        ("hnds", 1, 'Did you mean "hands"?'),
        ("hands --rule x=1", 1, "hand_size"),
        ("--rule x=1", 2, "name the"),
    ],
)
def test_an_unknown_game_or_rule_is_refused_with_the_valid_ones(arguments, code, reason):
    run = cardwright("rules", *arguments.split())
    assert run.returncode == code
    assert reason in run.stderr
