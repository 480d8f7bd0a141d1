"""The manual names everything that the server offers, sends and limits."""

import re
from dataclasses import astuple
from pathlib import Path
from typing import get_args

import pytest

from cardwright.engine import Match
from cardwright.engine.steps import CommonEvent
from cardwright.games import GAMES, choose_rules
from cardwright.hosting.settings import Rates
from cardwright.web.routes import ROUTERS
from cardwright.web.tables.messages import Message
from tests.games.kits import kit


def page(name):
    return (Path(__file__).parents[2] / "docs" / f"{name}.md").read_text(encoding="utf-8")


API, HOSTING = page("api"), page("hosting")


def undocumented(name, kinds):
    rows = dict(re.findall(r"^\| (?:view|move|event) \| `(.+?)` \|(.*)", page(name), re.MULTILINE))
    return [
        (tag, field)
        for kind in kinds
        for field in ("", *(name for name in kind.__struct_fields__ if name != "to"))
        if (tag := kind.__struct_config__.tag) not in rows or (field and f"`{field}`" not in rows[tag])
    ]


@pytest.mark.parametrize("game", GAMES)
def test_every_view_move_and_event_with_its_fields(game):
    spec, deck = GAMES[game], kit(game).DECKS[0]
    view = Match(deck, choose_rules(deck, game), spec.seats[0]).view(0)
    kinds = [type(view), *(get_args(spec.moves) or [spec.moves]), *get_args(spec.events)]
    assert undocumented(f"games/{game}", kinds) == []
    assert undocumented("games", get_args(CommonEvent)) == []


def test_every_socket_message_with_its_fields():
    for kind in Message.__subclasses__():
        for word in (kind.__struct_config__.tag, *kind.__struct_fields__):
            assert f'"{word}"' in API


def test_every_route():
    for route in (route for router in ROUTERS for route in router.routes if route.include_in_schema):
        path = re.sub(r"\{.*?\}", "[A-Z]+", route.path)
        assert re.search(f"`{min(route.methods)} {path}[`?]", API), route.path


def test_every_rate():
    for at_once, a_minute in (each for each in astuple(Rates()) if isinstance(each, tuple)):
        assert f"| {at_once:,} | {a_minute:,} |" in HOSTING
