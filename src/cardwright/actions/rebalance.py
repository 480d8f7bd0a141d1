"""`pick` and `tune`: make a fairer deck from another, which is never touched."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from cardwright.actions.decks import OpenDeck, open_deck
from cardwright.actions.destination import check_vacant, new_deck_folder
from cardwright.actions.refresh_handover import carry_source
from cardwright.actions.save_deck import write_deck
from cardwright.balance.measures import Report
from cardwright.balance.rebalance.goals import unmet_goals
from cardwright.balance.rebalance.pick import Wishes, pick
from cardwright.balance.rebalance.tune import Change, Range, marked_invented, tune
from cardwright.balance.report import Question, judge
from cardwright.balance.workers import Workers
from cardwright.deck import Deck
from cardwright.errors import CardwrightError
from cardwright.games import choose_rules
from cardwright.messages import Problem
from cardwright.progress import Progress, silent

_GAMES_TO_CHECK = 2000


@dataclass(frozen=True, slots=True)
class Rebalanced:
    deck: Deck
    unmet: tuple[str, ...]
    """The goals that the best deck found still misses, and then what might help. Empty if it is fair."""
    notes: tuple[str, ...]
    after: Report
    before: Report | None = None
    changes: tuple[Change, ...] = ()


def pick_deck(deck: Deck, wishes: Wishes, progress: Progress = silent) -> Rebalanced:
    picked = pick(deck, wishes, progress)
    notes = []
    if over := [card.name for card in picked.cards if not card.code]:
        notes.append(f"In no set, as {wishes.cards} cards do not divide evenly: {', '.join(over)}.")
    if blanks := sum(value is None for card in picked.cards for value in card.values.values()):
        notes.append(f"Blanks that could not be avoided: {blanks}.")
    advice = "Pick fewer cards or more stats, keep fewer of either, or add rows to the table."
    return Rebalanced(picked, _unmet(picked, advice), tuple(notes), measured(picked, wishes.seed, progress))


def tune_deck(
    deck: Deck,
    invented: Mapping[str, Range | None] | None = None,
    *,
    seed: int = 1,
    progress: Progress = silent,
) -> Rebalanced:
    """`invented` marks stats beside those that the deck does."""
    tuned, changes = tune(marked_invented(deck, invented or {}), progress)
    computed = [stat.label for stat in deck.stats if stat.column is None and changes]
    notes = [f"Computed stats keep the values that they had: {', '.join(computed)}."] if computed else []
    advice = "Widen the invented stats' ranges, or mark more stats as invented."
    # The search plays no games, so it cannot have fitted itself to these seeds.
    before, after = measured(deck, seed, progress), measured(tuned, seed + 1, progress)
    return Rebalanced(tuned, _unmet(tuned, advice), tuple(notes), after, before, tuple(changes))


def check_destination(source: OpenDeck, folder: Path, *, force: bool = False) -> None:
    """Call it before the search, so that a refusal wastes no time."""
    if source.folder and source.folder.resolve().is_relative_to(folder.resolve()):
        raise CardwrightError(
            f"{folder} holds the original deck, which is never changed: choose another folder."
        )
    check_vacant(folder, force=force)


def save_mended(
    source: OpenDeck, deck: Deck, folder: Path, *, force: bool = False
) -> tuple[Deck, list[Problem]]:
    """The deck as the new folder reads, and any pictures that could not be brought along."""
    check_destination(source, folder, force=force)
    with new_deck_folder(folder, force=force) as draft:
        problems = write_deck(replace(source, deck=deck), draft)
        carry_source(source.folder, draft)
    return open_deck(folder).deck, problems


def _unmet(deck: Deck, advice: str) -> tuple[str, ...]:
    unmet = unmet_goals(deck)
    return (*map(str, unmet), advice) if unmet else ()


def measured(deck: Deck, seed: int, progress: Progress) -> Report:
    """The goals are those of a round of trumps between two, whatever game the deck prefers."""
    games = max(40, min(_GAMES_TO_CHECK, 20_000 // len(deck.cards) ** 2 * 100))
    question = Question(choose_rules(None, "trumps"), 2, games, seed, remedy=False)
    return judge(deck, question, Workers(1), progress)
