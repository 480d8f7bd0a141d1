"""Orders to fetch from the web: checking one, and using what it brought. It all blocks: run it in a pool."""

import io
import zlib
from contextlib import suppress
from time import time
from zipfile import ZipFile

from msgspec.structs import replace
from sqlalchemy.exc import IntegrityError

from cardwright.editing.draft import Draft
from cardwright.hosting.errors import ConflictError, NotFoundError
from cardwright.hosting.settings import Limits
from cardwright.hosting.tokens import hashed, may_be_id, new_id
from cardwright.jobs.context import JobInput
from cardwright.jobs.failures import NO_JOB
from cardwright.jobs.job import Job
from cardwright.jobs.order_source import source_for
from cardwright.jobs.queue import JobQueue
from cardwright.jobs.requests import FetchRequest, RefreshRequest
from cardwright.jobs.run import NewJob, waiting_in
from cardwright.jobs.status import FETCHED, JobRecord, encode
from cardwright.messages import Problem, Reader, tr
from cardwright.sources.section import masked
from cardwright.storage import StoredDeck
from cardwright.storage.jobs import JobStore
from cardwright.studio.editor import DraftEditor
from cardwright.studio.new_deck import DeckCreator, Started
from cardwright.studio.sent_deck import SentDeck

_NO_DRAFT = Draft((), ())


def web_job(
    order: FetchRequest | RefreshRequest,
    limits: Limits,
    language: str | None,
    deck: StoredDeck | None = None,
    draft: Draft = _NO_DRAFT,
) -> NewJob:
    """A mistake in the form is refused at once, and not after a wait in the queue."""
    source_for(order, draft)
    shown = replace(order, source=masked(order.source), token="", contact="")
    record = JobRecord(waiting_in(1), shown, time())
    job = Job(new_id(), deck.id if deck else None, order.kind, deck.revision if deck else 0, record)
    job_input = encode(JobInput(order, draft, limits=limits, language=language))
    return NewJob(job, zlib.compress(job_input, 1), frozenset())


def fetched_zip(jobs: JobStore, job: Job | None) -> bytes:
    if job and not (job.done and job.done.product == FETCHED):
        raise ConflictError(Problem("job-fetched-nothing", tr("This job has fetched nothing to use.")))
    if not (job and job.done) or len(data := b"".join(jobs.parts(job.id))) < job.done.size:
        raise NotFoundError(NO_JOB)
    return data


def fetched_archive(jobs: JobStore, job: Job) -> ZipFile:
    return ZipFile(io.BytesIO(fetched_zip(jobs, job)))


def as_a_deck(
    queue: JobQueue, job_id: str, secret: str, creator: DeckCreator, editor: DraftEditor, reader: Reader
) -> Started:
    """`editor` is for the `id_after` the job's. Asked again with the same `secret`, it gives the same deck.

    So a second tab, or a page that was reloaded before it heard the answer, makes no second deck.
    """
    token = hashed(f"{job_id} {secret}")[:48]
    if editor.decks.find(editor.id) is None:
        jobs = queue.store
        stored = jobs.find(job_id) if may_be_id(job_id) else None
        job = queue.latest(stored) if stored and stored.deck_id is None else None
        # Either means that another request has just made it, if it is there now.
        with suppress(IntegrityError, NotFoundError):
            started = creator.from_fetch(
                SentDeck("fetched.zip", fetched_zip(jobs, job)), editor.id, token, reader
            )
            jobs.drop(job_id)
            return started
    deck = editor.decks.find(editor.id)
    if deck is None or deck.token_hash != hashed(token):
        raise NotFoundError(NO_JOB)
    made = editor.read().compiled.deck
    return Started(editor.id, token, made.title, (), [], len(made.cards), [])
