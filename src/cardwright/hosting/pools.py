"""Slow work, kept off the event loop and within bounds."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from functools import partial
from typing import ParamSpec, TypeVar

from cardwright.hosting.errors import UnavailableError
from cardwright.hosting.settings import Limits
from cardwright.messages import Fix, Problem, tr

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


class BoundedPool:
    """A few threads and a queue of limited length. Each kind of work has its own, and delays no other."""

    def __init__(self, name: str, threads: int, most_waiting: int) -> None:
        self._threads = ThreadPoolExecutor(threads, name)
        self._room = threads + most_waiting

    async def run(
        self, work: Callable[Arguments, Result], *arguments: Arguments.args, **named: Arguments.kwargs
    ) -> Result:
        if self._room <= 0:
            message = tr("The server has too much to do just now.")
            raise UnavailableError(Problem("server-busy", message, Fix(tr("Try again in a minute."))))
        self._room -= 1
        call = partial(work, *arguments, **named)
        try:
            return await asyncio.wrap_future(self._threads.submit(copy_context().run, call))
        finally:
            self._room += 1

    def close(self) -> None:
        self._threads.shutdown(cancel_futures=True)


class Pools:
    def __init__(self, limits: Limits) -> None:
        self.slow = BoundedPool("slow", 2, limits.waiting_jobs)
        """For what may take many seconds, such as an upload."""
        self.quick = BoundedPool("quick", 4, limits.waiting_tasks)
        """For what a page waits a moment for."""
        self.printing = BoundedPool("printing", 2, limits.waiting_jobs)
        self.drawing = BoundedPool("drawing", 2, limits.waiting_tasks)
        self.sheets = BoundedPool("sheets", 2, limits.waiting_tasks)
        """For the Print tab's previews, which a whole class may ask for at once."""
        self.meter = BoundedPool("meter", 1, 3)
        """For a power's strength. It plays games flat out, so only one is measured at a time."""
        self.fairness = BoundedPool("fairness", 2, limits.waiting_tasks)
        """For the studio's fairness meter. Its threads only wait for the process that plays."""

    def close(self) -> None:
        for pool in vars(self).values():
            pool.close()
