"""A picked or tuned deck, in the terminal."""

from pathlib import Path

from rich.console import Console
from rich.text import Text

from cardwright.actions.rebalance import Rebalanced
from cardwright.actions.report.rebalance import change_table, outcome_table, set_table
from cardwright.cli.balance_listing import show_table
from cardwright.cli.output import plain
from cardwright.deck import Deck
from cardwright.errors import CardwrightError
from cardwright.messages import verbatim


def show_picked(out: Console, deck: Deck) -> None:
    out.print(Text.assemble(("Stats: ", "bold"), plain(", ".join(stat.label for stat in deck.stats))))
    show_table(out, set_table(deck))


def show_changes(out: Console, mended: Rebalanced, before: Deck, after: Deck) -> None:
    if mended.changes:
        show_table(out, change_table(mended.changes, before, after))
    else:
        out.print("No change helps." if mended.unmet else "The deck is fair as it is: nothing was changed.")


def show_outcome(out: Console, mended: Rebalanced, folder: Path) -> None:
    """Raises where a goal is unmet, so that a script can tell."""
    reports = {"Before": mended.before, "After": mended.after} if mended.before else {"Picked": mended.after}
    show_table(out, outcome_table({verbatim(name): report for name, report in reports.items()}))
    out.print()
    for note in mended.notes:
        out.print(plain(note))
    if mended.unmet:
        opening = f"No fair deck was found. The best is written to {folder}, and falls short here:"
        raise CardwrightError("\n".join([opening, *mended.unmet]))
    out.print(f"Wrote {folder}.", soft_wrap=True)
