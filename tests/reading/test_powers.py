from random import Random

import pytest

from cardwright.deck import BattleRole, powers_text
from cardwright.reading.powers import read_powers
from tests.games.battle.random_powers import SUITS, random_power
from tests.reading.tables import read

TABLE = "Name,Kind,Suit,Amount,Effect,Text,Weak to,Resists,Evolves from,Rarity\n"
TABLE += "Cub,character,fire,8\nEel,character,water\n"


def reading_of(kind, effect, amount=""):
    return read(f'{TABLE}New,{kind},fire,{amount},"{effect}"\n')


@pytest.mark.parametrize(
    ("kind", "effect", "sentence"),
    [
        ("special", "shield 1 a friend", "Give a friend a shield."),
        ("special", "poison 2 an enemy for 3 turns", "Give an enemy 2 poison for 3 turns."),
        ("special", "damage 3 everyone", "Hit everyone for 3."),
        (
            "special",
            "damage 3 an enemy, then heal 3 a friend",
            "Hit an enemy for 3, then heal a friend by 3.",
        ),
        ("special", "damage 8 an enemy if heads", "Hit an enemy for 8 if a coin lands heads."),
        ("special", "damage 2 all enemies if water", "Hit all enemies for 2 if they are Water."),
        ("special", "with an attack: double", "Play with an attack to double the damage."),
        ("special", "when attacked: block", "Play when attacked to block the attack."),
        ("special", "draw 1, then again", "Draw a card, then take an extra move."),
        ("special", "peek an opponent", "Look at an opponent's hand."),
        ("special", "swap", "Make a friend and an enemy change sides."),
        ("character", "always: armour 1", "Each hit on this character does 1 less."),
        ("character", "each turn: heal 1 itself", "At the start of your turn, heal this character by 1."),
        (
            "character",
            "when knocked out: damage 4 all enemies",
            "When it is knocked out, hit all enemies for 4.",
        ),
        (
            "character",
            "on entering: stun 1 an opponent",
            "When it comes into play, stun the next player for 1 turn.",
        ),
        ("character", "once: damage 6 an enemy", "Once, as your turn, hit an enemy for 6."),
    ],
)
def test_a_power_is_written_as_it_was_typed_and_says_what_it_does(kind, effect, sentence):
    role = reading_of(kind, effect).deck.card["new"].battle
    assert (role.effect_text, str(role.explain())) == (effect, sentence)


@pytest.mark.parametrize(
    ("kind", "typed", "amount", "proper"),
    [
        ("special", " DAMAGE  3,THEN Heal3 .", "", "damage 3 an enemy, then heal 3 a friend"),
        ("special", "When Attacked :Block;peek", "", "when attacked: block; peek an opponent"),
        ("special", "poison", "2", "poison 2 an enemy for 3 turns"),
        ("special", "double", "", "with an attack: double"),
        ("special", "stun an opponent for 2 turns", "", "stun 2 an opponent"),
        ("special", "Deal 5 damage to every enemy and go again!", "", "damage 5 all enemies, then again"),
        ("special", "steal two cards from an enemy and draw a card", "", "steal 2 an opponent, then draw 1"),
        ("character", "Every turn heal me by 1", "", "each turn: heal 1 itself"),
        ("character", "armor 2", "9", "always: armour 2"),
        ("character", "when knocked out: heal 2", "", "when knocked out: heal 2 a friend"),
    ],
)
def test_case_spacing_and_what_is_left_out_do_not_matter(kind, typed, amount, proper):
    reading = reading_of(kind, typed, amount)
    assert (reading.deck.card["new"].battle.effect_text, list(reading.problems)) == (proper, [])


def test_any_power_reads_back_from_its_text_and_from_its_printed_sentence():
    random = Random(1)
    for kind in ("special", "character") * 150:
        powers = (random_power(random, kind), random_power(random, kind))
        assert read_powers(powers_text(powers), kind, SUITS) == powers
        assert read_powers(" ".join(str(power.explain()) for power in powers), kind, SUITS) == powers
        assert all(power.suits_kind(kind) and str(power.explain())[0].isupper() for power in powers)


