"""A scenario for each part and ruling. Ann has the kings, Ben the queens and Cat the jacks."""

from random import Random

import pytest

from cardwright.deck import BattleRole
from cardwright.engine import SeatedBot, seen_by
from cardwright.games.battle.moves import MOST_POWER_MOVES
from cardwright.games.battle.types import (
    Attack,
    Evolve,
    Fizzled,
    Heal,
    PayBack,
    Play,
    Reinforce,
    Saw,
    Triggered,
    Use,
)
from cardwright.reading.powers import read_powers
from tests.games.battle.cards import SUITS, battle_card
from tests.games.battle.scenes import (
    PASS,
    TAKE_HIT,
    TEAMS,
    discards,
    fighter,
    hand,
    health,
    offered,
    passes,
    scene,
)
from tests.games.stacked import play, told

KH, KC, QH, QS, JH = "king-hearts", "king-clubs", "queen-hearts", "queen-spades", "jack-hearts"


def special(effect):
    return BattleRole("special", powers=read_powers(effect, "special", SUITS))


def character(card, effect="", **more):
    plain = battle_card(card).battle
    powers = read_powers(effect, "character", SUITS)
    return {card: BattleRole("character", plain.suit, plain.amount, powers=powers, **more)}


def table(*hands, characters=None, teams=TEAMS, **specials):
    """Each keyword is a special that a hand holds, with its Effect."""
    roles = {card: special(effect) for card, effect in specials.items()} | (characters or {})
    # A deck needs some card that attacks. It lies too deep to be drawn.
    pile = " ".join(f"1-ice-z{at}" for at in range(15)) + " 9-hearts-z"
    return scene(*hands, roles=roles, teams=teams, pile=pile)


def healths(match):
    return [[each.hit_points for each in team] for team in match.view(None).teams]


def test_a_written_power_that_one_word_describes_has_the_same_moves_as_that_word():
    match = table("zap nap", "", zap="damage 3 an enemy", nap="stun 2")
    assert {Attack("zap", QH), Use("nap", 1)} <= set(match.legal_moves())
    play(match, Attack("zap", QH))
    assert health(match, QH) == 8


def test_a_shield_stops_one_hit_and_the_number_card_is_discarded():
    match = table("guard", "7-hearts 3-hearts", guard="shield 1 a friend")
    play(match, Play("guard", (KH,)), Attack("7-hearts", KH))
    assert (health(match, KH), discards(match)) == (11, ["7-hearts", "guard"])
    play(match, PASS, Attack("3-hearts", KH))
    assert health(match, KH) == 8


def test_poison_bites_at_the_start_of_its_owners_next_three_turns_through_shields_and_sets_nothing_off():
    match = table(
        "venom",
        "guard",
        venom="poison 2",
        guard="shield 1",
        characters=character(QH, "when hit: draw 5; always: armour 9"),
    )
    play(match, Play("venom", (QH,)))
    assert health(match, QH) == 9
    events = play(match, Play("guard", (QH,))) + passes(match, 7)
    assert (health(match, QH), fighter(match, QH).poison, fighter(match, QH).shields) == (5, 0, 1)
    assert not any(isinstance(event, Triggered) for event in events)


def test_a_later_heal_for_one_suit_is_aimed_at_that_suit_whether_or_not_it_is_hurt():
    match = table("care", "7-hearts", care="shield 1 a friend, then heal 3 a friend if hearts")
    both = [Play("care", (KH, KH)), Play("care", (KC, KH))]
    passes(match, 2)
    assert offered(match, Play) == both
    play(match, PASS, Attack("7-hearts", KH))
    assert offered(match, Play) == both
    play(match, both[1])
    assert (health(match, KH), fighter(match, KC).shields) == (7, 1)


def test_a_heal_cures_poison():
    match = table("venom", "2-hearts", venom="poison 4")
    events = play(match, Play("venom", (QH,)), Heal("2-hearts", QH), PASS)
    assert health(match, QH) == 9
    assert "The poison is cured." in told(match, events)


