"""The one HTTP client: limits, retries, cache, and the guard against private addresses."""

from cardwright.net.client import Client
from cardwright.net.errors import (
    BusyError,
    MissingError,
    NetError,
    OfflineError,
    RefusedError,
    ReplyTooLargeError,
)
from cardwright.net.guard import AddressGuard
from cardwright.net.pacer import Pacer
from cardwright.net.reply import Reply
from cardwright.net.transport import RequestTimeouts

__all__ = [
    "AddressGuard",
    "BusyError",
    "Client",
    "MissingError",
    "NetError",
    "OfflineError",
    "Pacer",
    "RefusedError",
    "Reply",
    "ReplyTooLargeError",
    "RequestTimeouts",
]
