import pytest

from cardwright.engine import MoveError, Outcome
from cardwright.games.hands.types import Answer, Drew, Lead, Replaced, Won
from tests.decks import stat_deck
from tests.games.hands.scenes import hand, table, tricks
from tests.games.stacked import play, stacked_match, told

HIGH, LOW = "21 22 23 24 25 26 27", "1 2 3 4 5 6 7"
FIVE_WINS = ("21 1", "22 2", "23 3", "24 4", "25 5")


def replaced(events):
    return [event for event in events if isinstance(event, Replaced)]


def test_without_house_rules_nobody_draws_even_after_five_wins_with_admin_cards():
    match = table(HIGH, LOW, stock="11 12", admin=HIGH.split())
    tricks(match, *FIVE_WINS)
    assert (hand(match, 0), match.view(0).stock) == ("26 27", 2)


def test_with_draw_everyone_draws_one_after_each_trick_from_its_leader_on():
    match = table("1 2", "3 4", stock="5 6", draw=True)
    events = tricks(match, "1 3")
    assert (hand(match, 0), hand(match, 1)) == ("2 5", "4 6")
    assert told(match, events, 1).endswith("Everyone draws a card. You get 6.")


def test_nobody_draws_once_the_stock_has_too_few_for_all():
    match = table("1 2", "3 4", stock="5", draw=True)
    tricks(match, "1 3")
    assert (match.view(None).hands, match.view(None).stock) == ((1, 1), 1)


def test_winning_with_an_admin_card_draws_an_extra_card_and_needs_only_one_in_the_stock():
    match = table("9 1", "2 3", stock="5", admin=["9"], admin_bonus=True)
    events = tricks(match, "9 2")
    assert told(match, events).endswith("Admin Benefits! Ann draws an extra card.")
    assert (hand(match, 0), hand(match, 1)) == ("1 5", "3")


def test_an_admin_card_that_loses_draws_for_nobody():
    match = table("9 1", "2 3", stock="5", admin=["2"], admin_bonus=True)
    tricks(match, "9 2")
    assert match.view(None).stock == 1


def test_an_admin_card_draws_nothing_from_an_empty_stock():
    match = table("9 1", "2 3", admin=["9"], admin_bonus=True)
    assert isinstance(tricks(match, "9 2")[-1], Won)


def test_a_winner_that_remains_is_seen_by_all_and_goes_back_to_the_hand_instead_of_the_pile():
    match = table("9 1 4", "2 3 5", winner_remains=True)
    events = tricks(match, "9 2")
    assert told(match, events).endswith("Ann takes 1 card. 9 goes back to Ann's hand to rest.")
    assert (hand(match, 0), match.scores(), match.view(None).resting) == ("1 4 9", (1, 0), "9")


def test_a_winner_that_remains_may_not_be_played_in_the_next_trick_but_may_in_the_one_after():
    match = table("9 1 4", "2 3 5", winner_remains=True)
    tricks(match, "9 2")
    with pytest.raises(MoveError):
        play(match, Lead("9", "size"))
    assert list(match.unplayable_cards(0)) == ["9"]
    tricks(match, "1 3")
    play(match, Lead("5", "size"))
    assert match.unplayable_cards(0) == {}
    assert Answer("9") in match.legal_moves()


def test_two_strong_cards_that_remain_can_take_every_trick_and_the_players_are_warned():
    match = table("9 8 1", "2 3 4", winner_remains=True)
    tricks(match, "9 2", "8 3", "9 4")
    assert match.outcome.scores == (3, 0)
    assert "can take every trick" in str(match.rules.notices(match.deck)[0])


def test_the_result_of_a_trick_is_the_last_event_that_is_not_routine():
    match = table("9 1", "2 3", stock="4 5", draw=True)
    events = tricks(match, "9 2")
    assert "Everyone draws a card." in told(match, events)
    assert isinstance([event for event in events if not match.rules.spec.is_routine(event)][-1], Won)


def test_a_resting_card_may_not_answer_either():
    match = table("9 1", "2 3", winner_remains=True, picker="rotate")
    tricks(match, "9 2")
    play(match, Lead("3", "size"))
    assert list(match.legal_moves()) == [Answer("1")]


