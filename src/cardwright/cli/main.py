"""The `cardwright` command: finds the subcommands, and turns a user's problem into a sentence and exit 1."""

import atexit
import gc
import io
import os
import pkgutil
import signal
import sys
from importlib import import_module
from typing import Annotated

import typer

from cardwright.cli import commands
from cardwright.errors import CardwrightError, is_disk_full, reason_for

_HELP = ["-h", "--help"]


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        typer.echo(f"cardwright {version('cardwright')}")
        raise typer.Exit


def _root(
    version: Annotated[
        bool, typer.Option("--version", help="Show the version.", callback=_show_version, is_eager=True)
    ] = False,
) -> None:
    """Turn a spreadsheet into a good-looking, fair card deck to print or to play online."""


def build_app(asked: str = "") -> typer.Typer:
    """With all the commands, or just the one asked for, which starts it sooner."""
    # Plain help: Rich's takes longer to import than all the rest of `--help`.
    app = typer.Typer(
        name="cardwright",
        callback=_root,
        no_args_is_help=True,
        add_completion=False,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": _HELP},
    )
    names = [module.name for module in pkgutil.iter_modules(commands.__path__)]
    for name in [asked] if asked in names else names:
        module = import_module(f"{commands.__name__}.{name}")
        if isinstance(module.command, typer.Typer):
            if hasattr(module, "add_subcommands") and asked not in _HELP:
                module.add_subcommands()
            app.add_typer(module.command, name=name)
        else:
            app.command(name)(module.command)
    return app


def _terminate(number: int, _frame: object) -> None:
    """By an exception, so that unfinished output and temporary files are cleared away."""
    signal.signal(number, signal.SIG_DFL)
    sys.exit(128 + number)


def main() -> None:
    signal.signal(signal.SIGTERM, _terminate)
    # Imports make many lasting objects. Sweeping them again and again took a quarter of a `print`.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
    # NumPy would start a spinning thread for each core, though no matrix here is big enough to share out.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    for stream in (sys.stdout, sys.stderr):
        # A pipe on Windows would otherwise take the code page and choke on most card names.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        build_app(*sys.argv[1:2])(prog_name="cardwright")
    except CardwrightError as error:
        from cardwright.cli.output import plain

        typer.echo(plain(str(error)), err=True)
        sys.exit(1)
    except OSError as error:
        if not is_disk_full(error):
            raise
        what = error.filename or "The output, or a temporary file,"
        typer.echo(f"{what} could not be written ({reason_for(error)}): make room, and try again.", err=True)
        # What is still unwritten would fail again as Python leaves.
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        sys.exit(1)
