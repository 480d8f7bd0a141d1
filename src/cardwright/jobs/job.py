"""A job as its server knows it. The job's own process does without this, and so without the database."""

from dataclasses import dataclass, replace
from typing import Self

import msgspec

from cardwright.jobs.status import DRAFT, FETCHED, Done, JobOutput, JobRecord, JobStatus, Step, encode
from cardwright.messages import Text
from cardwright.storage.jobs import JobState, StoredJob

_read_record = msgspec.json.Decoder[JobRecord | JobStatus](
    JobRecord | JobStatus, dec_hook=Text.restore
).decode


@dataclass(frozen=True, slots=True)
class Job:
    id: str
    deck_id: str | None
    kind: str
    revision: int
    """Of the draft that it works on."""
    record: JobRecord

    @classmethod
    def of(cls, stored: StoredJob) -> Self:
        read = _read_record(stored.news)
        record = read if isinstance(read, JobRecord) else JobRecord(read)
        return cls(stored.id, stored.deck_id, stored.kind, stored.revision, record)

    def stored(self) -> StoredJob:
        news = encode(self.record).decode()
        return StoredJob(self.id, self.deck_id, self.kind, self.revision, self.state, news)

    def with_status(self, status: JobStatus) -> Self:
        return replace(self, record=msgspec.structs.replace(self.record, status=status))

    @property
    def state(self) -> JobState:
        status = self.record.status
        if isinstance(status, Step):
            return "running" if status.place is None else "waiting"
        return "done" if isinstance(status, Done) else "failed"

    @property
    def over(self) -> bool:
        return not isinstance(self.record.status, Step)

    @property
    def file(self) -> JobOutput | None:
        """What it has made to be downloaded."""
        product = self.done.product if self.done else None
        return None if product in (DRAFT, FETCHED) else product

    @property
    def done(self) -> Done | None:
        return status if isinstance(status := self.record.status, Done) else None
