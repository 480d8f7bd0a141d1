"""Real decks, tables, jobs and tokens, so that a generated request gets past the door."""

import json
from functools import cache
from random import Random
from typing import Any

from fuzz import settings, tables
from fuzz.mutations import changed_bytes, changed_tree
from fuzz.samples import BATTLE, ZOO

_TUNE = {"kind": "tune", "invented": dict.fromkeys(("might", "cunning", "charm", "grit"), (1, 99))}
_EXPORT = {"kind": "export", "to": "csv"}
_RULES = {"round_limit": 9, "dealer": "chosen", "dealer_seat": 1, "stakes": "tea"}
_DECK = {
    "title": "A",
    "language": "de",
    "look": {"size": "mini"},
    "rules": {"trumps": _RULES},
    "sets": {"1": "B"},
}
_STAT = {
    "label": "A",
    "unit": "kg",
    "formula": "weight * 2",
    "words": ["a"],
    "invented": [1, 9],
    "kind": "date",
}


@cache
def _files() -> list[bytes]:
    return list(tables.seeds())


class World:
    """Made afresh for each operation. `path` is that operation's, so that it finds what it needs."""

    def __init__(self, server: Any, path: str, chance: Random) -> None:
        from tests.community.people import Organiser
        from tests.jobs.makers import beasts, photo
        from tests.web.players import Table

        self._path, self._chance, self._photo = path, chance, photo(1, (40, 40))
        battle = "trial" in path or ("invitation" not in path and chance.random() < 0.3)
        tuned = path.endswith(("apply", "deck"))
        self.maker = maker = Organiser.of(
            server, beasts(12, unbeatable=True) if tuned else BATTLE if battle else ZOO
        )
        self._hash = maker.give_picture(maker.draft["rows"][0]["id"], self._photo)
        if "redo" in path:
            maker.undo()
        self._job = maker.run(**(_TUNE if tuned else _EXPORT))["id"] if "{job_id}" in path else ""
        self._member = maker.member(maker.members["members"][0]["name"])
        self._member.ok("PUT", "/card/note", json={"text": "Hello"})
        self._invitation = "" if battle else maker.invite().token
        dealt = path.endswith(("stand-in", "end", "replay", "rematch")) or chance.random() < 0.1
        self._table = table = Table.make(server, "Ann", "casual", start=dealt)
        if path.endswith(("replay", "rematch")):
            table.ok("POST", "/end", table.token)
        self._draft = maker.draft

    def stands(self) -> bool:
        """False once a request has deleted the deck, or most of it."""
        answer = self.maker.ask("GET", "/draft")
        self._draft = answer.json()
        return answer.is_success and len(self._draft["rows"]) > 2 and len(self._draft["columns"]) > 2

    def token(self) -> str:
        path = self._path
        if path.startswith("/api/community"):
            return self._invitation if "invitation" in path else self._member.token
        if path.startswith("/api/tables"):
            return self._chance.choice((self._table.token, self._table.token, self._table.seats[0]))
        return self.maker.token

    def a_file(self) -> tuple[str, bytes]:
        chance = self._chance
        if "picture" in self._path or "invitation" in self._path:
            return "me.jpg", chance.choice((self._photo, changed_bytes(self._photo, chance)))
        return chance.choice(("a.csv", "a.xlsx", "a.zip", "a")), tables.mutate(
            chance.choice(_files()), chance
        )

    def made_real(self, value: Any, name: str = "") -> Any:
        """With most of the things that it names replaced by ones that exist."""
        real = self._real(name)
        if real and self._chance.random() < 0.95:
            return self._chance.choice(real)
        if isinstance(value, dict):
            return {key: self.made_real(each, key) for key, each in value.items()}
        return [self.made_real(each) for each in value] if isinstance(value, list) else value

    def _real(self, name: str) -> list[Any]:
        chance = self._chance
        rows, columns = ([each["id"] for each in self._draft[kind]] for kind in ("rows", "columns"))
        match name:
            case "row" | "card" | "like":
                return [*rows, *rows[:1] * 4, "new"]
            case "column" | "before":
                return [*columns, "new"]
            case "rows" | "only" | "keep":
                return [rows[:2], []]
            case "columns":
                return [[each] for each in columns]
            case "cells":
                cells = {chance.choice(columns): str(chance.choice(settings.VALUES))}
                return [json.dumps({columns[1]: "Ada"} | cells) if "invitation" in self._path else cells]
            case "name" if "pictures" in self._path:
                return [self._hash]
            case "fingerprint":
                return [(self._member.ask("GET").json().get("card") or {}).get("fingerprint")]
            case "revision" if "members" in self._path:
                return [each["revision"] for each in self.maker.members["members"][:1]]
            case "rules" | "changes" | "stat":
                sound = {"rules": _RULES, "changes": _DECK, "stat": _STAT}[name]
                part = dict(chance.sample(list(sound.items()), 2))
                return [
                    part,
                    json.loads(json.dumps(changed_tree(part, chance, settings.VALUES), default=str)),
                ]
        return {
            **dict.fromkeys(("deck_id", "deck"), (self.maker.id,)),
            **dict.fromkeys(("hash", "flat", "ink"), (self._hash,)),
            "table_id": [self._table.id],
            "job_id": [self._job],
            "code": [self._table.code],
            "revision": [self._draft["revision"]],
            "seat": [0, 1, 2, -1],
            "game": [None, "trumps", "hands", "quartets", "battle"],
            "bot": [None, "casual"],
            "version": [None],
            "paper": ["a4", "letter"],
            "size": ["", "mini", "40x200", 3],
            "theme": ["", "classic"],
        }.get(name, [])
