"""A source to and from the [source] section of deck.toml."""

import os
from collections.abc import Mapping
from typing import Any

import msgspec

from cardwright.errors import suggestion
from cardwright.messages import Problem, shortened, tr
from cardwright.net.address import SECRET_MARK, without_secrets
from cardwright.reading import SETTINGS_FILE
from cardwright.sources import SOURCES
from cardwright.sources.source import Source
from cardwright.sources.validation import KeyPlace, check_keys, parse_settings

_PLACE = KeyPlace(SETTINGS_FILE, ("source",))


def kind_of(source: Source) -> str:
    return next(name for name, each in SOURCES.items() if each is type(source))


def source_type(name: str, place: KeyPlace) -> type[Source]:
    if name not in SOURCES:
        message = tr('There is no kind of source "{name}".', name=shortened(name))
        raise place.error(Problem("unknown-source", message, suggestion(name, SOURCES)))
    return SOURCES[name]


def section(source: Source) -> dict[str, Any]:
    settings = sorted(source.settings().items(), key=lambda each: not each[1].subject)
    kept = {
        name: msgspec.to_builtins(getattr(source, name)) for name, setting in settings if setting.remembered
    }
    return {"kind": kind_of(source)} | {name: value for name, value in kept.items() if value}


def recalled(written: Mapping[str, Any], overrides: Mapping[str, str]) -> tuple[Source, frozenset[str]]:
    """The source, and the names of the settings that the user gave just now and the file did not."""
    kind = source_type(str(written.get("kind")), _PLACE)
    given = addresses_from_environment(kind) | {
        key.replace("-", "_"): each for key, each in overrides.items()
    }
    check_keys(given, _remembered(kind), KeyPlace())
    return stored_source({**written, **given}, _PLACE, KeyPlace() if overrides else _PLACE), frozenset(given)


def stored_source(
    written: Mapping[str, Any], place: KeyPlace | None = None, place_of_values: KeyPlace | None = None
) -> Source:
    """Just as it is written."""
    place = place or KeyPlace()
    kind = source_type(str(written.get("kind")), place)
    values = {key: value for key, value in written.items() if key != "kind"}
    check_keys(values, _remembered(kind), place)
    return parse_settings(values, kind, place_of_values or place)


def addresses_from_environment(kind: type[Source]) -> dict[str, str]:
    """By field."""
    return {key: value for key, each in kind.settings().items() if (value := os.getenv(each.variable))}


def masked(values: Any) -> Any:
    """A section or a form's values, without the passwords and keys in its addresses."""
    if isinstance(values, Mapping):
        return {key: masked(value) for key, value in values.items()}
    if isinstance(values, list | tuple):
        return list(map(masked, values))
    return without_secrets(values) if isinstance(values, str) else values


def lacks_a_secret(source: Source) -> bool:
    """Whether it was stored `masked`, and the password or key has not been put back."""
    return SECRET_MARK.encode() in msgspec.json.encode(section(source))


def _remembered(kind: type[Source]) -> list[str]:
    return [key for key, each in kind.settings().items() if each.remembered]
