"""How a request can fail. Callers tell these apart to decide between a warning and giving up."""

from httpx import URL

from cardwright.errors import CardwrightError


class NetError(CardwrightError):
    def __init__(self, url: URL | str, fault: str, status: int | None = None) -> None:
        # The query is left out, since it may hold a key.
        place = url.copy_with(query=None, userinfo=b"") if isinstance(url, URL) else url
        super().__init__(f"{place} {fault}")
        self.fault = fault
        """The sentence without its subject: what happened, then the mend."""
        self.status = status

    @property
    def may_pass(self) -> bool:
        """Whether the same request might work later."""
        return isinstance(self, OfflineError | InterruptedReplyError | BusyError) or (self.status or 0) >= 500


class OfflineError(NetError):
    """No connection could be made, so other requests to that host will fail too."""


class InterruptedReplyError(NetError):
    """The connection broke or stalled, so another try may work."""


class MissingError(NetError):
    """The site has nothing at that address."""


class RefusedError(NetError):
    """The site, its robots.txt or the guard said no."""


class BusyError(NetError):
    """The site asks for a longer wait than is worth sitting through."""


class ReplyTooLargeError(NetError):
    """The reply is over the limit, as sent or once unpacked."""


def status_error(url: URL, status: int) -> NetError:
    if status in (404, 410):
        return MissingError(url, f"was not found ({status}): check the address.", status)
    if status in (401, 403, 451):
        fault = f"was refused ({status}): check that it is open to the public, and any token that you gave."
        return RefusedError(url, fault, status)
    if status >= 500:
        return NetError(url, f"failed at the site's end ({status}): try again later.", status)
    return NetError(url, f"was not accepted by the site ({status}): check the address.", status)
