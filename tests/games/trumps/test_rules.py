"""The rules of trumps, a sentence at a time. Seat 0 is on the dealer's left."""

from collections import Counter
from random import Random

import pytest

from cardwright.engine import Chance, Match, MoveError, Outcome, RuleError
from cardwright.games import choose_rules
from cardwright.games.trumps.types import Out, Pick, PickPassed, StreakShuffle, Tied
from tests.decks import stat_deck
from tests.games.stacked import play, round_the_table, stacked_match, told

SIZE = Pick("size")


def table(*piles, top=None, codes=None, low=(), **rules):
    """Each pile is a string of cards, top first. "b7" is a card of size 7, and "b" has a blank."""
    hands = [pile.split() for pile in piles]
    order = round_the_table(*hands)
    sizes = {card: int(card[1:]) if card[1:] else None for card in order}
    deck = stat_deck(sizes, top=top, codes=codes, low=low)
    return stacked_match(deck, "trumps", len(piles), order, **rules)


def piles(match):
    return [" ".join(pile) for pile in match._game.piles]


def numbered(cards):
    return stat_deck({f"c{size}": size for size in range(cards)})


def test_every_card_is_dealt_and_piles_differ_by_one_at_most():
    assert stacked_match(numbered(11), "trumps", 3).view(None).piles == (4, 4, 3)


def test_a_player_sees_their_own_top_card_and_nothing_below_it():
    match = table("a1 b2", "c3 d4")
    assert [match.view(seat).card for seat in (0, 1, None)] == ["a1", "c3", None]
    assert "b2" not in repr([match.view(0), match.events])


@pytest.mark.parametrize(("direction", "picker"), [("clockwise", 2), ("anticlockwise", 0)])
def test_the_player_left_of_the_dealer_picks_first(direction, picker):
    assert stacked_match(numbered(6), "trumps", 3, dealer=1, direction=direction).turn == picker


def test_all_top_cards_are_shown_and_the_highest_takes_them_under_their_pile_and_picks_next():
    match = table("a1 b1", "c9 d1", "e5 f1")
    events = play(match, SIZE)
    assert events[0].cards == ("a1", "c9", "e5")
    assert told(match, events, reader=1) == "C9 beats A1 and E5 on Size with 9. You take 3 cards."
    assert match.view(1).card == "d1"
    assert match.scores() == (1, 4, 1)
    assert match.turn == 1


def test_the_lowest_wins_where_the_stat_says_so():
    assert play(table("a2 b1", "c1 d1", low=["size"]), SIZE)[0].winner == 1


def test_tie_sends_cards_to_the_middle_and_the_same_player_picks_again():
    match = table("a1 b1", "c5 d1", "e5 f1")
    assert play(match, SIZE) == [Tied(0, "size", ("a1", "c5", "e5"), tied=(1, 2), middle=3)]
    assert match.view(None).middle == ("a1", "c5", "e5")
    assert (match.turn, match.view(0).card, match.rounds) == (0, "b1", 1)


def test_everyone_plays_on_after_a_tie_and_the_next_winner_takes_the_middle_too():
    match = table("a1 b9 g1", "c5 d1 h1", "e5 f1 i1")
    play(match, SIZE, SIZE)
    assert match.scores() == (7, 1, 1)
    assert match.view(None).middle == ()


def test_a_player_with_no_cards_is_out_and_the_last_with_cards_wins():
    match = table("a9 b9", "c1 d1", "e1")
    assert play(match, SIZE)[1:] == [Out(2)]
    assert play(match, SIZE)[0].cards == ("b9", "d1", None)
    assert match.outcome == Outcome((0,), (5, 0, 0), "last-player")


def test_a_player_who_runs_out_during_a_tie_is_out():
    match = table("a5 b1", "c5")
    assert Out(1) in play(match, SIZE)
    assert match.outcome == Outcome((0,), (1, 0), "last-player")


def test_a_picker_who_runs_out_during_a_tie_passes_the_pick_left():
    match = table("a9 b1 c1 d1", "e1 f9 g5 h1", "i1 j1 k5", picker="rotate")
    play(match, SIZE, SIZE)
    assert match.turn == 2
    assert Out(2) in play(match, SIZE)
    assert match.turn == 0


def test_if_all_run_out_together_those_in_that_round_share_the_win():
    match = table("a5 b3", "c5 d3", "e1")
    play(match, SIZE, SIZE)
    assert match.outcome == Outcome((0, 1), (0, 0, 0), "played-out")


@pytest.mark.parametrize(("tie", "middle"), [("best", 0), ("any", 3)])
def test_equal_losing_values_tie_the_round_only_under_tie_any(tie, middle):
    match = table("a9 b1", "c2 d1", "e2 f1", tie=tie)
    play(match, SIZE)
    assert len(match.view(None).middle) == middle


