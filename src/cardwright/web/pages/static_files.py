"""Serving the files that the pages load."""

from typing import Any

from fastapi import FastAPI, Response
from fastapi.staticfiles import StaticFiles

# Windows may have these registered as plain text, and a browser then refuses to run or apply them.
_MEDIA_TYPES = {"js": "text/javascript", "css": "text/css", "svg": "image/svg+xml", "ttf": "font/ttf"}


class _TypedFiles(StaticFiles):
    def file_response(self, full_path: Any, *others: Any, **named: Any) -> Response:
        response = super().file_response(full_path, *others, **named)
        if media_type := _MEDIA_TYPES.get(str(full_path).rpartition(".")[2]):
            response.headers["Content-Type"] = media_type
        return response


def install(app: FastAPI) -> None:
    app.mount("/static", _TypedFiles(packages=[("cardwright.web", "static")]))
    app.mount("/fonts", _TypedFiles(packages=[("cardwright.printing", "fonts")]))
