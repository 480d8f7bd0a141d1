from dataclasses import replace

import pytest

from cardwright.engine import RuleError
from tests.decks import stat_deck
from tests.games.pentadd.scenes import coded
from tests.games.stacked import stacked_match


def uncoded(count):
    return stat_deck({f"card{number}": number for number in range(1, count + 1)})


def dealt(deck, game="pentadd", **rules):
    match = stacked_match(deck, game, 3, **rules)
    return match.view(None).sets, [*map(str, match.rules.notices(deck))]


@pytest.mark.parametrize("size", range(3, 9))
def test_sets_of_any_one_size_from_three_to_eight_work(size):
    sets, notices = dealt(coded([f"{number}{letter}" for number in "12" for letter in "ABCDEFGH"[:size]]))
    assert ([len(each.cards) for each in sets], notices) == ([size, size], [])


def test_a_set_goes_by_the_decks_name_for_it_or_else_by_its_number():
    deck = replace(coded(["1A", "1B", "1C", "2A", "2B", "2C"]), set_names={"1": "Birds"})
    assert [each.name for each in dealt(deck)[0]] == ["Birds", "Set 2"]


def test_a_deck_without_codes_is_cut_into_fives_in_table_order():
    sets, notices = dealt(uncoded(10))
    assert sets[1].cards == ("card6", "card7", "card8", "card9", "card10")
    assert sets[1].codes == ("2A", "2B", "2C", "2D", "2E")
    assert notices == ["This deck has no codes, so it is cut into sets of 5 in table order."]


def test_sets_without_codes_are_ignored_in_the_cutting():
    deck = uncoded(6)
    families = [replace(card, set_key="odd" if at % 2 else "even") for at, card in enumerate(deck.cards)]
    sets, _ = dealt(replace(deck, cards=tuple(families)), set_size=3)
    assert sets[0].cards == ("card1", "card2", "card3")


def test_cards_left_over_from_the_cutting_stay_in_the_box_and_are_named():
    sets, notices = dealt(uncoded(10), set_size=4)
    assert [len(each.cards) for each in sets] == [4, 4]
    assert notices[-1] == "Outside a full set, and so left in the box: Card9 and Card10."


def test_the_commonest_size_decides_and_short_sets_and_surplus_cards_stay_in_the_box():
    sets, notices = dealt(coded(["1A", "1B", "1C", "2A", "2B", "3A", "3B", "3C", "3D", "4A", "4B", "4C"]))
    assert [each.codes for each in sets] == [("1A", "1B", "1C"), ("3A", "3B", "3C"), ("4A", "4B", "4C")]
    assert notices == ["Outside a full set, and so left in the box: 2a, 2b and 3d."]


def test_a_decks_own_codes_outrank_the_set_size_and_the_players_are_told():
    sets, notices = dealt(coded(["1A", "1B", "1C", "2A", "2B", "2C"]), "quartets")
    assert len(sets[0].cards) == 3
    assert notices == ["This deck's codes make sets of 3, so those are played, not sets of 4."]


@pytest.mark.parametrize(
    ("deck", "seats", "reason"),
    [
        (uncoded(4), 3, 'too few for a set of 5. Add cards, or set "set_size" to 4 or less'),
        (uncoded(9), 6, "5 cards in full sets, too few for 6 players"),
        (coded(["1A", "1B", "2A", "2B"]), 3, "no sets of 3 to 8 cards"),
        (uncoded(10), 2, "3 to 6 players"),
    ],
)
def test_an_impossible_table_is_refused_with_the_reason(deck, seats, reason):
    with pytest.raises(RuleError, match=reason):
        stacked_match(deck, "pentadd", seats)
