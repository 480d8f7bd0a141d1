"""Why a card in the hand cannot be played now."""

import pytest

from cardwright.games.battle.types import Attack
from tests.games.battle.scenes import BLANKS, scene
from tests.games.stacked import play


def reasons(match, seat=0):
    return {card: str(why) for card, why in match.unplayable_cards(seat).items() if card not in BLANKS}


@pytest.mark.parametrize(
    ("card", "rules", "reason"),
    [
        ("5-diamonds", {}, "Needs a diamonds character to attack"),
        ("5-clubs", {}, "Needs a clubs character to attack"),
        ("5-fire", {}, 'Needs a character that is "fire" to attack'),
        (
            "5-clubs",
            {"match": "colour", "teams": ("ox-clubs", "ant-hearts"), "colours": {"ice": "blue"}},
            "Needs a black character to attack",
        ),
        (
            "5-hearts",
            {"teams": ("ox-clubs", "ant-hearts")},
            "A player's last character is safe until their first turn",
        ),
        (
            "damage-3",
            {"teams": ("ox-clubs", "ant-hearts")},
            "A player's last character is safe until their first turn",
        ),
        ("heal-3", {}, "Needs a damaged character of yours to heal"),
        ("boost-5", {}, "Needs an attack or a heal to add to"),
        ("reflect", {}, "Can be played only when you are attacked"),
        ("revive", {}, "Needs a character in the graveyard"),
    ],
)
def test_a_card_with_no_move_has_its_reason(card, rules, reason):
    assert reasons(scene(card, "damage-1", **rules)) == {card: reason}


def test_a_card_that_has_a_move_has_no_reason():
    match = scene("5-hearts boost-5 boost-5-b stun-1 ox-clubs", "")
    assert reasons(match) == {"boost-5-b": "Does the same as another bonus in your hand"}


def test_only_the_seat_whose_turn_it_is_is_told():
    match = scene("5-hearts revive", "reflect 5-clubs")
    assert reasons(match, 1) == reasons(match, None) == {}
    play(match, Attack("5-hearts", "queen-hearts"))
    assert (reasons(match, 0), reasons(match, 1)) == ({}, {"5-clubs": "Cannot answer an attack"})
