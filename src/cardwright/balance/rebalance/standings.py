"""The goals of `fairness` again, as a cost that a search can weigh for many changes at once."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from cardwright.balance.fairness import ALIKE, FLAT
from cardwright.deck import Card, Stat, magnitude

Numbers = NDArray[np.float64]
Counts = NDArray[np.int32]

# Aim well inside each limit: strong cards come round more often in play than in the deck.
_MARGIN, _MOST_TIES = 0.8, 0.04


def oriented(cards: Sequence[Card], stats: Sequence[Stat]) -> Numbers:
    """By card and stat, so that the higher number wins and a blank is minus infinity."""
    sizes = np.array(
        [[magnitude(card.values.get(stat.key)) for stat in stats] for card in cards], dtype=float
    )
    return np.where(np.isnan(sizes), -np.inf, sizes * [1 if stat.wins == "high" else -1 for stat in stats])


@dataclass(frozen=True)
class CandidateDecks:
    """Several would-be decks. Each array is by deck, stat and card."""

    beats: Counts
    ties: Counts
    blank: NDArray[np.bool_]

    @cached_property
    def others(self) -> int:
        return int(self.beats.shape[2]) - 1

    @cached_property
    def percentile(self) -> Numbers:
        return (2 * self.beats + self.ties) / (2.0 * self.others)

    @cached_property
    def best(self) -> NDArray[np.bool_]:
        """True for a card's best stat; where several are level, for each of them."""
        open_to_pick = np.where(self.blank, -1.0, self.percentile)
        return np.asarray(open_to_pick == open_to_pick.max(axis=1, keepdims=True))

    @cached_property
    def best_for(self) -> Counts:
        """By deck and stat, the cards whose one best it is."""
        return np.asarray((self.best & (self.best.sum(axis=1, keepdims=True) == 1)).sum(axis=2))

    @cached_property
    def shortfall(self) -> Counts:
        """By deck and card, how many more cards it must beat on some stat not to be hopeless."""
        return np.asarray(np.maximum(0, (self.others + 1) // 2 - self.beats.max(axis=1)))

    @cached_property
    def unbeatable(self) -> NDArray[np.bool_]:
        return np.asarray((self.beats + self.ties).min(axis=1) == self.others)

    @cached_property
    def at_fault(self) -> NDArray[np.bool_]:
        return (self.shortfall > 0) | self.unbeatable

    @cached_property
    def equal_pairs(self) -> Numbers:
        return np.asarray(self.ties.mean(axis=2) / self.others)

    @cached_property
    def agreement(self) -> Numbers:
        """By deck, stat and stat: rank correlations, with zeros on and below the diagonal."""
        centred = self.percentile - 0.5
        products = centred @ centred.transpose(0, 2, 1)
        lengths = np.sqrt(np.diagonal(products, axis1=1, axis2=2)) + 1e-12
        return np.triu(products / lengths[:, :, None] / lengths[:, None, :], 1)

    @cached_property
    def picker_wins(self) -> Numbers:
        """By deck: the share of rounds that a picker wins, over all the cards."""
        return np.asarray(self.percentile.max(axis=1).mean(axis=1))

    @cached_property
    def edge(self) -> Numbers:
        """By deck and card: how much more often than the average card it wins its round.

        Half the time it picks. Otherwise it meets another's best stat, about the best of four values.
        """
        wins = (self.percentile.max(axis=1) + np.square(np.square(self.percentile)).mean(axis=1)) / 2
        return np.asarray(wins - wins.mean(axis=1, keepdims=True))

    def faults(self) -> Numbers:
        """Zero where every goal is met. It falls as a goal comes nearer, so that a search can follow it."""
        ties = (self.ties * self.best).max(axis=1).mean(axis=1) / self.others
        return np.asarray(
            ((self.shortfall > 0) + self.shortfall / self.others).sum(axis=1)
            + self.unbeatable.sum(axis=1)
            + (self.best_for == 0).sum(axis=1)
            + 10 * np.maximum(0, self.equal_pairs - FLAT * _MARGIN).sum(axis=1)
            + 20 * np.maximum(0, self.agreement - (ALIKE - 0.02)).sum(axis=(1, 2))
            + 50 * np.maximum(0, ties - _MOST_TIES)
        )

    def flaws(self) -> Numbers:
        """What still tells two sound decks apart: uneven cards, idle stats, equal values and blanks."""
        return np.asarray(
            3 * self.percentile.mean(axis=1).std(axis=1)
            + (1 - self.percentile.max(axis=1)).max(axis=1)
            + self.best_for.std(axis=1) / (self.others + 1)
            + 10 * self.equal_pairs.mean(axis=1)
            + 2 * self.blank.sum(axis=(1, 2))
        )


class Standings:
    """A deck's numbers, with how many cards each beats and ties, kept up as cards are changed."""

    def __init__(self, values: Numbers) -> None:
        self._values = values.T.copy()
        ordered = np.sort(self._values, axis=1)
        below, up_to = (
            np.array([np.searchsorted(*pair, side) for pair in zip(ordered, self._values, strict=True)])
            for side in ("left", "right")
        )
        self._beats, self._ties = below.astype(np.int32), (up_to - below - 1).astype(np.int32)

    @property
    def values(self) -> Numbers:
        return self._values.T

    def now(self) -> CandidateDecks:
        return CandidateDecks(self._beats[None], self._ties[None], np.isinf(self._values)[None])

    def with_each(self, card: int, candidates: Numbers) -> CandidateDecks:
        """The decks that come of giving this card each row of numbers in turn."""
        values, old, new = self._values, self._values[:, card, None], candidates[:, :, None]
        above, level = values > new, values == new
        beats = (self._beats - (values > old)) + above
        ties = (self._ties - (values == old)) + level
        above[:, :, card], level[:, :, card] = True, False
        ties[:, :, card] = level.sum(axis=2)
        beats[:, :, card] = values.shape[1] - above.sum(axis=2) - ties[:, :, card]
        blank = np.repeat(np.isinf(values)[None], len(candidates), axis=0)
        blank[:, :, card] = np.isinf(candidates)
        return CandidateDecks(beats, ties, blank)

    def change(self, card: int, row: Numbers) -> None:
        after = self.with_each(card, row[None])
        self._beats, self._ties, self._values[:, card] = after.beats[0], after.ties[0], row
