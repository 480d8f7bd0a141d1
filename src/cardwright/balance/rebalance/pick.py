"""A fair deck from a big table, without changing a fact."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, cycle, islice

import numpy as np

from cardwright.balance.quick import cards_each
from cardwright.balance.rebalance.aims import SEARCH_SEEDS
from cardwright.balance.rebalance.checks import find_card, find_stat, require_stats
from cardwright.balance.rebalance.length import fit_length, rounds_in
from cardwright.balance.rebalance.pick_search import CardSearch, stat_choices
from cardwright.balance.rebalance.pick_trials import Targets, Trial
from cardwright.balance.rebalance.standings import Numbers, Standings, oriented
from cardwright.deck import MOST_SHOWN, SET_SIZES, Card, Deck, Stat, code_at
from cardwright.errors import CardwrightError
from cardwright.messages import Fix, Problem, tr, trn
from cardwright.progress import Progress, silent

_FEWEST_CARDS = 4
_MOST_ATTEMPTS, _MOST_STEPS, _MOST_CARDS_TRIED = 4, 3, 380


@dataclass(frozen=True, slots=True)
class PickOptions:
    cards: int = 30
    stats: int = 6
    keep: Sequence[str] = ()
    """Cards, by name or id. The deck's top card is always kept."""
    keep_stats: Sequence[str] = ()
    without_stats: Sequence[str] = ()
    set_size: int | None = None
    seed: int = 1
    minutes: float | None = None
    """How long a typical game of two should last."""
    prefer: str | None = None
    """A stat whose best values mark the well-known cards."""

    @property
    def rounds(self) -> float | None:
        return self.minutes and rounds_in(self.minutes)


def pick(deck: Deck, options: PickOptions, progress: Progress = silent) -> Deck:
    """Of the decks that were found and played, the fairest and liveliest. It may not be fair."""
    require_stats(deck)
    pinned = {find_card(deck, name).id for name in options.keep}
    rows = [row for row, card in enumerate(deck.cards) if card.id in pinned or card.top]
    kept = list(dict.fromkeys(find_stat(deck, name) for name in options.keep_stats))
    unwanted = [find_stat(deck, name) for name in options.without_stats]
    offered = [stat for stat in deck.stats if stat in kept or stat not in unwanted]
    _check_cards(options.cards, len(rows), len(deck.cards))
    _check_stats(options.stats, len(kept), min(MOST_SHOWN, len(offered)))
    if options.set_size is not None and options.set_size not in SET_SIZES:
        message = tr(
            "A set has {least} to {most} cards, not {size}.",
            least=SET_SIZES[0],
            most=SET_SIZES[-1],
            size=options.set_size,
        )
        raise CardwrightError(
            Problem("bad-set-size", message, Fix(setting=("job", "set_size"), values=tuple(SET_SIZES)))
        )

    set_size, seed = options.set_size or best_set_size(options.cards), abs(options.seed)
    targets = Targets.within_reach(
        cards_each(replace(deck, cards=deck.cards[: options.cards])), options.rounds
    )
    random, obscurity = np.random.default_rng(seed), _obscurity(deck, options.prefer)

    def trials(stats: Sequence[Stat]) -> Iterator[tuple[Trial, float]]:
        search = CardSearch(oriented(deck.cards, stats), options.cards, rows, obscurity, random)
        aim, tried = targets.first_aim(), None
        for step in range(_MOST_STEPS):
            search.follow(aim, progress)
            if tried == (tried := sorted(search.rows)):
                return
            progress(tr("Playing the chosen cards"), step, _MOST_STEPS)
            candidate = in_sets(_cut_down(deck, [deck.cards[row] for row in tried], stats), set_size)
            trial = targets.judge(candidate, seed + SEARCH_SEEDS + step)
            yield trial, search.cost
            aim = targets.next_aim(aim, search.deck, trial.played)

    # Where the stats offer no other choice, another start may still end better.
    choices = islice(cycle(stat_choices(deck, offered, options.stats, kept, rows)), _MOST_ATTEMPTS)
    scored = []
    for trial, cost in chain.from_iterable(map(trials, choices)):
        scored.append(((trial.played.fault_count, trial.miss + cost / 50), trial.deck))
        kinds = {fault.kind for fault in trial.played.faults}
        if not kinds and not trial.miss:
            break
        if targets.too_few_cards and kinds <= {"shut-out"} and len(scored) >= _MOST_STEPS:
            break
        # Big decks are slow to search and to play, and cannot be made short.
        if not kinds and (len(scored) + 2) * options.cards >= _MOST_CARDS_TRIED:
            break
    _, best = min(scored, key=lambda each: each[0])
    return fit_length(best, options.rounds, seed + SEARCH_SEEDS, progress) if options.rounds else best


