"""`cardwright export`."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from cardwright.cli.arguments import DeckName, Force, Sheet
from cardwright.cli.card_options import Blanks, CardSize, CreditsCard, Only, RulesCards, ThemeName
from cardwright.cli.output import plain, progress_bar, warn
from cardwright.messages import trn


def command(
    deck: DeckName,
    to: Annotated[
        Literal["png", "mpc", "gamecrafter", "tts", "vtt", "xlsx", "csv", "zip"],
        typer.Option(
            "--to",
            help="Pictures: plain, MakePlayingCards, The Game Crafter, Tabletop Simulator, "
            "VirtualTabletop.io. Or the table, or the whole deck as a zip.",
        ),
    ],
    output: Annotated[
        Path,
        typer.Option(
            "--output", "-o", metavar="PATH", help="A folder or .zip for pictures; otherwise a file."
        ),
    ],
    size: CardSize = "",
    theme: ThemeName = "",
    only: Only = None,
    rules: RulesCards = None,
    credit: CreditsCard = None,
    blanks: Blanks = None,
    hosted_at: Annotated[
        str,
        typer.Option(
            "--hosted-at",
            metavar="URL",
            show_default=False,
            help="For tts: the web folder to which you will upload the sheets.",
        ),
    ] = "",
    private: Annotated[
        bool,
        typer.Option("--private", help="For zip: keep the unused columns and the cards that are left out."),
    ] = False,
    force: Force = False,
    sheet: Sheet = None,
) -> None:
    """Export the deck as pictures, for a virtual table, or as a spreadsheet or zip."""
    from cardwright.actions.decks import open_deck

    if private and to != "zip":
        raise typer.BadParameter("only a zip can keep them.", param_hint="--private")
    if to in ("xlsx", "csv", "zip"):
        from cardwright.actions.deck_folder import open_draft
        from cardwright.actions.export_table import export_table

        if size or theme or only or rules or credit or blanks or hosted_at:
            raise typer.BadParameter(
                f"{to} holds the deck as it is: the other options are for pictures.", param_hint="--to"
            )
        draft = open_draft(deck, sheet=sheet)
        warn(draft.problems)
        warn(export_table(draft, to, output, private=private))
        typer.echo(plain(f"Wrote {output}."))
        return

    from cardwright.actions.export_pictures import ExportChoices, export_pictures

    opened = open_deck(deck, sheet=sheet)
    warn(opened.problems)
    choices = ExportChoices(
        to=to,
        size=size,
        theme=theme,
        only=tuple(only or ()),
        rules=rules,
        credits=credit,
        blanks=blanks,
        hosted_at=hosted_at,
    )
    with progress_bar() as progress:
        report = export_pictures(opened, output, choices, progress, replace=force)
    warn(report.problems)
    cards = trn("{count} card", "{count} cards", report.cards)
    typer.echo(plain(f"Wrote {output}: {cards}.\n{report.instruction}"))
