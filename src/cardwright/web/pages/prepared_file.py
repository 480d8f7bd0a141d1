"""A file that is compressed once, and then sent from memory."""

import gzip
import hashlib
from http import HTTPStatus

from fastapi import Response
from starlette.datastructures import Headers


class PreparedFile:
    def __init__(self, content: bytes, media_type: str) -> None:
        self._content, self._media_type = content, media_type
        self._compressed = gzip.compress(content, mtime=0)
        self._tag = f'W/"{hashlib.sha256(content).hexdigest()[:12]}"'

    def response(self, asked: Headers) -> Response:
        headers = {"etag": self._tag, "vary": "Accept-Encoding"}
        if self._tag in asked.get("if-none-match", ""):
            return Response(None, HTTPStatus.NOT_MODIFIED, headers)
        headers["content-type"] = self._media_type
        if "gzip" in asked.get("accept-encoding", "") and len(self._compressed) < len(self._content):
            return Response(self._compressed, headers=headers | {"content-encoding": "gzip"})
        return Response(self._content, headers=headers)