def _obscurity(deck: Deck, name: str | None) -> Numbers:
    if not name:
        return np.zeros(len(deck.cards))
    fame = Standings(oriented(deck.cards, [find_stat(deck, name)])).now().percentile
    return 1 - fame.ravel()


def _check_cards(wanted: int, kept: int, most: int) -> None:
    if kept > wanted:
        message = trn(
            "{count} card is to be kept, but only {wanted} picked.",
            "{count} cards are to be kept, but only {wanted} picked.",
            kept,
            wanted=wanted,
        )
        raise CardwrightError(Problem("too-many-cards-kept", message, Fix(tr("Keep fewer."))))
    if most < _FEWEST_CARDS:
        message = tr(
            "The table is too small to pick from: it needs {least} cards, and has {cards}.",
            least=_FEWEST_CARDS,
            cards=most,
        )
        raise CardwrightError(Problem("too-small-to-rebalance", message))
    if not _FEWEST_CARDS <= wanted <= most:
        message = trn(
            "{count} card cannot be picked from this table.",
            "{count} cards cannot be picked from this table.",
            wanted,
        )
        raise CardwrightError(
            Problem("bad-card-count", message, _ask_for("cards", max(_FEWEST_CARDS, kept), most))
        )


def _check_stats(wanted: int, kept: int, most: int) -> None:
    if kept > (allowed := min(wanted, most)):
        message = trn(
            "{count} stat is to be kept, but only {wanted} picked.",
            "{count} stats are to be kept, but only {wanted} picked.",
            kept,
            wanted=allowed,
        )
        raise CardwrightError(Problem("too-many-stats-kept", message, Fix(tr("Keep fewer."))))
    if not most:
        raise CardwrightError(
            Problem("no-stats-left", tr("Every stat is left out."), Fix(tr("Leave out fewer.")))
        )
    if not 1 <= wanted <= most:
        message = trn(
            "{count} stat cannot be picked from this table.",
            "{count} stats cannot be picked from this table.",
            wanted,
        )
        raise CardwrightError(Problem("bad-stat-count", message, _ask_for("stats", max(1, kept), most)))


def _ask_for(choice: str, least: int, most: int) -> Fix:
    return Fix(tr("Ask for {least} to {most}.", least=least, most=most), setting=("job", choice))


def _cut_down(deck: Deck, cards: Sequence[Card], stats: Sequence[Stat]) -> Deck:
    keys = [stat.key for stat in stats]
    return replace(
        deck,
        stats=tuple(replace(stat, shown=True) for stat in stats),
        cards=tuple(
            replace(
                card,
                values={key: card.values.get(key) for key in keys},
                figures={key: card.figures[key] for key in keys if key in card.figures},
            )
            for card in cards
        ),
    )


_USUAL_SIZE = 5


def best_set_size(cards: int) -> int:
    """The one that leaves fewest cards over, and is nearest to the usual."""
    return min(SET_SIZES, key=lambda size: (size > cards, cards % size, abs(size - _USUAL_SIZE)))


def in_sets(deck: Deck, size: int) -> Deck:
    """Each set's A is its strongest card. Any left over are the weakest, and get no code."""
    strength = deck.ranking.strength
    cards = sorted(deck.cards, key=lambda card: (not card.top, -strength[card.id]))
    sets: list[list[Card]] = [[] for _ in range(len(cards) // size)]
    for _ in range(size):
        # The set that is weakest so far gets the strongest card left.
        for members in sorted(sets, key=lambda members: sum(strength[card.id] for card in members)):
            members.append(cards.pop(0))
    coded = [
        replace(card, code=code_at(group * size + place, size), set_key=str(group + 1), place=place + 1)
        for group, members in enumerate(sets)
        for place, card in enumerate(members)
    ]
    over = [replace(card, code=None, set_key=None, place=None) for card in cards]
    return replace(deck, cards=(*coded, *over), set_names={})
