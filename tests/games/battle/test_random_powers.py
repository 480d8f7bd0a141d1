"""Seeded decks of random powers. The shared suites play a few more under every house rule."""

from random import Random

import pytest

from cardwright.cli.terminal.boards.battle import BattleBoard
from cardwright.engine import Narrator, Player, Record
from cardwright.games import GAMES, choose_rules
from cardwright.games.battle.moves import MOST_POWER_MOVES
from tests.games.battle.kit import cards
from tests.games.battle.random_powers import random_deck
from tests.games.kits import seated
from tests.games.stacked import NAMES
from tests.games.test_leaks import mix, sight, twins


def table(seed):
    random = Random(seed)
    deck = random_deck(seed, most=random.choice([3, 6, 30]))
    options = {
        "match": random.choice(["suit", "any"]),
        "starting_hand": random.choice([0, 4]),
        "round_limit": 40,
    }
    return (
        deck,
        choose_rules(deck, "battle", options | {"starting_characters": random.choice([1, 2])}),
        2 + seed % 5,
    )


@pytest.mark.parametrize("seed", range(100, 130))
def test_a_game_keeps_its_cards_can_be_typed_ends_and_is_replayed_and_told(seed):
    deck, rules, seats = table(seed)
    match, bots = seated(
        deck, rules, ["random", "expert", "random", "casual", "random", "random"][:seats], seed
    )
    while (seat := match.turn) is not None:
        moves, view = match.legal_moves(), match.view(seat)
        assert sorted(cards(match._game)) == sorted(deck.card)
        assert len(moves) == len(set(moves)) < MOST_POWER_MOVES + 200
        assert all(
            0 < each.hit_points <= each.full and each.shields >= 0 for team in view.teams for each in team
        )
        assert all(match.unplayable_cards(seat).values())
        board = BattleBoard(rules.spec, Narrator(deck, NAMES, seat), 80)
        paths = {board.choice_path(move, view) for move in moves}
        assert board.draw(view)
        assert len(paths) == len(moves)
        assert not any(path[:length] in paths for path in paths for length in range(len(path)))
        match.play(seat, bots[seat].choose())
    record = Record.from_json(Record.of(match, list(map(Player, NAMES[:seats]))).to_json(), GAMES)
    assert record.resume().steps == match.steps
    assert all(str(text).endswith((".", '"')) for reader in (None, 0) for _, text in record.story(reader))


@pytest.mark.parametrize("seed", range(200, 230))
def test_no_move_shows_a_seat_what_it_may_not_know(seed):
    deck, rules, seats = table(seed)
    for moves in (2, 9, 20):
        match, twin, move = twins(deck, rules, seats, seed, moves)
        if move:
            viewer = (*range(seats), None)[moves % (seats + 1)]
            mix("battle", twin, viewer, seed, move)
            for world in (match, twin):
                world.play(world.turn, move)
            assert sight(twin, viewer) == sight(match, viewer)
