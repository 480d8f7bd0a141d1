"""Loose data, from a site or a file, checked against the shape that it should have."""

from pathlib import Path
from typing import Any, TypeVar

import jmespath
import msgspec
from jmespath.exceptions import JMESPathError

from cardwright.errors import CardwrightError, reason_for
from cardwright.messages import tr
from cardwright.net import Reply
from cardwright.reading.files.encoding import decode
from cardwright.reading.limits import MOST_SETTINGS_BYTES, check_size

Shape = TypeVar("Shape")


def reply_shaped(reply: Reply, shape: type[Shape]) -> Shape:
    try:
        return msgspec.convert(reply.json(), shape, strict=False)
    except msgspec.ValidationError as error:
        raise CardwrightError(
            f"{reply.place} did not answer as it used to ({error}): "
            "check the address, or update Cardwright, as the site may have changed."
        ) from error


def setting_shaped(values: object, shape: type[Shape], where: str) -> Shape:
    try:
        return msgspec.convert(values, shape, strict=False)
    except msgspec.ValidationError as error:
        raise CardwrightError(f"{where}: {str(error).replace('$.', '')}. Mend that key.") from error


def searched(expression: str, document: object, where: str) -> Any:
    """What a JMESPath expression finds."""
    try:
        return jmespath.search(expression, document)
    except (JMESPathError, RecursionError) as error:
        reason = str(error).splitlines()[0].rstrip(":")[:200]
        raise CardwrightError(
            f'{where}: the JMESPath "{expression}" cannot be used ({reason}). '
            "Write it like data.items[0].name."
        ) from error


def file_text(name: str) -> str:
    """A recipe, query or list that the user named."""
    path = Path(name)
    try:
        check_size(name, path.stat().st_size, MOST_SETTINGS_BYTES, tr("Check that it is the right file."))
        return decode(name, path.read_bytes())[0]
    except OSError as error:
        raise CardwrightError(f"{name} could not be read ({reason_for(error)}): check its name.") from error
