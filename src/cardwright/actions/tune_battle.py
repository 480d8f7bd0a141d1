"""`tune` for a battle deck: make the changes of amounts and hit points that its report found to work."""

from collections.abc import Iterable

from cardwright.actions.rebalance import Rebalanced
from cardwright.balance.measures import CardChange, Report
from cardwright.balance.report import ReportOptions, judge
from cardwright.balance.workers import Workers
from cardwright.editing.card_edits import SetCells
from cardwright.editing.compile import DraftReading, compile_draft
from cardwright.editing.edit import apply_all
from cardwright.games import choose_rules
from cardwright.messages import joined
from cardwright.progress import Progress, silent
from cardwright.reading import Role

_GAMES = 240
_MOST_PASSES = 3


def tune_battle(compiled: DraftReading, *, seed: int = 1, progress: Progress = silent) -> Rebalanced:
    """One strong card can hide another, so the changed deck is judged again, on new deals."""
    before = after = _judged(compiled, seed, progress)
    for later in range(1, _MOST_PASSES + 1):
        changes = {
            each.change.card: each.change
            for each in reversed(after.findings)
            if each.change and each.change.numbers
        }
        if not changes:
            break
        compiled = _with_changes(compiled, changes.values())
        # A report confirms its changes on the next seed, so that one is skipped.
        after = _judged(compiled, seed + 2 * later, progress)
    unmet = (joined([each.text, each.fix]) for each in after.shown_findings if each.example)
    return Rebalanced(compiled, tuple(unmet), (), after, before)


def _judged(compiled: DraftReading, seed: int, progress: Progress) -> Report:
    asked = ReportOptions(choose_rules(compiled.deck), 2, _GAMES, seed, remedy=False)
    return judge(compiled.deck, asked, Workers(1), progress)


def _with_changes(compiled: DraftReading, changes: Iterable[CardChange]) -> DraftReading:
    """Copies of a card may be on rows of their own. Only a cell whose meaning changes is written."""
    edits = {}
    for change in changes:
        was = compiled.deck.card[change.card]
        assert was.battle
        fields: dict[Role, str] = {}
        if change.amount != was.battle.amount:
            fields["amount"] = str(change.amount or "")
        if change.effect != was.battle.effect_text:
            fields["effect"] = change.effect
        for card in compiled.deck.cards:
            if (card.name, card.battle) == (was.name, was.battle) and (row := compiled.row_of(card)):
                edits[row.id] = SetCells(row.id, fields=fields)
    return compile_draft(apply_all(list(edits.values()), compiled.draft))
