"""What every HTTP request passes on the way in, and every answer on the way out."""

import asyncio

from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from cardwright.hosting.errors import RefusalError, UnavailableError, too_large
from cardwright.hosting.settings import Limits
from cardwright.messages import tr
from cardwright.owner.backup_file import most_backup_bytes
from cardwright.storage.errors import STOPPING
from cardwright.web.answers import refusal
from cardwright.web.language import current_reader, reader_for, wanted_languages
from cardwright.web.pages import error_answer
from cardwright.web.services import Services
from cardwright.web.sharing.visitor_rules import VisitorRules, current_visitor

_POLICY = (
    "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)
_HEADERS = {"x-content-type-options": "nosniff", "cross-origin-resource-policy": "same-origin"}
# A table's address is its key, and a deck's credits link to other sites.
_DOCUMENT_HEADERS = {"referrer-policy": "same-origin", "x-robots-tag": "noindex"}


class RequestGuard:
    def __init__(self, app: ASGIApp, visitor_rules: VisitorRules) -> None:
        self._app, self._visitor_rules = app, visitor_rules

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        services: Services = scope["state"]["services"]
        headers, sender = Headers(scope=scope), _Sender(send, scope["path"])
        peer, forwarded = scope["client"] or ("",), ",".join(headers.getlist("x-forwarded-for"))
        visitors = scope["state"].get("visitor_listener")
        site, may_make = visitors or services.site, not visitors or services.sharing.visitors_may_make
        current_visitor.set(("makes" if may_make else "plays") if visitors else None)
        address = scope["state"]["address"] = site.client(peer[0], forwarded)
        current_reader.set(reader_for(wanted_languages(headers)))
        try:
            site.check(headers.get("host", ""), headers.get("origin"))
            services.throttle.spend("requests", address)
        except RefusalError as error:
            return await refusal(error)(scope, receive, sender)
        try:
            if visitors:
                self._visitor_rules.check(scope["method"], scope["path"], may_make=may_make)
        except RefusalError as error:
            return await error_answer(scope["path"], error)(scope, receive, sender)
        most = _most_bytes(scope["path"], services.settings.limits)
        try:
            await self._app(scope, _bounded(receive, most, int(headers.get("content-length", 0))), sender)
        except asyncio.CancelledError:
            # Only a server that is stopping cancels a request, and uvicorn would make a 500 of it.
            if not sender.begun:
                await refusal(UnavailableError(STOPPING))(scope, receive, sender)


def _most_bytes(path: str, limits: Limits) -> int:
    if path == "/api/owner/restore":
        # Its route reads none of this before it has checked the token.
        return most_backup_bytes(limits)
    if path.startswith("/api/community/"):
        return limits.member_picture_bytes
    return limits.upload_bytes if path.startswith("/api/decks") else limits.request_bytes


def _bounded(receive: Receive, most: int, declared: int) -> Receive:
    received = 0

    async def bounded() -> Message:
        nonlocal received
        if declared <= most:
            message = await receive()
            received += len(message.get("body", b""))
            if received <= most:
                return message
        error = too_large(most, tr("Send less."))
        # The one kind of exception that FastAPI lets out of reading a body unchanged.
        raise HTTPException(error.status) from error

    return bounded


class _Sender:
    """Sends an answer with the headers that all have."""

    def __init__(self, send: Send, path: str) -> None:
        self._send, self._path = send, path
        self.begun = False

    async def __call__(self, message: Message) -> None:
        if message["type"] == "http.response.start":
            self.begun = True
            headers = MutableHeaders(scope=message)
            headers.update(_HEADERS)
            media_type = headers.get("content-type", "")
            if media_type.startswith(("text/html", "application/json")):
                headers.add_vary_header("Accept-Language, Cookie")
            # A script obeys its page's policies, and repeating them would add a sixth to its size.
            if media_type != "text/javascript":
                headers.update(_DOCUMENT_HEADERS)
                headers.setdefault("content-security-policy", _POLICY)
            headers.setdefault("cache-control", "no-store" if self._path.startswith("/api/") else "no-cache")
        await self._send(message)
