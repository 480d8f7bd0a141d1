"""What `serve` shows when it is ready."""

import sys

import typer

from cardwright.cli.browser import with_ticket
from cardwright.cli.output import plain, warn
from cardwright.errors import CardwrightError
from cardwright.hosting.tunnels.providers import NO_PROVIDER, find_provider
from cardwright.web.server import Server


def greet(server: Server, *, lan: bool, tunnel: str = "") -> None:
    site = server.site
    warn(problem for opened in server.named.values() for problem in opened.problems)
    typer.echo(f"Cardwright is running at {site.local_url}")
    if tunnel:
        typer.echo(tunnel)
        server.sharing.watchers.append(lambda: _report_tunnel(server))
    if not site.is_private:
        typer.echo(f"Friends can join at {site.url}")
        if lan:
            _show_qr_code(site.url)
    elif lan:
        typer.echo("This machine is on no network, so nobody else can join: connect it, and start again.")
    elif server.owner and not tunnel:
        typer.echo("Only this machine can reach it, until you invite friends from the page.")
    elif not tunnel:
        typer.echo("Only this machine can reach it: add --lan to let in phones on your network.")
    for deck_id, opened in server.named.items():
        typer.echo(plain(f"{opened.deck.title}: {site.deck_url(deck_id)}"))
    typer.echo("Ctrl-C stops it. Games are saved, and go on when it starts again.")


def tunnel_notice() -> str:
    """What to say before a tunnel starts. It raises if there can be none."""
    if (provider := find_provider()) is None:
        raise CardwrightError(NO_PROVIDER)
    return (
        f"Visitors' traffic will pass through {provider.name}, which can read it.\n"
        "They can play and answer for their own card. The address lasts only while this runs."
    )


def _report_tunnel(server: Server) -> None:
    tunnel = server.sharing.tunnel
    if tunnel is None:
        typer.echo("The tunnel is closed.")
    elif tunnel.state == "open":
        typer.echo(f"Friends can join at {server.site.url}")
        if tunnel.moved:
            typer.echo("The address has changed: links that were sent before no longer work.")
        if sys.stdout.isatty():
            _show_qr_code(server.site.url)


def _show_qr_code(url: str) -> None:
    import segno

    segno.make_qr(url).terminal(sys.stdout, border=2, compact=True)


def first_page(server: Server) -> str:
    """Whoever names one deck has come to play it."""
    path = f"/d/{next(iter(server.named))}" if len(server.named) == 1 else ""
    url = server.site.local_url
    return with_ticket(url + (path or "/"), server.owner.new_ticket()) if server.owner else url + path
