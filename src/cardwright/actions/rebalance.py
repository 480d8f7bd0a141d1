"""`pick` and `tune`: edits that make a draft fairer, each measured by playing it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from cardwright.actions.deck_folder import OpenDraft, check_apart, check_vacant, new_deck_folder, save_draft
from cardwright.actions.fetch_record import carry_source
from cardwright.balance.measures import Report
from cardwright.balance.rebalance.goals import unmet_goals
from cardwright.balance.rebalance.pick import PickOptions, pick
from cardwright.balance.rebalance.tune import Change, Range, marked_invented, tune
from cardwright.balance.report import ReportOptions, judge
from cardwright.balance.workers import Workers
from cardwright.deck import Deck, Value
from cardwright.editing.compile import DraftReading, compile_draft
from cardwright.editing.draft import Draft
from cardwright.editing.rebalance import picked_draft, tuned_draft
from cardwright.editing.values import with_values
from cardwright.games import choose_rules
from cardwright.messages import Problem, Text, listing, tr, trn
from cardwright.progress import Progress, silent

_GAMES_TO_CHECK = 2000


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
    picked = pick(compiled.deck, options, progress)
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
    return Rebalanced(new, _unmet(new.deck, advice), tuple(notes), measured(new.deck, options.seed, progress))


def tune_draft(
    compiled: DraftReading,
    invented: Mapping[str, Range | None] | None = None,
    *,
    seed: int = 1,
    progress: Progress = silent,
) -> Rebalanced:
    """`invented` marks stats beside those that the deck does."""
    marked = marked_invented(compiled.deck, invented or {})

    def recomputed(tuned: Deck) -> Deck:
        return compile_draft(_with_marks(with_values(compiled, _changed_values(marked, tuned)), marked)).deck

    _, changes = tune(marked, progress, recomputed)
    new = compile_draft(_with_marks(tuned_draft(compiled, changes).draft, marked)) if changes else compiled
    advice = tr("Widen the ranges of the made-up stats, or mark more stats as made up.")
    # The search plays no games, so it cannot have fitted itself to these seeds.
    before, after = measured(compiled.deck, seed, progress), measured(new.deck, seed + 1, progress)
    return Rebalanced(new, _unmet(new.deck, advice), (), after, before, tuple(changes))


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
    """The goals are those of a round of trumps between two, whatever game the deck prefers."""
    games = max(40, min(_GAMES_TO_CHECK, 20_000 // len(deck.cards) ** 2 * 100))
    asked = ReportOptions(choose_rules(None, "trumps"), 2, games, seed, remedy=False)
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


def _unmet(deck: Deck, advice: Text) -> tuple[Text, ...]:
    unmet = unmet_goals(deck)
    return (*unmet, advice) if unmet else ()
