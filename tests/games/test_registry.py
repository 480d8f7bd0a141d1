from dataclasses import replace

import pytest

from cardwright.engine import RuleError
from cardwright.games import GAMES, choose_rules, rule_problems
from cardwright.messages import PAGE
from tests.decks import stat_deck

DECK = stat_deck({"a": 1, "b": 2})


def test_text_from_a_flag_and_values_from_a_file_mean_the_same():
    typed = {"even-deal": "Yes", "deal_cards": "7", "TIE": "Any", "stakes": " washing\nup "}
    stored = {"even_deal": True, "deal_cards": 7, "tie": "any", "stakes": "washing up"}
    assert choose_rules(DECK, "trumps", typed).options.changes() == stored
    assert choose_rules(DECK, "trumps", stored).options.changes() == stored


@pytest.mark.parametrize(
    ("game", "rules", "words"),
    [
        ("trump", {}, 'Did you mean "trumps"?'),
        ("trumps", {"ties": "any"}, 'Did you mean "tie"? Choose from: top_card, tie, picker'),
        ("trumps", {"top_card": "on"}, "It takes picker, always, beaten-by-a or off."),
        ("trumps", {"even_deal": "maybe"}, "It takes true or false."),
        ("trumps", {"deal_cards": 0}, "It takes a whole number from 1 to 5000, or all."),
        ("trumps", {"round_limit": True}, "a whole number"),
        ("trumps", {"round_limit": "²"}, "a whole number"),
        ("trumps", {"stakes": "x" * 121}, "up to 120 characters"),
    ],
)
def test_an_unknown_game_rule_or_value_lists_the_valid_ones(game, rules, words):
    with pytest.raises(RuleError) as error:
        choose_rules(DECK, game, rules)
    assert words in str(error.value)


def test_wishes_override_a_preset_which_overrides_the_decks_house_rules():
    deck = replace(DECK, game="whittling", rules={"trumps": {"tie": "any", "top_card": "off"}})
    house = {"tie": "any", "top_card": "off"}
    assert choose_rules(deck).options.changes() == house | {"won_cards": "aside"}
    assert choose_rules(deck, "trumps") == choose_rules(deck)
    assert choose_rules(deck, "top-cards").options.changes() == house | {"top_card": "always"}
    assert choose_rules(deck, "top-cards", {"top_card": "picker"}).options.changes() == {"tie": "any"}


def test_every_mistake_in_a_decks_rules_is_listed():
    deck = replace(DECK, game="snap", rules={"trumps": {"tie": "all", "ties": "any"}, "snap": {}})
    problems = rule_problems(deck)
    assert [(problem.code, problem.setting) for problem in problems] == [
        ("unknown-game", ("game",)),
        ("bad-rule-value", ("rules", "trumps", "tie")),
        ("unknown-rule", ("rules", "trumps", "ties")),
        ("unknown-game", ("rules", "snap")),
    ]
    assert {problem.severity for problem in problems} == {"error"}
    assert rule_problems(DECK) == []


def test_house_rules_that_the_deck_cannot_support_are_a_problem():
    [problem] = rule_problems(replace(DECK, rules={"trumps": {"deal_cards": 5}}))
    assert "too few to deal 5 each" in problem.text.words()


def test_a_fix_names_its_rule_by_key_in_a_terminal_and_by_label_on_a_page():
    deck = stat_deck({"a": 1, "b": 2, "c": 3, "d": 4})
    [problem] = rule_problems(replace(deck, rules={"trumps": {"deal_cards": 5}}))
    assert problem.setting == problem.fix.setting == ("rules", "trumps", "deal_cards")
    assert problem.fix.values == (2,)
    assert str(problem.fix.text) == 'Set "deal_cards" to 2 or less.'
    assert problem.fix.text.words(PAGE) == 'Set "Cards each" to 2 or less.'

    with pytest.raises(RuleError) as error:
        choose_rules(deck, "trumps", {"tie": "all"})
    assert (error.value.problem.fix.setting, error.value.problem.fix.values) == (
        ("rules", "trumps", "tie"),
        ("best", "any"),
    )
    assert error.value.text.words(PAGE) == 'The rule "Ties" cannot be "all". It takes best or any.'


@pytest.mark.parametrize("game", GAMES)
def test_every_value_reads_back_as_it_is_written(game):
    for option in GAMES[game].options.described().values():
        for value in (option.default, *option.choices):
            assert option.read(option.written(value)) == value
