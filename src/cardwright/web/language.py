"""The language of a request."""

from contextvars import ContextVar
from functools import lru_cache

from starlette.datastructures import Headers
from starlette.requests import cookie_parser

from cardwright.messages import PAGE, Reader
from cardwright.messages.languages import nearest_language

current_reader: ContextVar[Reader] = ContextVar("reader", default=PAGE)
"""Whoever made the request that is being answered."""
_COOKIE = "cardwright-language"


def wanted_languages(headers: Headers) -> str:
    """As in Accept-Language. A choice made with the page's switch goes before the browser's own."""
    return cookie_parser(headers.get("cookie", "")).get(_COOKIE) or headers.get("accept-language", "")


@lru_cache(500)
def reader_for(accept_language: str) -> Reader:
    """Browsers list their languages in order of preference, so the weights add nothing."""
    return Reader(nearest_language([each.partition(";")[0].strip() for each in accept_language.split(",")]))
