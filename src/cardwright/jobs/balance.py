"""The jobs that play the deck: the balance report, pick and tune."""

from dataclasses import replace
from typing import Any

import msgspec
from msgspec.structs import asdict

from cardwright.actions.rebalance import Rebalanced, measured, pick_deck, tune_deck
from cardwright.actions.report import summary
from cardwright.actions.report.judge import judge_deck
from cardwright.actions.report.page import report_page
from cardwright.actions.report.rebalance import change_table, outcome_table, set_table
from cardwright.balance.measures import Report
from cardwright.balance.rebalance.pick import Wishes
from cardwright.editing.compile import compile_draft
from cardwright.editing.draft import Draft
from cardwright.editing.rebalance import picked_draft, tuned_draft
from cardwright.english import capitalised
from cardwright.errors import CardwrightError
from cardwright.jobs.context import JobContext
from cardwright.jobs.messages import DRAFT, Done, JobOutput
from cardwright.jobs.requests import BalanceRequest, PickRequest, TuneRequest
from cardwright.jobs.wording import for_the_page, rules_in_words


def balance(order: BalanceRequest, context: JobContext) -> Done:
    report = judge_deck(context.compiled.deck, **asdict(order), jobs=1, progress=context.progress)
    product = JobOutput("html", "balance")
    context.path_for(product).write_bytes(report_page(context.opened, report, context.progress).encode())
    return context.done(
        product,
        game=report.game,
        subtitle=rules_in_words(summary.subtitle(report), report.game),
        games=report.play.source.games,
        findings=[
            {
                "severity": each.severity,
                "text": rules_in_words(each.text, report.game),
                "mend": rules_in_words(for_the_page(each.mend), report.game),
            }
            for each in report.findings
        ],
        headlines=[
            {"label": line.label, "figure": line.figure, "meaning": line.meaning}
            for line in summary.headlines(report)
        ],
        variants=_variants(report),
    )


def pick(order: PickRequest, context: JobContext) -> Done:
    deck = context.compiled.deck
    mended = pick_deck(deck, Wishes(**asdict(order)), context.progress)
    picked = mended.deck
    left_out = len(deck.cards) - len(picked.cards)
    return _mended(
        context,
        mended,
        order.seed,
        picked_draft(context.compiled, picked),
        changes=set_table(picked),
        notes=[
            f"Stats: {', '.join(stat.label for stat in picked.stats)}.",
            f"{len(picked.cards)} cards are kept, and {left_out} left out.",
            *mended.notes,
        ],
    )


def tune(order: TuneRequest, context: JobContext) -> Done:
    compiled, deck = context.compiled, context.compiled.deck
    if not order.invented and not any(stat.invented for stat in deck.shown_stats):
        raise CardwrightError("Facts are never changed: mark at least one stat as made up.")
    mended = tune_deck(deck, order.invented, seed=order.seed, progress=context.progress)
    draft = tuned_draft(compiled, mended.changes)
    changes = change_table(mended.changes, deck, compile_draft(draft).deck)
    computed = [column.label for column in draft.columns if column.computed and column.shown and changes.rows]
    return _mended(
        context,
        mended,
        order.seed,
        draft,
        changes=changes,
        notes=[f"{label} will be worked out afresh, which these figures leave out." for label in computed],
    )


def _mended(context: JobContext, mended: Rebalanced, seed: int, draft: Draft, **outcome: Any) -> Done:
    """The new draft is the job's product, unless it is the old one."""
    before = mended.before or measured(context.compiled.deck, seed, context.progress)
    figures = outcome_table({"Before": before, "After": mended.after})
    outcome |= {"figures": figures, "unmet": mended.unmet}
    if draft == context.compiled.draft:
        return context.done(None, **outcome)
    product = DRAFT
    context.path_for(product).write_bytes(msgspec.json.encode(draft))
    return context.done(product, **outcome)


def _variants(report: Report) -> list[dict[str, Any]]:
    """Each table of house rules, and the rules of each of its rows."""

    def worded(table: summary.Table) -> summary.Table:
        names = (rules_in_words(str(row[0]), report.game, quotes="") for row in table.rows)
        rows = [[capitalised(name), *row[1:]] for name, row in zip(names, table.rows, strict=True)]
        return replace(table, rows=rows)

    groups = filter(None, (report.compared, report.recommended))
    return [
        {"table": worded(table), "rules": [variant.rules for variant in variants]}
        for table, variants in zip(summary.variant_tables(report), groups, strict=True)
    ]