def test_a_tied_trick_counts_as_the_rest():
    match = table("9 3 4", "2 3b 5", winner_remains=True)
    tricks(match, "9 2", "3 3b")
    assert Lead("9", "size") in match.legal_moves()


def test_a_player_whose_only_card_is_resting_cannot_play():
    match = table("9 1", "2 3", winner_remains=True)
    tricks(match, "9 2", "1 3")
    assert (match.outcome, match.view(None).hands) == (Outcome((0, 1), (1, 1), "played-out"), (1, 1))


def test_after_five_tricks_straight_the_hand_goes_under_the_stock_and_as_many_are_drawn():
    match = table(HIGH, LOW, stock="11 12 13", streak_replace=True)
    assert not replaced(tricks(match, *FIVE_WINS[:4]))
    events = tricks(match, FIVE_WINS[4])
    assert told(match, events).endswith("Five in a row! Ann swaps their hand for 2 cards from the stock.")
    assert (hand(match, 0), match._game.stock) == ("11 12", ["13", "26", "27"])


def test_from_a_short_stock_some_of_the_replaced_hand_comes_back():
    match = table(HIGH, LOW, stock="11", streak_replace=True)
    tricks(match, *FIVE_WINS)
    assert hand(match, 0) == "11 26"


def test_a_tie_neither_adds_to_a_streak_nor_breaks_it():
    match = table(HIGH, "1 2 3 4 5 26b 7", streak_replace=True)
    assert not replaced(tricks(match, *FIVE_WINS[:4], "26 26b"))
    assert replaced(tricks(match, FIVE_WINS[4])) == [Replaced(0, 1)]


def test_a_lost_trick_breaks_a_streak():
    match = table(HIGH, "1 2 3 4 5 30 7", streak_replace=True)
    assert not replaced(tricks(match, *FIVE_WINS[:4], "26 30", "5 25"))


def test_a_streak_restarts_after_five():
    match = table(HIGH, LOW, streak_replace=True)
    assert replaced(tricks(match, *FIVE_WINS, "26 6")) == [Replaced(0, 2)]


def test_after_a_trick_the_order_is_remains_admin_replace_draw():
    house = dict.fromkeys(["winner_remains", "admin_bonus", "streak_replace", "draw"], True)
    stock = "23 3 24 4 25 5 26 6 31 32 33 34 35 36 37"
    match = table("21", "1", stock=f"22 2 {stock}", admin=["25"], **house)
    tricks(match, *FIVE_WINS[:4])
    assert hand(match, 0) == "21 22 23 24 25"
    events = tricks(match, FIVE_WINS[4])
    assert [event for event in events if isinstance(event, Drew | Replaced)] == [
        Drew((0,), "admin"),
        Replaced(0, 6),
        Drew((0, 1), "draw"),
    ]
    assert (hand(match, 0), hand(match, 1)) == ("6 31 32 33 34 35 36", "37")
    assert match._game.stock == ["21", "22", "23", "24", "25", "26"]


def test_a_resting_card_that_is_drawn_back_still_rests():
    match = table(HIGH, LOW, winner_remains=True, streak_replace=True)
    assert replaced(tricks(match, *FIVE_WINS))
    assert "25" in match.view(0).hand
    assert Lead("25", "size") not in match.legal_moves()


def test_a_tie_triggers_only_the_draw():
    house = dict.fromkeys(["winner_remains", "admin_bonus", "streak_replace", "draw"], True)
    match = table("7 1", "7b 2", stock="3 4 5", admin=["7", "7b"], **house)
    tricks(match, "7 7b")
    assert (hand(match, 0), hand(match, 1), match.view(0).resting) == ("1 3", "2 4", None)


def test_a_rotating_lead_passes_left_after_each_decided_trick_whoever_won():
    match = table("9 8 1", "2 7 3", "4 7b 5", picker="rotate")
    tricks(match, "9 2 4")
    assert match.turn == 1
    tricks(match, "7 7b 1")
    assert match.turn == 1


def test_an_even_deal_gives_each_player_one_of_each_band_of_strength():
    deck = stat_deck({str(size): size for size in range(10)})
    match = stacked_match(deck, "hands", 2, list("90817263"), hand_size=4, even_deal=True)
    for seat in (0, 1):
        assert sorted(int(card) // 2 for card in match.view(seat).hand) == [0, 1, 3, 4]
