from pathlib import Path
from typing import Annotated

import typer

from cardwright.cli.arguments import AsJson, pairs
from cardwright.cli.fetch_common import Contact, Pause, change_lines, tell_warnings
from cardwright.cli.output import plain, progress_bar, write_json


def command(
    deck: Annotated[Path, typer.Argument(metavar="DECK", help="A deck folder that `fetch` made.")],
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Show the changes, and make none.")] = False,
    add_new: Annotated[
        bool | None,
        typer.Option(
            "--add-new/--no-add-new", help="Add cards that are new. Default: unless you put the deck in sets."
        ),
    ] = None,
    remove_gone: Annotated[
        bool, typer.Option("--remove-gone", help="Remove cards that the site no longer has.")
    ] = False,
    force: Annotated[bool, typer.Option("--force", help="Go on though the site has lost a column.")] = False,
    overrides: Annotated[
        list[str] | None,
        typer.Option("--set", metavar="KEY=VALUE", help="In place of a key under [source], this once."),
    ] = None,
    contact: Contact = "",
    pause: Pause = None,
    as_json: AsJson = False,
) -> None:
    """Fetch a deck again and show what changed. Your edits, crops and sets are kept."""
    from cardwright.actions.refresh import Policy, refresh_deck
    from cardwright.sources.session import FetchOptions

    policy, given = Policy(add_new, remove_gone, force), pairs(overrides, "--set")
    with progress_bar() as progress:
        changes = refresh_deck(
            deck, policy, FetchOptions(contact, pause), progress, overrides=given, dry_run=dry_run
        )
    if as_json:
        write_json(changes)
        return
    tell_warnings(changes.warnings)
    lines = list(change_lines(changes))
    ending = "That was a dry run: the deck is as it was." if dry_run else f"{deck} is up to date."
    typer.echo(plain("\n".join([*(lines or ["Nothing has changed at the site."]), ending])))
