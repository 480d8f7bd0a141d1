"""Spreading work over the machine's cores, and leaving no process behind."""

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from typing import Self, TypeVar

from cardwright.errors import CardwrightError
from cardwright.messages import Fix, Problem, tr

Task = TypeVar("Task")
Result = TypeVar("Result")


def core_count() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class Workers:
    """A pool for a `with`, started when first needed. With one job, this process does the work."""

    def __init__(self, jobs: int | None = None) -> None:
        self.jobs = min(jobs or core_count(), 61)  # the most that Windows can wait on
        self._pool: ProcessPoolExecutor | None = None
        self._may_start = False

    def __enter__(self) -> Self:
        self._may_start = self.jobs > 1
        return self

    def __exit__(self, *_: object) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)

    def map(self, work: Callable[[Task], Result], tasks: Iterable[Task]) -> Iterator[Result]:
        """Results in the tasks' order. Keep tasks short: an interruption waits for those under way."""
        if not self._may_start:
            yield from map(work, tasks)
            return
        if self._pool is None:
            # Not forked: the server that asks for a report has threads and open sockets.
            context = multiprocessing.get_context("spawn")
            self._pool = ProcessPoolExecutor(self.jobs, context, initializer=_start_worker)
        # Only a few are queued at once, so memory does not grow with the number of tasks.
        waiting: deque[Future[Result]] = deque()
        try:
            for task in tasks:
                with _interrupts_held():
                    waiting.append(self._pool.submit(work, task))
                if len(waiting) >= 4 * self.jobs:
                    yield waiting.popleft().result()
            while waiting:
                yield waiting.popleft().result()
        except BrokenProcessPool as error:
            fix = Fix(tr("Try again."), terminal=tr("Try again with --jobs 1."))
            raise CardwrightError(
                Problem("worker-stopped", tr("A worker process stopped unexpectedly."), fix)
            ) from error


def background_process() -> ProcessPoolExecutor:
    """One process, which gives way to this one when they compete for a core."""
    return ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), initializer=_start_in_background)


def _start_in_background() -> None:
    _start_worker()
    if sys.platform != "win32":
        os.nice(5)


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """A worker inherits this, so Ctrl-C cannot catch it half started."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_the_parent, daemon=True).start()


def _exit_with_the_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