def test_a_second_poison_keeps_the_greater_amount_and_the_longer_time():
    match = table("venom", "", venom="poison 3 for 2 turns, then poison 1 for 5 turns")
    play(match, Play("venom", (QH, QH)))
    assert (fighter(match, QH).poison, fighter(match, QH).poison_turns) == (3, 4)


def test_armour_for_a_turn_wears_off_at_the_start_of_its_owners_next():
    match = table("coat", "7-hearts", coat="armour 2 for 1 turn, then shield 1 for 1 turn")
    play(match, Play("coat", (KH, KC)), Attack("7-hearts", KH))
    assert (health(match, KH), fighter(match, KH).armour, fighter(match, KC).shields) == (6, 0, 0)


def test_growing_raises_hit_points_and_their_ceiling():
    match = table("milk 9-hearts", "3-hearts", milk="grow 4")
    play(match, Play("milk", (KH,)), Attack("3-hearts", KH), Heal("9-hearts", KH))
    assert (health(match, KH), fighter(match, KH).full) == (15, 15)


def test_swapped_characters_change_sides_as_they_are():
    match = table("4-hearts switch", "", switch="swap")
    play(match, Attack("4-hearts", QH), PASS, Play("switch", (KC, QH)))
    assert [[each.card for each in team] for team in match.view(None).teams] == [[KH, QH], [QS, KC]]
    assert fighter(match, QH).hits == ("4-hearts",)


@pytest.mark.parametrize(
    ("effect", "after"),
    [
        ("damage 3 everyone", [[8, 8], [8, 8], [8, 8]]),
        ("damage 3 all enemies", [[11, 11], [8, 8], [8, 8]]),
        ("grow 1 all friends", [[12, 12], [11, 11], [11, 11]]),
        ("damage 3 a random enemy", [[11, 11], [11, 11], [11, 8]]),
        ("damage 3 everyone if hearts", [[8, 11], [8, 11], [8, 11]]),
        ("damage 1 everyone if clubs, then damage 2 all enemies if hurt", [[11, 10], [11, 11], [11, 8]]),
    ],
)
def test_damage_that_is_not_at_one_chosen_enemy_lands_at_once_on_each_target_that_meets_the_condition(
    effect, after
):
    match = table("quake", "reflect", "", quake=effect)
    play(match, Play("quake"))
    assert (healths(match), match.view(None).attack) == (after, None)


def test_the_player_chooses_every_target_and_the_rest_of_the_card_waits_for_the_defender():
    match = table("bite", "5-hearts reflect", bite="damage 3 an enemy, then heal 3 a friend")
    play(match, PASS, Attack("5-hearts", KH), TAKE_HIT)
    assert {move.targets for move in offered(match, Play)} == {(QH, KH), (QH, KC), (QS, KH), (QS, KC)}
    play(match, Play("bite", (QS, KH)))
    assert (match.turn, health(match, KH)) == (1, 6)
    play(match, TAKE_HIT)
    assert healths(match) == [[9, 11], [11, 8]]


def test_one_recorded_coin_decides_a_step():
    match = table("luck", "", luck="damage 8 all enemies if heads")
    events = play(match, Play("luck"))
    assert (healths(match)[1], match.steps[-1].shuffles) == ([3, 3], (("heads",),))
    assert "The coin lands heads." in told(match, events)


def test_on_tails_there_is_no_attack_to_answer():
    match = table("luck", "reflect", luck="damage 8 an enemy if heads")
    match._chance.choice = lambda sides: "tails"
    play(match, Play("luck", (QH,)))
    assert (health(match, QH), match.view(None).attack, match.turn) == (11, None, 1)


def test_the_view_has_the_lasting_armour_that_needs_no_coin():
    power = "always: armour 1; always: armour 2 everyone if hurt; always: armour 9 everyone if heads"
    match = table("venom", "7-hearts", venom="poison 2", characters=character(QH, power))
    assert match.view(None).lasting_armour == ((QH, 1),)
    play(match, Play("venom", (QH,)))
    assert match.view(None).lasting_armour == ((QH, 3),)


