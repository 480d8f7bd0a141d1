"""Only what has changed in a draft's view, for a client that has an earlier one."""

from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from operator import attrgetter
from typing import Any, Literal

from msgspec import UNSET, Struct, structs

from cardwright.memo import differences
from cardwright.studio.editor import DraftEditor, SavedDraft
from cardwright.studio.views import DraftIcons, DraftRow, DraftView, describe, earlier_view

_ALWAYS_SENT = ("revision", "version", "made_by", "step")


class PatchStep(Struct, frozen=True):
    """One operation of JSON Patch (RFC 6902)."""

    op: Literal["add", "remove", "replace"]
    path: str
    value: Any = UNSET


class DraftChanges(Struct, frozen=True):
    revision: int
    face_prefix: str | None
    """If all the cards look different: before the patch, write it over the start of each row's `face`."""
    patch: list[PatchStep]
    """Turns the view of the revision that was sent into that of this one."""


def describe_changes(editor: DraftEditor, saved: SavedDraft, seen: int) -> DraftChanges:
    # The earlier first, so that what is remembered afterwards is the newer.
    old, new = earlier_view(editor, saved, seen), describe(editor, saved)
    if old is None:
        return DraftChanges(new.revision, None, [PatchStep("replace", "", new)])
    prefix = None if old.face_prefix == new.face_prefix else new.face_prefix
    if prefix:
        rows = [structs.replace(row, face=row.face and prefix + row.face[len(prefix) :]) for row in old.rows]
        old = structs.replace(old, rows=rows)
    patch = [PatchStep("replace", f"/{name}", getattr(new, name)) for name in _ALWAYS_SENT]
    for name in (each for each in DraftView.__struct_fields__ if each not in _ALWAYS_SENT):
        patch += _steps(f"/{name}", getattr(old, name), getattr(new, name))
    return DraftChanges(new.revision, prefix, patch)


def _steps(path: str, old: Any, new: Any) -> Iterator[PatchStep]:
    if old is new or old == new:
        return
    if isinstance(new, DraftRow | DraftIcons):
        for name in new.__struct_fields__:
            yield from _steps(f"{path}/{name}", getattr(old, name), getattr(new, name))
    elif isinstance(new, list):
        yield from _list_steps(path, old, new)
    elif isinstance(new, dict) and path != "/rules":
        yield from (PatchStep("remove", _inside(path, key)) for key in old if key not in new)
        yield from (
            PatchStep("add", _inside(path, key), each) for key, each in new.items() if old.get(key) != each
        )
    else:
        yield PatchStep("replace", path, new)


def _list_steps(path: str, old: Sequence[Any], new: Sequence[Any]) -> Iterator[PatchStep]:
    """From the end, so that no step moves the places that a later one names."""
    is_rows = path == "/rows"
    before, after = (list(map(attrgetter("id"), each)) if is_rows else each for each in (old, new))
    for kind, start, end, new_start, new_end in reversed(_blocks(before, after, unique=is_rows)):
        if kind == "equal":
            for at in differences(old[start:end], new[new_start:new_end]):
                yield from _steps(f"{path}/{start + at}", old[start + at], new[new_start + at])
        else:
            yield from (PatchStep("remove", f"{path}/{start}") for _ in range(start, end))
            added = enumerate(new[new_start:new_end], start)
            yield from (PatchStep("add", f"{path}/{at}", each) for at, each in added)


def _blocks(
    old: Sequence[Any], new: Sequence[Any], *, unique: bool
) -> Sequence[tuple[str, int, int, int, int]]:
    """As difflib's opcodes. Items that may repeat, or cannot be hashed, are matched only at the ends."""
    if len(old) == len(new) and (not unique or old == new):
        return [("equal", 0, len(old), 0, len(new))]
    if unique:
        return SequenceMatcher(None, old, new, autojunk=False).get_opcodes()
    shorter = min(len(old), len(new))
    start = next((at for at in range(shorter) if old[at] != new[at]), shorter)
    tail = next((at for at in range(shorter - start) if old[-1 - at] != new[-1 - at]), shorter - start)
    return [("replace", start, len(old) - tail, start, len(new) - tail)]


def _inside(path: str, key: str) -> str:
    return f"{path}/{key.replace('~', '~0').replace('/', '~1')}"
