"""How a request can fail. Callers tell these apart to decide between a warning and giving up."""

from dataclasses import replace

from httpx import URL

from cardwright.errors import CardwrightError
from cardwright.messages import Fix, Problem, tr

TRY_LATER = Fix(tr("Try again later."))
CHECK_ADDRESS = Fix(tr("Check the address."))


class NetError(CardwrightError):
    def __init__(self, url: URL | None, problem: Problem, status: int | None = None) -> None:
        """The address becomes the problem's place, without its query, which may hold a key."""
        place = None if url is None else str(url.copy_with(query=None, userinfo=b""))
        super().__init__(replace(problem, file=place))
        self.status = status

    @property
    def is_temporary(self) -> bool:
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
    """The site asks for a wait that is too long to sit through."""


class ReplyTooLargeError(NetError):
    """The reply is over the limit, as sent or once unpacked."""


def status_error(url: URL, status: int) -> NetError:
    if status in (404, 410):
        message = tr("The address was not found ({status}).", status=status)
        return MissingError(url, Problem("address-not-found", message, CHECK_ADDRESS), status)
    if status in (401, 403, 451):
        message = tr("The request was refused ({status}).", status=status)
        fix = Fix(
            tr("Check that the address is open to the public."),
            terminal=tr("Check that the address is open to the public, and any token that you gave."),
        )
        return RefusedError(url, Problem("request-refused", message, fix), status)
    if status == 504:
        message = tr("The site took too long to answer ({status}).", status=status)
        return NetError(url, Problem("site-too-slow", message, TRY_LATER), status)
    if status >= 500:
        message = tr("The request failed at the site's end ({status}).", status=status)
        return NetError(url, Problem("site-failed", message, TRY_LATER), status)
    message = tr("The request was not accepted by the site ({status}).", status=status)
    return NetError(url, Problem("request-not-accepted", message, CHECK_ADDRESS), status)


def not_an_address(text: str) -> Problem:
    return Problem(
        "not-a-web-address",
        tr('"{address}" is not a web address.', address=text),
        Fix(tr("Give one that starts with https:// or http://.")),
    )
