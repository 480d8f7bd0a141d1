"""The jobs that play the deck: the balance report, pick and tune."""

from collections.abc import Iterable

from msgspec.structs import asdict

from cardwright.actions.rebalance import Rebalanced, measured, pick_draft, tune_draft
from cardwright.actions.report import summary
from cardwright.actions.report.examples import example_story
from cardwright.actions.report.judge import judge_deck
from cardwright.actions.report.page import report_page
from cardwright.actions.report.rebalance import battle_change_table, change_table, outcome_table, set_table
from cardwright.actions.report.verdict import verdict_on
from cardwright.actions.tune_battle import tune_battle
from cardwright.balance.rebalance.pick import PickOptions
from cardwright.errors import CardwrightError
from cardwright.jobs import outcomes
from cardwright.jobs.context import JobContext
from cardwright.jobs.requests import BalanceRequest, PickRequest, TuneRequest
from cardwright.jobs.status import DRAFT, Done, JobOutput, encode
from cardwright.messages import Fix, Problem, Text, listing, tr, trn


def balance(order: BalanceRequest, context: JobContext) -> Done:
    deck = context.compiled.deck
    report = judge_deck(deck, **asdict(order), jobs=1, progress=context.progress)
    output = JobOutput("html", "balance")
    page = report_page(context.opened, report, context.progress, context.reader)
    context.path_for(output).write_bytes(page.encode())
    groups = filter(None, (report.compared, report.recommended))
    outcome = outcomes.BalanceOutcome(
        game=report.game,
        subtitle=summary.subtitle(report),
        games=report.play.source.games,
        findings=[
            outcomes.BalanceFinding(
                each.severity,
                each.text,
                each.fix,
                each.kind,
                tuple(example_story(deck, report, each)),
                each.rules,
            )
            for each in report.shown_findings
        ],
        headlines=[
            outcomes.HeadlineView(
                line.label, outcomes.FigureView(line.figure.value, line.figure.interval), line.meaning
            )
            for line in summary.headlines(report)
        ],
        verdict=verdict_on(report),
        method=summary.method(report),
        variants=[
            outcomes.StoredVariants(_table(table), [dict(variant.rules) for variant in variants])
            for table, variants in zip(summary.variant_tables(report), groups, strict=True)
        ],
    )
    return context.done(outcome, output)


def pick(order: PickRequest, context: JobContext) -> Done:
    deck = context.compiled.deck
    rebalanced = pick_draft(
        context.compiled, PickOptions(**asdict(order)), context.progress, keep_rows=context.has_members
    )
    picked = rebalanced.compiled.deck
    others = len(deck.cards) - len(picked.cards)
    notes = [
        tr("Stats: {stats}.", stats=listing((stat.label for stat in picked.shown_stats), "commas")),
        trn("{count} card is kept.", "{count} cards are kept.", len(picked.cards)),
        *([_others_note(others, context.has_members)] if others else []),
        *rebalanced.notes,
    ]
    return _done(context, rebalanced, order.seed, set_table(picked), notes)


def _others_note(count: int, keep_rows: bool) -> Text:
    if keep_rows:
        return trn(
            "{count} card is left out. You can put it back from the list of members.",
            "{count} cards are left out. You can put them back from the list of members.",
            count,
        )
    return trn("{count} card is removed.", "{count} cards are removed.", count)


def tune(order: TuneRequest, context: JobContext) -> Done:
    compiled, deck = context.compiled, context.compiled.deck
    if deck.is_battle and not order.minutes:
        tuned = tune_battle(compiled, seed=order.seed, progress=context.progress)
        return _done(context, tuned, order.seed, battle_change_table(deck, tuned.compiled.deck), tuned.notes)
    if not deck.is_battle and not order.invented and not any(stat.invented for stat in deck.shown_stats):
        fix = Fix(tr("Mark at least one stat as made up."), setting=("job", "invented"))
        raise CardwrightError(Problem("nothing-invented", tr("Facts are never changed."), fix))
    rebalanced = tune_draft(
        compiled, order.invented, minutes=order.minutes, seed=order.seed, progress=context.progress
    )
    changes = change_table(rebalanced.changes, deck, rebalanced.compiled.deck)
    return _done(context, rebalanced, order.seed, changes, rebalanced.notes)


def _done(
    context: JobContext,
    rebalanced: Rebalanced,
    seed: int,
    changes: summary.SummaryTable,
    notes: Iterable[Text],
) -> Done:
    """The new draft is the job's output, unless it is the old one."""
    before = rebalanced.before or measured(context.compiled.deck, seed, context.progress)
    figures = outcome_table({tr("Before"): before, tr("After"): rebalanced.after})
    outcome = outcomes.RebalanceOutcome(
        _table(changes),
        _table(figures),
        list(rebalanced.unmet),
        list(notes),
        verdict_on(rebalanced.after).facts,
    )
    if (draft := rebalanced.compiled.draft) == context.compiled.draft:
        return context.done(outcome)
    context.path_for(DRAFT).write_bytes(encode(draft))
    return context.done(outcome, DRAFT)


def _table(table: summary.SummaryTable) -> outcomes.StoredFigureTable:
    def stored(cell: summary.SummaryCell) -> outcomes.StoredCell | str:
        if isinstance(cell, summary.SummaryFigure):
            return outcomes.StoredCell(cell.value, cell.interval)
        return outcomes.StoredCell(cell)

    rows = [list(map(stored, row)) for row in table.rows]
    return outcomes.StoredFigureTable(
        table.title, list(table.headers), rows, table.note, tuple(table.meanings)
    )
