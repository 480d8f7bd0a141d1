"""`cardwright layout`."""

from pathlib import Path
from typing import Annotated

import typer

from cardwright.cli.output import plain

command = typer.Typer(
    help="See the starter layouts, or copy one to make it your own.",
    no_args_is_help=True,
    rich_markup_mode=None,
)


@command.command("list")
def list_starters() -> None:
    """Name and describe the starter layouts."""
    from cardwright.editing.starter_layouts import STARTERS, starter_description

    for name in STARTERS:
        typer.echo(f"{name:<11} {starter_description(name)}")


@command.command()
def copy(
    name: Annotated[str, typer.Argument(metavar="STARTER", help="A starter layout.")],
    folder: Annotated[Path, typer.Argument(metavar="FOLDER", help="The deck's folder.")] = Path(),
) -> None:
    """Copy a starter into a deck's folder, filled in with that deck's columns."""
    from cardwright.actions.copy_layout import copy_layout

    file, size = copy_layout(name, folder)
    typer.echo(plain(f"Wrote {file}, for cards of {size}. Print with --watch to see each edit."))
