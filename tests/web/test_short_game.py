import pytest

from cardwright.balance.series import Series
from cardwright.engine import play_out
from cardwright.games import choose_rules
from cardwright.games.short_game import shortened_rules
from tests.balance.decks import STATS, sound_rows
from tests.decks import stat_deck
from tests.web.players import Table


def test_a_short_table_adds_limits_and_keeps_other_rules_and_lower_limits(server):
    asked = {"won_cards": "aside", "round_limit": 9}
    short, usual = (Table.make(server, rules=asked, short=each).ok("GET")["rules"] for each in (True, False))
    assert short == usual | {"pass_after": 3} != usual


@pytest.mark.parametrize("cards", [8, 24])
def test_even_a_player_who_picks_at_random_gets_to_pick_in_every_short_game(cards):
    deck = stat_deck(sound_rows(cards), stats=STATS)
    series = Series(
        deck, "trumps", shortened_rules(deck, choose_rules(deck)).options, ("random", "casual"), 1
    )
    for number in range(50):
        match, bots = series.open(number)
        play_out(match, bots)
        assert {step.seat for step in match.steps} >= {0, 1}
        assert match.rounds <= 35
