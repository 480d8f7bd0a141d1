"""A job as its page is told of it, and the file that it made."""

from collections.abc import Iterator
from itertools import count
from typing import Any

import msgspec

from cardwright.jobs.messages import DRAFT, Done, Failed, Step, read_status
from cardwright.storage.jobs import JobStore, StoredJob

NO_JOB = "There is no such job. It may have been cancelled or replaced, or be over a day old: run it again."


def describe_job(job: StoredJob) -> dict[str, Any]:
    news = read_status(job.news)
    done = news if isinstance(news, Done) else None
    file = done and done.product and done.product != DRAFT
    return {
        "id": job.id,
        "kind": job.kind,
        "revision": job.revision,
        "state": job.state,
        "step": msgspec.structs.asdict(news) if isinstance(news, Step) else None,
        "error": news.message if isinstance(news, Failed) else None,
        "outcome": done and done.outcome,
        "file": {"url": f"/api/jobs/{job.id}/file", "bytes": done.size} if done and file else None,
        "usable": bool(done and done.product == DRAFT),
    }


def finished(job: StoredJob) -> Done | None:
    news = read_status(job.news)
    return news if isinstance(news, Done) else None


def parts_of(store: JobStore, job: StoredJob) -> Iterator[bytes]:
    for number in count():
        if (part := store.part(job.id, number)) is None:
            return
        yield part
