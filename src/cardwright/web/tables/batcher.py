"""Many small calls to the database made as one."""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Generic, TypeVar

from cardwright.hosting.tasks import in_background

Item = TypeVar("Item")
Result = TypeVar("Result")


class Batcher(Generic[Item, Result]):
    """Whatever arrives while one batch is in the thread makes up the next. Nothing waits for company."""

    def __init__(self, name: str, work: Callable[[list[Item]], Sequence[Result]]) -> None:
        self._work = work
        self._thread = ThreadPoolExecutor(1, name)
        self._items: list[Item] = []
        self._waiting: list[asyncio.Future[Result]] = []
        self._loop = asyncio.get_running_loop()
        self._busy = False

    def submit(self, item: Item) -> asyncio.Future[Result]:
        future: asyncio.Future[Result] = self._loop.create_future()
        self._items.append(item)
        self._waiting.append(future)
        if not self._busy:
            self._busy = True
            in_background(self._drain())
        return future

    def close(self) -> None:
        self._thread.shutdown()

    async def _drain(self) -> None:
        while self._items:
            items, waiting = self._items, self._waiting
            self._items, self._waiting = [], []
            try:
                results = await self._loop.run_in_executor(self._thread, self._work, items)
            except Exception as error:  # noqa: BLE001 - it is raised to each caller
                for future in waiting:
                    if not future.done():
                        future.set_exception(error)
            else:
                for future, result in zip(waiting, results, strict=True):
                    if not future.done():
                        future.set_result(result)
        self._busy = False
