"""What `pick` or `tune` found, as a change to the draft: formulas and other columns stay."""

from collections.abc import Iterable
from dataclasses import replace

from msgspec import structs

from cardwright.balance.rebalance.tune import Change
from cardwright.deck import Deck
from cardwright.editing.compile import DraftReading, compile_draft
from cardwright.editing.draft import Draft
from cardwright.editing.formulas import uses
from cardwright.editing.ids import with_column_for
from cardwright.editing.values import with_values, with_values_kept
from cardwright.errors import CardwrightError
from cardwright.messages import Fix, Problem, tr


def picked_draft(compiled: DraftReading, picked: Deck, *, keep_rows: bool = False) -> Draft:
    """Stats that were not picked leave the card's face. With `keep_rows`, other cards get 0 copies."""
    draft = with_column_for(compiled.draft, "code")
    draft = with_column_for(draft, "copies") if keep_rows else draft
    grouping = {each.id: "" for role in ("set", "place", "code", "copies") for each in draft.with_role(role)}
    code = draft.with_role("code")[0].id
    rows = [
        structs.replace(row, id=card.id).with_cells(grouping | {code: card.code or ""})
        for card in picked.cards
        if (row := compiled.row_of(compiled.deck.card[card.id]))
    ]
    if keep_rows:
        left_out = grouping | {draft.with_role("copies")[0].id: "0"}
        rows += [row.with_cells(left_out) for row in draft.rows if row.id not in picked.card]
    columns = tuple(
        structs.replace(column, shown=column.key in picked.stat) if column.role == "stat" else column
        for column in draft.columns
    )
    settings = replace(draft.settings, sets={})
    if picked.rules != compiled.deck.rules:
        settings = replace(settings, rules=picked.rules)
    draft = draft.changed(rows=tuple(rows), columns=columns, settings=settings)
    return with_values_kept(compiled, draft).draft


def with_spare_stats_unused(draft: Draft) -> Draft:
    """A typed stat that is on no card and in no formula or layout stays in the table as an unused column."""
    needed = {key for column in draft.columns for key in uses(column)}
    needed |= {draft.column(column).key for column in draft.columns_in_layouts()}
    columns = (
        structs.replace(each, role="ignore")
        if each.role == "stat" and not (each.shown or each.computed or each.key in needed)
        else each
        for each in draft.columns
    )
    return with_values_kept(compile_draft(draft), draft.changed(columns=tuple(columns))).draft


def tuned_draft(compiled: DraftReading, changes: Iterable[Change]) -> DraftReading:
    """Raises unless each new figure, and those beside it, read as they should."""
    new = {(change.card, change.stat): change.after for change in changes}
    stats = {stat for _, stat in new}
    wanted = {(card.id, stat): card.values.get(stat) for card in compiled.deck.cards for stat in stats} | new
    tuned = compile_draft(with_values(compiled, new))
    for (card, key), value in wanted.items():
        if tuned.deck.card[card].values.get(key) != value:
            message = tr(
                "{stat} cannot be changed card by card, as it is computed or shared by copies.",
                stat=compiled.deck.stat[key].label,
            )
            raise CardwrightError(Problem("stat-not-tunable", message, Fix(tr("Leave it as a fact."))))
    return tuned
