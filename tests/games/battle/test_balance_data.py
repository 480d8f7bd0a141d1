from cardwright.games.battle.types import Attack, PayBack, Use
from tests.games.battle.scenes import PASS, passes, scene
from tests.games.stacked import play


def dealt(match):
    return [" ".join(cards) for cards in match.rules.spec.balance_data(match.events, match.seats).dealt]


def test_luck_is_the_characters_the_starting_hand_and_six_turns_of_draws():
    match = scene("2-hearts", "reflect", pile=" ".join(map(str, range(1, 16))))
    play(match, Attack("2-hearts", "queen-hearts"), PayBack("reflect", "king-clubs"))
    passes(match, 13)
    assert dealt(match) == [
        "king-hearts king-clubs 2-hearts 1 3 5 7 9 11",
        "queen-hearts queen-spades reflect 2 4 6 8 10 12",
    ]


def test_cards_that_a_special_brings_are_not_luck():
    match = scene("draw-1 steal-1", "redraw 9-fire", pile="1 2 3 4 5 6 7 8 9")
    play(match, Use("draw-1"), Use("redraw", 1), Use("steal-1", 1))
    assert dealt(match) == [
        "king-hearts king-clubs draw-1 steal-1 1 6",
        "queen-hearts queen-spades redraw 9-fire 3 7",
    ]


def test_nothing_drawn_after_a_refill_is_luck():
    match = scene("stun-1", "9-fire", pile="1", blanks=0)
    play(match, Use("stun-1", 1), PASS)
    assert dealt(match) == ["king-hearts king-clubs stun-1 1", "queen-hearts queen-spades 9-fire"]
