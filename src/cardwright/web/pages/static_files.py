"""Serving the files that the pages load, in as few bytes and requests as we can without a build step."""

import hashlib
import re
from functools import cache
from pathlib import Path
from typing import Any

from fastapi import FastAPI, Response
from fastapi.staticfiles import StaticFiles
from starlette.datastructures import Headers
from starlette.types import Scope

from cardwright.web.pages.prepared_file import PreparedFile

_STATIC = Path(__file__).parents[1] / "static"
# Not from `mimetypes`: Windows may have these registered as plain text, which a browser refuses to run.
_MEDIA_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".json": "application/json",
    ".woff2": "font/woff2",
}
_VERSIONED = re.compile(r"(v-[0-9a-f]+)[/\\](.+)")
_LEADING_COMMENT = re.compile(r"^ *(?://.*|/\*(?s:.*?)\*/)", re.MULTILINE)
_STYLE_IMPORT = re.compile(r'^@import url\("(.+)"\);', re.MULTILINE)


@cache
def static_version() -> str:
    """It changes with any of the files. It is a folder in addresses, so imports have it too."""
    digest = hashlib.sha256()
    for file in sorted(each for each in _STATIC.rglob("*") if each.suffix in _MEDIA_TYPES):
        digest.update(file.read_bytes())
    return f"v-{digest.hexdigest()[:12]}"


def _without_comments(source: str) -> str:
    """They are a sixth of the download. Spaces take their place, so that positions in errors stay true."""
    return _LEADING_COMMENT.sub(lambda found: re.sub(".", " ", found[0]), source)


def _with_imports(file: Path) -> str:
    """A `url()` in an imported file is not adjusted, so only the top folder's files may have one."""
    return _STYLE_IMPORT.sub(lambda found: _with_imports(file.parent / found[1]), file.read_text("utf-8"))


@cache
def _prepared(file: Path) -> PreparedFile:
    if file.suffix == ".js":
        content = _without_comments(file.read_text("utf-8")).encode()
    elif file.suffix == ".css":
        content = _without_comments(_with_imports(file)).encode()
    else:
        content = file.read_bytes()
    return PreparedFile(content, _MEDIA_TYPES.get(file.suffix, "text/plain"))


class _VersionedFiles(StaticFiles):
    """A page has up to 130 scripts, which a browser would otherwise ask about on every load."""

    async def get_response(self, path: str, scope: Scope) -> Response:
        versioned = _VERSIONED.fullmatch(path)
        response = await super().get_response(versioned[2] if versioned else path, scope)
        # A page that was opened before an update gets today's file, which must not be kept as the old one.
        if versioned and versioned[1] == static_version():
            response.headers["Cache-Control"] = "max-age=31536000, immutable"
        return response

    def file_response(
        self, full_path: Any, stat_result: Any, scope: Scope, status_code: int = 200
    ) -> Response:
        return _prepared(Path(full_path)).response(Headers(scope=scope))


def install(app: FastAPI) -> None:
    app.mount("/static", _VersionedFiles(directory=_STATIC))
