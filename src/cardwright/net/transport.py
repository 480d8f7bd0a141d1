"""One request and its reply, bounded in time and size. It follows nothing and repeats nothing."""

import os
import ssl
import threading
import zlib
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from urllib.request import getproxies, proxy_bypass

import certifi
import httpcore
import httpx
import truststore

from cardwright.messages import Fix, Problem, joined, tr
from cardwright.net import address
from cardwright.net.errors import (
    TRY_LATER,
    InterruptedReplyError,
    NetError,
    OfflineError,
    RefusedError,
    ReplyTooLargeError,
)
from cardwright.net.guard import AddressGuard, PrivateAddressError
from cardwright.net.reply import Reply
from cardwright.net.sockets import Sockets, deadline

_MOST_REFUSAL_BYTES = 8000
_OUT_OF_DATE, _WRONG_NAME = (9, 10), (62, 64)
"""OpenSSL's codes for what is wrong with a certificate."""

_PRIVATE = Problem(
    "private-address", tr("The address is on a private network."), Fix(tr("Use a public address."))
)
_UNREACHABLE = Problem(
    "site-unreachable",
    tr("The site could not be reached."),
    Fix(tr("Check the address, and that you are online.")),
)
_TOO_SLOW = Problem("site-too-slow", tr("The site took too long to answer."), TRY_LATER)
_BROKEN_OFF = Problem("reply-broken-off", tr("The site broke off its reply."), TRY_LATER)
_BAD_HEADER = Problem(
    "bad-request-header",
    tr("A token or header has a line break in it."),
    Fix(tr("Copy it again, as one line.")),
)


@dataclass(frozen=True, slots=True)
class RequestTimeouts:
    connect: float = 10
    silence: float = 70
    """Seconds without a byte. A database query may think for a minute."""
    whole: float = 300
    """Seconds to get one address, with all its redirects, retries and waits."""
    retries: int = 3


class Transport:
    def __init__(self, timeouts: RequestTimeouts, guard: AddressGuard | None) -> None:
        self._timeouts = timeouts
        self._guard = guard
        self._lock = threading.Lock()
        self._pools: dict[tuple[str, str | None], httpcore.ConnectionPool] = {}

    def get(self, url: httpx.URL, headers: Mapping[str, str], most_bytes: int, until: float) -> Reply:
        """The body is read for a success, and a short one for a 403. `until` is on the monotonic clock."""
        deadline.set(until)
        try:
            return self._exchange(url, headers, most_bytes)
        except PrivateAddressError:
            raise RefusedError(url, _PRIVATE) from None
        except (httpcore.ConnectError, httpcore.ConnectTimeout, httpcore.ProxyError) as error:
            cause = error.args[0] if error.args else None
            if isinstance(cause, ssl.SSLCertVerificationError):
                raise OfflineError(url, _bad_certificate(cause)) from error
            raise OfflineError(url, _UNREACHABLE) from error
        except httpcore.TimeoutException as error:
            raise InterruptedReplyError(url, _TOO_SLOW) from error
        except (httpcore.NetworkError, httpcore.RemoteProtocolError, zlib.error) as error:
            raise InterruptedReplyError(url, _BROKEN_OFF) from error
        except httpcore.LocalProtocolError:
            # Its text would quote the header.
            raise NetError(url, _BAD_HEADER) from None

    def close(self) -> None:
        for pool in self._pools.values():
            pool.close()

    def _exchange(self, url: httpx.URL, headers: Mapping[str, str], most_bytes: int) -> Reply:
        timeouts = self._timeouts
        target = httpcore.URL(scheme=url.raw_scheme, host=url.raw_host, port=url.port, target=url.raw_path)
        sent = {"Host": url.netloc.decode(), "Accept-Encoding": "gzip", **headers}
        seconds = {"connect": timeouts.connect, "read": timeouts.silence, "write": timeouts.silence}
        with self._pool(url).stream(
            "GET",
            target,
            headers=[(name.encode(), value.strip().encode()) for name, value in sent.items()],
            extensions={"timeout": seconds},
        ) as response:
            received = httpx.Headers(response.headers)
            body = b""
            if 200 <= response.status < 300:
                body = _body(url, received, response.iter_stream(), most_bytes)
            elif response.status == 403:
                # Only its words tell some rate limits from a refusal.
                with suppress(NetError, zlib.error):
                    body = _body(url, received, response.iter_stream(), _MOST_REFUSAL_BYTES)
            return Reply(str(url), response.status, received, body)

    def _pool(self, url: httpx.URL) -> httpcore.ConnectionPool:
        # A proxy would look the name up itself, unseen by the guard.
        proxy = None if self._guard or proxy_bypass(url.host) else getproxies().get(url.scheme)
        with self._lock:
            if (url.scheme, proxy) not in self._pools:
                self._pools[url.scheme, proxy] = httpcore.ConnectionPool(
                    ssl_context=_certificates() if url.scheme == "https" else None,
                    proxy=_proxy(proxy) if proxy else None,
                    max_connections=None,
                    max_keepalive_connections=10,
                    keepalive_expiry=5,
                    network_backend=Sockets(self._guard),
                )
            return self._pools[url.scheme, proxy]


