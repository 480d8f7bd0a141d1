"""What can go wrong at a table. `code` is what the socket calls it."""

from cardwright.errors import CardwrightError
from cardwright.messages import Fix, Problem, Text, tr


class RuleError(CardwrightError):
    """An unknown game, rule or value, or a table that cannot be dealt."""


class MoveError(CardwrightError):
    """A refused move, which has changed nothing."""

    code = "illegal-move"


class StaleMoveError(MoveError):
    code = "stale-move"


class OutOfTurnError(MoveError):
    code = "not-your-turn"


class GameOverError(MoveError):
    code = "game-over"


class RecordError(CardwrightError):
    """A record that cannot be read."""


class DivergedError(RecordError):
    """A record that today's rules play differently. It can still be watched."""


def diverged(message: Text) -> DivergedError:
    return DivergedError(Problem("record-diverged", message))


def damaged(message: Text) -> RecordError:
    return RecordError(Problem("record-damaged", message, Fix(tr("Use another copy."))))
