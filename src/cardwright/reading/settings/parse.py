"""Reads deck.toml, finding every mistake in one pass. A mistaken key is left unset."""

import math
import re
import tomllib
from collections.abc import Callable, Mapping
from dataclasses import is_dataclass
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from cardwright.deck import MOST_SHOWN
from cardwright.errors import CardwrightError, unknown
from cardwright.messages import Problem, untranslated
from cardwright.reading.limits import MOST_COLUMNS, MOST_NESTING
from cardwright.reading.settings.model import FORMAT, SETTINGS_FILE, Settings
from cardwright.reading.values.figures import is_language

_MOST_MISTAKES = 100
_COLOUR = re.compile(r"#(?:[0-9a-fA-F]{3}){1,2}")
_KEY_PART = r"""[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+"""
_DEEP_KEY = re.compile(rf"(?:^|[\[{{,])(?:{_KEY_PART}\.){{{MOST_NESTING}}}", re.MULTILINE)
"""tomllib's time and memory grow with the square of a dotted key's length."""
_EXPECTED = {str: "text in quotes", int: "a whole number", float: "a number", bool: "true or false"}
_BOUNDS: dict[str, tuple[Callable[[Any], object], str]] = {
    "language": (is_language, 'a language code such as "en", "de" or "pt-BR"'),
    "link": (lambda link: re.fullmatch(r"(?:https?://\S+)?", link), "an address that starts with https://"),
    "shown": (
        lambda keys: 0 < len(set(keys)) == len(keys) <= MOST_SHOWN,
        f"1 to {MOST_SHOWN} different stats",
    ),
    "separator": (lambda text: len(text) == 1 and text not in '"\r\n', 'one character, such as ";" or "\\t"'),
    "header_row": (lambda row: row >= 0, "a row's number, or 0 for no header"),
    "last_row": (lambda row: row > 0, "a row's number"),
    "words": (
        lambda words: len({word.casefold() for word in words}) == len(words) <= 100,
        "up to 100 different words",
    ),
    "columns": (lambda named: len(named) <= MOST_COLUMNS, f"{MOST_COLUMNS} columns at most"),
    "stats": (lambda named: len(named) <= 2 * MOST_COLUMNS, f"{2 * MOST_COLUMNS} stats at most"),
    "decimals": (lambda places: 0 <= places <= 10, "from 0 to 10"),
    "invented": (lambda ends: ends[0] < ends[1], "the least value and then the greatest, such as [1, 100]"),
    "focus": (
        lambda point: 0 <= min(point) <= max(point) <= 1,
        "two numbers from 0 to 1, such as [0.5, 0.3]",
    ),
    "zoom": (lambda zoom: 1 <= zoom <= 20, "from 1 to 20"),
    "colour": (lambda text: not text or _COLOUR.fullmatch(text), 'a colour such as "#14467a"'),
    "set_colours": (
        lambda texts: all(map(_COLOUR.fullmatch, texts)),
        'colours such as ["#14467a", "#b3382c"]',
    ),
}


class _MistakeError(Exception):
    """Its text follows the name of the key."""


def settings_problem(message: str, severity: Literal["error", "warning"] = "error") -> Problem:
    return untranslated(message, file=SETTINGS_FILE, severity=severity)


def parse_settings(text: str) -> tuple[Settings, list[Problem]]:
    if deep := _DEEP_KEY.search(text):
        line = text.count("\n", 0, deep.end()) + 1
        raise CardwrightError(
            f"{SETTINGS_FILE}, line {line}: a key has more than {MOST_NESTING} parts: shorten it."
        )
    try:
        data = tomllib.loads(text)
        # A number in hexadecimal can be read though it is too long ever to be written, as in a message.
        repr(data)
    except (ValueError, RecursionError) as error:
        reasons: dict[type, object] = {
            ValueError: "a number in it is too long",
            RecursionError: "it is nested too deeply",
        }
        reason = reasons.get(type(error), error)
        raise CardwrightError(
            f"{SETTINGS_FILE} cannot be read: {reason}. "
            "Each line is key = value, with text in straight quotes "
            "and paths written with forward slashes."
        ) from error
    return settings_from(data)


def settings_from(data: Mapping[str, Any]) -> tuple[Settings, list[Problem]]:
    """From what a TOML or JSON reader returns."""
    version = data.get("format", FORMAT)
    if isinstance(version, int) and version > FORMAT:
        raise CardwrightError(
            f"{SETTINGS_FILE} has format {version}, and this Cardwright reads format {FORMAT}: "
            "update Cardwright."
        )
    problems: list[Problem] = []
    return _table(data, Settings, "", problems), problems


@cache
def _fields(shape: Any) -> dict[str, Any]:
    return get_type_hints(shape)


def _table(data: object, shape: Any, path: str, problems: list[Problem]) -> Any:
    if not isinstance(data, Mapping):
        raise _MistakeError(f"should be a section: write [{path}] on a line, with its keys below it.")
    fields = None if get_origin(shape) is dict else _fields(shape)
    where = f"Under [{path}]: " if path else ""
    found = {}
    for key, value in data.items():
        if len(problems) >= _MOST_MISTAKES:
            break
        if fields is not None and key not in fields:
            misplaced = path and key in _fields(Settings)
            hint = f" The deck's own {key} goes at the top, before any [section]." if misplaced else ""
            problems.append(settings_problem(where + unknown("key", key, fields) + hint))
            continue
        try:
            wanted = get_args(shape)[1] if fields is None else fields[key]
            read = _value(value, wanted, f"{path}.{key}".lstrip("."), problems)
            if fields and read is not None and key in _BOUNDS and not _BOUNDS[key][0](read):
                raise _MistakeError(f"should be {_BOUNDS[key][1]}.")
            found[key] = read
        except _MistakeError as mistake:
            problems.append(settings_problem(f"{where}{key} {mistake}"))
    return found if fields is None else shape(**found)


def _value(value: object, shape: Any, path: str, problems: list[Problem]) -> Any:
    origin, options = get_origin(shape), get_args(shape)
    if shape is Any:
        return value
    if is_dataclass(shape) or origin is dict:
        return _table(value, shape, path, problems)
    if origin in (Union, UnionType):
        if type(value) in options:
            return value
        return _value(value, next(option for option in options if option is not NoneType), path, problems)
    if origin is Literal:
        if value not in options:
            raise _MistakeError(f"is wrong. {unknown('choice', value, options)}")
        return value
    if origin is tuple:
        return _list(value, options, path, problems)
    return _scalar(value, shape)


def _list(value: object, options: tuple[Any, ...], path: str, problems: list[Problem]) -> tuple[Any, ...]:
    items = [value] if isinstance(value, str) else value
    pair = options[-1] is not Ellipsis
    if not isinstance(items, list | tuple) or (pair and len(items) != 2):
        raise _MistakeError(
            "should be two numbers, as [1, 2]." if pair else 'should be a list, as ["a", "b"].'
        )
    return tuple(_value(item, options[0], path, problems) for item in items)


def _scalar(value: Any, shape: type) -> object:
    if shape is float and type(value) in (int, float) and abs(value) < 1e300 and not math.isnan(value):
        return value
    if shape is float or type(value) is not shape:
        raise _MistakeError(f"should be {_EXPECTED[shape]}.")
    return value
