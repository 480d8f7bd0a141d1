"""The ways in which the server says no. Each has its code for clients and its HTTP status."""

from cardwright.engine import MoveError
from cardwright.errors import CardwrightError
from cardwright.hosting.settings import MB
from cardwright.messages import Fix, Problem, Text, tr

NO_DECK = Problem(
    "no-deck", tr("There is no such deck."), Fix(tr("Check the link: its owner may have deleted it."))
)


class RefusalError(CardwrightError):
    code, status = "bad-request", 400


class BadTokenError(RefusalError):
    code, status = "bad-token", 401


class ForbiddenError(RefusalError):
    code, status = "forbidden", 403


class NotFoundError(RefusalError):
    code, status = "not-found", 404


class ConflictError(RefusalError):
    code, status = "conflict", 409


class TooLargeError(RefusalError):
    code, status = "too-large", 413


class TooFastError(RefusalError):
    code, status = "too-fast", 429


class UnavailableError(RefusalError):
    code, status = "unavailable", 503


def too_large(most_bytes: int, advice: Text) -> TooLargeError:
    message = (
        tr("That is more than the {size} MB allowed.", size=most_bytes // MB)
        if most_bytes >= MB
        else tr("That is more than the {size} kB allowed.", size=most_bytes // 1000)
    )
    return TooLargeError(Problem("request-too-large", message, Fix(advice)))


def code_and_status(error: CardwrightError) -> tuple[str, int]:
    # Here, since a job's process raises refusals too, and needs no database.
    from cardwright.storage import StorageError

    match error:
        case RefusalError():
            return error.code, error.status
        case MoveError():
            return error.code, ConflictError.status
        case StorageError():
            return UnavailableError.code, UnavailableError.status
    return RefusalError.code, RefusalError.status
