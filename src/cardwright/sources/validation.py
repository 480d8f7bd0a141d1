"""Data from a site or a file, checked against the type that it should have."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any, TypeVar

import jmespath
import msgspec
from jmespath.exceptions import JMESPathError

from cardwright.errors import CardwrightError, suggestion
from cardwright.messages import Fix, Problem, SettingPath, shortened, tr
from cardwright.net import Reply

Shape = TypeVar("Shape")


@dataclass(frozen=True, slots=True)
class KeyPlace:
    """Where a recipe or deck.toml has a key. Empty for one that came from the command line."""

    file: str | None = None
    keys: SettingPath = ()

    def inside(self, *keys: str) -> "KeyPlace":
        return KeyPlace(self.file, (*self.keys, *keys))

    def error(self, problem: Problem) -> CardwrightError:
        return CardwrightError(replace(problem, file=self.file, setting=self.keys))


def parse_reply(reply: Reply, shape: type[Shape]) -> Shape:
    try:
        return msgspec.convert(reply.json(), shape, strict=False)
    except msgspec.ValidationError as error:
        message = tr("The site did not answer as it used to ({reason}).", reason=str(error))
        fix = Fix(tr("Check the address, or update Cardwright, as the site may have changed."))
        raise CardwrightError(Problem("unexpected-reply", message, fix, file=reply.place)) from error


def parse_settings(values: object, shape: type[Shape], place: KeyPlace) -> Shape:
    try:
        return msgspec.convert(values, shape, strict=False)
    except msgspec.ValidationError as error:
        message = tr("A key has the wrong kind of value: {reason}.", reason=str(error).replace("$.", ""))
        raise place.error(Problem("wrong-source-value", message, Fix(tr("Fix that key.")))) from error


def check_keys(keys: Iterable[str], valid: Iterable[str], place: KeyPlace) -> None:
    names = list(valid)
    for key in keys:
        if key not in names:
            message = tr('There is no key "{name}".', name=shortened(key))
            raise place.error(Problem("unknown-source-key", message, suggestion(key, names)))


def search_json(expression: str, document: object, place: KeyPlace) -> Any:
    """What a JMESPath expression finds."""
    try:
        return jmespath.search(expression, document)
    except (JMESPathError, RecursionError) as error:
        reason = str(error).splitlines()[0].rstrip(":")[:200]
        message = tr('The JMESPath "{path}" cannot be used ({reason}).', path=expression, reason=reason)
        fix = Fix(tr("Write it like data.items[0].name."))
        raise place.error(Problem("bad-jmespath", message, fix)) from error
