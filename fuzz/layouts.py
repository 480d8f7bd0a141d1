"""Layout files: any file gives a clear error, or is drawn and can be written back unchanged."""

import tempfile
import tomllib
import zlib
from collections.abc import Iterator
from contextlib import nullcontext
from pathlib import Path
from random import Random
from typing import Any

import tomlkit

from fuzz import oddities
from fuzz.campaign import Target, run
from fuzz.commands import must_succeed, printed_text, succeeds
from fuzz.mutations import changed_toml
from fuzz.samples import add_photographs

_TABLE = """\
Name,Type,Cost,Speed (km/h),Weight,Badge,Icons,Rules
Fox,Creature,2,50,7,star.png,"fire, gem",**Sly.** Pay :coin: :gem: to *run*.
#panic() $x$,#0008,X,,900,gone.png,none,"- שלום
- 漢字 <b>"
Owl,red,999,80,-2,,,
"""
_LAYOUT = """\
colour = "{Type}"
front = [
  { kind = "shape", box = "bleed", gradient = ["set", "#00000080"], angle = 30 },
  { kind = "shape", box = [4, 4, 20, 9], shape = "shield", fill = "set-pale", line = "gold", radius = 2 },
  { kind = "picture", box = [4, 12, 55, 30], radius = 2 },
  { kind = "text", box = [5, 4, 40, 7], text = "{@name}", outline = "white", rotate = 5 },
  { kind = "text", box = [5, 44, 53, 16], text = "{Rules}", when = { column = "Cost", is_not = ["X"] } },
  { kind = "stats", box = [5, 62, 53, 20], icons = true, bars = true },
  { kind = "icons", box = [45, 4, 14, 5], icon = "coin", column = "Cost" },
]
back = [
  { kind = "picture", box = "card", file = "pictures/star.png" },
  { kind = "picture", box = [5, 5, 9, 9], column = "Badge", round = true },
  { kind = "icons", box = [50, 4, 5, 40], column = "Icons" },
  { kind = "stats", box = [5, 62, 53, 9], style = "tiles", stats = ["Weight"], icons = { Weight = "run" } },
  { kind = "qr", box = [20, 30, 20, 20], address = "https://zoo.invalid/{Name}" },
]
"""
_WORDS = (
    "{Name}", "{Cost}", "{Speed}", "{Type}", "{Rules}", "{Badge}", "{#4}", "{@effect}", "{@number}/{@count}",
    "{@link}", "{{", "{}", "{ }", "Name", "Cost", "Badge", "Icons", "Weight", "@name", "@top", "@amount",
    "#fff", "#0000", "#ffffff01", "set", "on-set", "black", "", "title", "Outfit", "coin", "none", "fire",
    "gem", "pictures/fox.jpg", "icons/gem.jpg",
    "pictures/star.png", "cards.csv", "pictures", "layouts/a.toml", ":coin::coin:", "***a***\n\n- b",
)  # fmt: skip
VALUES = (*oddities.VALUES, *_WORDS * 3, float("nan"), float("inf"))
_DRAWINGS = (
    ("check",),
    ("export", "--to=png", "--only=fox", "--no-rules", "--no-credits", "-o", "{}/cards"),
    ("export", "--to=zip", "-o", "{}/deck.zip"),
    ("print", "--for=press", "--only=fox", "--no-rules", "--no-credits", "-o", "{}/shop.pdf"),
)


def seeds() -> Iterator[bytes]:
    yield _LAYOUT.encode()
    # Each element alone too, so that changes pile up on it.
    whole = tomllib.loads(_LAYOUT)
    for element in (*whole["front"], *whole["back"]):
        yield tomlkit.dumps({"front": [element]}).encode()


def mutate(data: bytes, chance: Random) -> bytes:
    """Most often a key gets a value that it allows, at the edge of its range."""
    from typing import get_args

    from msgspec import inspect

    from cardwright.deck.layout import Element

    try:
        layout = tomllib.loads(data[:10_000].decode())
        element = chance.choice([*layout["front"], *layout.get("back", ())])
        kind = next(each for each in map(inspect.type_info, get_args(Element)) if each.tag == element["kind"])
        if chance.random() < 0.7:
            field = chance.choice(kind.fields)
            element[field.encode_name] = _allowed(field.type, chance)
            return tomlkit.dumps(layout).encode()
    except (ValueError, TypeError, LookupError, StopIteration, RecursionError):
        pass
    return changed_toml(data, chance, VALUES)


def _allowed(kind: Any, chance: Random) -> Any:
    from msgspec import inspect

    match kind:
        case inspect.UnionType():
            return _allowed(chance.choice(kind.types), chance)
        case inspect.LiteralType():
            return chance.choice(kind.values)
        case inspect.FloatType() | inspect.IntType():
            return chance.choice(
                (kind.ge, kind.le, *(min(max(near, kind.ge), kind.le) for near in (0, 1, 20)))
            )
        case inspect.TupleType():
            return [_allowed(each, chance) for each in kind.item_types]
        case inspect.VarTupleType():
            return [_allowed(kind.item_type, chance) for _ in range(chance.randrange(3))]
        case inspect.DictType():
            return {chance.choice(_WORDS): chance.choice(_WORDS)}
        case inspect.StructType():
            return {each.encode_name: _allowed(each.type, chance) for each in kind.fields}
        case inspect.StrType():
            return chance.choice(_WORDS if chance.random() < 0.8 else oddities.TEXTS)
    return chance.random() < 0.5


def attempt(data: bytes) -> bool:
    from cardwright.reading.layouts.parse import layout_text, parse_layout
    from tests.layouts.designs import deck_with

    with tempfile.TemporaryDirectory() as scratch:
        deck = deck_with(Path(scratch, "deck"), "", table=_TABLE)
        add_photographs(deck)
        (deck / "layouts/a.toml").write_bytes(data)
        if not succeeds("show", deck):
            return False
        layout, _ = parse_layout("a.toml", "a", data.decode(errors="replace"))
        assert layout is None or parse_layout("a.toml", "a", layout_text(layout)) == (layout, [])
        printed_text(deck)
        # These are slow, so an input meets one of them at most. A print shop's checks may refuse.
        for command, *flags in _DRAWINGS[zlib.crc32(data) % (4 * len(_DRAWINGS)) :][:1]:
            run_it = succeeds if "--for=press" in flags else must_succeed
            run_it(command, deck, *(flag.format(scratch) for flag in flags))
        return True


TARGET = Target("layouts", seeds, mutate, lambda: nullcontext(attempt))

if __name__ == "__main__":
    run(TARGET)
