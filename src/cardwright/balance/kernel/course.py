"""How each game went, beyond who won it."""

import numpy as np

from cardwright.balance.kernel.cards import Flags, Ints


class Course:
    def __init__(self, seats: int, stats: int, games: int) -> None:
        self.picks = np.zeros((stats, 2, games), np.int32)
        """By stat, whether tied, and game: the rounds."""
        # The counts are rows of one array, so that a game that ends is moved out of them all in one step.
        self._final = np.zeros((5 + seats, games), np.int64)
        self._pickers, self._turns, self._leads, self.highest_score, _ = self._final[:5]
        self.furthest_behind = self._final[5:]
        """By seat and game."""
        self._now = self._final.copy()
        """The same, for the games still in play. Its pickers and leader are sets of seats, a bit for each."""
        self._now[4] = -1
        self._picker = np.full(games, -1)
        self._seats = np.arange(seats)[:, None]

    @property
    def shut_out(self) -> Flags:
        return np.asarray(self._pickers != (1 << len(self._seats)) - 1)

    @property
    def pick_changes(self) -> Ints:
        return np.asarray(self._turns - 1)

    @property
    def lead_changes(self) -> Ints:
        return np.asarray(np.maximum(0, self._leads - 1))

    def note(self, started: Ints, picker: Ints, stat: Ints, tied: Flags, scores: Ints) -> None:
        self.picks.ravel()[(2 * stat + tied) * self.picks.shape[2] + started] += 1
        (pickers, turns, leads, highest, leader), behind = self._now[:5], self._now[5:]
        pickers |= 1 << picker
        turns += picker != self._picker
        self._picker = picker
        best = scores.max(axis=0)
        np.maximum(highest, best, out=highest)
        np.maximum(behind, best - scores, out=behind)
        ahead = ((scores == best) << self._seats).sum(axis=0)
        overtakes = (ahead & (ahead - 1) == 0) & (ahead != leader)
        leads += overtakes
        np.copyto(leader, ahead, where=overtakes)

    def close(self, over: Ints, started: Ints, rest: Ints) -> None:
        self._final[:, started] = self._now.take(over, axis=1)
        self._now, self._picker = self._now.take(rest, axis=1), self._picker.take(rest)
