"""The deal, the turn and its five moves."""

from collections import Counter
from random import Random

from cardwright.actions.decks import open_deck
from cardwright.engine import Chance, Match, seen_by
from cardwright.games import choose_rules
from cardwright.games.battle.types import Attack, Drew, Fighter, Got, Heal, Reinforce, Use
from tests.games.battle.scenes import PASS, discards, fighter, hand, health, offered, passes, scene
from tests.games.stacked import play, told


def test_each_player_is_dealt_two_characters_face_up_with_11_hit_points():
    teams = scene("", "", pile="2-hearts").view(None).teams
    assert teams == (
        (Fighter("king-hearts", 11, 11, (), ()), Fighter("king-clubs", 11, 11, (), ())),
        (Fighter("queen-hearts", 11, 11, (), ()), Fighter("queen-spades", 11, 11, (), ())),
    )


def test_everything_else_is_the_draw_pile_and_hands_start_empty():
    deck = open_deck("heroes").deck
    match = Match(deck, choose_rules(deck), 3, chance=Chance(Random(1)), dealer=2)
    view, pile = match.view(0), match.steps[0].shuffles[-1]
    assert (view.hands, view.pile, view.hand) == ((1, 0, 0), 47, pile[:1])
    assert Counter(deck.card[card].battle.kind for card in pile) == {
        "character": 6,
        "number": 36,
        "special": 6,
    }


def test_hands_are_secret_and_the_discards_lie_face_down():
    match = scene("redraw", "9-hearts")
    play(match, Use("redraw", 1))
    assert "9-hearts" in discards(match)
    for seat in (0, None):
        assert "9-hearts" not in repr([match.view(seat), seen_by(seat, match.events)])


def test_from_the_dealers_left_each_turn_draws_one_card_and_makes_one_move():
    match = scene("", "", "", pile="2-hearts 3-hearts 4-hearts", dealer=2)
    assert (match.turn, hand(match, 0)) == (0, ["2-hearts"])
    events = play(match, Attack("2-hearts", "queen-hearts"))
    assert events[-2:] == [Drew(1, 1), Got(("3-hearts",), to=1)]
    assert (match.turn, match.rounds) == (1, 1)


def test_play_may_go_anticlockwise():
    match = scene("", "", "", pile="2-hearts", direction="anticlockwise")
    assert match.turn == 1
    play(match, PASS)
    assert match.turn == 0


def test_an_attack_puts_a_number_card_on_an_opponents_character_for_that_much_damage():
    match = scene("7-hearts", "")
    events = play(match, Attack("7-hearts", "queen-hearts"))
    assert fighter(match, "queen-hearts") == Fighter("queen-hearts", 4, 11, ("7-hearts",), ())
    assert hand(match, 0) == []
    assert told(match, events) == (
        "Ann attacks Ben's Queen Hearts for 7 with 7 Hearts. Queen Hearts takes 7 damage and has 4 left."
    )


def test_the_suit_to_match_is_the_targets_and_never_your_own():
    match = scene("2-hearts 3-clubs 4-spades 5-diamonds", "")
    assert set(match.legal_moves()) == {
        Attack("2-hearts", "queen-hearts"),
        Attack("4-spades", "queen-spades"),
        PASS,
    }


def test_a_character_with_no_hit_points_tops_the_graveyard_and_its_cards_are_discarded():
    match = scene("7-hearts 6-hearts 12-spades", "2-hearts", "")
    play(match, Attack("7-hearts", "queen-hearts"), Heal("2-hearts", "queen-hearts"), PASS)
    play(match, Attack("6-hearts", "queen-hearts"))
    assert fighter(match, "queen-hearts") is None
    assert discards(match) == ["2-hearts", "6-hearts", "7-hearts"]
    play(match, PASS, PASS, Attack("12-spades", "queen-spades"))
    assert match.view(None).graveyard == ("queen-hearts", "queen-spades")


def test_a_heal_puts_a_number_card_on_your_own_damaged_character_of_its_suit():
    match = scene("7-hearts", "2-hearts 3-spades")
    play(match, Attack("7-hearts", "queen-hearts"))
    assert offered(match, Heal) == [Heal("2-hearts", "queen-hearts")]
    play(match, Heal("2-hearts", "queen-hearts"))
    assert fighter(match, "queen-hearts") == Fighter("queen-hearts", 6, 11, ("7-hearts",), ("2-hearts",))


def test_a_heal_stops_at_full_and_the_cards_on_the_character_are_discarded():
    match = scene("7-hearts", "9-hearts")
    events = play(match, Attack("7-hearts", "queen-hearts"), Heal("9-hearts", "queen-hearts"))
    assert fighter(match, "queen-hearts") == Fighter("queen-hearts", 11, 11, (), ())
    assert discards(match) == ["7-hearts", "9-hearts"]
    assert told(match, events).endswith("Ben heals Queen Hearts to full health with 9 Hearts.")


