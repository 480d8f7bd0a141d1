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
from cardwright.deck.layout import MOST_LAYOUTS
from cardwright.errors import CardwrightError, suggestion
from cardwright.messages import Fix, Problem, SettingPath, Text, joined, shortened, tr
from cardwright.reading.limits import MOST_COLUMNS, MOST_NESTING
from cardwright.reading.settings.model import FORMAT, Settings, settings_error
from cardwright.reading.values.locales import is_language

MOST_OWN_RULES, LONGEST_OWN_RULE = 20, 300
LONGEST_LABEL = 40
_MOST_MISTAKES = 100
_COLOUR = re.compile(r"#(?:[0-9a-fA-F]{3}){1,2}")
_KEY_PART = r"""[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+"""
_DEEP_KEY = re.compile(rf"(?:^|[\[{{,])(?:{_KEY_PART}\.){{{MOST_NESTING}}}", re.MULTILINE)
"""tomllib's time and memory grow with the square of a dotted key's length."""
_EXPECTED = {
    str: tr("It should be text in quotes."),
    int: tr("It should be a whole number."),
    float: tr("It should be a number."),
    bool: tr("It should be true or false."),
}
_BOUNDS: dict[str, tuple[Callable[[Any], object], Text]] = {
    "language": (is_language, tr('It should be a language code such as "en", "de" or "pt-BR".')),
    "link": (
        lambda link: re.fullmatch(r"(?:https?://\S+)?", link),
        tr("It should be an address that starts with https://."),
    ),
    "own_rules": (
        lambda rules: len(rules) <= MOST_OWN_RULES and all(len(rule) <= LONGEST_OWN_RULE for rule in rules),
        tr(
            "It should be up to {most} rules, each of {length} characters at most.",
            most=MOST_OWN_RULES,
            length=LONGEST_OWN_RULE,
        ),
    ),
    "shown": (
        lambda keys: 0 < len(set(keys)) == len(keys) <= MOST_SHOWN,
        tr("It should be 1 to {most} different stats.", most=MOST_SHOWN),
    ),
    "separator": (
        lambda text: len(text) == 1 and text not in '"\r\n',
        tr('It should be one character, such as ";" or "\\t".'),
    ),
    "header_row": (lambda row: row >= 0, tr("It should be a row's number, or 0 for no header.")),
    "last_row": (lambda row: row > 0, tr("It should be a row's number.")),
    "words": (
        lambda words: len({word.casefold() for word in words}) == len(words) <= 100,
        tr("It should be up to 100 different words."),
    ),
    "columns": (
        lambda named: len(named) <= MOST_COLUMNS,
        tr("It should be {most} columns at most.", most=MOST_COLUMNS),
    ),
    "stats": (
        lambda named: len(named) <= 2 * MOST_COLUMNS,
        tr("It should be {most} stats at most.", most=2 * MOST_COLUMNS),
    ),
    "decimals": (
        lambda places: 0 <= places <= 10,
        tr("It should be from {least} to {most}.", least=0, most=10),
    ),
    "invented": (
        lambda ends: ends[0] < ends[1],
        tr("It should be the least value and then the greatest, such as 1 and 100."),
    ),
    "focus": (
        lambda point: 0 <= min(point) <= max(point) <= 1,
        tr("It should be two numbers from 0 to 1, such as [0.5, 0.3]."),
    ),
    "zoom": (lambda zoom: 1 <= zoom <= 20, tr("It should be from {least} to {most}.", least=1, most=20)),
    "colour": (
        lambda text: not text or _COLOUR.fullmatch(text),
        tr('It should be a colour such as "#14467a".'),
    ),
    "layouts": (
        lambda files: len(files) <= MOST_LAYOUTS,
        tr("It should be {most} layouts at most.", most=MOST_LAYOUTS),
    ),
    "icon": (lambda name: len(name) <= 60, tr('It should be the name of an icon, or "none".')),
    "labels": (
        lambda labels: all(len(label) <= LONGEST_LABEL for label in labels.values()),
        tr("Each should be {most} characters at most.", most=LONGEST_LABEL),
    ),
    "set_colours": (
        lambda texts: all(map(_COLOUR.fullmatch, texts)),
        tr('It should be colours such as ["#14467a", "#b3382c"].'),
    ),
}


class _WrongValueError(Exception):
    def __init__(self, fix: Fix, message: Text | None = None) -> None:
        self.fix, self.message = fix, message or tr("This value cannot be used.")


def parse_settings(text: str) -> tuple[Settings, list[Problem]]:
    return settings_from(toml_data(text))


