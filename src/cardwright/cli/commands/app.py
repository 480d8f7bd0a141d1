"""`cardwright app`."""

from typing import Annotated

import typer

from cardwright.cli.arguments import DataFolder


def command(
    data: DataFolder = None,
    port: Annotated[
        int | None,
        typer.Option(metavar="N", min=0, max=65535, help="Default: that of the last start, or a free one."),
    ] = None,
    no_open: Annotated[
        bool, typer.Option("--no-open", help="Do not open a browser: print a link that works once.")
    ] = False,
) -> None:
    """Open Cardwright in the browser, as the owner of this computer's decks."""
    from cardwright.cli.launcher import launch
    from cardwright.hosting.settings import database_in

    launch(database_in(data), port, browser=not no_open)