def test_damage_is_boosted_then_doubled_then_weakened_then_armoured():
    characters = character(KH, "always: boost 1") | character(
        "queen-spades-30", "always: armour 3", weak_to="hearts"
    )
    teams = (f"{KH} {KC}", f"{QH} queen-spades-30")
    match = table(
        "2-hearts twice", "", twice="with an attack: double, then boost 2", characters=characters, teams=teams
    )
    play(match, Attack("2-hearts", "queen-spades-30", "twice"))
    assert health(match, "queen-spades-30") == 30 - ((2 + 1 + 2) * 2 * 2 - 3)


def test_a_resisted_suit_does_half_rounded_down_and_a_hit_that_armour_stops_spares_the_shield():
    characters = character(QH, "always: armour 1; each turn: shield 1 if hurt", resists="hearts")
    match = table("7-hearts 3-hearts", "", characters=characters)
    play(match, Attack("7-hearts", QH), PASS, Attack("3-hearts", QH))
    assert (health(match, QH), fighter(match, QH).shields) == (9, 2)


def test_a_weakness_lets_that_suit_attack_but_not_heal():
    match = table("3-clubs", "2-clubs", characters=character(QH, weak_to="clubs"))
    play(match, Attack("3-clubs", QH))
    assert (health(match, QH), offered(match, Heal)) == (5, [])


def test_a_lasting_boost_is_only_for_its_owners_attacks_of_its_suit():
    match = table("3-spades", "3-hearts", characters=character(KH, "always: boost 2"))
    play(match, Attack("3-spades", QS), Attack("3-hearts", KH))
    assert healths(match) == [[8, 11], [11, 8]]


def test_a_card_played_with_an_attack_does_its_other_steps_afterwards_and_never_goes_with_a_heal():
    match = table("3-hearts 4-hearts barb", "2-hearts", barb="with an attack: poison 1 an enemy")
    play(match, PASS, Attack("2-hearts", KH))
    assert not [move for move in offered(match, Heal) if move.bonus]
    play(match, Play("3-hearts", (QH, QS), "barb"))
    assert healths(match)[1] == [8, 10]


def test_a_block_stops_an_attack_and_every_defender_is_asked_until_it_is_openly_played():
    match = table("7-hearts 3-hearts 2-hearts", "dodge", "", dodge="when attacked: block")
    play(match, Attack("3-hearts", JH))
    assert (match.turn, list(match.legal_moves())) == (2, [TAKE_HIT])
    play(
        match, TAKE_HIT, PASS, PASS, Attack("7-hearts", QH), Play("dodge"), PASS, PASS, Attack("2-hearts", QH)
    )
    assert (health(match, QH), match.view(None).attack) == (9, None)


def test_an_answer_acts_before_the_attack_lands_and_cannot_be_answered():
    match = table(
        "7-hearts reflect", "spikes", spikes="when attacked: armour 2 all friends, then damage 2 an enemy"
    )
    play(match, Attack("7-hearts", QH), Play("spikes", (KC,)))
    assert (healths(match), match.view(None).attack) == ([[11, 9], [6, 11]], None)


def test_an_attack_that_is_sent_back_meets_the_defences_of_its_new_target():
    match = table("3-hearts", "reflect", characters=character(KC, weak_to="hearts"))
    play(match, Attack("3-hearts", QH), PayBack("reflect", KC))
    assert health(match, KC) == 5


def test_again_gives_a_move_without_a_draw_and_the_fourth_in_a_turn_fizzles():
    match = table("a b c d", "", **dict.fromkeys("abcd", "again"))
    pile = match.view(None).pile
    play(match, Play("a"), Play("b"), Play("c"))
    assert (match.turn, match.view(None).pile, match.rounds) == (0, pile, 0)
    assert Fizzled("again", 3) in play(match, Play("d"))
    assert (match.turn, match.rounds) == (1, 1)


def test_again_on_another_players_turn_is_kept_for_ones_own():
    match = table("2-hearts", "3-hearts", characters=character(QH, "when hit: again"))
    play(match, Attack("2-hearts", QH), Attack("3-hearts", KH))
    assert match.turn == 1


def test_a_peek_is_shown_to_that_seat_alone():
    match = table("spy", "7-hearts", "", spy="peek an opponent")
    events = play(match, Play("spy", (1,)))
    assert [seat for seat in (0, 1, 2, None) if any(isinstance(e, Saw) for e in seen_by(seat, events))] == [0]
    assert "Ben holds 7 Hearts." in told(match, events, 0)


