"""What `fetch` and `refresh` share on the command line, and how each tells what it did."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import TYPE_CHECKING, Annotated

import typer

from cardwright.cli.output import plain
from cardwright.messages import Problem, Text, shortened

if TYPE_CHECKING:
    from cardwright.actions.refresh.report import CellChange, RefreshReport

Contact = Annotated[
    str,
    typer.Option(
        "--contact",
        metavar="EMAIL",
        envvar="CARDWRIGHT_CONTACT",
        show_default=False,
        help="How sites can reach you; it goes in the User-Agent.",
    ),
]
Pause = Annotated[
    float | None,
    typer.Option(
        "--pause",
        metavar="SECONDS",
        envvar="CARDWRIGHT_PAUSE",
        min=0,
        max=3600,
        help="Between requests to one site. Default: 0.5, or more where the site needs it.",
    ),
]

_MOST_WARNINGS = 20
_LONGEST_CELL = 50


def tell_warnings(warnings: Sequence[Problem | Text]) -> None:
    for warning in warnings[:_MOST_WARNINGS]:
        typer.echo(plain(str(warning)), err=True)
    if len(warnings) > _MOST_WARNINGS:
        typer.echo(f"...and {len(warnings) - _MOST_WARNINGS} more warnings.", err=True)


def change_lines(changes: "RefreshReport") -> Iterator[str]:
    if changes.updated:
        yield "Updated:"
        yield from _by_card(changes.updated, "{column} {old} → {new}")
    if changes.kept:
        yield "Your edits are kept, though the site has changed these too:"
        yield from _by_card(changes.kept, "{column} {old} (the site has {new})")
    lists = {
        "New pictures": changes.pictures,
        "New columns": changes.columns,
        "Added": changes.added,
        "New at the site, and left out (--add-new adds them)": changes.waiting,
        "No longer at the site, and kept (--remove-gone removes them)": changes.gone,
        "Removed": changes.removed,
    }
    yield from (f"{heading}: {', '.join(names)}" for heading, names in lists.items() if names)


def _by_card(cells: Sequence["CellChange"], wording: str) -> Iterator[str]:
    for card, own in groupby(cells, key=lambda cell: cell.card):
        told = (
            wording.format(column=each.column, old=_short(each.old), new=_short(each.new)) for each in own
        )
        yield f"  {card}: {'; '.join(told)}"


def _short(cell: str) -> str:
    return shortened(cell, _LONGEST_CELL) or "blank"
