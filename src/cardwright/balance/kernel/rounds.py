"""Who takes a round and who picks next, as in `games.trumps.game`. Arrays are by seat and game."""

import numpy as np

from cardwright.balance.kernel.cards import Cards, Flags, Ints
from cardwright.deck import BLANK
from cardwright.engine import turn_orders
from cardwright.games.trumps.options import TrumpsOptions

_SEAT_BITS, _SEAT_MASK = 3, 7
"""A card's key is its rank with its seat in the low bits, so that the greatest key names the winner."""
_OUTRIGHT = 1 << 24


class Showdown:
    def __init__(self, cards: Cards, options: TrumpsOptions, seats: int) -> None:
        self._options, self._seats = options, np.arange(seats, dtype=np.int32)[:, None]
        self._places = np.argsort(turn_orders(seats, options.direction))
        top = cards.top & (options.top_card != "off")
        plain = (cards.ranks.T.astype(np.int32) - BLANK + 1) << _SEAT_BITS
        # Each stat has a row of keys, and then another in which the top card wins outright.
        self._keys = np.stack([plain, np.where(top, _OUTRIGHT, plain)], axis=1).ravel()
        self._row_length = len(top)
        self._second_row = self._row_length * (top | (options.top_card != "picker"))
        self._a_cards = cards.a_cards if options.top_card == "beaten-by-a" else None

    def row(self, stat: Ints, held: Ints) -> Ints:
        """Stands for picking this stat with this card."""
        return np.asarray(2 * self._row_length * stat + self._second_row.take(held))

    def stat(self, row: Ints) -> Ints:
        return row // (2 * self._row_length)

    def settle(self, shown: Ints, row: Ints, turn: Ints) -> tuple[Ints, Flags]:
        """The winner, which means nothing in a tie, and whether it is one."""
        keys = self._keys.take(shown + row)
        keys += self._seats
        best = keys.max(axis=0)
        winner = (best & _SEAT_MASK).astype(np.int64)
        if self._options.tie == "any" and len(keys) > 2:
            ranks = np.sort(keys >> _SEAT_BITS, axis=0)
            tied = ((ranks[1:] == ranks[:-1]) & (ranks[1:] > 0)).any(axis=0) & (best < _OUTRIGHT)
        else:
            # With the seats' order reversed, the same seat is best only if it is best alone.
            tied = (keys ^ _SEAT_MASK).max(axis=0) ^ best != _SEAT_MASK
        if self._a_cards is not None:
            games = (best >= _OUTRIGHT).nonzero()[0]
            is_a = self._a_cards.take(shown.take(games, axis=1))
            first = np.where(is_a, self._places[turn.take(games)].T, len(keys)).argmin(axis=0)
            winner[games] = np.where(is_a.any(axis=0), first, winner.take(games))
        return winner, tied


class Turns:
    def __init__(self, options: TrumpsOptions, first_seat: Ints, seats: int) -> None:
        self._options, self.turn = options, first_seat
        orders = turn_orders(seats, options.direction)
        self._left = np.array([order[1] for order in orders])
        self._bits = seats << np.arange(seats)[:, None]
        self._first_with_cards = np.array(
            [
                next((seat for seat in order if holding >> seat & 1), 0)
                for holding in range(1 << seats)
                for order in orders
            ]
        )
        """By which seats still hold cards, a bit for each, and then by whose turn it would be."""
        self._streaks = np.zeros((2, len(first_seat)), np.int64)
        """Who won the last round, and how many in a row."""

    def keep(self, games: Ints) -> None:
        self.turn = self.turn.take(games)
        if self._options.passing_streak:
            self._streaks = self._streaks.take(games, axis=1)

    def pass_on(self, winner: Ints, tied: Flags, sizes: Ints) -> None:
        following = winner if self._options.picker == "winner" else self._left.take(self.turn)
        if complete := self._options.passing_streak:
            seat, wins = self._streaks
            wins = np.where(winner == seat, wins, 0) + 1
            passes = wins == complete
            self._streaks = np.where(tied, self._streaks, (winner, np.where(passes, 0, wins)))
            following = np.where(passes, self._left.take(winner), winner)
        self.turn = np.where(tied, self.turn, following)
        if len(sizes) > 2:
            self.turn = self._first_with_cards.take(((sizes > 0) * self._bits).sum(axis=0) + self.turn)
