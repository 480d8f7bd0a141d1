"""One job on the server that took it, from its turn in the queue to its stored file."""

import tempfile
import threading
from contextlib import closing, suppress
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from time import monotonic

from msgspec.structs import replace

from cardwright.errors import reason_for
from cardwright.hosting.settings import MB, Limits
from cardwright.hosting.tasks import log
from cardwright.jobs.messages import OUTPUT, Done, Failed, JobInput, JobStatus, Step, as_line
from cardwright.jobs.process import JobProcess
from cardwright.storage import Database, PictureStore, StorageError
from cardwright.storage.jobs import PART_BYTES, JobState, JobStore, StoredJob

UNCHANGED = "Your deck is unchanged"
WAITING = Step("Waiting for its turn")
DROPPED = Failed("This job has been cancelled.")


@dataclass(eq=False)
class JobRun:
    job: StoredJob
    job_input: JobInput
    database: Database
    limits: Limits
    news: JobStatus = WAITING
    began: float | None = None
    _stopped: Failed | None = None
    _process: JobProcess | None = None
    _recording: threading.Lock = field(default_factory=threading.Lock)

    @property
    def store(self) -> JobStore:
        return JobStore(self.database)

    @property
    def over(self) -> bool:
        return not isinstance(self.news, Step)

    def as_stored(self) -> tuple[JobState, str]:
        news = self.news
        under_way: JobState = "waiting" if self.began is None else "running"
        state = under_way if isinstance(news, Step) else "done" if isinstance(news, Done) else "failed"
        return state, as_line(news)

    def record(self) -> bool:
        """Tell the database how it stands. True once there is nothing more to tell."""
        with self._recording, suppress(StorageError):
            over = self.over
            if not self.store.record(self.job.id, *self.as_stored()):
                self.stop(DROPPED)
            return over
        return False

    def stop(self, why: Failed) -> None:
        """From any thread."""
        self._stopped = self._stopped or why
        if self._process:
            self._process.kill()
        if self.began is None:
            self.news = self._stopped

    def perform(self) -> None:
        """It blocks until the job is over and its folder has gone."""
        if self._stopped:
            return
        self.began, self.news = monotonic(), Step("Starting")
        ending: Done | Failed = Failed(f"The job stopped unexpectedly. {UNCHANGED}: try again.")
        try:
            with tempfile.TemporaryDirectory(prefix="cardwright-job-", ignore_cleanup_errors=True) as folder:
                ending = self._work_in(Path(folder)) or ending
        except StorageError as error:
            ending = Failed(str(error))
        except OSError as error:
            log.warning("A job could not use its files: %s", error)
            ending = Failed(f"The server could not write the job's files ({reason_for(error)}). {UNCHANGED}.")
        finally:
            ending = self._stopped or ending
            if isinstance(ending, Failed):
                with suppress(StorageError):
                    self.store.drop_file(self.job.id)
            self.news = ending
            self.record()

    def _work_in(self, folder: Path) -> Done | Failed | None:
        for name in self.job_input.draft.pictures():
            if data := PictureStore(self.database).read(name):
                (folder / name).write_bytes(data)
        with closing(JobProcess(folder)) as self._process:
            if self._stopped:
                return None
            for news in self._process.news(self.job_input):
                if isinstance(news, Done) and news.product:
                    return self._keep(news, folder / f"{OUTPUT}.{news.product.suffix}")
                if not isinstance(news, Step):
                    return news
                self.news = news
        return None

    def _keep(self, done: Done, path: Path) -> Done | Failed:
        limits, size = self.limits, path.stat().st_size
        if size > limits.job_bytes:
            return Failed(
                f"The file comes to more than the {limits.job_bytes / MB:g} MB that this server hands out: "
                "choose fewer cards at a time."
            )
        if self.store.bytes_used() + size > limits.job_files_bytes:
            return Failed(f"This server has no room for more finished files. {UNCHANGED}: try again later.")
        with path.open("rb") as file:
            for number in count():
                self.news = Step("Saving the file", file.tell(), size)
                if not (data := file.read(PART_BYTES)):
                    break
                if self._stopped or not self.store.add_part(self.job.id, number, data):
                    return DROPPED
        return replace(done, size=size)
