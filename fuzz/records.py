"""Saved games: any file can be replayed and resumed, or gives a clear error."""

import json
import tempfile
from collections.abc import Iterator
from contextlib import nullcontext
from pathlib import Path

from fuzz.campaign import Target, run
from fuzz.commands import succeeds
from fuzz.mutations import changed_json


def seeds() -> Iterator[bytes]:
    from cardwright import load_deck, play_match
    from cardwright.engine import Player, Record
    from cardwright.games import GAMES
    from tests.games.samples import played

    match = play_match(load_deck("rascals"), bots=["casual"] * 2, rules={"round_limit": 4}, seed=1)
    record = json.loads(Record.of(match, [Player("Ann"), Player("Ben", "expert")]).to_json())
    yield json.dumps(record | {"steps": record["steps"][:-2]}).encode()
    for game in GAMES:
        for rules in ({}, {"dealer": "rock-paper-scissors", "stakes": "tea"}):
            record = json.loads(played(game, game, rules | {"round_limit": 6})[1].to_json())
            record["players"][0]["bot"], record["players"][1]["bot"] = None, "expert"
            for moves in (1, len(record["steps"]) // 2, None):
                yield json.dumps(record | {"steps": record["steps"][:moves]}).encode()


def attempt(data: bytes) -> bool:
    with tempfile.TemporaryDirectory() as scratch:
        (file := Path(scratch, "game.json")).write_bytes(data)
        succeeds("replay", file, "--as", "Ann")
        return succeeds("play", "--resume", file, "--pace=0", typed="rules\n1\n1\n1\nend\ny\n")


TARGET = Target("records", seeds, changed_json, lambda: nullcontext(attempt))

if __name__ == "__main__":
    run(TARGET)
