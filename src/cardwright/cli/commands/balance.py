import shlex
from pathlib import Path
from typing import Annotated

import typer

from cardwright.cli.arguments import AsJson, DeckName, GameName, Jobs, RuleList, Seed, Sheet, pairs
from cardwright.cli.output import console, progress_bar, warn, write_json


def command(
    deck: DeckName,
    output: Annotated[
        Path | None, typer.Option("-o", "--output", metavar="REPORT.html", help="Write the full report.")
    ] = None,
    game: GameName = None,
    rule: RuleList = None,
    players: Annotated[
        int | None, typer.Option(min=1, help="Default: the fewest that the game takes.")
    ] = None,
    compare: Annotated[
        list[str] | None,
        typer.Option(
            metavar="RULES",
            help='Rules to set beside these: a preset, KEY=VALUE,KEY=VALUE, or "presets". May be repeated.',
        ),
    ] = None,
    minutes: Annotated[
        int | None, typer.Option(min=1, max=1440, help="Recommend house rules for a game of this length.")
    ] = None,
    games: Annotated[
        int | None, typer.Option(min=20, help="How many games to play. Default: up to 4,000, fewer if long.")
    ] = None,
    examples: Annotated[
        Path | None,
        typer.Option(metavar="FOLDER", help="Save the game that shows each loophole, for `replay`."),
    ] = None,
    details: Annotated[
        bool, typer.Option("--details", help="Also list the figures, each with its 95% interval.")
    ] = False,
    seed: Seed = 1,
    jobs: Jobs = None,
    sheet: Sheet = None,
    as_json: AsJson = False,
) -> None:
    """Say whether a deck is fun and fair, and how to fix it."""
    from cardwright.actions.decks import open_deck
    from cardwright.actions.report.examples import save_examples
    from cardwright.actions.report.judge import judge_deck, report_json
    from cardwright.atomic import write_file

    rules = pairs(rule)
    if output and output.suffix.lower() not in (".html", ".htm"):
        raise typer.BadParameter("the report is a web page: end its name in .html.", param_hint="-o")
    opened = open_deck(deck, sheet=sheet)
    warn(opened.problems)
    with progress_bar() as progress:
        report = judge_deck(
            opened.deck,
            game,
            rules,
            players=players,
            games=games,
            seed=seed,
            compare=compare or (),
            minutes=minutes,
            jobs=jobs,
            progress=progress,
        )
        if output:
            from cardwright.actions.report.page import report_page

            write_file(output, report_page(opened, report, progress).encode())
    saved = save_examples(opened.deck, report, examples) if examples else []
    if as_json:
        write_json(report_json(report))
        return
    from cardwright.cli.balance_listing import show_report

    show_report(console(), report, details=details)
    if saved:
        typer.echo("\nTo watch the example games:")
        for path in saved:
            typer.echo(f"  cardwright replay {shlex.quote(str(path))}")
    elif any(finding.example for finding in report.findings):
        typer.echo("\nTo watch a game that shows each loophole, add --examples FOLDER.")
    if output:
        typer.echo(f"\nWrote {output}.")
    else:
        figures = "" if details else "For the figures, add --details. "
        typer.echo(f"\n{figures}For charts and every card, add -o report.html.")