@pytest.mark.parametrize(
    ("kind", "effect", "code", "words"),
    [
        ("special", "damage 1, then poisen 2", "unknown-effect", '"poisen". Did you mean "poison"?'),
        ("special", "damage 3 an enemie", "unknown-target", '"an enemie". Did you mean "an enemy"?'),
        ("special", "damage 3 if head", "unknown-condition", '"head". Did you mean "heads"?'),
        ("special", "damage 3 if watr", "unknown-condition", 'Did you mean "water"?'),
        ("special", "when atacked: block", "unknown-trigger", 'Did you mean "when attacked"?'),
        ("special", "each turn: heal 1", "trigger-not-allowed", "Only a character"),
        ("special", "heal 2 itself", "target-not-allowed", "a friend"),
        ("special", "shield a friend", "missing-amount", '"shield 1"'),
        ("special", "damage 0", "not-an-amount", "1 to 999"),
        ("special", "damage -2", "not-an-amount", '"-2"'),
        ("special", "swap 2", "amount-not-allowed", 'Leave out "2"'),
        ("special", "damage 2 for 3 turns", "turns-not-allowed", "poison"),
        ("special", "peek, then peek, then peek, then peek", "too-many-steps", "3 steps"),
        ("special", "", "missing-effect", "or a text"),
        ("character", "damage 3", "missing-trigger", "on entering"),
        ("character", "always: damage 3", "action-not-allowed", "armour, boost"),
        ("character", "when hit: block", "action-not-allowed", '"block"'),
    ],
)
def test_a_power_that_cannot_be_read_names_the_row_the_word_and_the_nearest(kind, effect, code, words):
    [error] = reading_of(kind, effect).errors
    assert (error.row, error.column, error.code) == (4, "Effect", code)
    assert words in error.text.words()


def test_a_special_may_be_words_alone():
    card = read(f"{TABLE}Dance,special,,,,Everyone dances!\n").deck.card["dance"]
    assert (card.battle, card.description) == (BattleRole("special"), "Everyone dances!")


def test_a_character_has_a_weakness_a_resistance_a_base_and_a_rarity():
    deck = read(
        f"{TABLE}Lion,character,fire,14,,,Water,fire,cub,Legendary\nRat,character,fire,,,,,,,rare\n"
    ).deck
    assert deck.card["lion"].battle == BattleRole(
        "character", "fire", 14, None, (), "water", "fire", "Cub", "legendary"
    )
    assert [card.id for card in deck.cards if deck.is_foil(card)] == ["lion"]


@pytest.mark.parametrize(
    ("row", "code", "words"),
    [
        ("Lion,character,fire,,,,,,Cubb", "unknown-character", 'Did you mean "Cub"?'),
        ("Lion,character,fire,,,,,,Lion", "evolution-circle", "circle"),
        ("Lion,character,fire,,,,watr", "unknown-suit", 'Did you mean "water"?'),
        ("Zap,special,,5,damage 3", "amount-unused", "its own"),
    ],
)
def test_a_mistake_in_the_other_columns_is_named(row, code, words):
    [problem] = read(f"{TABLE}{row}\n").problems
    assert (problem.row, problem.code) == (4, code)
    assert words in problem.text.words()


@pytest.mark.parametrize("order", [1, -1])
def test_namesakes_keep_their_ids_however_the_table_is_sorted(order):
    effects = ["stun", "damage 2 everyone", "heal 2 everyone"]
    deck = read(TABLE + "".join(f"Zap,special,,2,{each}\n" for each in effects[::order])).deck
    assert [deck.card[card].battle.effect_text for card in ("zap", "zap-2", "zap-3")] == effects


@pytest.mark.parametrize(("cell", "suit"), [("Water", "water"), ("Cake", None)])
def test_a_column_headed_weakness_counts_only_if_it_names_suits(cell, suit):
    reading = read(f"Name,Kind,Suit,Weakness\nCub,character,fire,{cell}\nEel,character,water,\n")
    assert (reading.deck.card["cub"].battle.weak_to, list(reading.errors)) == (suit, [])
