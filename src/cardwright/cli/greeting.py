"""What `serve` shows when it is ready."""

import sys

import typer

from cardwright.cli.browser import with_ticket
from cardwright.cli.output import plain, warn
from cardwright.web.server import Server


def greet(server: Server, *, lan: bool) -> None:
    site = server.site
    warn(problem for opened in server.named.values() for problem in opened.problems)
    typer.echo(f"Cardwright is running at {site.local_url}")
    if not site.is_private:
        typer.echo(f"Friends can join at {site.url}")
        if lan:
            import segno

            segno.make_qr(site.url).terminal(sys.stdout, border=2, compact=True)
    elif lan:
        typer.echo("This machine is on no network, so nobody else can join: connect it, and start again.")
    elif server.owner:
        typer.echo("Only this machine can reach it, until you invite friends from the page.")
    else:
        typer.echo("Only this machine can reach it: add --lan to let in phones on your network.")
    for deck_id, opened in server.named.items():
        typer.echo(plain(f"{opened.deck.title}: {site.deck_url(deck_id)}"))
    typer.echo("Ctrl-C stops it. Games are saved, and go on when it starts again.")


def first_page(server: Server) -> str:
    """Whoever names one deck has come to play it."""
    path = f"/d/{next(iter(server.named))}" if len(server.named) == 1 else ""
    url = server.site.local_url
    return with_ticket(url + (path or "/"), server.owner.new_ticket()) if server.owner else url + path
