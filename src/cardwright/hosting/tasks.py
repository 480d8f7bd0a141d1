"""Work that goes on after its caller has returned."""

import asyncio
import logging
from collections import Counter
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
    """Those who ask for the same thing at the same time share one task."""

    def __init__(self, *, cancel_unwanted: bool = False) -> None:
        """`cancel_unwanted` cancels a task when the last who waited for it has left."""
        self._cancel_unwanted = cancel_unwanted
        self._tasks: dict[Hashable, asyncio.Task[Result]] = {}
        self._waiting: Counter[asyncio.Task[Result]] = Counter()

    async def get(self, key: Hashable, make: Callable[[], Coroutine[Any, Any, Result]]) -> Result:
        if (task := self._tasks.get(key)) is None:
            task = self._tasks[key] = asyncio.create_task(make())
            task.add_done_callback(lambda done: self._forget(key, done))
        self._waiting[task] += 1
        try:
            return await asyncio.shield(task)
        finally:
            self._waiting[task] -= 1
            if not self._waiting[task]:
                del self._waiting[task]
                if self._cancel_unwanted:
                    self._forget(key, task)
                    task.cancel()

    def _forget(self, key: Hashable, task: asyncio.Task[Result]) -> None:
        if self._tasks.get(key) is task:
            del self._tasks[key]
