"""The language of a request, and the translations that its page's scripts need."""

from contextvars import ContextVar
from functools import cache, lru_cache
from gettext import c2py

from starlette.datastructures import Headers
from starlette.requests import cookie_parser

from cardwright.messages import PAGE, Reader
from cardwright.messages.languages import SOURCE_LANGUAGE, catalog, nearest_language

current_reader: ContextVar[Reader] = ContextVar("reader", default=PAGE)
"""Whoever made the request that is being answered."""
_COOKIE = "cardwright-language"
_COUNTS_TRIED = 200


def wanted_languages(headers: Headers) -> str:
    """As in Accept-Language. A choice made with the page's switch goes before the browser's own."""
    return cookie_parser(headers.get("cookie", "")).get(_COOKIE) or headers.get("accept-language", "")


@lru_cache(500)
def reader_for(accept_language: str) -> Reader:
    """Browsers list their languages in order of preference, so the weights add nothing."""
    return Reader(nearest_language([each.partition(";")[0].strip() for each in accept_language.split(",")]))


@cache
def script_catalog(language: str) -> dict[str, str | dict[str, str]]:
    """By source text. A plural's forms go by the names that `Intl.PluralRules` gives them."""
    if language == SOURCE_LANGUAGE:
        return {}
    whole, found = catalog(language), dict[str, str | dict[str, str]]()
    assert whole.locale
    form_for = c2py(whole.plural_expr)
    forms = {whole.locale.plural_form(count): form_for(count) for count in range(_COUNTS_TRIED)}
    # CLDR calls 0 singular in Portuguese, where a translator may want "0 cartas".
    forms["zero"] = form_for(0)
    for message in whole:
        if message.fuzzy or not any(file.endswith(".js") for file, _ in message.locations):
            continue
        if isinstance(message.id, str) and isinstance(message.string, str) and message.string:
            found[f"{message.context}\x04{message.id}" if message.context else message.id] = message.string
        elif message.string and all(message.string):
            found[message.id[0]] = {name: message.string[form] for name, form in forms.items()}
    return found
