"""What holds for every game, at every seat count, under any mix of house rules."""

import os
import subprocess
import sys
from pathlib import Path

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardwright.engine import Narrator, Player, Record, SeatedBot, play_out
from cardwright.engine.steps import GameOver
from cardwright.games import GAMES, choose_rules
from tests.games.kits import kit, seated, tables
from tests.games.stacked import NAMES

pytestmark = pytest.mark.parametrize("game", GAMES)
seeds = st.integers(0, 2**32)


def record_of(match):
    return Record.of(match, [Player(name) for name in NAMES[: match.seats]])


@settings(max_examples=60)
@given(data=st.data(), seed=seeds)
def test_cards_are_conserved_a_move_always_exists_and_the_game_ends(game, data, seed):
    deck, rules, seats = data.draw(tables(game))
    match, bots = seated(deck, rules, ["random"] * seats, seed)
    counts = set()
    while match.turn is not None:
        moves = match.legal_moves()
        assert 0 < len(moves) == len(set(moves))
        assert match.seq <= 30 + 7 * rules.options.round_limit
        match.play(match.turn, bots[match.turn].choose())
        if match.dealt:
            cards = kit(game).cards(match._game)
            named = [card for card in cards if card]
            assert len(named) == len(set(named))
            assert set(named) <= set(deck.card)
            counts.add(len(cards))
    assert len(counts) <= 1
    outcome = match.outcome
    assert outcome.winners
    assert {outcome.scores[seat] for seat in outcome.winners} == {max(outcome.scores)}
    assert match.rounds <= rules.options.round_limit
    assert match.legal_moves() == ()
    assert match.events[-1] == GameOver(*msgspec.structs.astuple(outcome), rules.options.stakes)


@settings(max_examples=25)
@given(data=st.data(), seed=seeds)
def test_every_bot_plays_legally_and_its_game_is_recorded_told_and_resumed(game, data, seed):
    deck, rules, seats = data.draw(tables(game))
    names = data.draw(st.lists(st.sampled_from(list(rules.spec.bots)), min_size=seats, max_size=seats))
    match, bots = seated(deck, rules, names, seed)
    play_out(match, bots)

    record = Record.from_json(record_of(match).to_json(), GAMES)
    resumed = record.resume()
    assert (resumed.steps, resumed.outcome) == (match.steps, match.outcome)
    for reader in (None, 0):
        assert all(str(text).endswith((".", "!", "?", '"')) for _, text in record.story(reader))
    assert all(paragraph.text for paragraph in rules.how_to_play(deck) + rules.how_to_play())
    assert all(rules.notices(deck))


@settings(max_examples=15)
@given(data=st.data(), seed=seeds)
def test_an_expert_can_stand_in_at_any_point_and_share_a_seat(game, data, seed):
    deck, rules, seats = data.draw(tables(game))
    match, bots = seated(deck, rules, ["random"] * seats, seed)
    expert = SeatedBot(match, 0, rules.spec.bot("expert"), bots[0]._random)
    while (seat := match.turn) is not None:
        move = bots[seat].choose()
        if seat == 0 and match.seq > 5:
            wish = expert.choose()
            assert wish in match.legal_moves()
            move = wish if match.seq % 3 else move
        match.play(seat, move)


@settings(max_examples=10)
@given(data=st.data(), seed=seeds)
def test_moves_survive_json_and_have_labels_and_views_do_not_change_afterwards(game, data, seed):
    deck, rules, seats = data.draw(tables(game))
    match, bots = seated(deck, rules, ["random"] * seats, seed)
    while (seat := match.turn) is not None and match.seq < 40:
        moves, narrator = match.legal_moves(), Narrator(deck, NAMES, seat)
        for move in moves:
            assert rules.spec.read_move(msgspec.json.decode(msgspec.json.encode(move))) == move
            assert rules.spec.label(move, narrator)
        assert all(match.unplayable_cards(seat).values())
        assert not {getattr(move, "card", None) for move in moves} & match.unplayable_cards(seat).keys()
        shown = [moves, *(match.view(viewer) for viewer in (None, *range(seats)))]
        before = msgspec.json.encode(shown)
        match.play(seat, bots[seat].choose())
        assert msgspec.json.encode(shown) == before


def seeded_records(game):
    deck = kit(game).DECKS[0]
    for name in (game, *GAMES[game].presets):
        rules = choose_rules(deck, name, {"round_limit": 60})
        match, bots = seated(deck, rules, ["expert", "casual", "random"], seed=7)
        play_out(match, bots)
        yield record_of(match).to_json()


def test_records_are_made_and_replayed_alike_under_two_hash_seeds(game, tmp_path):
    records = tmp_path / "records"
    records.write_bytes(b"\n".join(seeded_records(game)))
    script = f"""
import sys
from tests.games.test_conformance import GAMES, Record, record_of, seeded_records
records = sys.stdin.buffer.read().splitlines()
assert [record_of(Record.from_json(data, GAMES).resume()).to_json() for data in records] == records
assert list(seeded_records({game!r})) == records
"""
    for hash_seed in ("1", "2"):
        run = subprocess.run(
            [sys.executable, "-c", script],
            input=records.read_bytes(),
            capture_output=True,
            cwd=Path(__file__).parents[2],
            env=os.environ | {"PYTHONHASHSEED": hash_seed},
        )
        assert run.returncode == 0, run.stderr.decode()
