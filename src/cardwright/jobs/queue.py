"""The jobs that this server has taken: whose turn it is, their time limit and their heartbeat."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import chain
from math import ceil
from time import monotonic, time

from cardwright.hosting.errors import ConflictError, UnavailableError
from cardwright.hosting.settings import ServerSettings
from cardwright.hosting.tasks import in_background
from cardwright.jobs import failures
from cardwright.jobs.job import Job
from cardwright.jobs.round_robin import RoundRobin
from cardwright.jobs.run import JobRun, NewJob
from cardwright.jobs.status import Failed
from cardwright.messages import Fix, Problem, tr
from cardwright.storage import Database, StorageError
from cardwright.storage.jobs import JobStore, StoredJob

_HEARTBEAT_SECONDS = 1
_STARTED_ELSEWHERE = Problem(
    "job-started-elsewhere",
    tr("The same job was started somewhere else at the same moment."),
    Fix(tr("Try again.")),
)


class JobQueue:
    """The Print tab starts a check by itself, so checks wait for the jobs that people have asked for."""

    def __init__(self, database: Database, settings: ServerSettings) -> None:
        self._database, self._limits, self._timeouts = database, settings.limits, settings.timeouts
        self.store = JobStore(database)
        self._runs: dict[str, JobRun] = {}
        """Until the database knows how each ended."""
        self._waiting, self._waiting_checks = RoundRobin[JobRun](), RoundRobin[JobRun]()
        self._running: set[JobRun] = set()
        self._admitting = asyncio.Lock()
        self._threads = ThreadPoolExecutor(settings.limits.long_jobs, "long-jobs")
        self._watching = in_background(self._watch())

    async def start(self, new: NewJob, address: str) -> Job:
        """It takes the place of the deck's last job of its kind, which is cancelled if need be."""
        run = JobRun(new, address, self._database, self._limits)
        async with self._admitting:
            unfinished = [each for each in self._runs.values() if not each.job.over]
            replaced = [each for each in unfinished if run.deck_id and each.has_same_purpose(run)]
            evicted = self._check_to_evict(run, [each for each in unfinished if each not in replaced])
            if not await asyncio.to_thread(self.store.add, run.job.stored()):
                raise ConflictError(_STARTED_ELSEWHERE)
            for each in replaced:
                self._stop(each, failures.CANCELLED)
            if evicted:
                self._stop(evicted, Failed.of(failures.QUEUE_FULL))
            self._runs[run.job.id] = run
            (self._waiting_checks if run.is_check else self._waiting).add(run)
            self._advance()
        return run.job

    async def cancel(self, job_id: str) -> None:
        """If another server has it, that one stops when it next writes."""
        if run := self._runs.get(job_id):
            self._stop(run, failures.CANCELLED)
            self._advance()
        await asyncio.to_thread(self.store.drop, job_id)

    async def cancel_all(self, deck_id: str) -> None:
        for job in await asyncio.to_thread(self.store.of_deck, deck_id):
            await self.cancel(job.id)

    def latest(self, stored: StoredJob) -> Job:
        """What is known here is fresher than the database, which may also have been too full to be told."""
        job = Job.of(stored)
        if job.over:
            return job
        if run := self._runs.get(job.id):
            return run.job
        silent = stored.heard_at < time() - self._timeouts.silent_job
        return job.with_status(failures.SERVER_STOPPED) if silent else job

    async def close(self) -> None:
        self._watching.cancel()
        for run in self._runs.values():
            self._stop(run, failures.SERVER_STOPPED)
        await asyncio.to_thread(self._threads.shutdown)
        await self._record()

    def _check_to_evict(self, run: JobRun, others: list[JobRun]) -> JobRun | None:
        """With no room, a waiting check gives up its place. One address may have half of the places."""
        limits, own = self._limits, [each for each in others if each.address == run.address]
        if len(own) >= limits.long_jobs + ceil(limits.waiting_long_jobs / 2):
            others = own
        elif len(others) < limits.long_jobs + limits.waiting_long_jobs:
            return None
        checks = [each for each in self._waiting_checks if each in others]
        if run.is_check or not checks:
            raise UnavailableError(failures.QUEUE_FULL)
        return checks[-1]

    def _stop(self, run: JobRun, why: Failed) -> None:
        self._waiting.discard(run)
        self._waiting_checks.discard(run)
        run.stop(why)

    def _advance(self) -> None:
        """Start whatever may start, and tell the others their places."""
        while len(self._running) < self._limits.long_jobs and (run := self._next()):
            self._running.add(run)
            run.begin()
            in_background(self._finish(run, asyncio.wrap_future(self._threads.submit(run.perform))))
        for place, run in enumerate(chain(self._waiting, self._waiting_checks), 1):
            run.wait_in(place)

    def _next(self) -> JobRun | None:
        # Checks leave one process free, so that a person's job starts at once.
        may_check = sum(run.is_check for run in self._running) < max(1, self._limits.long_jobs - 1)
        return self._waiting.pop() or (self._waiting_checks.pop() if may_check else None)

    async def _finish(self, run: JobRun, performance: "asyncio.Future[None]") -> None:
        try:
            await performance
        finally:
            self._running.remove(run)
            self._advance()

    async def _watch(self) -> None:
        timeouts, swept = self._timeouts, -float("inf")
        while True:
            for run in self._running:
                if monotonic() > run.since + timeouts.job:
                    run.stop(failures.too_slow(timeouts.job))
            # On a server that is always busy, a check must still have its turn.
            for run in [each for each in self._waiting_checks if monotonic() > each.since + timeouts.job]:
                self._waiting_checks.discard(run)
                self._waiting.add(run)
            await self._record()
            self._advance()
            if monotonic() > swept + timeouts.housekeeping:
                swept = monotonic()
                with suppress(StorageError):
                    await asyncio.to_thread(self.store.expire, time() - timeouts.old_job)
            await asyncio.sleep(_HEARTBEAT_SECONDS)

    async def _record(self) -> None:
        """One transaction for them all, however long the queue is, so that moves do not wait for it."""
        jobs = {run: run.job for run in self._runs.values()}
        if not jobs:
            return
        changed = [job.stored() for run, job in jobs.items() if job is not run.recorded]
        try:
            wanted = await asyncio.to_thread(self.store.record, [job.id for job in jobs.values()], changed)
        except StorageError:
            return
        for run, job in jobs.items():
            run.recorded = job
            if job.over:
                self._runs.pop(job.id, None)
            elif job.id not in wanted:
                self._stop(run, failures.CANCELLED)
