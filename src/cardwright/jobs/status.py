"""How a job stands. Its process reports this as lines of JSON, and the database keeps the latest."""

from dataclasses import replace
from typing import Self

import msgspec
from msgspec import Raw, Struct

from cardwright.jobs.requests import Order
from cardwright.messages import Problem, Text

OUTPUT = "output"
"""With its suffix, the name of the file that a job leaves in its folder."""


# The next five are stored: keep their names, which are their tags, and their fields.
class Step(Struct, frozen=True, tag=True):
    doing: Text
    done: int = 0
    total: int = 0
    place: int | None = None
    """In the queue, while it waits. 1 is next."""


class JobOutput(Struct, frozen=True):
    suffix: str
    label: str = ""
    """Follows the deck's title in the file's name."""


class Done(Struct, frozen=True, tag=True):
    title: str
    outcome: Raw
    """One of `outcomes`, as `encode` wrote it. The job's kind says which."""
    product: JobOutput | None = None
    size: int = 0
    """Of the file, once the server has stored it."""


class Failed(Struct, frozen=True, tag=True):
    message: Text
    problem: Problem | None = None
    """Release 0.1 stored none."""

    @classmethod
    def of(cls, problem: Problem) -> Self:
        return cls(problem.text, replace(problem, severity="error"))


JobStatus = Step | Done | Failed


class JobRecord(Struct, frozen=True, tag=True):
    """Release 0.1 stored only the status."""

    status: JobStatus
    order: Order | None = None
    started_at: float | None = None
    approvals: dict[str, str] = {}
    """For an approved-only order: by card, the fingerprint that its member had approved."""
    has_members: bool = False
    """Whether the deck had members when the job began."""


DRAFT = JobOutput("draft")
"""What pick and tune make. It may hold columns that are on no card, so it is never handed out."""
FETCHED = JobOutput("fetched")
"""The zip that fetch and refresh make. It may hold members' email addresses, and is not handed out either."""

encode = msgspec.json.Encoder(enc_hook=Text.store).encode
read_status = msgspec.json.Decoder[JobStatus](JobStatus, dec_hook=Text.restore).decode
