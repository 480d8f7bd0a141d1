"""From a template to a response."""

from collections.abc import Mapping
from http import HTTPStatus

from fastapi import Response
from fastapi.responses import HTMLResponse
from jinja2 import Environment, PackageLoader, StrictUndefined

from cardwright.errors import CardwrightError
from cardwright.hosting.errors import code_and_status
from cardwright.messages import Text, tr
from cardwright.messages.languages import language_names
from cardwright.messages.templates import template_functions, worded
from cardwright.web.answers import refusal
from cardwright.web.language import current_reader
from cardwright.web.pages.script_imports import imported_by
from cardwright.web.pages.static_files import static_version
from cardwright.web.sharing.visitor_rules import current_visitor

_TEMPLATES = Environment(
    loader=PackageLoader("cardwright.web"),
    autoescape=True,
    finalize=worded,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TEMPLATES.globals.update(
    language_names=language_names, static_version=static_version, imported_by=imported_by
)
_HEADINGS: Mapping[int, Text] = {
    HTTPStatus.FORBIDDEN: tr("Not open to visitors"),
    HTTPStatus.NOT_FOUND: tr("Page not found"),
    HTTPStatus.TOO_MANY_REQUESTS: tr("Not so fast"),
    HTTPStatus.SERVICE_UNAVAILABLE: tr("Back in a moment"),
}


def page(template: str, *, status_code: int = HTTPStatus.OK, **values: object) -> HTMLResponse:
    words = template_functions(current_reader.get())
    return HTMLResponse(
        _TEMPLATES.get_template(template).render(words | values, visitor=current_visitor.get()), status_code
    )


def error_answer(path: str, error: CardwrightError) -> Response:
    """A page for an address that people open, and JSON for the rest."""
    if path.startswith(("/api/", "/healthz")):
        return refusal(error)
    # It may quote what was sent, half a surrogate pair and all.
    message = error.text.words(current_reader.get()).encode(errors="replace").decode()
    status = code_and_status(error)[1]
    heading = _HEADINGS.get(status, tr("Something went wrong"))
    return page("error.html", status_code=status, status=int(status), heading=heading, message=message)
