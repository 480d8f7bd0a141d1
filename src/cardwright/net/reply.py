"""What a site answered, and its copy on disk, from which an interrupted run carries on."""

import json
import re
import time
from dataclasses import dataclass
from email.message import Message
from email.utils import collapse_rfc2231_value
from typing import Any
from urllib.parse import urljoin

import httpx

from cardwright.cache import Cache
from cardwright.messages import Fix, Problem, tr
from cardwright.net.errors import NetError

EMPTY_REPLY = Problem(
    "empty-reply", tr("The site sent an empty reply."), Fix(tr("Check the address in a browser."))
)

_SURROGATE = re.compile(rb"\\u[dD][89a-fA-F]")

# Listed rather than excluded, so that no cookie or echoed token is ever written.
_KEPT_HEADERS = ("content-type", "content-disposition", "etag", "link")
_cache = Cache("replies", most_bytes=300_000_000)


@dataclass(frozen=True, slots=True)
class Reply:
    url: str
    """Where it came from, after redirects."""
    status: int
    headers: httpx.Headers
    body: bytes

    @property
    def place(self) -> str:
        """To show or to store: without the query, which may hold a key."""
        return self.url.partition("?")[0]

    @property
    def file_name(self) -> str:
        """As the site would have it saved, or else the end of its address."""
        header = Message()
        header["content-disposition"] = self.headers.get("content-disposition", "")
        # Of a plain and an encoded name, the second has the accents.
        names = [value for key, value in header.get_params([], "content-disposition") if key == "filename"]
        url = httpx.URL(self.url)
        return collapse_rfc2231_value(names[-1]) if names else url.path.rstrip("/").rpartition("/")[2]

    @property
    def next_page(self) -> str | None:
        """From the Link header."""
        link = httpx.Response(self.status, headers=self.headers).links.get("next")
        return urljoin(self.url, link["url"]) if link else None

    def json(self) -> Any:
        try:
            data = json.loads(self.body)
            if _SURROGATE.search(self.body):
                # A site that cuts a name short may leave half an emoji, which no file can hold.
                return json.loads(json.dumps(data, ensure_ascii=False).encode(errors="ignore"))
            return data
        except (ValueError, RecursionError) as error:
            message = tr("The site sent something other than JSON.")
            fix = Fix(tr("Check the address in a browser, as the site may have changed."))
            problem = Problem("reply-not-json", message, fix) if self.body.strip() else EMPTY_REPLY
            raise NetError(httpx.URL(self.url), problem, self.status) from error


def saved_reply(url: httpx.URL, variant: object) -> tuple[Reply | None, float]:
    """The reply, if there is one, and when it was saved."""
    head, _, body = (_cache.read(str(url), variant) or b"").partition(b"\n")
    try:
        saved_at, size, moved_to, status, headers = json.loads(head)
    except (ValueError, TypeError):
        return None, 0
    reply = Reply(moved_to or str(url), status, httpx.Headers(headers, encoding="utf-8"), body)
    return reply if len(body) == size else None, saved_at


def save_reply(url: httpx.URL, variant: object, reply: Reply) -> None:
    moved_to = "" if reply.url == str(url) else reply.place
    headers = {name: reply.headers[name] for name in _KEPT_HEADERS if name in reply.headers}
    head = json.dumps([time.time(), len(reply.body), moved_to, reply.status, headers])
    _cache.keep(str(url), variant, head.encode() + b"\n" + reply.body)
