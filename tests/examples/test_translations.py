from dataclasses import replace

import pytest

from cardwright.actions.decks import open_deck
from cardwright.actions.examples import all_examples
from cardwright.actions.new import new_deck

TRANSLATIONS = [example for example in all_examples().values() if example.is_translated]


def as_played(deck):
    stats = [(stat.key, stat.wins, stat.kind) for stat in deck.shown_stats]
    cards = [(card.id, card.code, card.top, card.values, card.picture) for card in deck.cards]
    return stats, cards, [in_battle(deck, card.battle) for card in deck.cards if card.battle]


def in_battle(deck, role):
    """With each suit and character as its place in the deck, whatever it is called."""
    suits, names = [None, *deck.suits], [None, *(card.name for card in deck.cards)]
    places = {key: suits.index(getattr(role, key)) for key in ("suit", "weak_to", "resists")}
    colour = deck.suit_colours.get(role.suit)
    return replace(role, **places, evolves_from=names.index(role.evolves_from)), colour


@pytest.mark.parametrize("example", TRANSLATIONS, ids=lambda example: example.name)
def test_a_translated_example_is_the_same_deck_in_other_words(example):
    opened, original = open_deck(example.name), open_deck(example.original).deck
    assert opened.problems == ()
    assert as_played(opened.deck) == as_played(original)
    assert (opened.deck.language, len(opened.deck.sets)) == (example.language, len(original.sets))
    assert len({card.name for card in opened.deck.cards}) == len({card.name for card in original.cards})
    assert opened.deck.description != original.description


@pytest.mark.parametrize(
    ("name", "brazil"),
    [("de", "Brasilien"), ("es", "Brasil"), ("fr", "Brésil"), ("it", "Brasile"), ("pt-br", "Brasil")],
)
def test_countries_have_their_local_names_and_keep_them_in_a_new_folder(name, brazil, tmp_path):
    deck = new_deck(f"countries-{name}", tmp_path / "mine").deck
    assert deck.card["brazil"].name == brazil
    assert as_played(deck) == as_played(open_deck("countries").deck)
