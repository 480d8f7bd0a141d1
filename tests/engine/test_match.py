import json
from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from cardwright.engine import (
    Chance,
    DivergedError,
    GameOverError,
    MoveError,
    OutOfTurnError,
    Player,
    Record,
    RecordError,
    StaleMoveError,
)
from cardwright.games import GAMES
from cardwright.games.trumps.types import Pick
from tests.decks import stat_deck
from tests.games.stacked import play, stacked_match

DECK = stat_deck({f"c{size}": size for size in range(8)})
SIZE = Pick("size")


@pytest.fixture
def match():
    match = stacked_match(DECK, "trumps", 2)
    play(match, SIZE)
    return match


def saved(match):
    return Record.of(match, [Player("Ann"), Player("Ben")]).to_json()


@pytest.mark.parametrize(
    ("seat", "move", "seq", "error"),
    [(0, SIZE, 0, StaleMoveError), (1, SIZE, 1, OutOfTurnError), (0, Pick("wit"), 1, MoveError)],
)
def test_a_stale_out_of_turn_or_illegal_move_changes_nothing(match, seat, move, seq, error):
    before = saved(match), match.view(0), match.view(1)
    with pytest.raises(MoveError) as refusal:
        match.play(seat, move, seq)
    assert type(refusal.value) is error
    assert (saved(match), match.view(0), match.view(1)) == before


def test_nothing_can_be_played_once_it_is_over(match):
    match.end_early()
    with pytest.raises(GameOverError):
        match.play(0, SIZE)
    with pytest.raises(GameOverError):
        match.end_early()


@pytest.mark.parametrize(
    "data", [None, "size", {"type": "pick"}, {"type": "fly"}, {"type": "pick", "stat": 1}]
)
def test_a_malformed_move_is_refused(match, data):
    with pytest.raises(MoveError, match="not a move of Trumps"):
        match.rules.spec.read_move(data)


def test_a_saved_game_resumes_where_it_stopped_and_plays_on(match):
    resumed = Record.from_json(saved(match), GAMES).resume()
    assert (resumed.seq, resumed.view(0), resumed.view(1)) == (1, match.view(0), match.view(1))
    assert len(resumed.play(0, SIZE).shuffles) == 1


def test_a_game_that_was_ended_early_resumes_as_ended(match):
    match.end_early()
    assert Record.from_json(saved(match), GAMES).resume().outcome == match.outcome


def test_a_record_that_now_plays_differently_is_closed_with_the_reason_but_can_be_watched(match):
    record = Record.from_json(saved(match), GAMES)
    flipped = replace(DECK, stats=(replace(DECK.stats[0], wins="low"),))
    record = replace(record, deck=flipped)
    with pytest.raises(DivergedError, match=r"from move 1 of its record\. The rules now give another result"):
        record.resume()
    assert str(dict(record.story())[1]) == "C7 beats C6 on Size with 7. Ann takes 2 cards."


def test_a_record_cannot_shuffle_in_cards_of_its_own(match):
    data = json.loads(saved(match))
    data["steps"][1]["shuffles"] = [["c7", "c7"]]
    with pytest.raises(DivergedError, match="no shuffle of the cards"):
        Record.from_json(json.dumps(data).encode(), GAMES).resume()


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"format": 99}, "newer Cardwright"),
        ({"game": "chess"}, "a game that this Cardwright lacks"),
        ({"steps": []}, "damaged"),
        ({"steps": [{"seat": "x"}]}, "damaged"),
        ({"dealer": 9}, "damaged"),
        ({"deck": 3}, "not a saved game"),
    ],
)
def test_a_record_that_cannot_be_read_says_why(match, change, words):
    with pytest.raises(RecordError, match=words):
        Record.from_json(json.dumps(json.loads(saved(match)) | change).encode(), GAMES)


def test_every_order_is_as_likely_as_any_other():
    chance = Chance(Random(1))
    orders = Counter()
    for _ in range(12_000):
        orders[tuple(chance.shuffled("abc"))] += 1
        chance.used = ()
    assert len(orders) == 6
    assert all(1850 < count < 2150 for count in orders.values())
