"""A picked or tuned deck, in the terminal."""

from pathlib import Path

from rich.console import Console
from rich.text import Text

from cardwright.actions.rebalance import Rebalanced
from cardwright.actions.report.rebalance import battle_change_table, change_table, outcome_table, set_table
from cardwright.actions.report.verdict import verdict_on
from cardwright.cli.balance_listing import show_facts, show_table, show_verdict
from cardwright.cli.output import plain
from cardwright.deck import Deck
from cardwright.errors import CardwrightError
from cardwright.messages import Problem, joined, tr


def show_picked(out: Console, result: Rebalanced) -> None:
    deck = result.compiled.deck
    _show_verdict(out, result, changed=True)
    out.print(Text.assemble(("\nStats: ", "bold"), plain(", ".join(stat.label for stat in deck.shown_stats))))
    show_table(out, set_table(deck))


def show_changes(out: Console, result: Rebalanced, before: Deck) -> None:
    after = result.compiled.deck
    table = (
        battle_change_table(before, after)
        if before.is_battle
        else change_table(result.changes, before, after)
    )
    _show_verdict(out, result, changed=bool(table.rows) or after.rules != before.rules)
    show_table(out, table)


def show_outcome(out: Console, result: Rebalanced, folder: Path) -> None:
    """Raises where a goal is unmet, so that a script can tell."""
    reports = (
        {tr("Before"): result.before, tr("After"): result.after}
        if result.before
        else {tr("Picked"): result.after}
    )
    show_table(out, outcome_table(reports))
    out.print()
    for note in result.notes:
        out.print(plain(str(note)))
    if result.unmet:
        opening = tr(
            "No fair deck was found. The best is written to {folder}, and falls short here:",
            folder=str(folder),
        )
        raise CardwrightError(Problem("no-fair-deck", joined([opening, *result.unmet], "\n")))
    out.print(f"Wrote {folder}.", soft_wrap=True)


def _show_verdict(out: Console, result: Rebalanced, *, changed: bool) -> None:
    if result.unmet:
        show_verdict(
            out, "mixed", "The best deck found is still not fair." if changed else "No change helps."
        )
    else:
        unchanged = "The deck is fair as it is: nothing was changed."
        show_verdict(out, "good", "A fair deck was found." if changed else unchanged)
    show_facts(out, verdict_on(result.after).facts)
