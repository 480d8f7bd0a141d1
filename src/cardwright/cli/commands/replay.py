from pathlib import Path
from typing import Annotated

import typer


def command(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A saved game.")],
    player: Annotated[
        str | None,
        typer.Option("--as", metavar="NAME", help="Tell it as this player saw it, secrets and all."),
    ] = None,
) -> None:
    """Tell a recorded game, move by move."""
    from cardwright.cli.terminal.replay import replay_text
    from cardwright.cli.terminal.saves import read_record
    from cardwright.cli.terminal.screen import Screen

    Screen().show(*replay_text(read_record(file), player))
