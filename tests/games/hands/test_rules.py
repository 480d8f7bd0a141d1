import msgspec
import pytest

from cardwright.engine import MoveError, Outcome, RuleError, seen_by
from cardwright.games import choose_rules
from cardwright.games.hands.types import Answer, Called, Lead, SitsOut, Tied
from tests.decks import stat_deck
from tests.games.hands.kit import DECKS
from tests.games.hands.scenes import hand, table, tricks
from tests.games.stacked import play, stacked_match, told


def test_seven_cards_each_are_dealt_and_the_rest_is_the_stock():
    view = stacked_match(DECKS[0], "hands", 3).view(0)
    assert (len(view.hand), view.hands, view.stock) == (7, (7, 7, 7), 3)


def test_a_player_sees_their_own_hand_and_a_watcher_sees_none():
    match = table("9 1", "5 2", stock="7")
    assert [hand(match, seat) for seat in (0, 1, None)] == ["9 1", "5 2", ""]
    assert told(match, match.events, 1).endswith("Ann leads first. You get 5 and 2.")
    assert "get 5" not in told(match, match.events)


@pytest.mark.parametrize(("direction", "order"), [("clockwise", (2, 0, 1)), ("anticlockwise", (0, 2, 1))])
def test_the_player_left_of_the_dealer_leads_and_the_others_follow_in_turn(direction, order):
    match = stacked_match(DECKS[0], "hands", 3, dealer=1, direction=direction)
    assert match.view(None).order == order
    for seat in order:
        assert match.turn == seat
        play(match, match.legal_moves()[0])


def test_the_leader_chooses_a_card_and_a_stat():
    deck = stat_deck({"ant": (1, 2), "bee": (3, 4), "cat": (5, 6), "dog": (7, 8)}, stats=("a", "b"))
    match = stacked_match(deck, "hands", 2, list(deck.card), hand_size=2)
    assert list(match.legal_moves()) == [Lead(card, stat) for card in ("ant", "cat") for stat in "ab"]


def test_the_value_is_called_truthfully_without_showing_the_card():
    deck = stat_deck({"bear": 300, "hare": 4})
    match = stacked_match(deck, "hands", 2, ["bear"], hand_size=1)
    events = play(match, Lead("bear", "size"))
    assert match.view(1).calls == (Called(0, "size", "300", 2, lead=True),)
    assert told(match, events) == "Ann leads on Size with 300."
    assert b"bear" not in msgspec.json.encode([match.view(1), seen_by(1, match.events), match.legal_moves()])
    assert (match.view(0).played, match.view(0).hand) == ("bear", ())


def test_each_other_player_hears_the_calls_so_far_and_may_answer_with_any_card():
    match = table("5 1", "7 2", "9 3")
    play(match, Lead("5", "size"), Answer("7"))
    assert [(call.seat, call.figure) for call in match.view(2).calls] == [(0, "5"), (1, "7")]
    assert list(match.legal_moves()) == [Answer("9"), Answer("3")]


def test_nobody_plays_a_card_that_they_do_not_hold_or_names_another_stat():
    match = table("5 1", "7 2")
    play(match, Lead("5", "size"))
    for move in (Answer("1"), Lead("7", "size")):
        with pytest.raises(MoveError):
            play(match, move)


def test_the_cards_are_shown_and_the_best_takes_them_to_a_score_pile_and_leads_next():
    match = table("5 1", "7 2", "6 3")
    events = tricks(match, "5 7 6")
    assert told(match, events).endswith("7 beats 5 and 6 on Size. Ben takes 3 cards.")
    assert (match.view(None).piles, match.turn, hand(match, 1), match.rounds) == ((0, 3, 0), 1, "2", 1)


def test_the_lowest_value_is_best_where_the_stat_says_so():
    match = table("5 1", "7 2", low=["size"])
    tricks(match, "5 7")
    assert match.scores() == (2, 0)


def test_on_a_tie_the_cards_go_to_the_middle_and_the_same_player_leads_again():
    match = table("1 2", "7 3", "7b 4")
    events = tricks(match, "1 7 7b")
    assert events[-1] == Tied(0, "size", ("1", "7", "7b"), (1, 2), 3)
    assert told(match, events[-1:]) == "7 and 7b tie on Size, ahead of 1. The middle holds 3 cards."
    assert (match.view(None).middle, match.scores(), match.turn) == (("1", "7", "7b"), (0, 0, 0), 0)


def test_equal_values_below_the_best_are_no_tie():
    match = table("1 2", "1b 3", "7 4")
    tricks(match, "1 1b 7")
    assert match.scores() == (0, 0, 3)


