from random import Random

import pytest

from cardwright import load_deck, play_match
from cardwright.engine import SeatedBot, seen_by
from cardwright.games import choose_rules
from cardwright.games.hands.masks import masks_of
from cardwright.games.hands.memory import CardCount, HandGuesser
from cardwright.games.hands.types import Answer, Lead
from tests.decks import stat_deck
from tests.games.hands.kit import DECKS
from tests.games.hands.scenes import table, tricks
from tests.games.kits import seated
from tests.games.stacked import play, stacked_match


def wish(bot, match):
    return SeatedBot(match, match.turn, match.rules.spec.bot(bot), Random(1)).choose()


def guesser_of(match, seat):
    masks = masks_of(match.deck)
    count = CardCount(masks, seat, match.seats)
    count.note(seen_by(seat, match.events))
    return HandGuesser(masks, count, match.view(seat)), masks


def test_casual_leads_its_best_ranked_card_and_stat():
    deck = stat_deck({"ant": (3, 3), "bee": (4, 2), "cat": (1, 4), "dog": (2, 1)}, stats=("a", "b"))
    assert wish("casual", stacked_match(deck, "hands", 2, list(deck.card), hand_size=2)) == Lead("cat", "b")


@pytest.mark.parametrize(("calls", "answer"), [(("4", "6"), "7"), (("4", "7b"), "9"), (("10", "6"), "2")])
def test_casual_answers_with_its_weakest_card_that_beats_the_calls_or_else_its_weakest(calls, answer):
    match = table("4 10 1 1b", "6 7b 3 3b", "9 2 7 5")
    play(match, Lead(calls[0], "size"), Answer(calls[1]))
    assert wish("casual", match) == Answer(answer)


def test_expert_keeps_the_card_that_can_win_later_where_casual_throws_it_away():
    cards = {"ace": (9, 8, 6), "spiky": (1, 1, 9), "rival": (2, 2, 7), "even": (5, 5, 5)}
    match = stacked_match(stat_deck(cards, stats="abc"), "hands", 2, list(cards), hand_size=2)
    play(match, Lead("ace", "a"))
    assert (wish("casual", match), wish("expert", match)) == (Answer("spiky"), Answer("even"))


def test_expert_doubts_the_cards_with_which_a_player_could_have_won_a_trick():
    match = table("5 1 9", "2 3 4", stock="6 7 8")
    tricks(match, "5 2")
    guesser, masks = guesser_of(match, 0)
    random = Random(1)
    assert {guesser.deal(random)[0][1] for _ in range(20)} == {masks.of(["3", "4"])}


@pytest.mark.parametrize("seed", range(6))
def test_every_guessed_deal_fits_all_that_the_seat_has_seen(seed):
    house = dict.fromkeys(["draw", "admin_bonus", "winner_remains", "streak_replace"], True)
    rules = choose_rules(None, "hands", house | {"hand_size": 5})
    match, bots = seated(DECKS[1], rules, ["casual", "random", "random"], seed)
    while (seat := match.turn) is not None:
        guesser, masks = guesser_of(match, seat)
        hands, _ = guesser.deal(Random(seed))
        gone = masks.of(sum(match._game.piles, list(match._game.middle)))
        assert tuple(hand.bit_count() for hand in hands) == match.view(seat).hands
        assert hands[seat] == masks.of(match.view(seat).hand)
        assert sum(hands, gone).bit_count() == sum(match.view(seat).hands) + gone.bit_count()
        match.play(seat, bots[seat].choose())


def test_expert_beats_casual_with_a_stock_to_draw_from():
    deck, rules = load_deck("countries"), {"draw": True}
    games = [
        play_match(deck, "hands", bots=["expert", "casual"], rules=rules, seed=seed) for seed in range(60)
    ]
    expert, casual = (sum(match.outcome.winners == (seat,) for match in games) for seat in (0, 1))
    assert expert > 1.5 * casual
