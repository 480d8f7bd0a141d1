from typing import Annotated

import typer

from cardwright.cli.arguments import DeckName, Force, NewFolder, Seed, Sheet
from cardwright.cli.output import console, progress_bar, warn


def command(
    deck: DeckName,
    output: NewFolder,
    cards: Annotated[int, typer.Option(help="How many cards to choose.")] = 30,
    stats: Annotated[int, typer.Option(help="How many stats to choose.")] = 6,
    keep: Annotated[
        list[str] | None, typer.Option(metavar="CARD", help="A card that must be in. May be repeated.")
    ] = None,
    keep_stat: Annotated[
        list[str] | None, typer.Option(metavar="STAT", help="A stat that must be in. May be repeated.")
    ] = None,
    without_stat: Annotated[
        list[str] | None, typer.Option(metavar="STAT", help="A stat to leave out. May be repeated.")
    ] = None,
    set_size: Annotated[
        int | None, typer.Option(help="Cards in a set, 3 to 8. Default: one that divides the deck evenly.")
    ] = None,
    minutes: Annotated[
        int | None,
        typer.Option(min=1, max=1440, help="How long a typical game of two should last. Default: short."),
    ] = None,
    prefer: Annotated[
        str | None,
        typer.Option(
            metavar="COLUMN", help="Prefer cards that rank high in this column, such as population."
        ),
    ] = None,
    seed: Seed = 1,
    sheet: Sheet = None,
    force: Force = False,
) -> None:
    """Choose a fair, lively deck from a big table, changing no fact."""
    from cardwright.actions.deck_folder import open_draft
    from cardwright.actions.rebalance import check_destination, pick_draft, save_rebalanced
    from cardwright.balance.rebalance.pick import PickOptions
    from cardwright.cli.rebalance_listing import show_outcome, show_picked
    from cardwright.editing.rebalance import with_spare_stats_unused

    opened = open_draft(deck, sheet=sheet)
    warn(opened.problems)
    check_destination(opened, output, force=force)
    options = PickOptions(
        cards, stats, keep or (), keep_stat or (), without_stat or (), set_size, seed, minutes, prefer
    )
    with progress_bar() as progress:
        picked = pick_draft(opened.compiled, options, progress)
    warn(save_rebalanced(opened, with_spare_stats_unused(picked.compiled.draft), output, force=force))
    show_picked(console(), picked)
    show_outcome(console(), picked, output)
