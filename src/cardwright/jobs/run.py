"""One job on the server that took it, from its place in the queue to its stored file."""

import tempfile
import zlib
from contextlib import closing, suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from time import monotonic
from typing import Self

from msgspec.structs import replace

from cardwright.hosting.settings import Limits
from cardwright.hosting.tasks import log
from cardwright.jobs import failures
from cardwright.jobs.job import Job
from cardwright.jobs.process import JobProcess
from cardwright.jobs.status import OUTPUT, Done, Failed, JobStatus, Step
from cardwright.messages import tr
from cardwright.storage import Database, PictureStore, StorageError
from cardwright.storage.jobs import PART_BYTES, JobStore


def waiting_in(place: int) -> Step:
    return Step(tr("Waiting for its turn"), place=place)


@dataclass(frozen=True, slots=True)
class NewJob:
    job: Job
    compressed_input: bytes
    """Hundreds may wait, and a big draft takes far more memory as objects."""
    pictures: frozenset[str]


class JobRun:
    """`perform` runs in a thread of its own, and the rest on the event loop."""

    def __init__(self, new: NewJob, address: str, database: Database, limits: Limits) -> None:
        self.job = self.recorded = new.job
        self.address, self.deck_id, self.is_check = address, new.job.deck_id, new.job.kind == "check"
        self.since = monotonic()
        """When it began to wait, or to run."""
        self._new, self._limits = new, limits
        self._store, self._pictures = JobStore(database), PictureStore(database)
        self._stopped: Failed | None = None
        self._process: JobProcess | None = None

    def has_same_purpose(self, other: Self) -> bool:
        return (self.deck_id, self.job.kind) == (other.deck_id, other.job.kind)

    def wait_in(self, place: int) -> None:
        if (status := waiting_in(place)) != self.job.record.status:
            self._report(status)

    def begin(self) -> None:
        self.since = monotonic()
        self._report(Step(tr("Starting")))

    def stop(self, why: Failed) -> None:
        self._stopped = self._stopped or why
        if self._process:
            self._process.kill()
        if self.job.state == "waiting":
            self._report(self._stopped)

    def perform(self) -> None:
        """It blocks until the job is over and its folder has gone."""
        ending: Done | Failed = failures.CRASHED
        try:
            with tempfile.TemporaryDirectory(prefix="cardwright-job-", ignore_cleanup_errors=True) as folder:
                ending = self._work_in(Path(folder)) or ending
        except StorageError as error:
            ending = Failed.of(error.problem)
        except OSError as error:
            log.warning("A job could not use its files: %s", error)
            ending = failures.CANNOT_WRITE
        finally:
            ending = self._stopped or ending
            if isinstance(ending, Failed):
                with suppress(StorageError):
                    self._store.drop_file(self.job.id)
            self._report(ending)
            # If this fails, the queue's heartbeat tries again.
            with suppress(StorageError):
                self._store.record([], [self.job.stored()])

    def _report(self, status: JobStatus) -> None:
        self.job = self.job.with_status(status)

    def _work_in(self, folder: Path) -> Done | Failed | None:
        for name in self._new.pictures:
            if data := self._pictures.read(name):
                (folder / name).write_bytes(data)
        with closing(JobProcess(folder)) as self._process:
            if self._stopped:
                return None
            for status in self._process.statuses(zlib.decompress(self._new.compressed_input)):
                if isinstance(status, Done) and status.product:
                    return self._keep(status, folder / f"{OUTPUT}.{status.product.suffix}")
                if not isinstance(status, Step):
                    return status
                self._report(status)
        return None

    def _keep(self, done: Done, path: Path) -> Done | Failed:
        limits, size = self._limits, path.stat().st_size
        if size > limits.job_bytes:
            return failures.too_large(limits.job_bytes)
        if self._store.bytes_used() + size > limits.job_files_bytes:
            return failures.NO_ROOM
        with path.open("rb") as file:
            for number in count():
                self._report(Step(tr("Saving the file"), file.tell(), size))
                if not (data := file.read(PART_BYTES)):
                    break
                if self._stopped or not self._store.add_part(self.job.id, number, data):
                    return failures.CANCELLED
        return replace(done, size=size)