def test_trade_swaps_hands_and_discard_takes_cards_at_random():
    match = table("deal 2-clubs", "7-hearts loss", deal="trade", loss="discard 9 an opponent")
    play(match, Play("deal", (1,)))
    assert (hand(match, 0), hand(match, 1)) == (["7-hearts", "loss"], ["2-clubs"])
    play(match, PASS, Play("loss", (1,)))
    assert (hand(match, 1), "2-clubs" in discards(match)) == ([], True)


def test_a_player_meets_a_condition_if_one_of_their_characters_does():
    match = table("nap", "", "", nap="stun 2 all opponents if clubs")
    play(match, Play("nap"))
    assert match.view(None).stuns == (0, 0, 2)


def test_a_card_of_words_alone_is_read_out_and_does_nothing_else():
    match = table("dance", "", dance="")
    assert told(match, play(match, Play("dance"))) == 'Ann plays Dance. It says: "Dance!"'
    assert (healths(match), discards(match)) == ([[11, 11], [11, 11]], ["dance"])


def test_a_special_with_two_powers_is_played_either_way():
    match = table("3-hearts", "knife", knife="damage 2 all enemies; when attacked: block")
    play(match, Attack("3-hearts", QH))
    assert Play("knife") in match.legal_moves()
    play(match, TAKE_HIT, Play("knife"))
    assert healths(match) == [[9, 9], [8, 11]]


def test_a_card_that_could_do_nothing_is_not_offered_and_says_why():
    roles = {"cure": "heal 2 all friends", "finish": "damage 9 if hurt", "dodge": "block", "twice": "double"}
    match = table("cure finish dodge twice", "", **roles)
    assert {card: str(why) for card, why in match.unplayable_cards(0).items() if card in roles} == {
        "cure": "Needs a damaged character of yours to heal",
        "finish": "Has nobody to act on now",
        "dodge": "Can be played only when you are attacked",
        "twice": "Needs an attack to go with",
    }


def test_entering_sets_a_power_off_at_the_next_player_but_the_deal_does_not():
    cry = "on entering: stun 2 an opponent"
    match = table("ox-clubs", "", "", characters=character("ox-clubs", cry) | character(KH, cry))
    assert match.view(None).stuns == (0, 0, 0)
    play(match, Reinforce("ox-clubs"))
    assert (match.view(None).stuns, match.turn) == ((0, 1, 0), 2)


def test_a_power_that_acts_by_itself_picks_the_fewest_hit_points():
    match = table("", "2-clubs", characters=character(QH, "each turn: damage 1 an enemy"))
    play(match, PASS, Attack("2-clubs", KC), PASS, PASS, PASS)
    assert healths(match)[0] == [10, 7]


def test_each_turn_comes_after_poison():
    match = table("venom", "", venom="poison 2", characters=character(QH, "each turn: heal 1 itself"))
    play(match, Play("venom", (QH,)))
    assert (health(match, QH), fighter(match, QH).poison) == (10, 0)


def test_once_is_a_turn_that_asks_nobody_and_comes_back_with_the_character():
    match = table("revive", "damage-11 reflect", characters=character(KH, "once: damage 6 an enemy"))
    play(match, Play(KH, (QH,)))
    assert (health(match, QH), match.view(None).attack) == (5, None)
    play(match, PASS)
    assert not offered(match, Play)
    play(match, PASS, Attack("damage-11", KH), TAKE_HIT, Use("revive"), PASS, Reinforce(KH), PASS)
    assert Play(KH, (QS,)) in match.legal_moves()


def test_powers_set_off_together_act_from_the_mover_round_the_table_oldest_first():
    characters = {}
    for card in (JH, QS, QH, KC):
        characters |= character(card, "when hit: draw 1")
    match = table("", "quake", "", quake="damage 1 everyone", characters=characters)
    assert [e.card for e in play(match, PASS, Play("quake")) if isinstance(e, Triggered)] == [QH, QS, JH, KC]


