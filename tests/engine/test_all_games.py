"""The rules that every game shares, tried on trumps."""

from random import Random

import pytest

from cardwright.engine import Chance, Match, Outcome, RuleError
from cardwright.engine.opening import SignsShown, Throw, ThrowView
from cardwright.engine.steps import Dealer
from cardwright.games import choose_rules
from cardwright.games.trumps.types import Pick
from tests.decks import stat_deck
from tests.games.stacked import Stacked, play, stacked_match, told

DECK = stat_deck({f"c{size}": size for size in range(12)})
ROCK, PAPER, SCISSORS = map(Throw, ("rock", "paper", "scissors"))
SIZE = Pick("size")


def throwing(seats):
    return Match(
        DECK, choose_rules(DECK, "trumps", {"dealer": "rock-paper-scissors"}), seats, chance=Stacked()
    )


def test_by_default_chance_finds_the_dealer():
    rules = choose_rules(DECK, "trumps")
    assert {Match(DECK, rules, 3, chance=Chance(Random(seed))).dealer for seed in range(20)} == {0, 1, 2}


def test_the_host_may_name_the_dealer():
    assert Match(DECK, choose_rules(DECK, "trumps", {"dealer": "chosen", "dealer_seat": 1}), 3).dealer == 1
    with pytest.raises(RuleError, match="dealer_seat from 0 to 2"):
        Match(DECK, choose_rules(DECK, "trumps", {"dealer": "chosen", "dealer_seat": 3}), 3)


def test_signs_are_hidden_until_all_have_chosen():
    rock, paper = throwing(3), throwing(3)
    assert play(rock, ROCK, ROCK) == play(paper, PAPER, PAPER)
    assert rock.view(2) == paper.view(2) == ThrowView(1, (0, 1, 2), ready=(0, 1), sign=None)
    assert rock.view(None).sign is None
    assert rock.view(0).sign == "rock"


def test_where_exactly_two_signs_show_the_beaten_sign_drops_out():
    match = throwing(3)
    assert play(match, ROCK, SCISSORS, ROCK)[-1] == SignsShown(("rock", "scissors", "rock"), left=(0, 2))
    assert not match.dealt
    assert Dealer(2) in play(match, ROCK, PAPER)
    assert (match.turn, match.rounds, match.view(None).piles) == (0, 0, (4, 4, 4))


@pytest.mark.parametrize("signs", [(ROCK, ROCK, ROCK), (ROCK, PAPER, SCISSORS)])
def test_where_one_sign_or_three_show_nobody_drops_out(signs):
    assert play(throwing(3), *signs)[-1].left == (0, 1, 2)


def test_after_five_throws_chance_decides_among_those_left():
    match = throwing(3)
    play(match, PAPER, PAPER, ROCK, *[ROCK] * 7)
    assert not match.dealt
    assert match.play(1, ROCK).shuffles[0] == (1,)
    assert match.dealer == 1


def test_in_a_rematch_the_last_winner_deals_whatever_the_rule():
    match = stacked_match(DECK, "trumps", 3, ["c0", "c11", "c1"], round_limit=1)
    play(match, SIZE)
    rules = choose_rules(DECK, "trumps", {"dealer": "rock-paper-scissors"})
    assert Match(DECK, rules, 3, dealer=match.next_dealer()).events[0] == Dealer(1)


@pytest.mark.parametrize(("direction", "dealer"), [("clockwise", 2), ("anticlockwise", 0)])
def test_after_a_shared_win_the_first_winner_from_the_last_dealer_deals(direction, dealer):
    match = stacked_match(DECK, "trumps", 5, dealer=1, direction=direction)
    match.end_early()
    assert len(match.outcome.winners) == 2
    assert match.next_dealer() == dealer


def test_stakes_are_shown_before_the_deal_and_at_the_end_with_winners_and_losers():
    match = stacked_match(DECK, "trumps", 3, ["c0", "c11", "c1"], stakes="the loser washes up", round_limit=1)
    assert told(match, match.events).startswith("The stakes: the loser washes up. Cat deals.")
    assert told(match, play(match, SIZE)).endswith(
        "Ben wins. Ann and Cat lose. The stakes: the loser washes up."
    )


def test_at_the_round_limit_the_best_score_wins():
    match = stacked_match(DECK, "trumps", 2, ["c11", "c0", "c10", "c1"], round_limit=2)
    play(match, SIZE, SIZE)
    assert match.outcome == Outcome((0,), (8, 4), "round-limit")


def test_the_host_may_end_a_game_on_the_score_and_equal_scores_share_the_win():
    match = stacked_match(DECK, "trumps", 2)
    assert (
        told(match, match.end_early().events, 1)
        == "The game is ended on the score. You share the win with Ann."
    )
    assert (match.outcome, match.turn, match.seq) == (Outcome((0, 1), (6, 6), "ended-early"), None, 1)


def test_a_game_may_be_ended_during_the_throws():
    match = throwing(2)
    match.end_early()
    assert (match.outcome.winners, match.next_dealer()) == ((0, 1), None)


@pytest.mark.parametrize("seats", [1, 7])
def test_an_impossible_number_of_players_is_refused_before_the_deal(seats):
    with pytest.raises(RuleError, match=f"takes 2 to 6 players, not {seats}"):
        stacked_match(DECK, "trumps", seats)
