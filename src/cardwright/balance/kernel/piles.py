"""The piles of many games, and their shuffles, which match `Chance.shuffled` draw for draw.

An array's last axis is the games still in play.
"""

import numpy as np
from numpy.typing import NDArray

from cardwright.balance.kernel.cards import Flags, Ints
from cardwright.balance.luck import INCREMENT, MULTIPLIER

States = NDArray[np.uint64]


def shuffled_decks(size: int, luck: States) -> Ints:
    """By place in the shuffled deck and game: which card lies there. It moves `luck` on."""
    games = np.arange(len(luck))
    order = np.repeat(np.arange(size, dtype=np.int32), len(luck))
    for left in range(size, 1, -1):
        last, other = order[(left - 1) * len(luck) : left * len(luck)], _draw(luck, left) * len(luck) + games
        last[:], order[other] = order.take(other), last.copy()
    return order.reshape(size, -1)


def _draw(luck: States, choices: int) -> Ints:
    luck *= MULTIPLIER
    luck += INCREMENT
    return ((luck >> 32) * choices >> 32).view(np.int64)


class Piles:
    """Each pile is a ring in one long array. The middle is one more pile, after the seats'."""

    def __init__(self, dealt: Ints, places: Ints, luck: States, no_card: int) -> None:
        """`dealt` is by place in the deal and game. `places` is by seat and game: 0 for the first player."""
        self.seats, games = places.shape
        self._room = 1 << (len(dealt) - 1).bit_length()
        self._no_card, self._luck = no_card, luck
        rings = np.zeros((games, self.seats + 1, self._room), np.min_scalar_type(no_card))
        self._sizes = np.zeros((self.seats + 1, games), np.int64)
        for place in range(self.seats):
            seat, hand = (places == place).argmax(axis=0), dealt[place :: self.seats]
            rings[np.arange(games), seat, : len(hand)] = hand.T
            self._sizes[seat, np.arange(games)] = len(hand)
        self._cards = rings.ravel()
        self._rings = np.arange(0, rings.size, self._room).reshape(games, -1).T.copy()
        self._heads = np.zeros_like(self._sizes)
        self._pot_sizes: Ints | None = None
        self.games = np.arange(games)

    @property
    def sizes(self) -> Ints:
        return self._sizes[:-1]

    def keep(self, games: Ints) -> None:
        self._sizes, self._rings = self._sizes.take(games, axis=1), self._rings.take(games, axis=1)
        self._heads, self._luck = self._heads.take(games, axis=1), self._luck.take(games)
        self.games = self.games[: len(games)]

    def at_seat(self, seats: Ints) -> Ints:
        """Where each game's entry for its seat is, in a flattened array by seat and game."""
        return seats * len(self.games) + self.games

    def _tops(self) -> Ints:
        return self._rings[:-1] + (self._heads[:-1] & (self._room - 1))

    def top_cards(self) -> Ints:
        cards = self._cards.take(self._tops())
        return cards if self.seats == 2 else np.where(self.sizes > 0, cards, self._no_card)

    def first_cards(self, seats: Ints, games: Ints, count: int) -> Ints:
        """So many from the top of one pile in each of these games. Past a pile's end they mean nothing."""
        places = self._heads[seats, games] + np.arange(count)[:, None]
        return self._cards.take(self._rings[seats, games] + (places & (self._room - 1)))

    def note_pots(self) -> None:
        """From now on remember how many cards went under a pile together."""
        self._pot_sizes = np.zeros(len(self._cards), np.min_scalar_type(self._room))

    def pot_on_top(self) -> Ints:
        """By seat: the size of the pot that began with the top card, if one did."""
        assert self._pot_sizes is not None
        return self._pot_sizes.take(self._tops())

    def remove_top_cards(self) -> Flags | None:
        """Returns which seats had one. None is all: a game of two ends with the first empty pile."""
        playing = None if self.seats == 2 else self.sizes > 0
        self._heads[:-1] += 1 if playing is None else playing
        self._sizes[:-1] -= 1 if playing is None else playing
        return playing

    def set_aside(self, playing: Flags | None, tied: Flags) -> Ints:
        """Returns how many cards the winner takes."""
        pot = self._sizes[-1] + (2 if playing is None else playing.sum(axis=0))
        self._sizes[-1] = pot * tied
        return np.asarray(pot - self._sizes[-1])

    def collect(self, cards: Ints, playing: Flags | None, winner: Ints, tied: Flags) -> None:
        """The middle and then these cards go under the winner's pile, shuffled; or these join the middle."""
        wrap = self._room - 1
        taker = self.at_seat(np.where(tied, self.seats, winner))
        ring, head = self._rings.take(taker), self._heads.take(taker)
        start = head + self._sizes.take(taker)
        end = start.copy()
        if len(games := ((self._sizes[-1] > 0) > tied).nonzero()[0]):
            count = self._sizes[-1].take(games)
            depth, which = (np.arange(count.max())[:, None] < count).nonzero()
            which = games.take(which)
            middle = self._cards.take(self._rings[-1].take(which) + depth)
            self._cards[ring.take(which) + ((start.take(which) + depth) & wrap)] = middle
            end[games] += count
            self._sizes[-1, games] = 0
        for seat in range(self.seats):
            self._cards[ring + (end & wrap)] = cards[seat]
            end += 1 if playing is None else playing[seat]
        self._sizes.ravel()[taker] = end - head
        pot = np.where(tied, 0, end - start)
        if self._pot_sizes is not None:
            self._pot_sizes[ring + (start & wrap)] = pot
        self._shuffle(ring, start, pot)

    def _shuffle(self, ring: Ints, start: Ints, count: Ints) -> None:
        for left in range(int(count.max()), 2, -1):
            games = (count >= left).nonzero()[0]
            luck = self._luck.take(games)
            self._swap(ring.take(games), start.take(games), left - 1, _draw(luck, left))
            self._luck[games] = luck
        # Every game but the tied makes the last draw, so it is quicker to undo theirs than to pick them out.
        tied = (count == 0).nonzero()[0]
        unused, other = self._luck.take(tied), _draw(self._luck, 2)
        self._luck[tied], other[tied] = unused, 1
        self._swap(ring, start, 1, other)

    def _swap(self, ring: Ints, start: Ints, last: int, other: Ints) -> None:
        first, second = (ring + ((start + depth) & (self._room - 1)) for depth in (last, other))
        self._cards[first], self._cards[second] = self._cards.take(second), self._cards.take(first)