def test_players_who_are_out_do_not_tie_with_each_other():
    match = table("a9 b9", "c1 d1", "e2", "f3", tie="any")
    play(match, SIZE, SIZE)
    assert match.outcome.winners == (0,)


@pytest.mark.parametrize("low", [(), ["size"]])
def test_a_blank_loses_to_any_value(low):
    assert play(table("a0 b1", "c d1", low=low), SIZE)[0].winner == 0


def test_a_blank_ties_with_a_blank():
    assert isinstance(play(table("a b1", "c d1"), SIZE)[0], Tied)


def test_the_picker_cannot_pick_a_blank_unless_all_theirs_are():
    deck = stat_deck({"half": (None, 1), "none": (None, None)}, stats=("size", "speed"))
    match = stacked_match(deck, "trumps", 2, ["half"])
    assert match.legal_moves() == (Pick("speed"),)
    with pytest.raises(MoveError):
        play(match, SIZE)
    assert stacked_match(deck, "trumps", 2, ["none"]).legal_moves() == (SIZE, Pick("speed"))


@pytest.mark.parametrize(
    ("rule", "when_its_holder_picks", "when_another_picks"),
    [("picker", True, False), ("always", True, True), ("off", False, False)],
)
def test_when_the_top_card_wins_outright(rule, when_its_holder_picks, when_another_picks):
    own = play(table("t1 b1", "c9 d1", top="t1", top_card=rule), SIZE)[0]
    other = play(table("c9 d1", "t1 b1", top="t1", top_card=rule), SIZE)[0]
    assert (own.winner == 0, other.winner == 1) == (when_its_holder_picks, when_another_picks)


def test_the_top_card_otherwise_plays_by_its_values():
    won = play(table("c1 d1", "t9 b1", top="t9"), SIZE)[0]
    assert (won.winner, won.by) == (1, "value")


def test_the_top_card_wins_outright_even_when_values_tie():
    assert play(table("t5 b1", "c5 d1", top="t5", tie="any"), SIZE)[0].by == "top-card"


CODES = {"t1": "1A", "a2": "2A", "a3": "3A", "b9": "2B"}


def test_beaten_by_a_the_top_card_wins_outright_when_no_other_a_card_is_in_the_round():
    won = play(table("b9 a2", "t1 a3", top="t1", codes=CODES, top_card="beaten-by-a"), SIZE)[0]
    assert (won.winner, won.by) == (1, "top-card")


def test_beaten_by_a_the_first_a_card_from_the_picker_wins():
    rules = {"top": "t1", "codes": CODES, "top_card": "beaten-by-a"}
    assert play(table("b9", "a2", "t1", "a3", **rules), SIZE)[0].winner == 1
    match = table("c1 b9", "d1 a2", "e9 t1", "f1 a3", **rules)
    play(match, SIZE)
    assert (match.turn, play(match, SIZE)[0].winner) == (2, 3)


def test_beaten_by_a_an_a_card_is_ordinary_without_the_top_card():
    assert play(table("b9 t1", "a2 a3", top="t1", codes=CODES, top_card="beaten-by-a"), SIZE)[0].winner == 0


def test_beaten_by_a_is_refused_for_a_deck_without_sets():
    with pytest.raises(RuleError, match="no sets"):
        table("t1", "a2", top="t1", top_card="beaten-by-a")


def test_under_always_the_holder_cannot_lose_and_the_players_are_told_so():
    deck = stat_deck({f"c{size}": size % 5 for size in range(12)}, top="c0")
    rules = choose_rules(deck, "top-cards")
    assert "cannot lose" in str(rules.notices(deck)[0])
    for seed in range(30):
        match = Match(deck, rules, 3, chance=Chance(Random(seed)))
        holder = next(seat for seat, pile in enumerate(match._game.piles) if "c0" in pile)
        while match.turn is not None:
            play(match, SIZE)
        assert match.outcome.winners == (holder,)


def test_rotate_passes_the_pick_left_after_each_decided_round_but_not_after_a_tie():
    match = table("a9 b5 c9 j1", "d1 e5 f1 k1", "g2 h1 i2 l1", picker="rotate")
    pickers = [play(match, SIZE)[0].picker for _ in range(3)]
    assert [*pickers, match.turn] == [0, 1, 1, 2]


def test_winner_first_picks_up_the_winners_card_the_others_clockwise_then_the_middle():
    match = table("a5 b1 x1", "c5 d9 y1", "e1 f2 z1", pickup="winner-first")
    play(match, SIZE, SIZE)
    assert piles(match)[1] == "y1 d9 f2 b1 a5 c5 e1"


def test_by_default_won_cards_are_picked_up_in_an_order_that_nobody_sees():
    match = table("a9 x1", "b1 y1", "c2 z1")
    step = match.play(0, SIZE)
    assert step.shuffles == (("c2", "b1", "a9"),)
    assert piles(match)[0] == "x1 c2 b1 a9"
    assert step.events == play(table("a9 x1", "b1 y1", "c2 z1", pickup="winner-first"), SIZE)


