"""A recipe: where a member's page is, and what to take from it."""

import dataclasses
import tomllib
from dataclasses import dataclass, field, replace
from typing import Any

import tomlkit

from cardwright.errors import CardwrightError
from cardwright.messages import Fix, Problem, tr
from cardwright.reading import Settings, settings_from
from cardwright.sources.result import NAME
from cardwright.sources.validation import KeyPlace, check_keys, parse_settings

SLOT = "{member}"

_DECK_KEYS = tuple(each.name for each in dataclasses.fields(Settings) if each.name not in ("table", "source"))


@dataclass(frozen=True, slots=True)
class Recipe:
    site: str = ""
    address: str = ""
    members: tuple[str, ...] = ()
    name: str | dict[str, Any] = ""
    picture: str | dict[str, Any] = ""
    fields: dict[str, str | dict[str, Any]] = field(default_factory=dict)

    def check_complete(self, place: KeyPlace) -> None:
        if SLOT not in self.address:
            message = tr(
                'The recipe needs an address with {slot} in it, such as address = "/member/{slot}".',
                slot=SLOT,
            )
        elif not self.site and "://" not in self.address:
            message = tr('The recipe needs a site, such as site = "https://example.org".')
        elif not self.fields.keys() - {NAME}:
            message = tr('The recipe needs a [fields] section, with lines such as Views = ".views".')
        elif not self.members:
            fix = Fix(
                terminal=tr('List them as members = ["ada", "bo"], or in a file given to --names.'),
                page=tr("Type their names, one on each line."),
            )
            raise place.error(Problem("recipe-incomplete", tr("The recipe needs members."), fix))
        else:
            return
        raise place.error(Problem("recipe-incomplete", message))


def parse_recipe(text: str, file: str) -> tuple[Recipe, dict[str, Any]]:
    """The recipe, and the rest of its file, which starts the deck's own settings."""
    place, own_keys = KeyPlace(file or None), [each.name for each in dataclasses.fields(Recipe)]
    try:
        written = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        message = tr("The recipe cannot be read: {reason}.", reason=str(error))
        fix = Fix(tr("Each line is key = value, with text in straight quotes."))
        raise place.error(Problem("recipe-unreadable", message, fix)) from error
    check_keys(written, (*own_keys, *_DECK_KEYS), place)
    deck = {key: value for key, value in written.items() if key in _DECK_KEYS}
    if problems := settings_from(deck)[1]:
        raise CardwrightError(*(replace(problem, file=place.file) for problem in problems))
    return parse_settings({key: written[key] for key in own_keys if key in written}, Recipe, place), deck


def recipe_text(recipe: Recipe) -> str:
    return tomlkit.dumps({key: value for key, value in dataclasses.asdict(recipe).items() if value})
