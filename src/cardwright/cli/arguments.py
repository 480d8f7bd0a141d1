"""Arguments that several commands take."""

from pathlib import Path
from typing import Annotated

import typer

DeckName = Annotated[
    str,
    typer.Argument(
        metavar="DECK",
        help="A deck folder, its zip, a table, or an example such as countries or heroes.",
    ),
]
Sheet = Annotated[
    str | None,
    typer.Option(
        "--sheet", metavar="NAME", help='The sheet to read, in a workbook; or several, as "One, Two"; or all.'
    ),
]
AsJson = Annotated[bool, typer.Option("--json", help="Write JSON alone to standard output.")]
Force = Annotated[bool, typer.Option("--force", help="Replace the folder if it holds a deck.")]
GameName = Annotated[
    str | None, typer.Option("--game", metavar="G", help="A game or preset; see `cardwright rules`.")
]
RuleList = Annotated[
    list[str] | None, typer.Option("--rule", metavar="KEY=VALUE", help="A house rule. May be repeated.")
]
NewFolder = Annotated[
    Path, typer.Option("-o", "--output", metavar="FOLDER", help="The deck folder to write.")
]
DataFolder = Annotated[Path | None, typer.Option("--data", metavar="DIR", help="Where the database is kept.")]
DatabaseUrl = Annotated[
    str | None,
    typer.Option(
        "--database",
        metavar="URL",
        envvar="CARDWRIGHT_DATABASE",
        help="postgresql://..., for several servers.",
    ),
]
Seed = Annotated[int, typer.Option("--seed", help="The same seed gives the same result.")]
Jobs = Annotated[int | None, typer.Option("--jobs", min=1, help="Processes to use. Default: one a core.")]


def pairs(given: list[str] | None, flag: str = "--rule") -> dict[str, str]:
    """Repeated KEY=VALUE options as a dictionary."""
    found = {}
    for text in given or ():
        key, equals, value = text.partition("=")
        if not equals or not key.strip():
            raise typer.BadParameter(f'"{text}" should be written KEY=VALUE.', param_hint=flag)
        found[key.strip()] = value.strip()
    return found
