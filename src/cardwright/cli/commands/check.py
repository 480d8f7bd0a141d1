import typer

from cardwright.cli.arguments import AsJson, DeckName, Sheet


def command(deck: DeckName, sheet: Sheet = None, as_json: AsJson = False) -> None:
    """List every problem in a deck, with its fix. Exits with 1 if any is an error."""
    from cardwright.actions.check import check_deck
    from cardwright.actions.show import CheckResult
    from cardwright.cli.output import progress_bar, write_json
    from cardwright.messages import ProblemView

    with progress_bar() as progress:
        problems = check_deck(deck, sheet=sheet, progress=progress)
    sound = all(problem.severity != "error" for problem in problems)
    if as_json:
        write_json(CheckResult(sound, [ProblemView.of(problem) for problem in problems]))
    else:
        from cardwright.cli.deck_listing import list_problems, tally

        list_problems(problems)
        typer.echo(tally(problems))
    raise typer.Exit(0 if sound else 1)
