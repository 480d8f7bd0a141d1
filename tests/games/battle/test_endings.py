"""Running out: of characters, of cards to draw, and of progress."""

from cardwright.engine import Outcome
from cardwright.games.battle.types import Attack, Drew, Out, Refilled, Reinforce, Use
from tests.games.battle.scenes import PASS, discards, hand, offered, passes, scene
from tests.games.stacked import play

LONERS = ("king-hearts", "queen-hearts", "jack-hearts")


def test_a_player_with_no_character_in_play_is_out_at_once_and_their_hand_is_discarded():
    match = scene("11-hearts", "ox-clubs", "stun-3", teams=LONERS)
    passes(match, 3)
    events = play(match, Attack("11-hearts", "queen-hearts"))
    assert Out(1) in events
    assert (match.turn, match.view(None).hands[1]) == (2, 0)
    assert "ox-clubs" in discards(match)
    assert offered(match, Use) == [Use("stun-3", 0)]


def test_the_last_player_with_characters_wins():
    match = scene("11-hearts", "", teams=LONERS)
    play(match, PASS, PASS, Attack("11-hearts", "queen-hearts"))
    assert match.outcome == Outcome((0,), (11, 0), "last-player")


def test_an_empty_pile_is_refilled_by_shuffling_the_discards_and_never_the_graveyard():
    match = scene("5-hearts 6-hearts", "", blanks=3)
    play(match, Attack("5-hearts", "queen-hearts"), PASS)
    events = play(match, Attack("6-hearts", "queen-hearts"))
    assert Refilled(2) in events
    view = match.view(None)
    assert (hand(match, 1), view.pile, view.discards, view.graveyard) == (
        ["6-hearts"],
        1,
        0,
        ("queen-hearts",),
    )


def test_with_nothing_to_draw_there_is_no_draw():
    match = scene("2-hearts", "", blanks=1)
    assert not any(isinstance(event, Drew) for event in passes(match, 2))
    assert match.view(None).hands == (2, 1)


def test_five_turns_each_without_a_change_are_a_stalemate_which_the_most_hit_points_win():
    match = scene("2-hearts", "", "", blanks=1)
    play(match, Attack("2-hearts", "queen-hearts"))
    passes(match, 14)
    assert (match.outcome, match.view(None).stalemate_in) == (None, 1)
    passes(match, 1)
    assert match.outcome == Outcome((0, 2), (22, 20, 22), "stalemate")


def test_no_turn_counts_towards_a_stalemate_while_the_first_pile_lasts():
    match = scene("2-hearts", "", blanks=13)
    passes(match, 12)
    assert match.view(None).stalemate_in is None
    passes(match, 9)
    assert match.outcome is None
    passes(match, 1)
    assert match.outcome.reason == "stalemate"


def test_any_change_of_hit_points_restarts_the_count_and_a_special_does_not():
    match = scene("2-hearts ox-clubs redraw", "", blanks=1)
    for move, left in [
        (Attack("2-hearts", "queen-hearts"), 10),
        (Reinforce("ox-clubs"), 10),
        (Use("redraw", 1), 6),
    ]:
        passes(match, 2)
        play(match, move)
        assert match.view(None).stalemate_in == left
        passes(match, 1)


def test_a_circuit_is_of_the_players_still_in():
    match = scene("11-hearts", "", "", teams=LONERS, blanks=1)
    passes(match, 3)
    play(match, Attack("11-hearts", "queen-hearts"))
    assert match.view(None).stalemate_in == 10


def test_after_300_turns_the_most_hit_points_win():
    assert scene("2-hearts", "").rules.options.round_limit == 300
    match = scene("2-hearts", "", round_limit=2)
    play(match, Attack("2-hearts", "queen-hearts"), PASS)
    assert match.outcome == Outcome((0,), (22, 20), "round-limit")


def test_turns_sat_out_stop_at_the_round_limit():
    match = scene("stun-3 2-hearts", "", round_limit=1)
    play(match, Use("stun-3", 1))
    assert (match.rounds, match.outcome.reason) == (1, "round-limit")
