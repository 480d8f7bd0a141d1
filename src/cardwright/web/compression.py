"""Compressing the large answers that a page waits for."""

import re

from fastapi.middleware.gzip import GZipMiddleware
from starlette.types import ASGIApp, Receive, Scope, Send

_LARGE = re.compile(r"/api/(?:decks/[^/]+/(?:faces|games|draft)|tables/[^/]+/guide)")


class LargeAnswerCompression(GZipMiddleware):
    """Others are left alone: they may have a token, which their compressed size can give away."""

    def __init__(self, app: ASGIApp) -> None:
        super().__init__(app, compresslevel=1)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        is_large = scope.get("method") == "GET" and _LARGE.fullmatch(scope["path"])
        await (super().__call__ if is_large else self.app)(scope, receive, send)
