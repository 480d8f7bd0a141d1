"""`cardwright serve`."""

from typing import Annotated

import typer

from cardwright.cli.arguments import DatabaseUrl, DataFolder, Sheet


def command(
    decks: Annotated[
        list[str] | None, typer.Argument(metavar="[DECK]...", help="Decks to list beside the examples.")
    ] = None,
    host: Annotated[
        str | None, typer.Option(metavar="H", help="The address to listen on. Default: 127.0.0.1.")
    ] = None,
    port: Annotated[int, typer.Option(metavar="N", min=0, max=65535, help="0 finds a free one.")] = 8000,
    lan: Annotated[bool, typer.Option("--lan", help="Let in the home network, and show a QR code.")] = False,
    share: Annotated[
        bool, typer.Option("--share", help="Let in friends anywhere, through a tunnel that this starts.")
    ] = False,
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help="The address of a tunnel or proxy in front.")
    ] = None,
    data: DataFolder = None,
    database: DatabaseUrl = None,
    no_open: Annotated[bool, typer.Option("--no-open", help="Do not open a browser.")] = False,
    no_limits: Annotated[
        bool, typer.Option("--no-limits", help="Lift the rate limits, for load tests.")
    ] = False,
    sheet: Sheet = None,
) -> None:
    """Play in the browser, alone or with friends."""
    import logging

    from cardwright.cli.browser import has_browser, open_browser
    from cardwright.cli.greeting import first_page, greet, tunnel_notice
    from cardwright.hosting.settings import Rates, ServerSettings, database_in
    from cardwright.web.server import favour_the_event_loop, prepared

    if share and public_url:
        raise typer.BadParameter("It finds its own address: leave out --public-url.", param_hint="--share")
    opens_browser = not no_open and has_browser()
    settings = ServerSettings(
        database=database or database_in(data),
        decks=tuple(decks or ()),
        sheet=sheet,
        host=host or ("0.0.0.0" if lan else "127.0.0.1"),
        port=port,
        public_url=public_url,
        has_owner=share or (opens_browser and not (public_url or database)),
        share=share,
        rates=None if no_limits else Rates(),
    )
    logging.basicConfig(format="%(asctime)s %(message)s")
    notice = tunnel_notice() if share else ""
    with prepared(settings) as server:
        greet(server, lan=lan, tunnel=notice)
        if opens_browser:
            open_browser(first_page(server))
        favour_the_event_loop()
        server.run()
