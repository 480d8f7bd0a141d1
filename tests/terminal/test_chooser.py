import pytest

from cardwright.cli.terminal.chooser import Chooser, MenuChoice, TypoError
from cardwright.games.pentadd.types import Ask

CARDS = {"1A": "Côte d'Ivoire", "1B": "Costa Rica", "2A": "Area 51"}


def chooser(*players):
    return Chooser(
        [
            ((MenuChoice("Which?", name, key=code), MenuChoice("Whom?", player)), Ask(seat, code))
            for code, name in CARDS.items()
            for seat, player in enumerate(players)
        ]
    )


@pytest.mark.parametrize(
    "answers", [("1A", "2"), ("1a", "ben"), ("cote d'ivoire", "B"), ("d'iv", "Ben"), ("1a  ben",), ("cot 2",)]
)
def test_a_choice_is_made_by_key_name_or_first_letters_and_answers_may_share_a_line(answers):
    choosing = chooser("Ann", "Ben")
    for answer in answers:
        assert choosing.move is None
        choosing.answer(answer)
    assert choosing.move == Ask(1, "1A")


@pytest.mark.parametrize("answer", ["1b", "1b ann"])
def test_a_step_with_one_choice_is_not_asked_but_may_be_typed(answer):
    choosing = chooser("Ann")
    choosing.answer(answer)
    assert choosing.move == Ask(0, "1B")


def test_a_step_to_confirm_is_asked_though_it_has_one_choice_and_enter_takes_it():
    choosing = Chooser(
        [((MenuChoice("Which?", "Pie"), MenuChoice("Whom?", "Ann", confirm=True)), Ask(0, "pie"))]
    )
    choosing.answer("pie")
    assert (choosing.move, choosing.question()) == (None, "Whom? [Enter: Ann]")
    choosing.answer("")
    assert choosing.move == Ask(0, "pie")


@pytest.mark.parametrize(
    ("typo", "advice"),
    [
        ("co", r"could be 1A \(Côte d'Ivoire\) or 1B \(Costa Rica\)"),
        ("cotsa rica", r"Did you mean 1B"),
        ("51", "not one of the choices"),
        ("1a cat", "not one of the choices"),
        ("1a ann ann", "not one of the choices"),
        ("", "Type 1A"),
    ],
)
def test_a_typo_gets_advice_and_changes_nothing(typo, advice):
    choosing = chooser("Ann", "Ben")
    with pytest.raises(TypoError, match=advice):
        choosing.answer(typo)
    assert (choosing.move, choosing.question()) == (None, "Which?")


def test_back_returns_to_the_last_question_and_no_further_than_the_first():
    choosing = chooser("Ann", "Ben")
    choosing.answer("1a")
    assert choosing.question() == "Whom?"
    for _ in range(2):
        choosing.back()
        assert choosing.question() == "Which?"
