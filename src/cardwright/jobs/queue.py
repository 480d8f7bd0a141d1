"""The jobs that this server has taken: their queue, their time limit, and word of them for the database."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from time import monotonic, time

from cardwright.hosting.errors import ConflictError, UnavailableError
from cardwright.hosting.settings import ServerSettings
from cardwright.hosting.tasks import in_background
from cardwright.hosting.tokens import new_id
from cardwright.jobs.messages import Failed, JobInput, as_line
from cardwright.jobs.run import DROPPED, UNCHANGED, WAITING, JobRun
from cardwright.storage import Database, StorageError
from cardwright.storage.jobs import JobStore, StoredJob

_BEAT_SECONDS = 1
_RESTARTED = Failed(f"The server stopped in the middle of this job. {UNCHANGED}: start it again.")


class JobQueue:
    def __init__(self, database: Database, settings: ServerSettings) -> None:
        self._database, self._limits, self._timeouts = database, settings.limits, settings.timeouts
        self.store = JobStore(database)
        self._runs: dict[str, JobRun] = {}
        self._turns = asyncio.Semaphore(settings.limits.long_jobs)
        self._threads = ThreadPoolExecutor(settings.limits.long_jobs, "long-jobs")
        self._watching = in_background(self._watch())

    async def start(self, deck_id: str, revision: int, job_input: JobInput) -> StoredJob:
        """It takes the place of the deck's last job of its kind, which is cancelled if need be."""
        job = StoredJob(new_id(), deck_id, job_input.order.kind, revision, "waiting", as_line(WAITING))
        rivals = [run for run in self._runs.values() if not run.over]
        replaced = [run for run in rivals if (run.job.deck_id, run.job.kind) == (job.deck_id, job.kind)]
        if len(rivals) - len(replaced) >= self._limits.long_jobs + self._limits.waiting_long_jobs:
            raise UnavailableError("The server has too many jobs waiting just now: try again in a minute.")
        if not await asyncio.to_thread(self.store.add, job):
            raise ConflictError("The same job was started elsewhere at that very moment: try again.")
        for run in replaced:
            run.stop(DROPPED)
        run = self._runs[job.id] = JobRun(job, job_input, self._database, self._limits)
        in_background(self._perform(run))
        return job

    async def cancel_all(self, deck_id: str) -> None:
        for job in await asyncio.to_thread(self.store.of_deck, deck_id):
            await self.cancel(job.id)

    async def cancel(self, job_id: str) -> None:
        """If another server has it, that one stops when it next writes."""
        if run := self._runs.get(job_id):
            run.stop(DROPPED)
        await asyncio.to_thread(self.store.drop, job_id)

    def latest(self, job: StoredJob) -> StoredJob:
        """What is known here is fresher than the database, which may also have been too full to be told."""
        if run := self._runs.get(job.id):
            state, news = run.as_stored()
            return replace(job, state=state, news=news)
        silent = job.heard_at < time() - self._timeouts.silent_job
        if silent and job.state in ("waiting", "running"):
            return replace(job, state="failed", news=as_line(_RESTARTED))
        return job

    async def close(self) -> None:
        self._watching.cancel()
        runs = list(self._runs.values())
        for run in runs:
            if not run.over:
                run.stop(_RESTARTED)
        await asyncio.to_thread(self._threads.shutdown)
        for run in runs:
            await asyncio.to_thread(run.record)

    async def _perform(self, run: JobRun) -> None:
        async with self._turns:
            if not run.over:
                await asyncio.wrap_future(self._threads.submit(run.perform))

    async def _watch(self) -> None:
        timeouts, swept = self._timeouts, -float("inf")
        too_long = Failed(
            f"The job was stopped after {timeouts.job:g} seconds, which is all that this server allows. "
            f"{UNCHANGED}: ask for fewer cards or games."
        )
        while True:
            for run in list(self._runs.values()):
                if run.began and not run.over and monotonic() > run.began + timeouts.job:
                    run.stop(too_long)
                if await asyncio.to_thread(run.record):
                    del self._runs[run.job.id]
            if monotonic() > swept + timeouts.housekeeping:
                swept = monotonic()
                with suppress(StorageError):
                    await asyncio.to_thread(self.store.expire, time() - timeouts.old_job)
            await asyncio.sleep(_BEAT_SECONDS)
