"""The process that does one job: `python -m cardwright.jobs.worker FOLDER`.

It reads a brief from its standard input, and writes news to its standard output.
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
from cardwright.jobs.context import JobContext
from cardwright.jobs.messages import Done, Failed, JobInput, JobStatus, Step, as_line
from cardwright.jobs.requests import (
    AnyJobRequest,
    BalanceRequest,
    CheckRequest,
    ExportRequest,
    PickRequest,
    PrintRequest,
)
from cardwright.jobs.wording import for_the_page

_NO_ROOM = "The server could not write the job's files, so its disk may be full. Your deck is unchanged."
_one_speaker = threading.Lock()


def main(folder: Path) -> None:
    # Ctrl-C reaches this process too, and the server should be the one to say what became of the job.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.set_threshold(100_000)
    job_input = msgspec.json.decode(sys.stdin.buffer.readline(), type=JobInput)
    threading.Thread(target=_leave_with_the_server, args=[folder], daemon=True).start()
    try:
        _tell(
            _do(
                job_input.order,
                JobContext(
                    compile_draft(job_input.draft),
                    folder,
                    lambda doing, *parts: _tell(Step(str(doing), *parts)),
                ),
            )
        )
    except CardwrightError as error:
        # One that names a path is about this machine, and not for a visitor.
        _tell(Failed(_NO_ROOM if folder.name in str(error) else for_the_page(str(error))))
    except BrokenPipeError:
        _leave_with_the_server(folder)
    except OSError:
        _tell(Failed(_NO_ROOM))


def _do(order: AnyJobRequest, context: JobContext) -> Done:
    if isinstance(order, CheckRequest | PrintRequest | ExportRequest):
        from cardwright.jobs.printing import check, export, print_pdf

        if isinstance(order, CheckRequest):
            return check(context)
        return print_pdf(order, context) if isinstance(order, PrintRequest) else export(order, context)

    from cardwright.jobs.balance import balance, pick, tune

    if isinstance(order, BalanceRequest):
        return balance(order, context)
    return pick(order, context) if isinstance(order, PickRequest) else tune(order, context)


def _tell(news: JobStatus) -> None:
    with _one_speaker:
        sys.stdout.buffer.write(as_line(news).encode())
        sys.stdout.buffer.flush()


def _leave_with_the_server(folder: Path) -> None:
    """The pipe closes however the server ends, so even a killed one leaves no process and no pictures."""
    os.read(sys.stdin.fileno(), 1)
    shutil.rmtree(folder, ignore_errors=True)
    os._exit(1)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
