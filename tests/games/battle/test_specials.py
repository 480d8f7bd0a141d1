"""The standard specials, and the effects that users' decks add."""

from cardwright.engine import seen_by
from cardwright.games.battle.types import Attack, Attacked, Fighter, Heal, Lost, PayBack, SatOut, Use
from tests.games.battle.scenes import PASS, TAKE_HIT, discards, fighter, hand, health, offered, passes, scene
from tests.games.stacked import play, told


def test_reshuffle_makes_any_player_discard_their_hand_and_draw_as_many_while_characters_stay():
    match = scene("redraw", "2-hearts 3-hearts", "", pile="4-clubs 5-clubs 6-clubs 7-clubs")
    assert set(offered(match, Use)) == {Use("redraw", seat) for seat in range(3)}
    play(match, Use("redraw", 1))
    assert discards(match) == ["2-hearts", "3-hearts", "redraw"]
    assert (hand(match, 1), match.scores()) == (["5-clubs", "6-clubs", "7-clubs"], (22, 22, 22))


def test_reshuffle_does_not_count_itself():
    match = scene("redraw", "", pile="2-hearts 3-hearts 4-hearts")
    play(match, Use("redraw", 0))
    assert match.view(0).hand == ("3-hearts",)


def test_a_bonus_adds_to_an_attack_in_the_same_move_and_is_discarded():
    match = scene("2-hearts boost-5", "")
    play(match, Attack("2-hearts", "queen-hearts", "boost-5"))
    assert fighter(match, "queen-hearts") == Fighter("queen-hearts", 4, 11, ("2-hearts",), ())
    assert (discards(match), hand(match, 0), match.turn) == (["boost-5"], [], 1)


def test_a_bonus_adds_to_a_heal():
    match = scene("9-hearts", "2-hearts boost-5")
    play(match, Attack("9-hearts", "queen-hearts"), Heal("2-hearts", "queen-hearts", "boost-5"))
    assert (health(match, "queen-hearts"), discards(match)) == (9, ["boost-5"])


def test_one_bonus_a_move_never_alone_and_one_offer_for_each_size():
    match = scene("2-hearts boost-5 boost-5-b boost-1", "")
    attacks = {Attack("2-hearts", "queen-hearts", bonus) for bonus in (None, "boost-5", "boost-1")}
    assert set(match.legal_moves()) == {*attacks, PASS}


def test_payback_moves_the_damage_bonus_included_to_the_attackers_character_of_the_defenders_choice():
    match = scene("2-hearts boost-5", "reflect")
    play(match, Attack("2-hearts", "queen-hearts", "boost-5"))
    assert match.view(None).attack == Attacked(0, "2-hearts", "queen-hearts", "boost-5", 1, 7)
    assert match.legal_moves() == [
        PayBack("reflect", "king-hearts"),
        PayBack("reflect", "king-clubs"),
        TAKE_HIT,
    ]
    play(match, PayBack("reflect", "king-clubs"))
    assert fighter(match, "king-clubs") == Fighter("king-clubs", 4, 11, ("2-hearts",), ())
    assert (health(match, "queen-hearts"), discards(match)) == (11, ["boost-5", "reflect"])
    assert match.view(None).attack is None


def test_payback_is_played_at_once_and_is_not_a_turn():
    match = scene("2-clubs reflect-b", "", "reflect")
    assert offered(match, PayBack | Use) == []
    play(match, Attack("2-clubs", "jack-clubs"))
    assert (match.turn, match.rounds) == (2, 0)
    play(match, PayBack("reflect", "king-clubs"))
    assert (match.turn, match.rounds) == (1, 1)


def test_payback_comes_before_the_damage_lands_so_it_can_save_a_character_and_end_the_attacker():
    match = scene(
        "", "11-hearts", "reflect", teams=("ox", "queen-spades", "jack-hearts"), blanks=0, pile="2 3 4 5 6"
    )
    passes(match, 4)
    play(match, Attack("11-hearts", "jack-hearts"), PayBack("reflect", "queen-spades"))
    assert (match.scores(), match.turn) == ((11, 0, 11), 2)


def test_payback_cannot_itself_be_paid_back():
    match = scene("2-hearts reflect-b", "reflect")
    play(match, Attack("2-hearts", "queen-hearts"), PayBack("reflect", "king-clubs"))
    assert (health(match, "king-clubs"), match.view(None).attack, match.turn) == (9, None, 1)


def test_a_defender_may_take_the_hit_and_keep_their_payback():
    match = scene("2-hearts", "reflect")
    play(match, Attack("2-hearts", "queen-hearts"), TAKE_HIT)
    assert (health(match, "queen-hearts"), hand(match, 1)) == (9, ["reflect"])


def test_a_stunned_player_cannot_pay_back():
    match = scene("stun-3 2-hearts", "reflect")
    play(match, Use("stun-3", 1), Attack("2-hearts", "queen-hearts"))
    assert health(match, "queen-hearts") == 9