def test_a_player_is_temporary_even_with_a_card_to_play():
    match = scene("7-hearts", "")
    play(match, PASS)
    assert (match.turn, hand(match, 0), match.scores()) == (1, ["7-hearts"], (22, 22))


def test_a_reinforcement_comes_from_the_hand_at_full_health():
    match = scene("ox-clubs 2-hearts", "")
    play(match, Reinforce("ox-clubs"))
    assert (health(match, "ox-clubs"), hand(match, 0), match.scores()) == (11, ["2-hearts"], (33, 22))


def test_revive_takes_the_top_dead_character_into_the_hand_for_a_later_turn_and_stays_in_its_place():
    match = scene("11-hearts 11-clubs revive", "", "")
    play(match, Attack("11-hearts", "queen-hearts"), PASS, PASS, Attack("11-clubs", "jack-clubs"), PASS, PASS)
    play(match, Use("revive"))
    assert match.view(None).graveyard == ("queen-hearts", "revive")
    assert (match.turn, hand(match, 0), fighter(match, "jack-clubs")) == (1, ["jack-clubs"], None)
    play(match, PASS, PASS, Reinforce("jack-clubs"))
    assert match.view(None).teams[0][-1] == Fighter("jack-clubs", 11, 11, (), ())


def test_revive_looks_past_revive_cards_to_the_top_character():
    match = scene("11-hearts revive", "11-clubs revive-b", "revive-c")
    play(match, Attack("11-hearts", "queen-hearts"), Attack("11-clubs", "jack-clubs"), Use("revive-c"))
    play(match, Use("revive"))
    assert (hand(match, 0), match.view(None).graveyard) == (["queen-hearts"], ("revive", "revive-c"))
    assert offered(match, Use) == []


def test_nobodys_last_character_may_be_attacked_before_their_first_turn():
    match = scene("11-clubs 2-hearts", "3-hearts", "")
    play(match, Attack("11-clubs", "jack-clubs"))
    assert offered(match, Attack) == [Attack("3-hearts", "king-hearts")]
    passes(match, 2)
    assert Attack("2-hearts", "jack-hearts") in match.legal_moves()


def test_a_turn_sat_out_counts_as_a_first_turn():
    match = scene("stun-1 2-hearts", "", teams=("king-hearts", "queen-hearts"))
    assert offered(match, Attack) == []
    play(match, Use("stun-1", 1))
    assert offered(match, Attack) == [Attack("2-hearts", "queen-hearts")]


def targets(match, card):
    return [move.target for move in offered(match, Attack) if move.card == card]


def test_matching_by_colour_pairs_red_with_red_and_black_with_black():
    match = scene("2-diamonds 3-clubs", "", match="colour", colours={"ice": "blue"})
    assert (targets(match, "2-diamonds"), targets(match, "3-clubs")) == (["queen-hearts"], ["queen-spades"])


def test_a_decks_own_suit_matches_by_the_colour_that_the_deck_gives_it():
    match = scene("2-fire", "", match="colour", colours={"ice": "blue", "fire": "red"})
    assert targets(match, "2-fire") == ["queen-hearts"]


def test_matching_any_lets_any_card_on_any_character():
    assert targets(scene("2-diamonds", "", match="any"), "2-diamonds") == ["queen-hearts", "queen-spades"]


def test_a_card_or_character_with_no_suit_matches_anything():
    match = scene("2 3-diamonds", "", teams=("king-hearts king-clubs", "queen-hearts blob"))
    assert (targets(match, "2"), targets(match, "3-diamonds")) == (["queen-hearts", "blob"], ["blob"])


def test_hit_points_govern_only_the_characters_that_have_none_of_their_own():
    match = scene("2-hearts", "", teams=("king-hearts ox-20", "queen-hearts ant-3"), hit_points=15)
    assert match.scores() == (15 + 20, 15 + 3)


def test_one_deck_serves_tables_with_different_rules_at_once():
    deck = open_deck("heroes").deck
    tables = [Match(deck, choose_rules(deck, None, {"hit_points": points}), 2) for points in (5, 9, 5)]
    assert [match.scores() for match in tables] == [(10, 10), (18, 18), (10, 10)]


def test_starting_characters_and_starting_hand_set_the_deal():
    deck = open_deck("heroes").deck
    rules = choose_rules(deck, None, {"starting_characters": 3, "starting_hand": 4})
    view = Match(deck, rules, 2, dealer=1).view(None)
    assert ([len(team) for team in view.teams], view.hands, view.pile) == ([3, 3], (5, 4), 39)
