"""`cardwright print`."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from cardwright.cli.arguments import DeckName, Sheet
from cardwright.cli.card_options import Blanks, CardSize, CreditsCard, Only, Paper, RulesCards, ThemeName


def command(
    deck: DeckName,
    output: Annotated[Path, typer.Option("--output", "-o", metavar="FILE.pdf", help="The PDF to write.")],
    target: Annotated[
        Literal["home", "press", "drivethru", "proof", "box", "labels"],
        typer.Option(
            "--for", help="Home sheets, a print shop, a proof, a tuck box, or labels for a battle deck."
        ),
    ] = "home",
    paper: Paper = "",
    size: CardSize = "",
    backs: Annotated[
        Literal["long-edge", "short-edge", "fold", "none"],
        typer.Option("--backs", help="How the printer flips the sheet; `fold` needs one side only."),
    ] = "long-edge",
    theme: ThemeName = "",
    bleed: Annotated[
        float | None, typer.Option("--bleed", metavar="MM", help="Default: none at home, and a shop's own.")
    ] = None,
    only: Only = None,
    changed: Annotated[
        bool, typer.Option("--changed", help="Only the cards changed since the last print.")
    ] = False,
    rules: RulesCards = None,
    credit: CreditsCard = None,
    blanks: Blanks = None,
    thickness: Annotated[
        float, typer.Option("--thickness", metavar="MM", help="Of one card, for the box.")
    ] = 0.32,
    profile: Annotated[
        Path | None, typer.Option("--profile", metavar="FILE.icc", help="The print shop's own CMYK profile.")
    ] = None,
    watch: Annotated[bool, typer.Option("--watch", help="Print again whenever the deck is saved.")] = False,
    sheet: Sheet = None,
) -> None:
    """Make a PDF of the deck, to print at home or send to a shop.

    At home, spare places on the last sheet are filled with rules, credits and blanks.
    """
    from cardwright.cli.print_run import PrintRun
    from cardwright.printing.choices import PrintChoices

    if output.suffix.lower() != ".pdf":
        raise typer.BadParameter(f'"{output}" should end in .pdf.', param_hint="--output")
    choices = PrintChoices(
        target=target,
        paper=paper,
        size=size,
        backs=backs,
        theme=theme,
        bleed=bleed,
        only=tuple(only or ()),
        rules=rules,
        credits=credit,
        blanks=blanks,
        thickness=thickness,
        profile=profile,
        calibrated=True,
    )
    job = PrintRun(deck, sheet, output, choices, changed_only=changed)
    if watch:
        job.watch()
    else:
        job.run()
