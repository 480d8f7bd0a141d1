"""The translations that a page's scripts need."""

from collections.abc import Iterable
from functools import cache
from gettext import c2py

import msgspec

from cardwright.messages.languages import SOURCE_LANGUAGE, catalog
from cardwright.web.pages.prepared_file import PreparedFile
from cardwright.web.pages.script_imports import all_scripts, imported_by, source_of

_COUNTS_TRIED = 200
_ON_EVERY_PAGE = "language-switch.js"


@cache
def translations_for(language: str, script: str | None) -> PreparedFile:
    """For the page that runs this script, or for every page."""
    scripts = (_ON_EVERY_PAGE, script, *imported_by(script, later_too=True)) if script else all_scripts()
    return PreparedFile(msgspec.json.encode(_sentences(language, scripts)), "application/json")


def _sentences(language: str, scripts: Iterable[str]) -> dict[str, str | dict[str, str]]:
    """By source text. A plural's forms go by the names that `Intl.PluralRules` gives them."""
    if language == SOURCE_LANGUAGE:
        return {}
    whole, found = catalog(language), dict[str, str | dict[str, str]]()
    assert whole.locale
    form_for = c2py(whole.plural_expr)
    forms = {whole.locale.plural_form(count): form_for(count) for count in range(_COUNTS_TRIED)}
    # CLDR calls 0 singular in Portuguese, where a translator may want "0 cartas".
    forms["zero"] = form_for(0)
    # Not by the file names in the catalogue: a translator's own may be from an earlier release.
    source = "".join(map(source_of, scripts)).replace("\\n", "\n").replace("\\", "")
    for message in whole:
        if message.fuzzy or not any(file.endswith(".js") for file, _ in message.locations):
            continue
        if (message.id if isinstance(message.id, str) else message.id[0]) not in source:
            continue
        if isinstance(message.id, str) and isinstance(message.string, str) and message.string:
            found[f"{message.context}\x04{message.id}" if message.context else message.id] = message.string
        elif message.string and all(message.string):
            found[message.id[0]] = {name: message.string[form] for name, form in forms.items()}
    return found