def test_after_twenty_powers_in_a_move_the_rest_fizzle_and_the_table_is_told():
    loop = "when hit: damage 1 all enemies if hearts, then heal 1 itself"
    match = table("2-hearts", "", characters=character(KH, loop) | character(QH, loop))
    events = play(match, Attack("2-hearts", QH))
    assert sum(isinstance(event, Triggered) for event in events) == 20
    assert "After 20 powers in a row, the rest fizzle out." in told(match, events)


def test_a_last_character_is_not_harmed_before_its_owners_first_turn():
    match = table("doom switch", "", doom="damage 99 all enemies, then poison 9 all enemies", switch="swap")
    play(match, Play("doom"))
    assert (healths(match)[1], fighter(match, QS).poison) == ([11], 0)
    assert not offered(table("switch", "", switch="swap", teams=(KH, QH)), Play)


def test_the_last_players_share_the_win_if_they_fall_in_one_move():
    bomb = character(QH, "when knocked out: damage 11 all enemies")
    match = table("damage-11", "", characters=bomb, teams=(KH, QH))
    play(match, PASS, PASS, Attack("damage-11", QH))
    assert (match.outcome.winners, match.outcome.reason) == ((0, 1), "last-player")


def test_a_player_whom_poison_puts_out_has_no_turn():
    match = table("venom", "", "", venom="poison 11", teams=(KH, QH, JH))
    play(match, PASS, PASS, PASS, Play("venom", (QH,)))
    assert (match.turn, match.view(None).hands[1]) == (2, 0)


def test_an_evolution_goes_on_its_base_keeps_the_damage_enters_and_falls_beneath_it():
    lion = character("lion-hearts-20", "on entering: damage 1 all enemies", evolves_from="King Hearts")
    match = table("lion-hearts-20 revive", "4-hearts damage-16", characters=lion)
    assert (offered(match, Reinforce), offered(match, Evolve)) == ([], [Evolve("lion-hearts-20", KH)])
    play(match, PASS, Attack("4-hearts", KH), Evolve("lion-hearts-20", KH))
    assert healths(match) == [[16, 11], [10, 10]]
    play(match, Attack("damage-16", "lion-hearts-20"), Use("revive"))
    assert (hand(match, 0), match.view(None).graveyard) == ([KH], ("lion-hearts-20", "revive"))


def test_a_position_offers_a_bounded_number_of_moves():
    teams = [" ".join(f"beast-{side}{at}-hearts" for at in "abcdef") for side in "uvwxyz"]
    match = table("chaos", *[""] * 5, chaos="swap, then swap, then swap", teams=teams)
    assert 30 < len(match.legal_moves()) <= MOST_POWER_MOVES


def test_how_to_play_has_only_the_parts_that_the_deck_uses():
    def headings(match):
        return {str(each.heading) for each in match.rules.how_to_play(match.deck)}

    match = table("venom", "", venom="poison 1", characters=character(KH, weak_to="clubs"))
    assert headings(match) - headings(scene("damage-3", "")) == {"Poison", "Weakness"}


@pytest.mark.parametrize("bot", ["casual", "expert"])
def test_a_bot_wins_with_a_card_that_it_has_never_seen_and_does_not_destroy_itself(bot):
    def choice(effect):
        match = table("odd", "", odd=effect, teams=(KH, QH))
        passes(match, 2)
        return SeatedBot(match, 0, match.rules.spec.bot(bot), Random(1)).choose()

    assert choice("damage 5 all enemies, then damage 6 a random enemy") == Play("odd")
    assert choice("damage 11 all friends, then damage 9 all enemies") == PASS


@pytest.mark.parametrize(("power", "kind"), [("once: damage 6 an enemy", Heal), ("once: draw 1", Attack)])
def test_expert_heals_its_last_character_only_if_a_rivals_unused_power_would_finish_it(power, kind):
    match = table("5-hearts 7-hearts", "6-hearts", teams=(KH, QH), characters=character(QH, power))
    play(match, PASS, Attack("6-hearts", KH))
    assert type(SeatedBot(match, 0, match.rules.spec.bot("expert"), Random(1)).choose()) is kind
