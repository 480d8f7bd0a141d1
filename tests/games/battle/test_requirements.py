"""Odd decks: refused before the deal, or dealt with a notice."""

from dataclasses import replace

import pytest

from cardwright.deck import BattleRole, Card
from cardwright.games import choose_rules
from tests.games.battle.cards import battle_deck

FOUR = "king-hearts queen-hearts jack-hearts ox-hearts"
SOUND = f"{FOUR} 5-hearts 6-hearts"
BOOSTS = " ".join(f"boost-{size}" for size in range(1, 10))
CROWD = " ".join(f"2-hearts-copy{at}" for at in range(1000))


@pytest.mark.parametrize(
    ("cards", "rules", "reason"),
    [
        (
            "king ox ant 2",
            {},
            "has 3 characters, too few to deal 2 each to 2 players. Add characters, or set",
        ),
        ("2 3 4", {}, "has 0 characters, too few to deal 2 each to 2 players. Add characters."),
        (f"{FOUR} heal-3 stun-1", {}, "No card of Test deck can attack"),
        (f"{FOUR} 9-clubs", {}, "No card of Test deck can attack"),
        (SOUND, {"starting_hand": 2}, "leaves 2 cards, too few for 2 hands of 2"),
        (
            f"{SOUND} 2-fire",
            {"match": "colour"},
            'gives no colour for fire. Give each a line such as fire = "red"',
        ),
        (f"{SOUND} stun", {}, "Stun has no Amount"),
        (f"{SOUND} 0-hearts", {}, "0 Hearts has an Amount that cannot be played"),
        (f"{SOUND} damage-{10**30}", {}, "Make it from 1 to 999,999,999"),
        (f"{SOUND} {BOOSTS}", {}, "too many sizes of boost"),
        (f"{SOUND} {CROWD}", {}, "has 1,006 cards"),
    ],
    ids=lambda value: str(value)[-30:],
)
def test_what_cannot_work_is_refused_with_the_fix(cards, rules, reason):
    deck = battle_deck(cards)
    assert reason in str(choose_rules(deck, "battle", rules).refusal(deck, 2))


@pytest.mark.parametrize(
    ("role", "reason"),
    [
        (None, "has no Kind"),
        (BattleRole("special"), "is a special that does nothing"),
        (BattleRole("number", "hearts", 2, "stun"), "has an Effect, but is not a special"),
    ],
)
def test_a_card_without_a_clear_role_is_refused_by_name_and_row(role, reason):
    deck = battle_deck(SOUND)
    deck = replace(deck, cards=(*deck.cards, Card("odd", "Odd", battle=role, row=9)))
    assert str(choose_rules(deck).refusal(deck, 2)).startswith(f"row 9: Odd {reason}")


@pytest.mark.parametrize(
    ("cards", "rules", "notice"),
    [
        (f"{SOUND} ant-clubs 4-clubs", {}, "All the cards that match Ant Clubs do too little damage"),
        (f"{SOUND} ant-clubs boost-20", {}, "All the cards that match Ant Clubs do too little damage"),
        (f"{SOUND} 2-fire 3-fire", {}, "No character matches 2 Fire and 3 Fire"),
        (SOUND, {"hit_points": 5}, "Most attacks knock out any character in one hit"),
        (f"{SOUND} stun-50", {}, "stunned by Stun 50 misses ten turns or more"),
        ("ant-9 bee-9 cat-9 dog-9 4 5", {"hit_points": 20}, 'the rule "hit_points" changes nothing'),
    ],
)
def test_what_will_play_badly_is_dealt_with_one_notice(cards, rules, notice):
    deck = battle_deck(cards)
    chosen = choose_rules(deck, "battle", rules)
    [given] = map(str, chosen.notices(deck))
    assert notice in given
    assert chosen.refusal(deck, 2) is None


def test_a_deck_with_no_number_cards_plays_on_its_damage_specials():
    deck = battle_deck(f"{FOUR} damage-1")
    rules = choose_rules(deck)
    assert (rules.seat_counts(deck), rules.notices(deck)) == ([2], [])
