"""A source to and from the [source] section of deck.toml."""

import os
from collections.abc import Mapping
from typing import Any

import msgspec

from cardwright.errors import suggestion
from cardwright.messages import (
    Problem,
    shortened,
    tr,
)
from cardwright.reading import SETTINGS_FILE
from cardwright.sources import SOURCES
from cardwright.sources.source import Source
from cardwright.sources.validation import KeyPlace, check_keys, parse_settings

_PLACE = KeyPlace(SETTINGS_FILE, ("source",))


def section(source: Source) -> dict[str, Any]:
    kind = next(name for name, each in SOURCES.items() if each is type(source))
    values = msgspec.to_builtins(source)
    settings = sorted(source.settings().items(), key=lambda each: not each[1].subject)
    kept = {name: values[name] for name, setting in settings if setting.remembered}
    return {"kind": kind} | {name: value for name, value in kept.items() if value}


def recalled(written: Mapping[str, Any], overrides: Mapping[str, str]) -> tuple[Source, frozenset[str]]:
    """The source, and the names of the settings that the user gave just now and the file did not."""
    name = str(written.get("kind"))
    if name not in SOURCES:
        message = tr('There is no kind of source "{name}".', name=shortened(name))
        raise _PLACE.error(Problem("unknown-source", message, suggestion(name, SOURCES)))
    settings = {key: each for key, each in SOURCES[name].settings().items() if each.remembered}
    given = {key: os.environ[each.variable] for key, each in settings.items() if os.getenv(each.variable)}
    given |= {key.replace("-", "_"): value for key, value in overrides.items()}
    values = {key: value for key, value in written.items() if key != "kind"} | given
    check_keys(given, settings, KeyPlace())
    check_keys(values, settings, _PLACE)
    return parse_settings(values, SOURCES[name], KeyPlace() if overrides else _PLACE), frozenset(given)
