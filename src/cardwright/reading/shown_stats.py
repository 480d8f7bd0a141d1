"""Chooses the stats for the card's face."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from cardwright.deck import MOST_SHOWN, Stat, Value, magnitude
from cardwright.errors import suggestion
from cardwright.messages import Fix, Problem, by_medium, listing, tr
from cardwright.reading.settings.model import Settings, settings_error
from cardwright.reading.shape.table import ProblemLog
from cardwright.reading.stats import StatColumn
from cardwright.reading.vocabulary import mentions

BEST = 6
_SAMPLE = 200


def choose_shown(stats: Sequence[StatColumn], settings: Settings, log: ProblemLog) -> list[StatColumn]:
    """All the stats, marked as shown or not, in the order for the card."""
    by_key = {each.stat.key: each for each in stats}
    for key in settings.shown or ():
        if key not in by_key:
            message = tr('There is no stat "{name}".', name=key)
            problem = Problem("unknown-shown-stat", message, suggestion(key, by_key, setting=("shown",)))
            log.problems.append(settings_error(problem, "shown"))
    if keys := [key for key in dict.fromkeys(settings.shown or ()) if key in by_key]:
        in_order = iter(keys)
        stats = [by_key[next(in_order)] if each.stat.key in keys else each for each in stats]
    else:
        keys = [each.stat.key for each in stats if each.stat.shown and set(each.values) - {None}]
    if len(keys) > MOST_SHOWN:
        best = _best([by_key[key] for key in keys], set(settings.stats))
        log.add(_too_many([by_key[key].stat for key in keys], best))
        keys = best
    return [replace(each, stat=replace(each.stat, shown=each.stat.key in keys)) for each in stats]


def _too_many(stats: Sequence[Stat], best: Sequence[str]) -> Problem:
    shown = [stat for stat in stats if stat.key in best]
    message = tr(
        "A card holds {most} stats at most, so the best {best} of these {all} are shown: {stats}.",
        most=MOST_SHOWN,
        best=BEST,
        all=len(stats),
        stats=by_medium(
            terminal=listing(stat.key for stat in shown), page=listing(stat.label for stat in shown)
        ),
    )
    fix = Fix(
        terminal=tr("To choose others, list them as shown = [...] in deck.toml."),
        page=tr("You can choose others."),
        setting=("shown",),
        values=tuple(stat.key for stat in stats),
    )
    return Problem("too-many-stats", message, fix, severity="note")


def _best(stats: Sequence[StatColumn], described: set[str]) -> list[str]:
    """Those with few blanks and ties, a label that fits, and something to say that the others do not."""
    worth = {each.stat.key: _worth(each) + 0.2 * (each.stat.key in described) for each in stats}
    ranks = {each.stat.key: _centred_ranks(each.values) for each in stats}
    likeness = dict.fromkeys(worth, 0.0)
    chosen: list[str] = []
    while len(chosen) < BEST:
        best = max(likeness, key=lambda key: round(worth[key] - 0.5 * likeness[key] ** 2, 9))
        chosen.append(best)
        del likeness[best]
        for key in likeness:
            together = abs(sum(a * b for a, b in zip(ranks[key], ranks[best], strict=True)))
            likeness[key] = max(likeness[key], together)
    return chosen


def _worth(each: StatColumn) -> float:
    counts = Counter(value for value in each.values if value is not None)
    cards = max(len(each.values), 1)
    ties = sum(count * (count - 1) for count in counts.values()) / cards**2
    familiar = mentions(each.stat.label, "measure")
    return counts.total() / cards - ties - max(len(each.stat.label) - 16, 0) / 60 + 0.1 * familiar


def _centred_ranks(values: Sequence[Value]) -> list[float]:
    """Scaled so that the sum of two columns' products is their rank correlation."""
    sizes = [magnitude(value) for value in values[:: len(values) // _SAMPLE + 1]]
    order = {size: place for place, size in enumerate(sorted({size for size in sizes if size is not None}))}
    middle = (len(order) - 1) / 2
    ranks = [0 if size is None else order[size] - middle for size in sizes]
    length = sum(rank * rank for rank in ranks) ** 0.5 or 1
    return [rank / length for rank in ranks]
