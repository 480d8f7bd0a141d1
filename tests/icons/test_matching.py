import pytest

from cardwright.icons import (
    colours_for_groups,
    icon_for_cost,
    icons_for_cards,
    icons_for_stats,
    icons_for_suits,
)


@pytest.mark.parametrize(
    ("name", "language", "icon"),
    [
        ("Magnet", "en", "magnet"),
        ("The Wolves (rare)", "en", "wolf-head"),
        ("Robot 2", "en", "vintage-robot"),
        ("Rusty Axe of Fire", "en", "battle-axe"),
        ("Mouse", "en", "seated-mouse"),
        ("Gift", "en", "present"),
        ("Gift", "de", "poison-bottle"),
        ("Löwe", "de", "lion"),
        ("Espada oxidada", "es", "broadsword"),
        ("L'épée", "fr", "broadsword"),
        ("Card 3", "en", None),
        ("Michael Fox", "en", None),
        ("Guinea pigs", "en", None),
        ("Zorblax", "en", None),
        ("猫", "ja", None),
        ("", "en", None),
    ],
)
def test_a_card_gets_the_icon_of_what_its_name_says_or_none(name, language, icon):
    assert icons_for_cards([name], language).get(name) == icon


def test_in_a_deck_of_people_only_a_whole_name_counts():
    names = ["Zinedine Zidane", "Billie King", "Rose", "Pelé", "Serena Williams", "Ayrton Senna", "Magnet"]
    assert icons_for_cards(names, "en") == {"Magnet": "magnet"}
    assert icons_for_cards(["Tom Hill", "Quentin Oak", "Zadie Fox", "Anna Berg"], "en") == {}


def test_a_stat_goes_by_its_main_word_unless_another_has_that_icon():
    labels = ["Top speed", "Attack", "Counter attack", "Time zone"]
    assert icons_for_stats(labels, "en") == {"Top speed": "speedometer", "Attack": "broadsword"}


def test_suits_get_icons_that_tell_them_apart():
    suits = ["fire", "electric", "water", "aqua", "orange", "cats"]
    assert icons_for_suits(suits, "en") == {"fire": "flame", "electric": "electric", "cats": "cat"}


def test_a_cost_gets_an_icon_only_if_it_says_what_is_paid():
    assert [icon_for_cost(word, "de") for word in ("Holz", "Kosten")] == ["wood-pile", ""]


def test_a_group_gets_the_colour_that_it_alone_names():
    names = ["Blue team", "Rot", "Alkali metals", "Heavy metals", "Black and white", "Dogs"]
    assert colours_for_groups(names, "en") == {"Blue team": "#1f66b8", "Rot": "#c92f35"}
