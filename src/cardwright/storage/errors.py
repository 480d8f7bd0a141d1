"""What can go wrong with the database."""

from cardwright.errors import CardwrightError
from cardwright.messages import Fix, Problem, Text, tr

NO_ROOM = Problem(
    "server-disk-full",
    tr("The server's disk is full, so nothing has changed."),
    Fix(tr("Try again when there is room.")),
)
STOPPING = Problem(
    "server-stopping",
    tr("The server is stopping, so that was not finished."),
    Fix(tr("Try again when it is back.")),
)
UNREACHABLE = Problem(
    "database-unreachable",
    tr("The server cannot use its database just now, so nothing has changed."),
    Fix(tr("Try again in a moment.")),
)


def unusable(place: str, reason: Text | str) -> CardwrightError:
    """For whoever starts the server."""
    message = tr("The database {place} cannot be used ({reason}).", place=place, reason=reason)
    fix = Fix(terminal=tr("Fix that, or choose another with --data or --database."))
    return CardwrightError(Problem("database-unusable", message, fix))


class StorageError(CardwrightError):
    """The database is full, out of reach or unusable. Its text is fit for players: it names no address."""

    def __init__(self, problem: Problem, detail: str = "") -> None:
        super().__init__(problem)
        self.detail = detail
        """The driver's own words, for whoever runs the server."""
