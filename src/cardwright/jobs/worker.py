"""The process that does one job: `python -m cardwright.jobs.worker FOLDER`.

It reads a JobInput from its standard input, and writes each JobStatus to its standard output.
"""

import gc
import os
import shutil
import signal
import sys
import threading
from pathlib import Path

import msgspec

from cardwright.editing.compile import compile_draft
from cardwright.errors import CardwrightError
from cardwright.jobs.context import JobContext, JobInput
from cardwright.jobs.failures import CANNOT_WRITE
from cardwright.jobs.requests import (
    BalanceRequest,
    CheckRequest,
    ExportRequest,
    FetchRequest,
    PickRequest,
    PrintRequest,
    RefreshRequest,
)
from cardwright.jobs.status import Done, Failed, JobStatus, Step, encode
from cardwright.messages import Text

_writing = threading.Lock()


def main(folder: Path) -> None:
    # Ctrl-C reaches this process too, and the server should be the one to say what became of the job.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.set_threshold(100_000)
    job_input = msgspec.json.decode(sys.stdin.buffer.readline(), type=JobInput, dec_hook=Text.restore)
    pipe = _detach_standard_input()
    threading.Thread(target=_leave_with_the_server, args=[pipe, folder], daemon=True).start()
    try:
        _report(_do(job_input, folder))
    except CardwrightError as error:
        # One that names a path is about this machine, and not for a visitor.
        _report(CANNOT_WRITE if folder.name in str(error) else Failed(error.text, error.problem))
    except BrokenPipeError:
        _leave_with_the_server(pipe, folder)
    except OSError:
        _report(CANNOT_WRITE)


def _do(job_input: JobInput, folder: Path) -> Done:
    order = job_input.order
    if isinstance(order, FetchRequest | RefreshRequest):
        from cardwright.jobs.fetching import fetch_from_web

        return fetch_from_web(order, job_input, folder, _report_step)

    context = JobContext(
        compile_draft(job_input.draft), job_input.has_members, folder, _report_step, job_input.reader
    )
    if isinstance(order, CheckRequest | PrintRequest | ExportRequest):
        from cardwright.jobs.printing import check, export, print_cards

        if isinstance(order, CheckRequest):
            return check(context)
        return print_cards(order, context) if isinstance(order, PrintRequest) else export(order, context)

    from cardwright.jobs.balance import balance, pick, tune

    if isinstance(order, BalanceRequest):
        return balance(order, context)
    return pick(order, context) if isinstance(order, PickRequest) else tune(order, context)


def _report_step(doing: Text, done: int, total: int) -> None:
    _report(Step(doing, done, total))


def _report(status: JobStatus) -> None:
    with _writing:
        sys.stdout.buffer.write(encode(status) + b"\n")
        sys.stdout.buffer.flush()


def _detach_standard_input() -> int:
    """Move its pipe to a new descriptor.

    On Windows, loading a DLL such as NumPy's waits for any thread that is reading standard input.
    """
    pipe = os.dup(0)
    with Path(os.devnull).open("rb") as nothing:
        os.dup2(nothing.fileno(), 0)
    return pipe


def _leave_with_the_server(pipe: int, folder: Path) -> None:
    """The pipe closes however the server ends, so even a killed one leaves no process and no pictures."""
    os.read(pipe, 1)
    shutil.rmtree(folder, ignore_errors=True)
    os._exit(1)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
