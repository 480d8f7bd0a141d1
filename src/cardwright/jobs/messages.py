"""What passes between a server and the process that does a job for it, each as a line of JSON."""

from typing import Any

import msgspec
from msgspec import Struct

from cardwright.editing.draft import Draft
from cardwright.jobs.requests import AnyJobRequest

OUTPUT = "output"
"""With its suffix, the name of the file that a job leaves in its folder."""


class JobInput(Struct, frozen=True):
    order: AnyJobRequest
    draft: Draft


class Step(Struct, frozen=True, tag=True):
    doing: str
    done: int = 0
    total: int = 0


class JobOutput(Struct, frozen=True):
    suffix: str
    label: str = ""
    """Follows the deck's title in the file's name."""


DRAFT = JobOutput("draft")
"""What pick and tune make. It may hold columns that are on no card, so it is never handed out."""


class Done(Struct, frozen=True, tag=True):
    title: str
    outcome: dict[str, Any]
    product: JobOutput | None = None
    size: int = 0
    """Of the product, once the server has stored it."""


class Failed(Struct, frozen=True, tag=True):
    message: str


JobStatus = Step | Done | Failed
_NEWS: msgspec.json.Decoder[JobStatus] = msgspec.json.Decoder(JobStatus)


def as_line(message: JobInput | JobStatus) -> str:
    return msgspec.json.encode(message).decode() + "\n"


def read_status(line: str | bytes) -> JobStatus:
    return _NEWS.decode(line)
