"""What a site answered."""

import json
import re
from dataclasses import dataclass
from email.message import Message
from email.utils import collapse_rfc2231_value
from typing import Any
from urllib.parse import urljoin

import httpx

from cardwright.messages import (
    Fix,
    Problem,
    tr,
)
from cardwright.net.errors import NetError

EMPTY_REPLY = Problem(
    "empty-reply", tr("The site sent an empty reply."), Fix(tr("Check the address in a browser."))
)

_SURROGATE = re.compile(rb"\\u[dD][89a-fA-F]")


@dataclass(frozen=True, slots=True)
class Reply:
    url: str
    """Where it came from, after redirects."""
    status: int
    headers: httpx.Headers
    body: bytes

    @property
    def place(self) -> str:
        """For a message or a credit: without the query, which may hold a key."""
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