def test_cards_aside_are_the_score_and_play_stops_when_fewer_than_two_hold_cards():
    match = table("a9 b1 c9", "d1 e9 f1", won_cards="aside")
    play(match, SIZE, SIZE)
    assert (match.view(0).piles, match.view(0).aside) == ((1, 1), (2, 2))
    play(match, SIZE)
    assert match.outcome == Outcome((0,), (4, 2), "played-out")


def test_with_cards_aside_being_last_with_cards_wins_nothing_and_the_middle_counts_for_nobody():
    match = table("a1 b5 c9", "d9 e5", won_cards="aside")
    play(match, SIZE, SIZE)
    assert match.outcome == Outcome((1,), (0, 2), "played-out")


def test_with_cards_aside_a_winner_without_cards_passes_the_pick_left():
    match = table("a1 b1", "c2 d2", "e9", won_cards="aside")
    play(match, SIZE)
    assert match.turn == 0


def streak_table(sizes, **rules):
    """Seat 0 plays these sizes against fives."""
    letters = "abcdefghijklmnop"
    own = [f"{letter}{size}" for letter, size in zip(letters, sizes, strict=False)]
    return table(" ".join(own), " ".join(f"{letter.upper()}5" for letter in letters[: len(own)]), **rules)


def shuffles_after(match, rounds):
    return [number + 1 for number in range(rounds) if StreakShuffle(0) in play(match, SIZE)]


def test_five_rounds_straight_shuffle_the_winners_pile():
    match, plain = (streak_table([9] * 7, streak_shuffle=on, pickup="winner-first") for on in (True, False))
    assert (shuffles_after(match, 5), shuffles_after(plain, 5)) == ([5], [])
    assert piles(match)[0].split() == piles(plain)[0].split()[::-1]


def test_a_tie_neither_adds_to_a_streak_nor_breaks_it():
    assert shuffles_after(streak_table([9, 9, 5, 9, 9, 9, 9], streak_shuffle=True), 6) == [6]


def test_a_lost_round_breaks_a_streak():
    assert shuffles_after(streak_table([9, 9, 9, 9, 1, 9, 9, 9], streak_shuffle=True), 7) == []


def test_a_streak_restarts_after_five():
    match = streak_table([9] * 12, streak_shuffle=True, won_cards="aside")
    assert shuffles_after(match, 11) == [5, 10]


def pickers(match, rounds):
    return [play(match, SIZE)[0].picker for _ in range(rounds)]


def test_pass_after_passes_the_pick_left_and_the_count_starts_again():
    assert pickers(streak_table([9] * 9, pass_after=3), 8) == [0, 0, 0, 1, 0, 0, 1, 0]


def test_pass_after_counts_through_a_tie_but_not_through_a_loss():
    assert pickers(streak_table([9, 5, 9, 9, 9], pass_after=2), 4) == [0, 0, 0, 1]
    assert pickers(streak_table([9, 1, 9, 9, 9, 9], pass_after=2), 5) == [0, 0, 1, 0, 1]


def test_pass_after_passes_over_a_player_who_is_out_and_says_who_picks():
    match = table("a9 b9 c9", "d1 e1 f1", "g1 h1", pass_after=2)
    play(match, SIZE)
    assert play(match, SIZE)[1:] == [Out(2), PickPassed(0, 2, 1)]
    match = table("a1 b1 c1", "d9 e9 f9", "g1 h1", pass_after=2)
    play(match, SIZE)
    assert play(match, SIZE)[1:] == [Out(2), PickPassed(1, 2, 0)]


def test_pass_after_is_silent_at_the_end_and_where_the_pick_rotates():
    for match in (streak_table([9, 9], pass_after=2), streak_table([9] * 4, pass_after=2, picker="rotate")):
        assert not any(isinstance(event, PickPassed) for _ in range(2) for event in play(match, SIZE))


def test_deal_cards_deals_only_so_many():
    assert stacked_match(numbered(20), "trumps", 3, deal_cards=4).view(None).piles == (4, 4, 4)
    with pytest.raises(RuleError, match='Set "deal_cards" to 6 or less'):
        stacked_match(numbered(20), "trumps", 3, deal_cards=7)


def test_even_deal_gives_each_a_like_mix_and_then_shuffles_each_pile():
    deck = numbered(12)
    rules = choose_rules(deck, "trumps", {"even_deal": True})
    first_bands = Counter()
    for seed in range(40):
        for pile in Match(deck, rules, 3, chance=Chance(Random(seed)))._game.piles:
            bands = [int(card[1:]) // 3 for card in pile]
            assert sorted(bands) == [0, 1, 2, 3]
            first_bands[bands[0]] += 1
    assert len(first_bands) == 4


def test_a_deck_with_too_few_cards_is_refused_before_the_deal():
    with pytest.raises(RuleError, match="3 cards, too few for 4 players"):
        stacked_match(numbered(3), "trumps", 4)