def toml_data(text: str) -> dict[str, Any]:
    if deep := _DEEP_KEY.search(text):
        line = text.count("\n", 0, deep.end()) + 1
        message = tr("The key on line {line} has more than {most} parts.", line=line, most=MOST_NESTING)
        raise CardwrightError(settings_error(Problem("key-too-long", message, Fix(tr("Shorten it.")))))
    try:
        data = tomllib.loads(text)
        # A number in hexadecimal can be read though it is too long ever to be written, as in a message.
        repr(data)
    except tomllib.TOMLDecodeError as error:
        raise _not_toml(tr("The file cannot be read: {reason}.", reason=str(error))) from error
    except ValueError as error:
        raise _not_toml(tr("The file cannot be read: a number in it is too long.")) from error
    except RecursionError as error:
        raise _not_toml(tr("The file cannot be read: it is nested too deeply.")) from error
    return data


def _not_toml(message: Text) -> CardwrightError:
    advice = tr(
        "Each line is key = value, with text in straight quotes and paths written with forward slashes."
    )
    return CardwrightError(settings_error(Problem("not-toml", message, Fix(advice))))


def refuse_newer(data: Mapping[str, Any], known: int) -> None:
    version = data.get("format", known)
    if isinstance(version, int) and version > known:
        message = tr(
            "The file has format {found}, and this Cardwright reads format {known}.",
            found=version,
            known=known,
        )
        problem = Problem("newer-settings-format", message, Fix(tr("Please update Cardwright.")))
        raise CardwrightError(settings_error(problem))


def settings_from(data: Mapping[str, Any]) -> tuple[Settings, list[Problem]]:
    """From what a TOML or JSON reader returns."""
    refuse_newer(data, FORMAT)
    problems: list[Problem] = []
    return _table(data, Settings, (), problems), problems


@cache
def _fields(shape: Any) -> dict[str, Any]:
    return get_type_hints(shape)


def _table(data: object, shape: Any, path: SettingPath, problems: list[Problem]) -> Any:
    if not isinstance(data, Mapping):
        raise _WrongValueError(
            Fix(
                tr("It should be a section, with keys of its own."),
                terminal=tr(
                    "It should be a section: write [{name}] on a line, with its keys below it.",
                    name=".".join(path),
                ),
            )
        )
    fields = None if get_origin(shape) is dict else _fields(shape)
    found = {}
    for key, value in data.items():
        if len(problems) >= _MOST_MISTAKES:
            break
        if fields is not None and key not in fields:
            problems.append(_unknown_key(key, fields, path))
            continue
        try:
            wanted = get_args(shape)[1] if fields is None else fields[key]
            read = _value(value, wanted, (*path, key), problems)
            if fields and read is not None and key in _BOUNDS and not _BOUNDS[key][0](read):
                raise _WrongValueError(Fix(_BOUNDS[key][1]))
            found[key] = read
        except _WrongValueError as wrong:
            problems.append(settings_error(Problem("wrong-setting", wrong.message, wrong.fix), *path, key))
    return found if fields is None else shape(**found)


def _unknown_key(key: str, valid: Mapping[str, Any], path: SettingPath) -> Problem:
    fix = suggestion(key, valid)
    if path and key in _fields(Settings):
        hint = tr("The deck's own {key} goes at the top, before any [section].", key=key)
        fix = Fix(joined([fix.advice, hint]), values=fix.values)
    return settings_error(
        Problem("unknown-setting", tr('There is no key "{key}".', key=key), fix), *path, key
    )


def _value(value: object, shape: Any, path: SettingPath, problems: list[Problem]) -> Any:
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
            message = tr('There is no choice "{name}".', name=shortened(str(value)))
            raise _WrongValueError(suggestion(value, options, setting=path), message)
        return value
    if origin is tuple:
        return _list(value, options, path, problems)
    return _scalar(value, shape)


def _list(
    value: object, options: tuple[Any, ...], path: SettingPath, problems: list[Problem]
) -> tuple[Any, ...]:
    items = [value] if isinstance(value, str) else value
    pair = options[-1] is not Ellipsis
    if not isinstance(items, list | tuple) or (pair and len(items) != 2):
        advice = (
            tr("It should be two numbers, as [1, 2].") if pair else tr('It should be a list, as ["a", "b"].')
        )
        raise _WrongValueError(Fix(advice))
    return tuple(_value(item, options[0], path, problems) for item in items)


def _scalar(value: Any, shape: type) -> object:
    if shape is float and type(value) in (int, float) and abs(value) < 1e300 and not math.isnan(value):
        return value
    if shape is float or type(value) is not shape:
        raise _WrongValueError(Fix(_EXPECTED[shape]))
    return value
