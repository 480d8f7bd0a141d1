"""`ExpertBot` for many games at once. Its sums are done in the same order, so that it picks the same."""

import numpy as np

from cardwright.balance.kernel.cards import Cards, Flags, Ints
from cardwright.balance.kernel.piles import Piles
from cardwright.deck import BLANK
from cardwright.games.trumps.bots import ExpertBot


class Experts:
    """What any watcher can know of the piles: the cards not yet shown, and which cards lie together."""

    def __init__(self, cards: Cards, piles: Piles, order: Ints, seated: Flags) -> None:
        """`order` is each game's shuffled deck, and `seated` is by seat and game."""
        self._ranks: Ints = cards.ranks.astype(np.int16 if cards.size < 2**15 else np.int32)
        blank = self._ranks == BLANK
        self._barred = blank > blank.all(axis=1, keepdims=True)
        self._piles, self._order, self._seated = piles, order, seated
        self._dealt = piles.sizes.copy()
        self._together = piles.sizes.copy()
        """By seat: the cards left of those that came to the top together, as a deal or as a pot."""
        piles.note_pots()

    def keep(self, games: Ints) -> None:
        self._seated, self._dealt = self._seated.take(games, axis=1), self._dealt.take(games, axis=1)
        self._together = self._together.take(games, axis=1)

    def choose(self, turn: Ints, held: Ints, started: Ints, rounds: int) -> tuple[Ints, Ints]:
        """The games in which an expert picks, and the stats. Call it every round, before the cards are shown.

        `held` is the picker's card, and `started` each game's place among all that were dealt.
        """
        piles = self._piles
        together = np.where(self._together > 0, self._together, piles.pot_on_top())
        self._together = together - 1
        games = self._seated.take(piles.at_seat(turn)).nonzero()[0]
        if not len(games):
            return games, games
        seat, card = turn.take(games), held.take(games)
        own = self._ranks.take(card, axis=0)
        unseen = None
        if rounds < self._dealt.max():
            unseen = self._against_unseen(own, started.take(games), rounds, rounds < self._dealt[seat, games])
        win = hold = np.ones(own.shape)
        for other in range(piles.seats - 1):
            rival = other + (seat <= other)
            playing = piles.sizes[rival, games] > 0
            count = np.where(playing, together[rival, games], 1)
            dealt = rounds < self._dealt[rival, games]
            below, level = self._against_known(own, rival, games, np.where(dealt, 0, count))
            if unseen:
                below, level = (
                    np.where(dealt[:, None], count[:, None] * part / unseen[2], known)
                    for part, known in ((unseen[0], below), (unseen[1], level))
                )
            win = np.where(playing[:, None], win * (below / count[:, None]), win)
            hold = np.where(playing[:, None], hold * (level / count[:, None]), hold)
        tie_worth = ExpertBot.TIE_WORTH * (piles.sizes[seat, games] > 1)
        worth = win + tie_worth[:, None] * (hold - win)
        return games, np.where(self._barred.take(card, axis=0), -1, worth).argmax(axis=1)

    def _against_known(self, own: Ints, rival: Ints, games: Ints, count: Ints) -> tuple[Ints, Ints]:
        """By game and stat: how many of the rival's first `count` cards rank lower, and no higher."""
        most = int(count.max())
        ranks = self._ranks.take(self._piles.first_cards(rival, games, most), axis=0)
        ranks[np.arange(most)[:, None] >= count] = np.iinfo(ranks.dtype).max
        return _beaten(own, ranks)

    def _against_unseen(
        self, own: Ints, started: Ints, rounds: int, is_new: Flags
    ) -> tuple[Ints, Ints, Ints]:
        """As `_against_known`, and how many there are. Each round shows the next cards of the deal."""
        cards = self._order[rounds * self._piles.seats :].take(started, axis=1)
        below, level = _beaten(own, self._ranks.take(cards, axis=0))
        return below, level - is_new[:, None], np.maximum(1, len(cards) - is_new[:, None])


def _beaten(own: Ints, ranks: Ints) -> tuple[Ints, Ints]:
    return (ranks < own).sum(axis=0, dtype=own.dtype), (ranks <= own).sum(axis=0, dtype=own.dtype)
