"""`cardwright recover`."""

from contextlib import closing
from typing import Annotated

import typer

from cardwright.cli.arguments import DatabaseUrl, DataFolder
from cardwright.cli.output import plain


def command(
    deck: Annotated[
        str | None, typer.Argument(metavar="[ID]", help="The deck. Without it, the decks are listed.")
    ] = None,
    data: DataFolder = None,
    database: DatabaseUrl = None,
) -> None:
    """Get a new edit link for a deck that was made in the browser."""
    from cardwright.messages import trn
    from cardwright.storage import Database
    from cardwright.studio.recovery import existing_database, new_edit_path, studio_decks

    with closing(Database.open(database or existing_database(data))) as opened:
        if deck is not None:
            typer.echo(f"http://127.0.0.1:8000{new_edit_path(opened, deck)}")
            typer.echo(
                "The old edit link no longer works. If the server has another address, put that first.",
                err=True,
            )
            return
        found = studio_decks(opened)
    for each in found:
        cards = trn("{count:,} card", "{count:,} cards", each.cards)
        typer.echo(plain(f"{each.id}  {each.changed}  {each.title} ({cards})"))
    advice = "For a new edit link: cardwright recover ID"
    typer.echo(
        advice if found else "No deck here was made in the browser. Was the server given --data?", err=True
    )
