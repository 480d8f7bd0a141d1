import math
from typing import Annotated

import typer

from cardwright.cli.arguments import DeckName, Force, NewFolder, Seed, Sheet
from cardwright.cli.output import console, progress_bar, warn


def command(
    deck: DeckName,
    output: NewFolder,
    invented: Annotated[
        list[str] | None,
        typer.Option(
            metavar="STAT[=LOW..HIGH]",
            help="A stat that may be changed, beside those that deck.toml marks. May be repeated.",
        ),
    ] = None,
    minutes: Annotated[
        int | None,
        typer.Option(min=1, max=1440, help="How long a typical game of two should last."),
    ] = None,
    seed: Seed = 1,
    sheet: Sheet = None,
    force: Force = False,
) -> None:
    """Adjust invented stats or a battle deck's amounts, as little as will make the deck fair."""
    from cardwright.actions.deck_folder import open_draft
    from cardwright.actions.rebalance import check_destination, save_rebalanced, tune_draft
    from cardwright.actions.tune_battle import tune_battle
    from cardwright.cli.rebalance_listing import show_changes, show_outcome

    marks = dict(map(_mark, invented or ()))
    opened = open_draft(deck, sheet=sheet)
    warn(opened.problems)
    check_destination(opened, output, force=force)
    with progress_bar() as progress:
        if opened.compiled.deck.is_battle and not marks and not minutes:
            tuned = tune_battle(opened.compiled, seed=seed, progress=progress)
        else:
            tuned = tune_draft(opened.compiled, marks, minutes=minutes, seed=seed, progress=progress)
    warn(save_rebalanced(opened, tuned.compiled.draft, output, force=force))
    show_changes(console(), tuned, opened.compiled.deck)
    show_outcome(console(), tuned, output)


def _mark(text: str) -> tuple[str, tuple[float, float] | None]:
    stat, equals, limits = text.partition("=")
    if not equals:
        return stat, None
    try:
        low, high = map(float, limits.split(".."))
    except ValueError:
        low = high = math.nan
    if not -math.inf < low < high < math.inf:
        raise typer.BadParameter(
            f'write "{text}" as {stat}=1..100, the lower first.', param_hint="--invented"
        )
    return stat, (low, high)
