import pytest

from cardwright.deck import BattleRole
from tests.reading.tables import read

HEADER = "Name,Kind,Suit,Amount,Effect,Copies,Picture,Text\n"
DUKE = "Duke of Custard,character,hearts,11,,1,duke.png,\n"


def test_each_kind_of_card_is_read_with_its_copies():
    rows = (
        "Thump,Number,♠,7,,,,\nSleepy Gas,special,,3,Stun,1,,Zzz.\nSpare,number,club,2,,0,,\nSecond "
        "Wind,special,,,revive,2,,\n"
    )
    reading = read(HEADER + DUKE + rows)
    assert {card.id: card.battle for card in reading.deck.cards} == {
        "duke-of-custard": BattleRole("character", "hearts", 11),
        "thump": BattleRole("number", "spades", 7),
        "sleepy-gas": BattleRole("special", None, 3, "stun"),
        "second-wind": BattleRole("special", effect="revive"),
        "second-wind-2": BattleRole("special", effect="revive"),
    }
    assert reading.deck.card["sleepy-gas"].description == "Zzz."
    assert not reading.problems


@pytest.mark.parametrize(
    ("row", "column", "words"),
    [
        ("A,charcter,hearts,,,1", "Kind", 'Did you mean "character"'),
        ("A,,hearts,5,,1", "Kind", "needs a kind"),
        ("A,number,,5,,1", "Suit", "needs a suit"),
        ("A,number,hearts,,,1", "Amount", "needs an amount"),
        ("A,number,hearts,2.5,,1", "Amount", "whole number"),
        ("A,character,hearts,0,,1", "Amount", "from 1"),
        ("A,special,,,stun,1", "Amount", "needs an amount"),
        ("A,special,,2,stunn,1", "Effect", 'Did you mean "stun"'),
        ("A,number,hearts,2,stun,1", "Effect", "A number card has no effect"),
        ("A,number,hearts,2,,two", "Copies", "not a number of copies"),
    ],
)
def test_a_mistake_is_an_error_on_its_cell(row, column, words):
    [error] = read(HEADER + DUKE + row).errors
    assert (error.row, error.column) == (3, column)
    assert words in error.text.words()


def test_a_kind_column_alone_does_not_make_a_battle_deck():
    assert not read("Name,Kind,Amount\nLion,cat,5\nOwl,bird,6\n").deck.is_battle
