import json

import pytest

from cardwright.engine import Record
from cardwright.games import GAMES
from tests.games.samples import playthrough, playthrough_file, record_file
from tests.promises.keeping import keeps


@pytest.mark.parametrize(
    ("game", "name"), [(game, name) for game, spec in GAMES.items() for name in (game, *spec.presets)]
)
def test_each_preset_plays_as_its_playthrough_says(game, name):
    stored = playthrough_file(game, name).read_text(encoding="utf-8")
    assert playthrough(game, name) == stored, f"If it should differ: python -m tests.games.samples {game}"


@pytest.mark.parametrize("game", GAMES)
def test_a_stored_record_opens_whole_is_told_and_replays(game):
    stored = record_file(game).read_bytes()
    record = Record.from_json(stored, GAMES)
    assert keeps(json.loads(stored), json.loads(record.to_json()))
    assert str(list(record.story())[-1][1]).endswith("The stakes: the loser washes up.")
    assert record.resume().outcome.winners == record.steps[-1].events[-1].winners
