import pytest

from cardwright.engine import MoveError, Outcome
from cardwright.games import choose_rules
from cardwright.games.pentadd.types import Ask, Laid, Out
from tests.games.kits import seated
from tests.games.pentadd.kit import DECKS
from tests.games.pentadd.scenes import asks, coded, hand, table
from tests.games.stacked import stacked_match, told

HANDS = ("1A 1B 2A", "1C 2B 3A", "2C 3B 3C")
FOUR_HANDS = ("1A 1B 2A", "1C 2B 3A", "2C 3B 4A", "3C 4B 4C")


def test_every_card_is_dealt_and_each_player_sees_only_their_own():
    deck = coded([f"{number}{letter}" for number in "12" for letter in "ABCDE"])
    match = stacked_match(deck, "pentadd", 3, list(deck.card))
    assert [hand(match, seat) for seat in (0, 1, 2, None)] == ["1A 1D 2B 2E", "1B 1E 2C", "1C 2A 2D", ""]
    assert match.view(None).hands == (4, 3, 3)
    assert "get" not in told(match, match.events)


def test_a_complete_set_in_the_deal_is_laid_at_once():
    match = table("1A 2A 2B 3A", "1B 4A 4B 4C", "1C 2C 3B 3C")
    view = match.view(1)
    assert (view.laid, view.hand, view.scores) == ((None, None, None, 1), ("1B",), (0, 1, 0))
    assert told(match, match.events).endswith("Ben lays down Set 4.")


def test_a_set_is_laid_as_soon_as_it_forms():
    match = table(*HANDS)
    assert asks(match, "1 1C")[-1] == Laid(0, match.view(0).sets[0])
    assert (hand(match, 0), match.scores()) == ("2A", (1, 0, 0))


def test_the_dealer_starts():
    assert stacked_match(DECKS[0], "pentadd", 3, dealer=1).turn == 1


def test_all_hear_an_ask_and_its_answer():
    match = table(*HANDS)
    events = asks(match, "2 2C", "2 2B")
    heard = "Ann asks Cat for 2C 2c. Cat hands it over. Ann asks Cat for 2B 2b. Cat says no."
    assert told(match, events, 1) == told(match, events) == heard


def test_a_card_asked_of_its_holder_changes_hands_and_the_asker_asks_anyone_for_anything():
    match = table(*HANDS)
    asks(match, "2 2C")
    assert (hand(match, 0), hand(match, 2), match.turn) == ("1A 1B 2A 2C", "3B 3C", 0)
    lacked = ("1C", "2B", "3A", "3B", "3C")
    assert list(match.legal_moves()) == [Ask(seat, card) for card in lacked for seat in (1, 2)]


@pytest.mark.parametrize(("direction", "following"), [("clockwise", 1), ("anticlockwise", 3)])
def test_after_a_miss_the_next_players_turn_begins(direction, following):
    match = table(*FOUR_HANDS, direction=direction)
    before = match.view(None).hands
    asks(match, "2 1C")
    assert (match.turn, match.view(None).hands) == (following, before)


def test_when_every_set_is_down_the_most_sets_win():
    match = table(*HANDS)
    asks(match, "1 2B", "2 3B", "2 2C", "1 1C", "2 3A", "2 3C", "0 3B")
    assert match.outcome == Outcome((0,), (2, 1, 0), "played-out")


def test_a_deal_that_lays_every_set_ends_the_game_and_equal_scores_share_the_win():
    match = table("1A 1B 1C", "2A 2B 2C", "3A 3B 3C")
    assert match.outcome == Outcome((0, 1, 2), (1, 1, 1), "played-out")


def test_nobody_asks_for_a_card_that_they_hold_or_that_is_laid_or_asks_themselves():
    match = table(*HANDS)
    asks(match, "1 1C")
    for ask in ("1 2A", "1 1B", "0 2B"):
        with pytest.raises(MoveError):
            asks(match, ask)
    assert match.view(0).missing == ("2B", "2C", "3A", "3B", "3C")


def test_a_player_with_no_cards_neither_asks_nor_is_asked():
    match = table(*FOUR_HANDS)
    assert asks(match, "1 1C", "1 2B", "1 3A")[-1] == Out(1)
    assert {move.seat for move in match.legal_moves()} == {2, 3}
    asks(match, "3 2C")
    assert (match.turn, match.view(1).missing) == (2, ())


def test_if_laying_a_set_empties_the_askers_hand_the_next_players_turn_begins():
    match = table(*FOUR_HANDS, after_miss="asked")
    events = asks(match, "1 1C", "1 2B", "2 2C")
    assert told(match, events).endswith("Ann lays down Set 2. Ann has no cards left.")
    assert match.turn == 1


def test_a_dealer_whose_whole_hand_is_laid_does_not_start():
    assert table("1A 1B 1C", "2A 2B 3A", "2C 3B 3C").turn == 1


def test_without_must_hold_any_set_may_be_asked_for():
    assert Ask(1, "3A") in table(*HANDS).legal_moves()


def test_with_must_hold_only_a_set_of_which_a_card_is_held_may_be_asked_for():
    assert {move.card for move in table(*HANDS, must_hold=True).legal_moves()} == {"1C", "2B", "2C"}


def test_with_must_hold_losing_the_last_card_of_a_set_closes_it():
    match = table(*HANDS, must_hold=True)
    asks(match, "1 2B", "1 2C")
    assert {move.card for move in match.legal_moves()} == {"1A", "1B", "3B", "3C"}


def test_after_a_miss_the_turn_may_go_to_the_player_asked():
    match = table(*HANDS, after_miss="asked")
    asks(match, "2 1C")
    assert match.turn == 2


def test_a_round_is_one_ask_and_at_the_limit_the_most_sets_win():
    match = table(*HANDS, round_limit=2)
    asks(match, "1 1C", "1 2B")
    assert match.outcome == Outcome((0,), (1, 0, 0), "round-limit")


def test_quartets_is_must_hold_with_the_turn_to_the_asked_in_sets_of_four():
    changes = choose_rules(None, "quartets").options.changes()
    assert changes == {"must_hold": True, "after_miss": "asked", "set_size": 4}


@pytest.mark.parametrize("game", ["pentadd", "quartets"])
def test_all_through_a_game_the_offered_asks_are_exactly_those_that_the_rules_allow(game):
    rules = choose_rules(None, game, {"round_limit": 400})
    match, bots = seated(DECKS[1], rules, ["random"] * 4, seed=3)
    while (seat := match.turn) is not None:
        view = match.view(seat)
        open_sets = [each.cards for each, by in zip(view.sets, view.laid, strict=True) if by is None]
        allowed = [cards for cards in open_sets if game == "pentadd" or set(cards) & set(view.hand)]
        missing = [card for cards in allowed for card in cards if card not in view.hand]
        others = [other for other in range(4) if other != seat and match.view(other).hand]
        assert list(view.missing) == missing
        assert set(match.legal_moves()) == {Ask(other, card) for other in others for card in missing}
        match.play(seat, bots[seat].choose())
    assert sum(match.scores()) > 1
