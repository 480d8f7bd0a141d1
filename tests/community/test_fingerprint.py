"""Approvals are stored, so these values must never change. Release 0.1 computed the ones with no version."""

import json
from dataclasses import dataclass, fields, replace

import msgspec
import pytest

from cardwright.community.fingerprint import fingerprint, matches
from cardwright.deck import BattleRole, Picture
from cardwright.editing.compile import compile_draft
from cardwright.editing.draft import Draft


def stored_draft(columns, *rows):
    columns = [
        {"id": key, "key": key, "header": header, "role": role, "shown": role == "stat", "stat": stat}
        for key, header, role, stat in columns
    ]
    return msgspec.json.decode(json.dumps({"columns": columns, "rows": rows}), type=Draft)


CLUB = stored_draft(
    [
        ("name", "Name", "name", {}),
        ("posts", "Posts", "stat", {}),
        ("height", "Height (cm)", "stat", {}),
        ("joined", "Joined", "stat", {}),
        ("rank", "Rank", "stat", {"words": ["new", "old hand"]}),
        ("rate", "Rate", "stat", {"formula": "posts / height", "decimals": 1}),
        ("about", "About", "description", {}),
        ("tags", "Tags", "tags", {}),
        ("credit", "Credit", "credit", {}),
    ],
    {
        "id": "zoe",
        "cells": {
            "name": "Zoë O'Hara",
            "posts": "1200",
            "height": "171.5",
            "joined": "2019-03-28",
            "rank": "old hand",
            "about": 'Says "hello" \\ 你好',
            "tags": "admin",
            "credit": "Bram",
        },
        "photo": {"hash": "ab" * 32, "focus": [0.25, 1], "zoom": 2, "fit": "crop"},
    },
    {"id": "bram", "cells": {"name": "Bram", "height": "188", "joined": "2021-11-30", "rank": "new"}},
)
BATTLE = stored_draft(
    [(role, role.capitalize(), role, {}) for role in ("name", "kind", "suit", "amount", "effect")],
    {
        "id": "duke",
        "cells": {"name": "Duke", "kind": "character", "suit": "hearts"},
        "drawing": {"flat": "cd" * 32},
    },
    {"id": "nap", "cells": {"name": "Nap", "kind": "special", "amount": "3", "effect": "stun"}},
)
STORED = [
    (CLUB, "zoe", False, "f673f7838ba43422719f694bda58efdd", "v2-a9f304e0c26e560c980259b11bab2705"),
    (CLUB, "zoe", True, "2ff7c5f2ffb892b0418db6f21716a358", "v2-999de69448565fe2b1056ad532ed5a5a"),
    (CLUB, "bram", False, "8c82930a097ad6fa57a0ec410f16cb7e", "v2-f81f1363dc452183c8246368f51a51fa"),
    (BATTLE, "duke", False, "282678339b02060d4b9a3389d13bab2e", "v2-2ef8195db47c733cb2d3d4cc2c8834dc"),
    (BATTLE, "nap", False, "16627389364b73ada329cfb66c00a718", "v2-23f8a20497cf26d7a0cde8dd5466efc4"),
]


@dataclass(frozen=True)
class LaterPicture(Picture):
    turn: int = 0


@dataclass(frozen=True)
class LaterRole(BattleRole):
    cost: int = 0


def as_later(kind, value):
    return value and kind(**{field.name: getattr(value, field.name) for field in fields(value)})


@pytest.mark.parametrize(("draft", "row", "any_figures", "released", "current"), STORED)
def test_a_stored_approval_stays_valid_when_classes_gain_fields(draft, row, any_figures, released, current):
    compiled = compile_draft(draft)
    card = compiled.deck.card[row]
    later = replace(
        card, picture=as_later(LaterPicture, card.picture), battle=as_later(LaterRole, card.battle)
    )
    for each in (card, later):
        assert fingerprint(compiled, each, any_figures=any_figures) == current
        for stored in (released, current):
            assert matches(stored, compiled, each, any_figures=any_figures)
            assert not matches(stored, compiled, replace(each, name="Other"), any_figures=any_figures)


def test_a_month_is_approved_as_its_first_day_which_release_0_1_printed():
    columns = [("name", "Name", "name", {}), ("joined", "Joined", "stat", {})]
    month, day = (
        compile_draft(stored_draft(columns, {"id": "ada", "cells": {"name": "Ada", "joined": joined}}))
        for joined in ("March 2017", "2017-03-01")
    )
    assert month.deck.cards[0].figures == {"joined": "Mar 2017"}
    assert matches(fingerprint(day, day.deck.cards[0]), month, month.deck.cards[0])
