"""`pick` and `tune`: edits that make a draft fairer, each measured by playing it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from msgspec import structs

from cardwright.actions.deck_folder import OpenDraft, check_apart, check_vacant, new_deck_folder, save_draft
from cardwright.actions.fetch_record import carry_source
from cardwright.balance.faults import UNFAIR
from cardwright.balance.limits import minutes_off
from cardwright.balance.measures import Report
from cardwright.balance.quick import PLAYERS, judged_rules
from cardwright.balance.rebalance.aims import SEARCH_SEEDS
from cardwright.balance.rebalance.checks import require_stats
from cardwright.balance.rebalance.length import fit_length, rounds_in, with_house_rules
from cardwright.balance.rebalance.pick import PickOptions, pick
from cardwright.balance.rebalance.tune import Change, Range, marked_invented, tunable_stats, tune
from cardwright.balance.report import ReportOptions, judge
from cardwright.balance.rule_meanings import changed_rules, explain_change
from cardwright.balance.workers import Workers
from cardwright.deck import Deck, Value
from cardwright.editing.compile import DraftReading, compile_draft
from cardwright.editing.draft import Draft
from cardwright.editing.rebalance import picked_draft, tuned_draft
from cardwright.editing.values import with_values
from cardwright.messages import Problem, Text, joined, listing, tr, trn
from cardwright.progress import Progress, silent

_MOST_CARDS_MEASURED_IN_FULL, _GAMES_OF_MORE_CARDS = 120, 40
_TUNING_ADVICE = tr("Widen the ranges of the made-up stats, or mark more stats as made up.")


@dataclass(frozen=True, slots=True)
class Rebalanced:
    compiled: DraftReading
    unmet: tuple[Text, ...]
    """The goals that the best deck found still misses, and then what might help. Empty if it is fair."""
    notes: tuple[Text, ...]
    after: Report
    before: Report | None = None
    changes: tuple[Change, ...] = ()


def pick_draft(
    compiled: DraftReading, options: PickOptions, progress: Progress = silent, *, keep_rows: bool = False
) -> Rebalanced:
    """With `keep_rows`, the other cards are left out in the way that can be put back."""
    if options.minutes:
        return _noting_rules(compiled, _picked(compiled, options, progress, keep_rows))
    lively = _made_lively(compiled, lambda source: _picked(source, options, progress, keep_rows))
    return _noting_rules(compiled, lively)


def _picked(compiled: DraftReading, options: PickOptions, progress: Progress, keep_rows: bool) -> Rebalanced:
    deck, options = _with_preferred_column(compiled, options)
    picked = pick(deck, options, progress)
    notes = []
    if over := [card.name for card in picked.cards if not card.code]:
        notes.append(
            tr(
                "In no set, as {count} cards do not divide evenly: {cards}.",
                count=options.cards,
                cards=listing(over),
            )
        )
    if blanks := sum(value is None for card in picked.cards for value in card.values.values()):
        notes.append(
            trn("{count} blank could not be avoided.", "{count} blanks could not be avoided.", blanks)
        )
    new = compile_draft(picked_draft(compiled, picked, keep_rows=keep_rows))
    advice = tr("Pick fewer cards or more stats, keep fewer of either, or add rows to the table.")
    after = measured(new.deck, options.seed, progress)
    return Rebalanced(new, _unmet(after, advice), (*notes, *_other_length(after, options.minutes)), after)


def _with_preferred_column(compiled: DraftReading, options: PickOptions) -> tuple[Deck, PickOptions]:
    """A column that is on no card, such as page views, is read as a stat that may not be picked."""
    name = (options.prefer or "").strip().casefold()
    for column in compiled.draft.with_role("ignore"):
        if name and name in (column.header.casefold(), column.key, column.id):
            read = compile_draft(
                compiled.draft.with_column(structs.replace(column, role="stat", shown=False))
            )
            added = [key for key in read.deck.stat if key not in compiled.deck.stat]
            if added and read.deck.card.keys() == compiled.deck.card.keys():
                without = (*options.without_stats, *added)
                return read.deck, replace(options, prefer=added[0], without_stats=without)
    return compiled.deck, options


def _other_length(report: Report, wanted: float | None) -> list[Text]:
    if not wanted or not minutes_off(report.play, wanted):
        return []
    minutes = report.play.minutes.median.value
    count = max(1, round(minutes))
    too_short = trn(
        "A typical game takes only {count} minute. A longer one needs more cards.",
        "A typical game takes only {count} minutes. A longer one needs more cards.",
        count,
    )
    too_long = trn(
        "A typical game takes {count} minute: no shorter one was found that is fair.",
        "A typical game takes {count} minutes: no shorter one was found that is fair.",
        count,
    )
    return [too_short if minutes < wanted else too_long]


def tune_draft(
    compiled: DraftReading,
    invented: Mapping[str, Range | None] | None = None,
    *,
    minutes: float | None = None,
    seed: int = 1,
    progress: Progress = silent,
) -> Rebalanced:
    """`invented` marks stats beside those that the deck does. `minutes` is for a typical game of two."""
    require_stats(compiled.deck)
    tuned = _made_lively(compiled, lambda source: _tuned(source, invented or {}, seed, progress))
    if minutes and minutes_off(tuned.after.play, minutes):
        fitted = fit_length(tuned.compiled.deck, rounds_in(minutes), seed + SEARCH_SEEDS, progress)
        new = _with_rules_of(tuned.compiled, fitted)
        after = measured(new.deck, seed, progress)
        unmet, notes = _unmet(after, _TUNING_ADVICE), tuple(_other_length(after, minutes))
        tuned = replace(tuned, compiled=new, unmet=unmet, notes=notes, after=after)
    return _noting_rules(compiled, tuned)


def _tuned(
    compiled: DraftReading, invented: Mapping[str, Range | None], seed: int, progress: Progress
) -> Rebalanced:
    marked = marked_invented(compiled.deck, invented)

    def recomputed(tuned: Deck) -> Deck:
        return compile_draft(_with_marks(with_values(compiled, _changed_values(marked, tuned)), marked)).deck

    tunable_stats(marked, recomputed)
    before = measured(compiled.deck, seed, progress)
    changes = tune(marked, progress, recomputed, seed)[1] if _unmet(before, _TUNING_ADVICE) else []
    new = compile_draft(_with_marks(tuned_draft(compiled, changes).draft, marked)) if changes else compiled
    after = measured(new.deck, seed, progress) if changes else before
    return Rebalanced(new, _unmet(after, _TUNING_ADVICE), (), after, before, tuple(changes))


def _made_lively(compiled: DraftReading, search: Callable[[DraftReading], Rebalanced]) -> Rebalanced:
    """No cards keep a small deck from shut-outs. Then it is searched again, with the house rule that does."""
    first = search(compiled)
    if not (livelier := first.after.livelier):
        return first
    cure = {key: value for key, value in livelier.rules.items() if first.after.rules.get(key) != value}
    second = search(_with_rules_of(compiled, with_house_rules(compiled.deck, cure)))
    return replace(second, before=first.before) if len(second.unmet) < len(first.unmet) else first


def _with_rules_of(compiled: DraftReading, deck: Deck) -> DraftReading:
    return compile_draft(compiled.draft.changed(settings=replace(compiled.draft.settings, rules=deck.rules)))


def _noting_rules(original: DraftReading, result: Rebalanced) -> Rebalanced:
    if result.compiled.deck.rules == original.deck.rules:
        return result
    before, after = (judged_rules(each.deck).options for each in (original, result.compiled))
    changes = changed_rules(before, after)
    note = trn(
        "The cards alone were not enough, so the deck has a new house rule: {rules}.",
        "The cards alone were not enough, so the deck has new house rules: {rules}.",
        len(changes),
        rules=listing(after.named(changes)),
    )
    return replace(result, notes=(joined([note, explain_change(before, after)]), *result.notes))


def check_destination(original: OpenDraft, folder: Path, *, force: bool = False) -> None:
    """Call it before the search, so that a refusal wastes no time."""
    if original.folder:
        check_apart(original.folder, folder)
    check_vacant(folder, force=force)


def save_rebalanced(original: OpenDraft, draft: Draft, folder: Path, *, force: bool = False) -> list[Problem]:
    """Returns a warning for each picture that could not be brought along."""
    check_destination(original, folder, force=force)
    with new_deck_folder(folder, force=force) as staged:
        problems = save_draft(replace(original, compiled=compile_draft(draft)), staged)
        carry_source(original.folder, staged)
    return problems


def measured(deck: Deck, seed: int, progress: Progress) -> Report:
    """The report on trumps between two, whatever game the deck prefers. No search sees its games."""
    games = None if len(deck.cards) <= _MOST_CARDS_MEASURED_IN_FULL else _GAMES_OF_MORE_CARDS
    asked = ReportOptions(judged_rules(deck), PLAYERS, games, seed, remedy=False)
    return judge(deck, asked, Workers(1), progress)


def _changed_values(before: Deck, after: Deck) -> dict[tuple[str, str], Value]:
    return {
        (card.id, key): value
        for card in after.cards
        for key, value in card.values.items()
        if value != before.card[card.id].values.get(key)
    }


def _with_marks(draft: Draft, marked: Deck) -> Draft:
    for column in draft.with_role("stat"):
        if (stat := marked.stat.get(column.key)) and stat.invented:
            draft = draft.with_stat(column.id, invented=stat.invented)
    return draft


def _unmet(report: Report, advice: Text) -> tuple[Text, ...]:
    """The report alone says what is fair. The fix for shut-outs names the house rule that helps."""
    unmet = [
        joined([each.text, each.fix]) if each.kind == "shut-out" else each.text
        for each in report.findings
        if each.kind in UNFAIR
    ]
    return (*unmet, advice) if unmet else ()
