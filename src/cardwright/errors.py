"""The one kind of error that users are shown."""

import errno
from collections.abc import Iterable
from dataclasses import replace
from difflib import get_close_matches

from cardwright.messages import Fix, Problem, SettingPath, Text, joined, listing, tr, verbatim

_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


class CardwrightError(Exception):
    """Raised with one or more Problems. `str()` gives them in English, for a terminal."""

    @property
    def problems(self) -> list[Problem]:
        # A program that uses Cardwright may raise one with a plain string.
        given = (
            each if isinstance(each, Problem) else Problem(message=verbatim(str(each))) for each in self.args
        )
        return [replace(problem, severity="error") for problem in given]

    @property
    def problem(self) -> Problem:
        return self.problems[0]

    @property
    def text(self) -> Text:
        return joined((problem.text_with_place for problem in self.problems), "\n")

    def __str__(self) -> str:
        return str(self.text)


def suggestion(name: object, valid: Iterable[str], *, setting: SettingPath = ()) -> Fix:
    """For a name that is not among the valid ones: the nearest of them, and then all."""
    names = list(valid)
    nearest = get_close_matches(str(name), names, n=1)
    hint = tr('Did you mean "{name}"?', name=nearest[0]) if nearest else None
    choices = tr("Choose from: {names}.", names=listing(names, "commas")) if names else None
    return Fix(joined([hint, choices]), setting=setting, values=tuple(names))


def reason_for(error: OSError) -> str:
    """The system's words for it, to go in brackets: "permission denied"."""
    return error.strerror.lower() if error.strerror else str(error)


def unreadable_file(file: str, error: OSError, fix: Fix | None = None) -> CardwrightError:
    message = tr("The file could not be read ({reason}).", reason=reason_for(error))
    return CardwrightError(Problem("file-unreadable", message, fix, file=file))


def is_disk_full(error: BaseException | None) -> bool:
    """Whether a full disk is at the bottom of it."""
    if isinstance(error, OSError):
        # Python finds no temporary folder at all if it can write to none, and says so only in words.
        return error.errno in _NO_ROOM or "No usable temporary directory" in str(error)
    return error is not None and is_disk_full(error.__cause__)
