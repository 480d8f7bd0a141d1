"""How long work reports on itself, to a terminal or a page alike."""

from collections.abc import Callable

from cardwright.messages import Text

Progress = Callable[[Text, int, int], None]
"""Called with what is being done, how many parts are finished and how many there are."""


def silent(doing: Text, done: int, total: int) -> None:
    """The progress of work that nobody watches."""
