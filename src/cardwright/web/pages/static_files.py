"""Serving the files that the pages load."""

import hashlib
import re
from functools import cache
from pathlib import Path
from typing import Any

from fastapi import FastAPI, Response
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.staticfiles import StaticFiles
from starlette.types import Receive, Scope, Send

_STATIC = Path(__file__).parents[1] / "static"
# Windows may have these registered as plain text, and a browser then refuses to run or apply them.
_MEDIA_TYPES = {"js": "text/javascript", "css": "text/css", "svg": "image/svg+xml", "ttf": "font/ttf"}
_VERSIONED = re.compile(r"(v-[0-9a-f]+)[/\\](.+)")


@cache
def static_version() -> str:
    """It changes with any script, style or icon. It is a folder in addresses, so imports have it too."""
    digest = hashlib.sha256()
    for file in sorted([*_STATIC.glob("js/**/*.js"), *_STATIC.glob("css/**/*.css"), *_STATIC.glob("*.svg")]):
        digest.update(file.read_bytes())
    return f"v-{digest.hexdigest()[:12]}"


class _TypedFiles(StaticFiles):
    def file_response(self, full_path: Any, *others: Any, **named: Any) -> Response:
        response = super().file_response(full_path, *others, **named)
        if media_type := _MEDIA_TYPES.get(str(full_path).rpartition(".")[2]):
            response.headers["Content-Type"] = media_type
        return response


class _VersionedFiles(_TypedFiles):
    """A page has some seventy scripts and styles, which a browser would otherwise ask about on every load."""

    async def get_response(self, path: str, scope: Scope) -> Response:
        versioned = _VERSIONED.fullmatch(path)
        response = await super().get_response(versioned[2] if versioned else path, scope)
        # A page that was opened before an update gets today's file, which must not be kept as the old one.
        if versioned and versioned[1] == static_version():
            response.headers["Cache-Control"] = "max-age=31536000, immutable"
        return response


class _CompressedFiles(GZipMiddleware):
    """Other answers are left alone: they may have secrets, which their compressed size can give away."""

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        is_file = scope.get("path", "").startswith(("/static/", "/fonts/", "/locales/"))
        await (super().__call__ if is_file else self.app)(scope, receive, send)


def install(app: FastAPI) -> None:
    app.mount("/static", _VersionedFiles(directory=_STATIC))
    app.mount("/fonts", _TypedFiles(packages=[("cardwright.printing", "fonts")]))
    app.add_middleware(_CompressedFiles, compresslevel=4)
