"""Writes settings as deck.toml, whole or a few keys at a time."""

from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from pathlib import Path
from typing import Any

from cardwright.errors import CardwrightError
from cardwright.messages import Fix, Problem, tr
from cardwright.reading.encoding import decode, latin_code_page
from cardwright.reading.settings.model import Settings

_MOST_ON_A_LINE = 6


def settings_data(settings: Settings) -> dict[str, Any]:
    """What differs from the defaults, fit for TOML or JSON. `settings_from` reads it back."""
    return {"format": settings.format, **_data(settings)}


def settings_text(settings: Settings) -> str:
    import tomlkit

    data = settings_data(settings)
    # TOML has no null; a rule left out takes its default.
    for game, rules in data.get("rules", {}).items():
        data["rules"][game] = {name: value for name, value in rules.items() if value is not None}
    for key, value in data.get("source", {}).items():
        if isinstance(value, list) and len(value) > _MOST_ON_A_LINE:
            data["source"][key] = lines = tomlkit.array().multiline(multiline=True)
            lines.extend(value)
    return tomlkit.dumps(data)


def _data(value: Any) -> Any:
    if is_dataclass(value) and not isinstance(value, type):
        default = type(value)()
        names = [field.name for field in fields(value)]
        return {
            name: _data(getattr(value, name))
            for name in names
            if getattr(value, name) != getattr(default, name)
        }
    if isinstance(value, Mapping):
        return {key: _data(item) for key, item in value.items()}
    return [_data(item) for item in value] if isinstance(value, tuple | list) else value


def amended(path: Path, section: str, keys: Mapping[str, object]) -> bytes:
    """What the file should now hold, in UTF-8. Its comments and its order are kept."""
    import tomlkit
    from tomlkit.exceptions import TOMLKitError

    decoded = decode(path.name, path.read_bytes())
    if decoded.problems and decoded.encoding != latin_code_page(None):
        # Writing a wrong guess back would spoil the file for good.
        message = tr("The encoding of the file can only be guessed.")
        fix = Fix(tr("Open it and save it as UTF-8 first."))
        raise CardwrightError(Problem("settings-not-unicode", message, fix, file=path.name))
    try:
        document = tomlkit.parse(decoded.text)
        for key, value in keys.items():
            document.setdefault(section, tomlkit.table())[key] = value
    except (TOMLKitError, TypeError) as error:
        fix = Fix(terminal=tr("`cardwright check` will say where."))
        raise CardwrightError(
            Problem("not-toml", tr("The file has a mistake."), fix, file=str(path))
        ) from error
    return document.as_string().encode()
