"""The contact that Wikimedia requires of a program's user. It is asked for once, and sent only there."""

from dataclasses import replace
from pathlib import Path

from cardwright.atomic import write_file
from cardwright.folders import data_folder
from cardwright.messages import Fix, Problem, joined, tr
from cardwright.net import BusyError, NetError

_GIVE_ONE = Fix(
    terminal=tr("Give your email address with --contact, or in CARDWRIGHT_CONTACT."),
    page=tr("Fill in your email address, and try again."),
)
NO_CONTACT = Problem(
    "no-contact",
    tr("Wikimedia requires a contact address, and slows down or blocks programs that give none."),
    _GIVE_ONE,
)


def saved_contact() -> str:
    try:
        return contact_file().read_text("utf-8", "replace").strip()
    except OSError:
        return ""


def save_contact(contact: str) -> None:
    write_file(contact_file(), contact.encode(errors="replace"))


def contact_file() -> Path:
    return data_folder() / "wikimedia-contact.txt"


def wikimedia_problem(error: NetError, contact: str, *, may_quote: bool) -> Problem:
    """Its usual reason for refusing or limiting a request, in place of the general advice."""
    problem = error.problem
    if error.status == 403:
        message = tr("Wikimedia refused the request (403), as it does when a program gives no valid contact.")
        check = Fix(tr('Check that "{contact}" is your email address, and try again later.', contact=contact))
        # A server stores a job's error with both of its wordings.
        check = check if may_quote else Fix(tr("Check your email address, and try again later."))
        return Problem("wikimedia-refused", message, check if contact else _GIVE_ONE, file=problem.file)
    if isinstance(error, BusyError) and not contact:
        return replace(problem, fix=Fix(joined([problem.fix.text if problem.fix else None, NO_CONTACT.text])))
    return problem
