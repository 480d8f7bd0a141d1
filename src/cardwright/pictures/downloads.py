"""Pictures named by a web address."""

import atexit
import time
from functools import cache
from typing import TYPE_CHECKING

from cardwright.messages import Problem
from cardwright.pictures.limits import MOST_BYTES, UnusableError
from cardwright.pictures.store import store

if TYPE_CHECKING:
    from cardwright.net import Client

_ACCEPT = "image/jpeg,image/png,image/webp,image/*;q=0.8,*/*;q=0.1"
_FAILURE_SECONDS = 60


def is_address(source: str) -> bool:
    return source.lower().startswith(("http://", "https://"))


class WebPictures:
    def __init__(self, *, confined: bool) -> None:
        self._confined = confined
        # By address, or by host where none of it answers: a whole deck must not time out card by card.
        self._failures: dict[str, tuple[float, Problem]] = {}

    def stamp(self, url: str) -> str:
        # Separate, or an upload could name a private picture that the server's owner had fetched.
        return f"{'public' if self._confined else 'any'} {url}"

    def read(self, url: str) -> bytes:
        data = store.read(self.stamp(url), "download")
        if data is None:
            from cardwright.pictures.formats import format_of

            data = self._fetch(url)
            # Refuses a sign-in page sent in its place, which must not be kept.
            format_of(data)
            # An untrusted deck's picture is kept only once it is clean.
            if not self._confined:
                store.keep(self.stamp(url), "download", data)
        return data

    def _fetch(self, url: str) -> bytes:
        from cardwright.net import NetError, OfflineError

        host = url.split("/")[2]
        until, problem = self._failures.get(url) or self._failures.get(host) or (0, None)
        if problem and time.monotonic() < until:
            raise UnusableError(problem)
        try:
            return _client(self._confined).get(url, accept=_ACCEPT, most_bytes=MOST_BYTES, save=False).body
        except NetError as error:
            failed = host if isinstance(error, OfflineError) else url
            self._failures[failed] = (time.monotonic() + _FAILURE_SECONDS, error.problem)
            raise UnusableError(error.problem) from error


@cache
def _client(confined: bool) -> "Client":
    from cardwright.net import AddressGuard, Client, Pacer, RequestTimeouts

    client = Client(
        guard=AddressGuard() if confined else None,
        pacer=Pacer(pause=0.1, longest_wait=10 if confined else 60),
        timeouts=RequestTimeouts(silence=15, whole=30 if confined else 180, retries=1 if confined else 2),
    )
    atexit.register(client.close)
    return client
