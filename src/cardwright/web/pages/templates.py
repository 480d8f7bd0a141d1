"""From a template to a response."""

from collections.abc import Mapping
from http import HTTPStatus

from fastapi import Request
from fastapi.responses import HTMLResponse
from jinja2 import Environment, PackageLoader, StrictUndefined

from cardwright.messages import Text, tr
from cardwright.messages.languages import language_names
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
_TEMPLATES.globals["language_names"] = language_names
_HEADINGS: Mapping[int, Text] = {
    HTTPStatus.NOT_FOUND: tr("Page not found"),
    HTTPStatus.TOO_MANY_REQUESTS: tr("Not so fast"),
    HTTPStatus.SERVICE_UNAVAILABLE: tr("Back in a moment"),
}


def page(template: str, *, status_code: int = HTTPStatus.OK, **values: object) -> HTMLResponse:
    words = template_functions(current_reader.get())
    return HTMLResponse(_TEMPLATES.get_template(template).render(words | values), status_code)


def error_page(_: Request, status: int, message: Text | str) -> HTMLResponse:
    heading = _HEADINGS.get(status, tr("Something went wrong"))
    return page("error.html", status_code=status, status=int(status), heading=heading, message=message)
