"""From a template to a response."""

from collections.abc import Mapping
from http import HTTPStatus

from fastapi import Request
from fastapi.responses import HTMLResponse
from jinja2 import Environment, PackageLoader, StrictUndefined

from cardwright.messages.templates import template_functions, worded
from cardwright.web.language import current_reader

_TEMPLATES = Environment(
    loader=PackageLoader("cardwright.web"),
    autoescape=True,
    finalize=worded,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_HEADINGS: Mapping[int, str] = {
    HTTPStatus.NOT_FOUND: "That card is not in the deck",
    HTTPStatus.TOO_MANY_REQUESTS: "Not so fast",
    HTTPStatus.SERVICE_UNAVAILABLE: "Back in a moment",
}


def page(template: str, *, status_code: int = HTTPStatus.OK, **values: object) -> HTMLResponse:
    words = template_functions(current_reader.get())
    return HTMLResponse(_TEMPLATES.get_template(template).render(words | values), status_code)


def error_page(_: Request, status: int, message: str) -> HTMLResponse:
    heading = _HEADINGS.get(status, "Something went wrong")
    return page("error.html", status_code=status, status=int(status), heading=heading, message=message)
