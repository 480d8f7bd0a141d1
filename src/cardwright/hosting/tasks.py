"""Work that goes on after its caller has returned."""

import asyncio
import logging
from collections.abc import Callable, Coroutine, Hashable
from typing import Any, Generic, TypeVar

from cardwright.errors import CardwrightError

Result = TypeVar("Result")
RETRY_SECONDS = 1
"""For work that must be done, and that the database has refused."""
log = logging.getLogger("cardwright")
_running: set[asyncio.Task[Any]] = set()


def in_background(work: Coroutine[Any, Any, Result]) -> asyncio.Task[Result]:
    # The loop keeps only a weak reference to a task.
    task = asyncio.create_task(work)
    _running.add(task)
    task.add_done_callback(_finished)
    return task


def _finished(task: asyncio.Task[Any]) -> None:
    _running.discard(task)
    error = None if task.cancelled() else task.exception()
    # A refusal is no fault, and the database reports its own failures.
    if error and not isinstance(error, CardwrightError):
        log.error("Unexpected failure", exc_info=error)


class Once(Generic[Result]):
    """Those who ask for the same thing at the same time share one go at it."""

    def __init__(self) -> None:
        self._under_way: dict[Hashable, asyncio.Task[Result]] = {}

    async def get(self, key: Hashable, make: Callable[[], Coroutine[Any, Any, Result]]) -> Result:
        if key not in self._under_way:
            task = self._under_way[key] = asyncio.create_task(make())
            task.add_done_callback(lambda _: self._under_way.pop(key))
        return await asyncio.shield(self._under_way[key])
