"""The reasons for which a server ends a job, or cannot find one."""

from cardwright.hosting.settings import MB
from cardwright.jobs.status import Failed
from cardwright.messages import Fix, Problem, Text, joined, tr

NO_JOB = Problem(
    "no-such-job",
    tr("There is no such job. It may have been cancelled or replaced, or be over a day old."),
    Fix(tr("Run it again.")),
)
QUEUE_FULL = Problem(
    "job-queue-full", tr("The server has too many jobs waiting just now."), Fix(tr("Try again in a minute."))
)


def _unchanged(message: Text) -> Text:
    return joined([message, tr("Your deck is unchanged.")])


CANCELLED = Failed.of(Problem("job-cancelled", tr("This job has been cancelled.")))
SERVER_STOPPED = Failed.of(
    Problem(
        "job-interrupted",
        _unchanged(tr("The server stopped in the middle of this job.")),
        Fix(tr("Start it again.")),
    )
)
CRASHED = Failed.of(
    Problem("job-crashed", _unchanged(tr("The job stopped unexpectedly.")), Fix(tr("Try again.")))
)
CANNOT_WRITE = Failed.of(
    Problem(
        "job-cannot-write",
        _unchanged(tr("The server could not write the job's files, so its disk may be full.")),
    )
)
NO_ROOM = Failed.of(
    Problem(
        "job-files-full",
        _unchanged(tr("This server has no room for more finished files.")),
        Fix(tr("Try again later.")),
    )
)
APPROVAL_ENDED = Failed.of(
    Problem(
        "approval-ended",
        tr("The file has been withdrawn, because one of its cards is no longer approved."),
        Fix(tr("Make it again.")),
    )
)


def too_slow(seconds: float) -> Failed:
    message = tr(
        "The job was stopped after {seconds:g} seconds, which is all that this server allows.",
        seconds=seconds,
    )
    return Failed.of(Problem("job-too-slow", _unchanged(message), Fix(tr("Ask for fewer cards or games."))))


def too_large(most_bytes: int) -> Failed:
    message = tr("The file is larger than the {size:g} MB that this server allows.", size=most_bytes / MB)
    fix = Fix(tr("Choose fewer cards at a time."), setting=("job", "only"))
    return Failed.of(Problem("job-file-too-large", message, fix))
