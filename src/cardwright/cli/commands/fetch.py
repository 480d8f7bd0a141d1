"""`cardwright fetch`."""

from functools import cache

import typer

command = typer.Typer(help="Make a deck from the web, with its pictures and credits.", no_args_is_help=True)


@cache
def add_subcommands() -> None:
    """Once, however often the app is built."""
    from cardwright.cli.fetch_sources import command_for
    from cardwright.sources import SOURCES

    for name, kind in SOURCES.items():
        command.command(name, help=kind.__doc__)(command_for(kind))
