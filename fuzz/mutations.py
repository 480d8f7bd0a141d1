"""Changes that keep a file mostly well formed, so that it gets past the parser."""

import copy
import io
import json
import re
import tomllib
import zipfile
from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import Any

import tomlkit

from fuzz.oddities import TEXTS, VALUES

_PIECE = re.compile(rb"[^,;\t\n|<>\"=]+")
_LONGEST_PARSED = 10_000


def changed_text(data: bytes, chance: Random) -> bytes:
    """With a cell, an attribute or a line replaced, moved, repeated or gone."""
    line = rb"<[^<]*" if data.startswith(b"<") else rb".*\n?"
    whole = chance.random() < 0.25
    pieces = list(re.finditer(line if whole else _PIECE, data))
    if not pieces:
        return chance.choice(TEXTS).encode()
    piece, odd = chance.choice(pieces), chance.choice(TEXTS).encode()
    choices = [b"", piece[0] * chance.choice((2, 30)), chance.choice(pieces)[0]]
    new = chance.choice(choices if whole else [*choices, odd, odd, odd, piece[0] + odd, odd + piece[0]])
    if chance.random() < 0.1 and len(piece[0]) > 1 and data.count(piece[0]) < 50:
        return data.replace(piece[0], new)
    return data[: piece.start()] + new + data[piece.end() :]


def changed_words(data: bytes, chance: Random, words: Sequence[str]) -> bytes:
    """With a word of a small language added, replaced or gone, or a stretch of it repeated."""
    pieces = re.findall(r"\w+|\W", data.decode(errors="replace"))
    at, word = chance.randrange(len(pieces) + 1), chance.choice(words if chance.random() < 0.9 else TEXTS)
    end = at + chance.randint(1, 6)
    match chance.randrange(6):
        case 0:
            del pieces[at:end]
        case 1:
            pieces[at:end] *= chance.choice((2, 3, 40))
        case 2 | 3:
            pieces[at : at + 1] = [word]
        case _:
            pieces.insert(at, chance.choice(("", " ")) + word)
    return "".join(pieces).encode()


def changed_toml(data: bytes, chance: Random, values: Sequence[Any]) -> bytes:
    # tomllib itself chokes on some of the long oddities.
    if len(data) > _LONGEST_PARSED or chance.random() < 0.1:
        return changed_text(data, chance)
    try:
        return tomlkit.dumps(changed_tree(tomllib.loads(data.decode()), chance, values)).encode()
    except (ValueError, TypeError, RecursionError):
        return changed_text(data, chance)


def changed_tree(tree: Any, chance: Random, values: Sequence[Any] = VALUES) -> Any:
    """A copy of some JSON or TOML, with one value or key replaced, repeated or gone."""
    root = [copy.deepcopy(tree)]
    places = list(_places(root))
    # Each field is as likely as any other, however often it is repeated.
    field = chance.choice(list(dict.fromkeys(name for name, _, _ in places)))
    _, holder, key = chance.choice([place for place in places if place[0] == field])
    _, other_holder, other_key = chance.choice(places)
    alike = [each for each in values if type(each) is type(holder[key])]
    match chance.randrange(8):
        case 0 if holder is not root:
            del holder[key]
        case 1 if isinstance(holder, list):
            holder.insert(key, holder[key])
        case 1:
            holder[str(chance.choice([other_key, chance.choice(TEXTS)]))] = holder[key]
        case 2:
            holder[key] = copy.deepcopy(other_holder[other_key])
        case 3:
            holder[key] = copy.deepcopy(chance.choice([at[k] for name, at, k in places if name == field]))
        case 4 | 5 | 6 if alike:
            holder[key] = chance.choice(alike)
        case _:
            holder[key] = chance.choice(values)
    return root[0]


def changed_json(data: bytes, chance: Random) -> bytes:
    try:
        return json.dumps(changed_tree(json.loads(data), chance)).encode()
    except (ValueError, RecursionError):
        return changed_text(data, chance)


def changed_zip(data: bytes, chance: Random, change: Callable[[bytes, Random], bytes]) -> bytes:
    """With one member changed, renamed or gone, and the checksums right."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = {name: archive.read(name) for name in archive.namelist()}
        name = chance.choices(
            list(members), [1 + 8 * bool(re.search("sheet|content|csv|json", n)) for n in members]
        )[0]
    except Exception:  # noqa: BLE001 - an earlier change may have damaged it in any way
        return changed_bytes(data, chance)
    content = members.pop(name)
    if (luck := chance.random()) < 0.9:
        members[name] = change(content, chance)
    elif luck < 0.96:
        members[chance.choice(("", name + "/", "pictures/")) + chance.choice(TEXTS)[:1000]] = content
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        for name, content in members.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def changed_bytes(data: bytes, chance: Random) -> bytes:
    """In place, as a binary format needs."""
    at = chance.randrange(len(data) + 1)
    new = chance.choice((b"\0", b"\xff", b"\xff\xff\xff\x7f", chance.randbytes(1), chance.randbytes(2)))
    return data[:at] + new + data[at + len(new) :]


def _places(holder: Any, name: str = "") -> Iterator[tuple[str, Any, Any]]:
    for key, value in holder.items() if isinstance(holder, dict) else enumerate(holder):
        field = key if isinstance(key, str) else f"{name}[]"
        yield field, holder, key
        if isinstance(value, dict | list):
            yield from _places(value, field)
