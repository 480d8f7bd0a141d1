"""Writing to the terminal. Results go to standard output; progress and warnings go to standard error."""

import json
import os
import re
import shlex
import subprocess
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import typer

from cardwright.messages import TERMINAL
from cardwright.progress import Progress, silent

if TYPE_CHECKING:
    from rich.console import Console

    from cardwright.messages import Problem

_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_VIRTUAL_TERMINAL_PROCESSING = 4


def plain(text: str) -> str:
    """Users' text without the control characters that a terminal would obey."""
    return _CONTROLS.sub("", text)


def quoted(path: Path) -> str:
    """As it is typed to this system's shell."""
    return subprocess.list2cmdline([path]) if os.name == "nt" else shlex.quote(str(path))


def console(*, stderr: bool = False) -> "Console":
    """A Rich console on which a card named "[red]" stays text."""
    from rich.console import Console

    _enable_escape_codes()
    return Console(stderr=stderr, markup=False, highlight=False, emoji=False)


def _enable_escape_codes() -> None:
    """Windows' own console obeys them only when asked to. Without them, Rich cannot clear the screen."""
    if sys.platform == "win32":
        import ctypes

        kernel, mode = ctypes.windll.kernel32, ctypes.c_ulong()
        output = ctypes.c_void_p(kernel.GetStdHandle(subprocess.STD_OUTPUT_HANDLE))
        if kernel.GetConsoleMode(output, ctypes.byref(mode)):
            kernel.SetConsoleMode(output, mode.value | _VIRTUAL_TERMINAL_PROCESSING)


def write_json(data: object) -> None:
    import msgspec

    worded = msgspec.to_builtins(data, enc_hook=TERMINAL.encode)
    # Python indents JSON several times more slowly than it writes it.
    compact = json.dumps(worded, ensure_ascii=False, allow_nan=False).encode(errors="replace")
    typer.echo(msgspec.json.format(compact).decode())


def warn(problems: Iterable["Problem"], most: int = 8) -> None:
    """Mention the first few problems, on the way to doing something else."""
    serious = [problem for problem in problems if problem.severity != "note"]
    for problem in serious[:most]:
        typer.echo(plain(str(problem)), err=True)
    if len(serious) > most:
        typer.echo(f"...and {len(serious) - most} more: `cardwright check` lists them all.", err=True)


@contextmanager
def progress_bar() -> Iterator[Progress]:
    """A bar that vanishes when the work is done, and is never drawn into a pipe."""
    if not sys.stderr.isatty():
        yield silent
        return
    from rich import progress

    columns = (
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        progress.TimeRemainingColumn(),
    )
    with progress.Progress(*columns, console=console(stderr=True), transient=True) as bar:
        task = bar.add_task("Starting", total=None)
        yield lambda doing, done, total: bar.update(
            task, description=plain(str(doing)), completed=done, total=total
        )
