"""Rate limits."""

from collections import Counter
from time import monotonic

from cardwright.hosting.errors import TooFastError
from cardwright.hosting.settings import Rate, Rates
from cardwright.messages import Fix, Problem, tr

TUNNEL = "tunnel "
"""Begins the address of a visitor who came through a tunnel, and is the address of all those together."""
_TUNNEL_SHARES = 3
"""They may use as much as this many addresses."""
_TOO_MANY = {
    "requests": tr("There have been too many requests from your network."),
    "new_tables": tr("There have been too many new tables from your network."),
    "wrong_codes": tr("There have been too many wrong codes from your network."),
    "jobs": tr("There have been too many uploads and downloads from your network."),
    "answers": tr("There have been too many answers from your network."),
}


class Bucket:
    __slots__ = ("_left", "_rate", "_time")

    def __init__(self, rate: Rate) -> None:
        self._rate, self._left, self._time = rate, float(rate.at_once), monotonic()

    def take(self) -> bool:
        if self._refill() < 1:
            return False
        self._left -= 1
        return True

    def give_back(self) -> None:
        self._left += 1

    def full(self) -> bool:
        return self._refill() == self._rate.at_once

    def _refill(self) -> float:
        now, rate = monotonic(), self._rate
        self._left, self._time = min(rate.at_once, self._left + (now - self._time) * rate.a_minute / 60), now
        return self._left


class Throttle:
    """What each address has used. Without rates, it allows everything."""

    def __init__(self, rates: Rates | None) -> None:
        self.rates = rates
        self.sockets: Counter[str] = Counter()
        self._buckets: dict[tuple[str, str], Bucket] = {}

    def spend(self, kind: str, address: str) -> None:
        """`kind` names one of the Rates."""
        if self.rates is None:
            return
        for payer in _payers(address):
            if (kind, payer) not in self._buckets:
                rate, shares = getattr(self.rates, kind), _TUNNEL_SHARES if payer == TUNNEL else 1
                self._buckets[kind, payer] = Bucket(Rate(rate.at_once * shares, rate.a_minute * shares))
            if not self._buckets[kind, payer].take():
                raise TooFastError(Problem("rate-limit", _TOO_MANY[kind], Fix(tr("Wait a minute."))))

    def refund(self, kind: str, address: str) -> None:
        for payer in _payers(address):
            if bucket := self._buckets.get((kind, payer)):
                bucket.give_back()

    def drop_idle(self) -> None:
        self._buckets = {key: bucket for key, bucket in self._buckets.items() if not bucket.full()}
        self.sockets = +self.sockets


def _payers(address: str) -> tuple[str, ...]:
    return (address, TUNNEL) if address.startswith(TUNNEL) else (address,)
