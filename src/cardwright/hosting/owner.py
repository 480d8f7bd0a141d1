"""Telling the owner's browser from any other: by a secret alone, never by where a request comes from."""

import hmac
from time import monotonic

from cardwright.hosting.errors import BadTokenError
from cardwright.hosting.tokens import hashed, new_token
from cardwright.messages import Fix, Problem, tr

TICKET_SECONDS = 600
_START_AGAIN = Fix(tr("If this is your computer, start Cardwright again: it opens a page that can."))


class Owner:
    def __init__(self) -> None:
        self.token = new_token()
        """It lasts as long as the server, so a program that has the port later learns nothing of use."""
        self._tickets: dict[str, float] = {}

    def accepts(self, token: str | None) -> bool:
        return token is not None and hmac.compare_digest(hashed(token), hashed(self.token))

    def new_ticket(self) -> str:
        """What goes in an address in place of the token, since histories and process lists keep those."""
        ticket, now = new_token(), monotonic()
        self._tickets = {key: expiry for key, expiry in self._tickets.items() if expiry > now}
        self._tickets[hashed(ticket)] = now + TICKET_SECONDS
        return ticket

    def redeem(self, ticket: str | None) -> str:
        """The token, once for each ticket."""
        if self._tickets.pop(hashed(ticket or ""), 0) <= monotonic():
            raise not_owner()
        return self.token


def not_owner() -> BadTokenError:
    message = tr("Only the browser that Cardwright opened can do that.")
    return BadTokenError(Problem("not-owner", message, _START_AGAIN))
