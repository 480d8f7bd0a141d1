"""GET requests with retries, redirects and saved replies, within rate limits and robots.txt."""

import os
import string
import time
from collections.abc import Callable, Mapping
from importlib.metadata import version
from typing import Self
from urllib.parse import quote

from httpx import URL
from protego import Protego

from cardwright.messages import Fix, Problem, tr
from cardwright.net import address
from cardwright.net.errors import InterruptedReplyError, NetError, RefusedError, status_error
from cardwright.net.guard import AddressGuard
from cardwright.net.pacer import Pacer, asked_wait, busy
from cardwright.net.reply import Reply, save_reply, saved_reply
from cardwright.net.transport import RequestTimeouts, Transport

NAME = "Cardwright"
MOST_BYTES = 50_000_000
DAY = 86_400

_MOST_REDIRECTS = 8
_MOST_ROBOTS_BYTES = 2_000_000
_REDIRECTS = (301, 302, 303, 307, 308)
_TEMPORARY_FAILURES = (408, 500, 502, 503, 504)

LimitWait = Callable[[Reply], float | None]
"""For a reply that is a site's own kind of rate limit, the seconds to wait at first. Otherwise None."""


class Client:
    """Safe to share between threads. Close it, or use it in a `with`.

    `contact` goes in the User-Agent. None stands for CARDWRIGHT_CONTACT.
    `credentials` gives, by site address, headers that go to that origin and no other.
    `since` is the Unix time from which saved replies will do; by default, a day ago. For an older
    one the site is asked whether it has changed.
    `headers` go with every request.
    `guard` is for addresses that an untrusted user gave.
    """

    def __init__(
        self,
        *,
        contact: str | None = None,
        credentials: Mapping[str, Mapping[str, str]] | None = None,
        headers: Mapping[str, str] | None = None,
        limit_wait: LimitWait | None = None,
        since: float | None = None,
        guard: AddressGuard | None = None,
        pacer: Pacer | None = None,
        timeouts: RequestTimeouts | None = None,
    ) -> None:
        agent = _user_agent(os.environ.get("CARDWRIGHT_CONTACT", "") if contact is None else contact)
        self._headers = {"User-Agent": agent, **(headers or {})}
        self._limit_wait = limit_wait
        self._credentials = {
            address.origin(address.parse(site)): secrets for site, secrets in (credentials or {}).items()
        }
        self._since = time.time() - DAY if since is None else since
        self._guarded = guard is not None
        self._pacer = pacer or Pacer()
        self._timeouts = timeouts or RequestTimeouts()
        self._transport = Transport(self._timeouts, guard)
        self._robots: dict[str, Protego] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._transport.close()

    def get(
        self,
        url: str,
        params: address.Params | None = None,
        *,
        accept: str = "*/*",
        page: bool = False,
        most_bytes: int = MOST_BYTES,
        save: bool = True,
        check: Callable[[Reply], None] | None = None,
    ) -> Reply:
        """A successful reply, or NetError. A `page` is asked for only if robots.txt allows it.

        `check` raises for an error that was sent as a success, so that it is not saved.
        """
        target, login = address.without_login(address.parse(url, params))
        secrets = {**self._credentials.get(address.origin(target), {}), **login}
        # What was fetched signed in, or unguarded, must not answer a request that is not.
        variant = (accept, page, bool(secrets), self._guarded)
        old, saved_at = saved_reply(target, variant) if save else (None, 0)
        if old and len(old.body) > most_bytes:
            old = None
        if old and self._since <= saved_at <= time.time():
            return old
        headers = {**self._headers, "Accept": accept}
        reply = self._follow(target, headers, secrets, page, most_bytes, old)
        if check:
            check(reply)
        if save:
            save_reply(target, variant, reply)
        return reply

    def _follow(
        self,
        start: URL,
        headers: Mapping[str, str],
        secrets: Mapping[str, str],
        page: bool,
        most_bytes: int,
        old: Reply | None,
    ) -> Reply:
        url, until = start, time.monotonic() + self._timeouts.whole
        for _ in range(_MOST_REDIRECTS + 1):
            if address.origin(url) != address.origin(start):
                secrets = {}
            if page:
                self._obey_robots(url)
            tag = old.headers.get("etag") if old and old.url == str(url) else None
            if_changed = {"If-None-Match": tag} if tag else {}
            reply = self._with_retries(url, {**headers, **if_changed, **secrets}, most_bytes, until)
            if old and tag and reply.status == 304:
                return old
            if 200 <= reply.status < 300:
                return reply
            if reply.status not in _REDIRECTS or "location" not in reply.headers:
                raise status_error(url, reply.status)
            url, _login = address.without_login(address.parse(reply.headers["location"], base=url))
        fix = Fix(tr("Check the address in a browser, as it may need a sign-in."))
        raise NetError(start, Problem("too-many-redirects", tr("The site redirects without end."), fix))

    def _with_retries(self, url: URL, headers: Mapping[str, str], most_bytes: int, until: float) -> Reply:
        """Ask until the answer is final or the retries are spent."""
        tries = 0
        while True:
            spent, backoff = tries == self._timeouts.retries, 2.0**tries
            tries += 1
            self._pacer.take_turn(url)
            try:
                reply = self._transport.get(url, headers, most_bytes, until)
            except InterruptedReplyError:
                if spent or time.monotonic() >= until:
                    raise
                self._pacer.hold(url, backoff)
                continue
            wait = asked_wait(reply.headers)
            if wait is None and self._limit_wait and (least := self._limit_wait(reply)):
                wait = least * backoff
            self._pacer.hold(url, wait or 0)
            limited = reply.status == 429 or (reply.status == 403 and wait is not None)
            if limited and spent:
                raise busy(url, wait)
            if spent or not (limited or reply.status in _TEMPORARY_FAILURES):
                return reply
            if wait is None:
                self._pacer.hold(url, backoff * (5 if limited else 1))

    def _obey_robots(self, url: URL) -> None:
        site = address.origin(url)
        if site not in self._robots:
            self._robots[site] = Protego.parse(self._robots_text(site))
            self._pacer.slow_down(url, self._robots[site].crawl_delay(NAME) or 0)
        if not self._robots[site].can_fetch(str(url), NAME):
            message = tr("The address is closed to programs by the site's robots.txt.")
            fix = Fix(tr("Ask the site's owner, or copy the figures by hand."))
            raise RefusedError(url, Problem("closed-by-robots", message, fix))

    def _robots_text(self, site: str) -> str:
        try:
            reply = self.get(f"{site}/robots.txt", most_bytes=_MOST_ROBOTS_BYTES)
        except NetError as error:
            # By RFC 9309, a site that has none allows all, and one that fails to send it allows nothing.
            if error.status and error.status < 500:
                return ""
            raise
        return reply.body.decode("utf-8-sig", "replace")


def _user_agent(contact: str) -> str:
    plain = quote(" ".join(contact.split()), safe=string.punctuation + " ")
    return f"{NAME}/{version('cardwright')} (card deck maker{'; ' * bool(plain)}{plain})"