def test_a_defender_with_any_card_is_asked_though_they_hold_no_payback():
    match = scene("2-hearts reflect", "")
    play(match, Attack("2-hearts", "queen-hearts"))
    assert (match.turn, match.legal_moves(), health(match, "queen-hearts")) == (1, [TAKE_HIT], 11)


def test_a_defender_with_no_cards_is_not_asked():
    match = scene("", "", pile="2-hearts reflect")
    play(match, Attack("2-hearts", "queen-hearts"))
    assert health(match, "queen-hearts") == 9


def test_nobody_is_asked_once_every_payback_is_openly_played_until_the_next_refill():
    match = scene("2-hearts 3-hearts 4-hearts", "reflect", blanks=3)
    play(match, Attack("2-hearts", "queen-hearts"), PayBack("reflect", "king-clubs"), PASS)
    play(match, Attack("3-hearts", "queen-hearts"))
    assert health(match, "queen-hearts") == 8
    play(match, PASS, Attack("4-hearts", "queen-hearts"))
    assert match.view(None).attack


def test_a_payback_discarded_face_down_does_not_stop_the_asking():
    match = scene("redraw 2-hearts", "reflect")
    play(match, Use("redraw", 1), PASS, Attack("2-hearts", "queen-hearts"))
    assert match.legal_moves() == [TAKE_HIT]


def test_a_stunned_opponent_only_draws_on_their_next_three_turns():
    match = scene("stun-3 2-hearts", "")
    assert offered(match, Use) == [Use("stun-3", 1)]
    events = play(match, Use("stun-3", 1), PASS, PASS)
    assert [event for event in events if isinstance(event, SatOut)] == [
        SatOut(1, 2),
        SatOut(1, 1),
        SatOut(1, 0),
    ]
    assert (match.turn, match.view(None).hands[1], discards(match)) == (0, 2 + 3, ["stun-3"])
    play(match, PASS)
    assert match.turn == 1


def test_a_second_stun_restarts_the_count():
    match = scene("stun-3 stun-3-b 2-hearts", "")
    play(match, Use("stun-3", 1))
    assert match.view(None).stuns == (0, 2)
    play(match, Use("stun-3-b", 1))
    assert match.view(None).stuns == (0, 2)


def test_damage_attacks_any_suit_takes_a_bonus_and_is_discarded():
    match = scene("damage-4 boost-2", "")
    assert {move.target for move in offered(match, Attack)} == {"queen-hearts", "queen-spades"}
    play(match, Attack("damage-4", "queen-spades", "boost-2"))
    assert fighter(match, "queen-spades") == Fighter("queen-spades", 5, 11, (), ())
    assert discards(match) == ["boost-2", "damage-4"]


def test_damage_can_be_paid_back():
    match = scene("damage-4", "reflect")
    play(match, Attack("damage-4", "queen-spades"), PayBack("reflect", "king-clubs"))
    assert match.scores() == (18, 22)


def test_heal_mends_any_suit_and_cannot_attack():
    match = scene("9-spades", "heal-4")
    play(match, Attack("9-spades", "queen-spades"))
    assert match.legal_moves() == [Heal("heal-4", "queen-spades"), PASS]
    play(match, Heal("heal-4", "queen-spades"))
    assert (health(match, "queen-spades"), discards(match)) == (6, ["heal-4"])


def test_draw_draws_that_many():
    match = scene("draw-2", "", pile="2-hearts 3-hearts 4-hearts 5-hearts")
    play(match, Use("draw-2"))
    assert hand(match, 0) == ["2-hearts", "3-hearts", "4-hearts"]


def test_a_huge_draw_takes_what_there_is():
    match = scene("draw-999999999", "", pile="2-hearts 3-hearts", blanks=0)
    play(match, Use("draw-999999999"))
    assert hand(match, 0) == ["2-hearts", "3-hearts", "draw-999999999"]


def test_steal_takes_that_many_cards_which_only_the_two_players_see():
    match = scene("steal-2", "2-hearts 3-hearts 4-hearts", "")
    assert offered(match, Use) == [Use("steal-2", 1), Use("steal-2", 2)]
    events = play(match, Use("steal-2", 1))
    assert (hand(match, 0), hand(match, 1)) == (["4-hearts", "3-hearts"], ["2-hearts"])
    assert Lost(("4-hearts", "3-hearts"), to=1) in events
    assert "hearts" not in repr(seen_by(2, events))
    assert (
        told(match, events, 0)
        == "You play Steal 2. It takes 2 cards from Ben. You get 4 Hearts and 3 Hearts."
    )


def test_steal_takes_all_of_a_smaller_hand():
    match = scene("steal-9", "2-hearts")
    events = play(match, Use("steal-9", 1))
    assert (events[0].count, hand(match, 0)) == (1, ["2-hearts"])
