"""The fields of all that is stored. Their defaults count too, since a field that has its own is left out."""

from typing import get_args

from msgspec import inspect

from cardwright.deck.layout import Layout
from cardwright.editing.history import Snapshot
from cardwright.jobs.outcomes import Outcome
from cardwright.jobs.status import JobRecord
from cardwright.reading.settings.model import Settings
from cardwright.storage import DeckVersion
from cardwright.storage.whole_decks import DeckRecord
from cardwright.web.tables.lobby import Lobby

_KINDS = {
    Settings: "deck.toml",
    Layout: "layout",
    DeckVersion: "stored deck",
    Snapshot: "stored draft",
    Lobby: "stored lobby",
    JobRecord: "stored job",
    DeckRecord: "stored backup",
} | {kind: f"stored {kind.__name__.removesuffix('Outcome').lower()} outcome" for kind in get_args(Outcome)}


def stored():
    return {line for kind, path in _KINDS.items() for line in _fields(inspect.type_info(kind), path)}


def _fields(info, path):
    if tag := getattr(info, "tag", None):
        yield (path := f"{path} {tag}")
    for place, field in enumerate(info.fields):
        inner = f"{path} {place}" if getattr(info, "array_like", False) else path
        yield (inner := f"{inner} .{field.encode_name}")
        # A new format is no broken promise.
        if isinstance(field.default, str | int | float) and field.default and field.name != "format":
            yield f"{inner}, by default {field.default}"
        yield from _within(field.type, inner)


def _within(info, path):
    if hasattr(info, "fields") and info.cls not in _KINDS:
        yield from _fields(info, path)
    yield from (f"{path} = {value}" for value in getattr(info, "values", ()))
    parts = (*getattr(info, "types", ()), *getattr(info, "item_types", ()))
    for inner in (*parts, *(getattr(info, name, None) for name in ("item_type", "value_type", "type"))):
        if inner:
            yield from _within(inner, path)
