"""Play many games of trumps side by side, a round at a time, dropping each as it ends."""

from dataclasses import dataclass

import numpy as np

from cardwright.balance.kernel.cards import Cards, Flags, Ints
from cardwright.balance.kernel.course import Course
from cardwright.balance.kernel.expert import Experts
from cardwright.balance.kernel.piles import Piles, shuffled_decks
from cardwright.balance.kernel.rounds import Showdown, Turns
from cardwright.balance.luck import first_state
from cardwright.balance.series import Series
from cardwright.engine import turn_orders
from cardwright.games.trumps.options import TrumpsOptions

ENDINGS = ("last-player", "played-out", "round-limit")
LAST_PLAYER, PLAYED_OUT, ROUND_LIMIT = range(len(ENDINGS))


@dataclass(frozen=True)
class GameResults:
    """The last axis is the games."""

    numbers: Ints
    dealt: Ints
    """By place in the deal: the card's number."""
    places: Ints
    """By seat: its place in playing order, 0 for the first player."""
    rounds: Ints
    won: Flags
    """By seat."""
    ending: Ints
    """A place in ENDINGS."""
    course: Course | None


def play(series: Series, numbers: range, *, with_course: bool = True) -> GameResults:
    """The kernel must serve the series."""
    cards, options, bots, seats = Cards(series.deck), series.options, series.bots, len(series.bots)
    assert isinstance(options, TrumpsOptions)
    number = np.arange(numbers.start, numbers.stop)
    luck = first_state(series.deal_luck, number.astype(np.uint64))
    order = shuffled_decks(cards.size, luck)
    if series.second_playing:
        luck = first_state(series.second_luck, number.astype(np.uint64))
    orders = np.array(turn_orders(seats, options.direction))
    first_seat = orders[number // seats % seats, 1]
    results = GameResults(
        number,
        order[: options.deal_cards * seats if options.deal_cards else None],
        np.argsort(orders)[first_seat].T,
        np.zeros_like(number),
        np.zeros((seats, len(number)), bool),
        np.zeros_like(number),
        Course(seats, cards.ranks.shape[1], len(number)) if with_course else None,
    )
    piles = Piles(results.dealt, results.places, luck, cards.no_card)
    seated = np.equal(bots, "expert")[(np.arange(seats)[:, None] + number) % seats]
    experts = Experts(cards, piles, order, seated) if "expert" in bots else None
    _play_out(cards, options, piles, Turns(options, first_seat, seats), experts, results)
    return results


def _play_out(
    cards: Cards,
    options: TrumpsOptions,
    piles: Piles,
    turns: Turns,
    experts: Experts | None,
    results: GameResults,
) -> None:
    showdown, course = Showdown(cards, options, piles.seats), results.course
    casual_row = showdown.row(cards.best_stat, np.arange(cards.size + 1))
    aside = np.zeros_like(piles.sizes) if options.won_cards == "aside" else None
    started = piles.games
    for rounds in range(1, options.round_limit + 1):
        shown, picker = piles.top_cards(), turns.turn
        held = shown.take(piles.at_seat(picker))
        row = casual_row.take(held)
        if experts:
            games, stat = experts.choose(picker, held, started, rounds - 1)
            row[games] = showdown.row(stat, held.take(games))
        winner, tied = showdown.settle(shown, row, picker)
        playing = piles.remove_top_cards()
        if aside is None:
            piles.collect(shown, playing, winner, tied)
        else:
            aside.ravel()[piles.at_seat(winner)] += piles.set_aside(playing, tied)
        turns.pass_on(winner, tied, piles.sizes)
        scores = piles.sizes if aside is None else aside
        if course:
            course.note(started, picker, showdown.stat(row), tied, scores)

        goes_on = piles.sizes.all(axis=0) if playing is None else (piles.sizes > 0).sum(axis=0) > 1
        stops: Flags = np.logical_or(~goes_on, rounds == options.round_limit)
        if not len(over := stops.nonzero()[0]):
            continue
        ended, final = started.take(over), scores.take(over, axis=1)
        best = final.max(axis=0)
        won = final == best
        if playing is not None and aside is None:
            # Where all run out together, only those of the last round share the win.
            won &= playing.take(over, axis=1)
        results.rounds[ended], results.won[:, ended] = rounds, won
        finished = np.where((best == 0) | (aside is not None), PLAYED_OUT, LAST_PLAYER)
        results.ending[ended] = np.where(goes_on.take(over), ROUND_LIMIT, finished)
        rest = (~stops).nonzero()[0]
        if course:
            course.close(over, ended, rest)
        if not len(rest):
            return
        started, aside = started.take(rest), None if aside is None else aside.take(rest, axis=1)
        piles.keep(rest)
        turns.keep(rest)
        if experts:
            experts.keep(rest)
