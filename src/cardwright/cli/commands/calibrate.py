"""`cardwright calibrate`."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from cardwright.cli.card_options import CardSize, Paper
from cardwright.cli.output import plain, warn
from cardwright.messages import TERMINAL


def command(
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="FILE.pdf", help="Write the calibration sheet here."),
    ] = None,
    right: Annotated[
        float | None, typer.Option("--right", metavar="MM", help="As read from the sheet.")
    ] = None,
    down: Annotated[
        float | None, typer.Option("--down", metavar="MM", help="As read from the sheet.")
    ] = None,
    backs: Annotated[
        Literal["long-edge", "short-edge"], typer.Option("--backs", help="How the printer flips the sheet.")
    ] = "long-edge",
    size: CardSize = "",
    paper: Paper = "",
    bleed: Annotated[float | None, typer.Option("--bleed", metavar="MM", help="As you will print.")] = None,
) -> None:
    """Line up the backs with the fronts on your printer.

    Print the sheet that -o writes, then give the two numbers read from it; every later print uses them.
    Give the size, paper, bleed and flip that you will print with: they decide which way the page lies.
    """
    from cardwright.actions.calibrate import calibration_pdf, set_offset
    from cardwright.atomic import write_file
    from cardwright.printing.choices import PrintChoices

    measured = right is not None or down is not None
    if measured == (output is not None):
        raise typer.BadParameter("give -o FILE.pdf to make the sheet, or --right and --down as read from it.")
    choices = PrintChoices(backs=backs, size=size, paper=paper, bleed=bleed, offset=(right or 0, down or 0))
    if output:
        write_file(output, calibration_pdf(choices, TERMINAL))
        typer.echo(plain(f"Wrote {output}. Print it on both sides, and follow the steps on its back."))
    else:
        pages, problems = set_offset(choices)
        warn(problems)
        typer.echo(f"Backs will move {right or 0:g} mm right and {down or 0:g} mm down, on {pages}.")
