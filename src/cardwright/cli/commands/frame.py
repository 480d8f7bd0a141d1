"""`cardwright frame`."""

from pathlib import Path
from typing import Annotated

import typer

from cardwright.cli.output import plain


def command(
    picture: Annotated[Path, typer.Argument(metavar="PICTURE", help="The frame, as PNG, JPEG or SVG.")],
    folder: Annotated[Path, typer.Argument(metavar="FOLDER", help="The deck's folder.")] = Path(),
    back: Annotated[bool, typer.Option("--back", help="The picture is the cards' back.")] = False,
) -> None:
    """Make a layout from a picture of your own frame."""
    from cardwright.actions.frame import add_frame

    written, found = add_frame(picture, folder, side="back" if back else "front")
    typer.echo(plain(str(found)))
    typer.echo(plain(f"Wrote {written}. deck.toml now names it; print with --watch to see each edit."))
