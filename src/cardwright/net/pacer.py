"""When each host may next be asked."""

import math
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC
from email.utils import parsedate_to_datetime

from httpx import URL, Headers

from cardwright.messages import Fix, Problem, tr, trn
from cardwright.net.errors import TRY_LATER, BusyError

_EPOCH_FROM = 10**9
"""A reset time is a count of seconds to wait on some sites, and a Unix time on others."""


class Pacer:
    """Spaces out the requests to each host, across threads. `sleep` is also the place to show a wait."""

    def __init__(
        self,
        pause: float = 0.5,
        longest_wait: float = 120,
        *,
        sleep: Callable[[float], object] = time.sleep,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self._pause = pause
        self._longest_wait = longest_wait
        self._sleep = sleep
        self._clock = clock
        self._lock = threading.Lock()
        self._asked_at: dict[bytes, float] = {}
        self._held_until: dict[bytes, float] = {}
        self._pauses: dict[bytes, float] = {}

    def take_turn(self, url: URL) -> None:
        host = url.netloc
        while True:
            # Worked out afresh after each sleep: another thread may have gone, or been told to wait.
            with self._lock:
                now = self._clock()
                paused_until = self._asked_at.get(host, -math.inf) + self._pauses.get(host, self._pause)
                wait = max(paused_until, self._held_until.get(host, now)) - now
                if wait < 0.001:
                    self._asked_at[host] = now
                    return
            if wait > max(self._longest_wait, self._pause + 1):
                raise busy(url, wait)
            self._sleep(wait)

    def hold(self, url: URL, seconds: float) -> None:
        """Ask nothing of this host for so long."""
        with self._lock:
            until = self._clock() + seconds
            self._held_until[url.netloc] = max(until, self._held_until.get(url.netloc, until))

    def slow_down(self, url: URL, pause: float) -> None:
        """Leave at least so long between all further requests to this host."""
        with self._lock:
            self._pauses[url.netloc] = max(pause, self._pause)


def busy(url: URL, wait: float | None) -> BusyError:
    minutes = math.ceil((wait or 0) / 60)
    fix = Fix(trn("Try again in {count} minute.", "Try again in {count} minutes.", minutes))
    message = tr("The site limits how often it is asked.")
    return BusyError(url, Problem("site-rate-limit", message, fix if minutes else TRY_LATER))


def asked_wait(headers: Headers) -> float | None:
    """How long a reply says to wait before the next request, if it says."""
    # The site's own clock, where it gives it, since ours may be wrong.
    now = _moment(headers.get("date", "")) or time.time()
    if after := headers.get("retry-after"):
        if (seconds := _number(after)) is not None:
            return seconds
        if moment := _moment(after):
            return max(moment - now, 0)
    for prefix in ("x-ratelimit", "x-rate-limit", "ratelimit"):
        reset = _number(headers.get(f"{prefix}-reset", ""))
        if reset is not None and _number(headers.get(f"{prefix}-remaining", "")) == 0:
            seconds = reset / 1000 if reset > _EPOCH_FROM * 1000 else reset
            return max(seconds - now, 0) + 1 if seconds > _EPOCH_FROM else seconds
    return None


def _number(text: str) -> float | None:
    with suppress(ValueError):
        if 0 <= float(text) < math.inf:
            return float(text)
    return None


def _moment(text: str) -> float | None:
    with suppress(ValueError, OverflowError):
        moment = parsedate_to_datetime(text)
        return moment.replace(tzinfo=moment.tzinfo or UTC).timestamp()
    return None