@cache
def _certificates() -> ssl.SSLContext:
    """The system's, among which a school or office puts its proxy's; and Mozilla's or the user's own."""
    context = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    file = os.environ.get("SSL_CERT_FILE") or certifi.where()
    try:
        context.load_verify_locations(file)
    except OSError as error:
        message = tr("The file has no certificates that can be read.")
        fix = Fix(terminal=tr("Correct or remove SSL_CERT_FILE."))
        raise OfflineError(
            None, Problem("certificates-unreadable", joined([file, message], ": "), fix)
        ) from error
    return context


def _bad_certificate(error: ssl.SSLCertVerificationError) -> Problem:
    code, reason = getattr(error, "verify_code", None), getattr(error, "verify_message", "") or str(error)
    if code in _OUT_OF_DATE:
        fix = Fix(tr("Check this computer's date. If that is right, only the site's owner can fix it."))
    elif code in _WRONG_NAME:
        fix = Fix(tr("Check the address, and whether this network asks you to sign in first."))
    else:
        install = tr(
            "A school or office network may put its own certificate in place of the site's. "
            "Ask whoever runs it to install that certificate on this computer."
        )
        fix = Fix(install, terminal=joined([install, tr("Or name its file in SSL_CERT_FILE.")]))
    message = tr(
        "The site's certificate is not trusted by this computer ({reason}).", reason=reason.rstrip(".")
    )
    return Problem("untrusted-certificate", message, fix)


def _proxy(setting: str) -> httpcore.Proxy:
    url = address.parse(setting if "://" in setting else f"http://{setting}")
    login = {"Proxy-Authorization": address.basic_login(url)} if url.userinfo else {}
    return httpcore.Proxy(address.origin(url), headers=list(login.items()))


def _body(url: httpx.URL, headers: httpx.Headers, chunks: Iterable[bytes], most_bytes: int) -> bytes:
    message = tr("The reply is larger than {megabytes:g} MB.", megabytes=most_bytes / 10**6)
    too_large = ReplyTooLargeError(url, Problem("reply-too-large", message, Fix(tr("Use a smaller file."))))
    declared = headers.get("content-length", "")
    if declared.isdecimal() and int(declared) > most_bytes:
        raise too_large
    body = bytearray()
    for chunk in chunks:
        body += chunk
        if len(body) > most_bytes:
            raise too_large
    packing = headers.get("content-encoding", "").lower()
    if body and packing in ("gzip", "x-gzip", "deflate"):
        unpacker = zlib.decompressobj(zlib.MAX_WBITS | 32)
        unpacked = unpacker.decompress(body, most_bytes + 1)
        if len(unpacked) > most_bytes:
            raise too_large
        if not unpacker.eof:
            raise zlib.error
        return unpacked
    if packing in ("br", "zstd"):
        message = tr("The reply came compressed as {method}, which was not asked for.", method=packing)
        raise NetError(url, Problem("unknown-compression", message, Fix(tr("Download it in a browser."))))
    return bytes(body)
