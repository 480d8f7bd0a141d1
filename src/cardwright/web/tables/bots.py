"""The bots at a table: those with seats of their own, and those that stand in for people."""

from random import Random

from cardwright.engine import Match, Move, Seat, SeatedBot
from cardwright.hosting.tasks import log

_STAND_IN = "casual"


class Bots:
    """For one Match. A bot is made when it first has to move."""

    __slots__ = ("_generator", "_seated", "match")

    def __init__(self, match: Match, generator: Random) -> None:
        self.match, self._generator = match, generator
        self._seated: dict[Seat, SeatedBot] = {}

    def choose(self, seat: Seat, kind: str | None) -> Move:
        """`kind` is None for a person's seat. It may be slow, so call it from a thread."""
        try:
            if seat not in self._seated:
                # An expert draws thousands of numbers a move: too many to ask the operating system for.
                random = Random(self._generator.getrandbits(128))
                make = self.match.rules.spec.bot(kind or _STAND_IN)
                self._seated[seat] = SeatedBot(self.match, seat, make, random)
            return self._seated[seat].choose()
        except Exception:  # noqa: BLE001 - the people at the table would wait for ever
            log.exception("A bot failed, so its first legal move is made")
            return self.match.legal_moves()[0]
