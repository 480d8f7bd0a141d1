"""Reads a recipe and its list of members."""

import tomllib
from dataclasses import fields, replace
from pathlib import Path
from typing import TypeVar

from cardwright.errors import CardwrightError, unknown
from cardwright.reading import Settings, settings_from
from cardwright.sources.members import Members
from cardwright.sources.members.names import read_names
from cardwright.sources.shapes import file_text, setting_shaped

_OWN_KEYS = ("site", "address", "members", "name", "picture", "fields")
_DECK_KEYS = tuple(each.name for each in fields(Settings) if each.name not in ("table", "source"))

Asked = TypeVar("Asked", bound=Members)


def with_recipe(source: Asked) -> Asked:
    file = Path(source.recipe).name
    try:
        written = tomllib.loads(file_text(source.recipe))
    except (ValueError, RecursionError) as error:
        raise CardwrightError(
            f"{file} cannot be read: {error}. Each line is key = value, with text in straight quotes."
        ) from error
    for key in written:
        if key not in (*_OWN_KEYS, *_DECK_KEYS):
            raise CardwrightError(f"{file}: {unknown('key', key, (*_OWN_KEYS, *_DECK_KEYS))}")
    deck = {key: value for key, value in written.items() if key in _DECK_KEYS}
    if problems := settings_from(deck)[1]:
        raise CardwrightError("\n".join(f"{file}: {problem.text!s}" for problem in problems))
    own = setting_shaped({key: written[key] for key in _OWN_KEYS if key in written}, type(source), file)
    emails = read_names(source.names) if source.names else {}
    members = (*own.members, *emails)
    site = source.site or own.site
    return replace(own, recipe=file, cards=source.cards, site=site, members=members, deck=deck, emails=emails)