def test_the_next_winner_takes_the_middle_too():
    match = table("7 6 1 2", "7b 6b 9 3")
    tricks(match, "7 7b", "6 6b", "1 9")
    assert (match.scores(), match.view(None).middle) == ((0, 6), ())


def test_when_the_hands_are_played_out_the_biggest_pile_wins():
    match = table("9 8 1", "2 3 4", stock="5")
    tricks(match, "9 2", "8 3", "1 4")
    assert match.outcome == Outcome((0,), (4, 2), "played-out")


def test_equal_piles_share_the_win():
    match = table("9 1", "2 3")
    tricks(match, "9 2", "1 3")
    assert match.outcome.winners == (0, 1)


def test_a_player_with_no_playable_card_sits_the_trick_out():
    match = table("9 8", "1 7", "2 3", stock="5 6", admin=("9", "7"), admin_bonus=True)
    tricks(match, "9 1 2")
    events = tricks(match, "5 7 3")
    assert events[-1] == SitsOut(2)
    assert match.view(None).order == (1, 0)
    assert told(match, tricks(match, "6 8")).startswith(
        "Ben leads on Size with 6. Ann calls 8. 8 beats 6 on Size. Ann takes 2 cards."
    )


def test_a_lead_passes_left_from_a_player_who_cannot_play():
    match = table("9 8 1", "2 7 3", "4 5 10", stock="6 11", admin=("9", "7"), admin_bonus=True)
    tricks(match, "9 2 4", "1 7 5", "3 10 6")
    assert (match.scores(), match.view(None).order) == ((3, 3, 3), (0, 1))


def test_play_stops_when_fewer_than_two_can_play_and_cards_in_hand_count_for_nobody():
    match = table("9 1", "2 3", stock="5", admin=["9"], admin_bonus=True)
    tricks(match, "9 2", "1 3")
    assert (match.outcome, hand(match, 0)) == (Outcome((0, 1), (2, 2), "played-out"), "5")


def test_cards_left_in_the_middle_count_for_nobody():
    match = table("1 7", "2 7b")
    tricks(match, "1 2", "7b 7")
    assert match.outcome == Outcome((1,), (0, 2), "played-out")


@pytest.mark.parametrize("low", [(), ["size"]])
def test_a_blank_loses_to_any_value(low):
    match = table("5 1", "blank 2", low=low)
    assert "Ben calls a blank." in told(match, tricks(match, "5 blank"))
    assert match.scores() == (2, 0)


def test_a_blank_ties_with_a_blank():
    match = table("blank 1", "empty 2")
    assert isinstance(tricks(match, "blank empty")[-1], Tied)


def test_a_card_cannot_be_led_on_a_blank_unless_all_its_values_are():
    deck = stat_deck({"ant": (None, 2), "bee": (3, 4), "cat": (None, None), "dog": (7, 8)}, stats=("a", "b"))
    match = stacked_match(deck, "hands", 2, list(deck.card), hand_size=2)
    assert list(match.legal_moves()) == [Lead("ant", "b"), Lead("cat", "a"), Lead("cat", "b")]


def test_the_top_card_is_an_ordinary_card_and_the_players_are_told():
    match = table("1 2", "3 4", top="1")
    tricks(match, "1 3")
    assert match.scores() == (0, 2)
    assert [*map(str, match.rules.notices(match.deck))] == ["In hands the top card, 1, is an ordinary card."]


def test_a_round_is_one_trick_and_at_the_limit_the_biggest_pile_wins():
    match = table("1 8 9", "2 3 4", round_limit=1)
    tricks(match, "1 2")
    assert match.outcome == Outcome((1,), (0, 2), "round-limit")


def test_hands_style_is_the_game_with_no_house_rules():
    assert choose_rules(None, "hands-style") == choose_rules(None, "hands")


@pytest.mark.parametrize(
    ("deck", "seats", "rules", "reason"),
    [
        (DECKS[0], 4, {}, 'too few to deal 7 each to 4 players. Set "hand_size" to 6 or less'),
        (stat_deck({"ant": 1}), 2, {}, "has 1 card, .* Add cards"),
        (stat_deck({"ant": (), "bee": ()}, stats=()), 2, {"hand_size": 1}, "no stats"),
        (stat_deck({"ant": 1, "bee": 2}), 2, {"hand_size": 1, "admin_bonus": True}, "no admin cards"),
        (DECKS[1], 7, {"hand_size": 1}, "2 to 6 players"),
    ],
)
def test_an_impossible_table_is_refused_with_the_reason(deck, seats, rules, reason):
    with pytest.raises(RuleError, match=reason):
        stacked_match(deck, "hands", seats, **rules)
