from collections import Counter

from cardwright.actions.decks import open_deck
from cardwright.deck import SUIT_COLOURS, BattleRole
from cardwright.games import choose_rules


def test_the_standard_deck_mirrors_54_playing_cards():
    specials = [(None, "redraw"), (5, "boost"), (None, "reflect"), (3, "stun"), *[(None, "revive")] * 2]
    standard = [
        *[BattleRole("character", suit) for suit in SUIT_COLOURS] * 3,
        *(BattleRole("number", suit, value) for suit in SUIT_COLOURS for value in range(2, 11)),
        *(BattleRole("special", None, amount, effect) for amount, effect in specials),
    ]
    assert Counter(card.battle for card in open_deck("heroes").deck.cards) == Counter(standard)


def test_every_card_has_a_name_a_line_and_a_picture_of_its_own():
    opened = open_deck("heroes")
    faces = [
        (card.name, card.description, opened.picture_source.read(card.picture.source))
        for card in opened.deck.cards
    ]
    assert [len(set(filter(None, column))) for column in zip(*faces, strict=True)] == [54, 54, 54]
    assert opened.problems == ()


def test_both_presets_seat_two_to_six_without_a_notice():
    deck = open_deck("heroes").deck
    for preset in ("pokehero", "little-ones"):
        rules = choose_rules(deck, preset)
        assert (rules.seat_counts(deck), rules.notices(deck)) == ([2, 3, 4, 5, 6], [])
