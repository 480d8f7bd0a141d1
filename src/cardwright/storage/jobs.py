"""Long jobs and the files that they make, kept where every server can answer for them."""

import time
from collections.abc import Collection, Iterator, Sequence
from dataclasses import asdict, dataclass, field
from itertools import count
from typing import Literal

from sqlalchemy import ColumnElement, bindparam, delete, func, insert, select, update
from sqlalchemy.exc import IntegrityError

from cardwright.storage.database import Database
from cardwright.storage.schema import job_parts, jobs

JobState = Literal["waiting", "running", "done", "failed"]

PART_BYTES = 1_000_000
"""A file is written and dropped a part at a time, so that moves get their turn between the parts."""


@dataclass(frozen=True, slots=True)
class StoredJob:
    id: str
    deck_id: str | None
    """None for one that fetches a new deck."""
    kind: str
    revision: int
    """Of the draft that it works on."""
    state: JobState
    news: str
    """JSON: its order, and its progress, its outcome or why it failed."""
    heard_at: int = field(default_factory=lambda: int(time.time()))
    """When the server that runs it last wrote."""


class JobStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, job: StoredJob) -> bool:
        """In place of the deck's last of this kind. False if another got in first, or the deck has gone."""
        if job.deck_id:
            self._drop((jobs.c.deck_id == job.deck_id) & (jobs.c.kind == job.kind))
        try:
            with self._database.writing() as connection:
                connection.execute(insert(jobs), asdict(job))
        except IntegrityError:
            return False
        return True

    def find(self, job_id: str) -> StoredJob | None:
        return next(iter(self._where(jobs.c.id == job_id)), None)

    def of_deck(self, deck_id: str) -> list[StoredJob]:
        return self._where(jobs.c.deck_id == deck_id)

    def record(self, job_ids: Collection[str], changed: Sequence[StoredJob]) -> set[str]:
        """Note that these are being worked on, and store the changed ones. One that has ended stays as it is.

        Returns the ids that are still wanted: any server cancels a job by dropping it.
        """
        unfinished = update(jobs).where((jobs.c.state == "waiting") | (jobs.c.state == "running"))
        unfinished = unfinished.values(heard_at=int(time.time()))
        with self._database.writing() as connection:
            wanted = set(connection.scalars(unfinished.where(jobs.c.id.in_(job_ids)).returning(jobs.c.id)))
            if changed:
                rows = [{"job": job.id, "state": job.state, "news": job.news} for job in changed]
                connection.execute(unfinished.where(jobs.c.id == bindparam("job")), rows)
        return wanted

    def withdraw(self, job: StoredJob) -> None:
        """Store why it has no file any more, and drop that."""
        with self._database.writing() as connection:
            connection.execute(update(jobs).filter_by(id=job.id).values(state=job.state, news=job.news))
        self.drop_file(job.id)

    def add_part(self, job_id: str, number: int, data: bytes) -> bool:
        """False if the job has been dropped."""
        try:
            with self._database.writing() as connection:
                row = {"job_id": job_id, "number": number, "size": len(data), "data": data}
                connection.execute(insert(job_parts), row)
        except IntegrityError:
            return False
        return True

    def parts(self, job_id: str) -> Iterator[bytes]:
        for number in count():
            with self._database.reading() as connection:
                data = connection.scalar(select(job_parts.c.data).filter_by(job_id=job_id, number=number))
            if data is None:
                return
            yield data

    def bytes_used(self) -> int:
        with self._database.reading() as connection:
            return connection.scalar(select(func.sum(job_parts.c.size))) or 0

    def drop_file(self, job_id: str) -> None:
        with self._database.reading() as connection:
            numbers = connection.scalars(select(job_parts.c.number).filter_by(job_id=job_id)).all()
        for number in numbers:
            with self._database.writing() as connection:
                connection.execute(delete(job_parts).filter_by(job_id=job_id, number=number))

    def drop(self, job_id: str) -> None:
        self._drop(jobs.c.id == job_id)

    def expire(self, heard_before: float) -> None:
        self._drop(jobs.c.heard_at < heard_before)

    def _where(self, wanted: ColumnElement[bool]) -> list[StoredJob]:
        with self._database.reading() as connection:
            return [StoredJob(**row._asdict()) for row in connection.execute(select(jobs).where(wanted))]

    def _drop(self, unwanted: ColumnElement[bool]) -> None:
        for job in self._where(unwanted):
            self.drop_file(job.id)
            with self._database.writing() as connection:
                connection.execute(delete(jobs).filter_by(id=job.id))
