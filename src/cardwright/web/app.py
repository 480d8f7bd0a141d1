"""The HTTP application: its routes, and how it words a refusal."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from cardwright.errors import CardwrightError, is_disk_full
from cardwright.hosting.errors import NotFoundError, RefusalError, UnavailableError
from cardwright.hosting.tasks import log
from cardwright.messages import Fix, Problem, tr
from cardwright.storage.errors import NO_ROOM
from cardwright.web import pages
from cardwright.web.compression import LargeAnswerCompression
from cardwright.web.guard import RequestGuard
from cardwright.web.routes import ROUTERS, fetching, jobs, member, organiser
from cardwright.web.routes.dependencies import unusable_request
from cardwright.web.routes.openapi import DescribedApp
from cardwright.web.routes.pages import router as page_router
from cardwright.web.routes.studio import STUDIO_ROUTERS
from cardwright.web.services import Services
from cardwright.web.sharing.visitor_rules import VisitorRules


def create_app(make_services: Callable[[], Services]) -> FastAPI:
    """The services are made inside the event loop. Sockets go to sockets/connection.py, not to this app."""

    @asynccontextmanager
    async def lifespan(_app: FastAPI) -> AsyncIterator[dict[str, Services]]:
        services = make_services()
        async with services.running():
            yield {"services": services}

    app = DescribedApp(
        title="Cardwright",
        version=version("cardwright"),
        lifespan=lifespan,
        openapi_url="/api/openapi.json",
        generate_unique_id_function=lambda route: route.name,
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
        exception_handlers={
            CardwrightError: _refused,
            RequestValidationError: _invalid,
            HTTPException: _other,
            OSError: _out_of_room,
            ClientDisconnect: _abandoned,
        },
    )
    app.add_middleware(RequestGuard, VisitorRules(app.routes))
    for router in (*STUDIO_ROUTERS, *ROUTERS):
        app.include_router(router)
    for module in (fetching, jobs, organiser, member):
        app.include_router(module.router)
    app.include_router(page_router)
    pages.install(app)
    app.add_middleware(LargeAnswerCompression)
    return app


async def _refused(request: Request, error: CardwrightError) -> Response:
    if is_disk_full(error):
        return await _out_of_room(request, error)
    return _answer(request, error)


async def _out_of_room(request: Request, error: Exception) -> Response:
    """The error's own words name the server's folders, and a fix that is not the visitor's to make."""
    if not is_disk_full(error):
        raise error
    log.warning("A request was refused, since the disk is full: %s", error.__cause__ or error)
    return _answer(request, UnavailableError(NO_ROOM))


async def _invalid(request: Request, error: RequestValidationError) -> Response:
    fault = error.errors()[0]
    field = next((part for part in fault["loc"][1:] if isinstance(part, str)), None)
    if field is None:
        advice = tr("Send a JSON object, with the header Content-Type: application/json.")
        problem = Problem("body-not-json", tr("The request has no JSON object."), Fix(advice))
    else:
        message = tr("{field}: {reason}.", field=ascii(field[:40]), reason=fault["msg"])
        problem = Problem("invalid-request", message)
    return _answer(request, RefusalError(problem))


async def _abandoned(request: Request, _error: ClientDisconnect) -> Response:
    problem = Problem("request-cut-short", tr("The request was cut short."), Fix(tr("Send it again.")))
    return _answer(request, RefusalError(problem))


async def _other(request: Request, error: HTTPException) -> Response:
    # A large upload is spooled to disk, and FastAPI calls any failure in that a malformed body.
    if is_disk_full(error):
        return await _out_of_room(request, error)
    if isinstance(error.__cause__, RefusalError):
        return _answer(request, error.__cause__)
    if error.status_code == NotFoundError.status:
        return _answer(request, NotFoundError(Problem("no-route", tr("There is nothing at this address."))))
    refused = RefusalError(unusable_request(error.detail))
    refused.status = error.status_code
    response = _answer(request, refused)
    response.headers.update(error.headers or {})
    return response


def _answer(request: Request, error: CardwrightError) -> Response:
    return pages.error_answer(request.url.path, error)
