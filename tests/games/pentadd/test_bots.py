from random import Random

import pytest

from cardwright import load_deck, play_match
from cardwright.engine import SeatedBot, seen_by
from cardwright.games import choose_rules
from cardwright.games.pentadd.memory import CardLocations
from cardwright.games.pentadd.types import Ask
from tests.games.kits import seated
from tests.games.pentadd.kit import DECKS
from tests.games.pentadd.scenes import asks, table

HANDS = ("1A 1B 2A", "2B 3A 4A", "1C 3B 4B", "2C 3C 4C")


def wishes(bot, match):
    """All that a bot might ask here."""
    make = match.rules.spec.bot(bot)
    return {SeatedBot(match, match.turn, make, Random(seed)).choose() for seed in range(30)}


def memory_of(match, seat):
    memory = CardLocations(seat, match.seats, must_hold=match.rules.options.must_hold)
    memory.note(seen_by(seat, match.events))
    return memory


def test_casual_asks_anyone_for_a_card_of_its_fullest_set():
    assert wishes("casual", table(*HANDS)) == {Ask(seat, "1C") for seat in (1, 2, 3)}


def test_casual_does_not_ask_those_known_to_lack_the_card():
    match = table(*HANDS)
    asks(match, "1 1C", "0 4B", "0 4C", "0 4A")
    assert wishes("casual", match) == {Ask(2, "1C"), Ask(3, "1C")}


def test_casual_asks_a_cards_known_holder_until_six_more_asks_are_made_but_expert_never_forgets():
    match = table(*HANDS)
    asks(match, "1 4B", "2 1C", "0 4B", "0 4C", "0 4A")
    assert wishes("casual", match) == {Ask(1, "1C")}
    asks(match, "1 4B", "0 4B", "0 4C", "0 4A")
    assert len(wishes("casual", match)) == 3
    assert wishes("expert", match) == {Ask(1, "1C")}


def test_expert_deduces_that_a_card_lacked_by_asker_and_asked_is_with_the_one_player_left():
    match = table(*HANDS)
    asks(match, "1 4B", "3 1C")
    assert memory_of(match, 0).holder["1C"] == 2


def test_expert_deduces_from_a_hand_whose_every_card_is_known():
    match = table(*HANDS)
    asks(match, "1 2B", "1 3A")
    assert 1 in memory_of(match, 0).suspects["1C"]
    asks(match, "2 4A", "0 3C", "3 4A")
    memory = memory_of(match, 0)
    assert (memory.holder["4A"], memory.suspects["1C"]) == (1, [2, 3])


def test_under_must_hold_expert_deduces_that_an_asker_holds_a_card_of_that_set():
    knew = []
    for must_hold in (True, False):
        match = table(*HANDS, must_hold=must_hold)
        asks(match, "1 2C", "0 3B", "0 1A")
        knew.append(memory_of(match, 0).holder.get("1C"))
    assert knew == [2, None]


def test_expert_makes_its_guess_before_it_takes_the_card_that_it_is_sure_of():
    match = table("1A 2A 3A", "1B 2B 4A", "1C 3B 4B", "2C 3C 4C")
    asks(match, "2 4A", "2 1C", "0 4B", "0 4C", "0 4A")
    assert memory_of(match, 0).holder["1C"] == 1
    assert {ask.card for ask in wishes("expert", match)} == {"1B"}


@pytest.mark.parametrize("game", ["pentadd", "quartets"])
@pytest.mark.parametrize("seed", range(5))
def test_all_that_expert_deduces_is_true(game, seed):
    rules = choose_rules(None, game, {"round_limit": 120})
    match, bots = seated(DECKS[1], rules, ["casual", "random", "expert", "random"], seed)
    memory, heard = CardLocations(0, 4, must_hold=rules.options.must_hold), 0
    while (seat := match.turn) is not None:
        memory.note(seen_by(0, match.events[heard:]))
        heard = len(match.events)
        for holder in range(4):
            for card in match.view(holder).hand:
                assert holder in memory.suspects.get(card, [memory.holder.get(card)])
        match.play(seat, bots[seat].choose())


@pytest.mark.parametrize("game", ["pentadd", "quartets"])
@pytest.mark.parametrize("bot", ["casual", "expert"])
@pytest.mark.parametrize(("name", "seats"), [("countries", 3), ("countries", 6), ("elements", 6)])
def test_games_among_equals_are_played_out_well_within_the_round_limit(game, bot, name, seats):
    deck = load_deck(name)
    for seed in range(4):
        match = play_match(deck, game, bots=[bot] * seats, rules={"round_limit": 1000}, seed=seed)
        assert match.outcome.reason == "played-out"


def test_expert_wins_three_games_in_four_against_three_casual_bots():
    deck, bots = load_deck("countries"), ["expert", "casual", "casual", "casual"]
    games = [play_match(deck, "pentadd", bots=bots, seed=seed) for seed in range(100)]
    assert sum(match.outcome.winners == (0,) for match in games) >= 75
