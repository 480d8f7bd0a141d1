"""Seeded luck that comes out the same for one game in Python and for thousands at once in NumPy.

Each game has a 64-bit linear congruential generator, of which only the top half is used.
"""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import chain, repeat
from operator import mul
from random import Random
from struct import Struct
from typing import Any

MULTIPLIER, INCREMENT = 6364136223846793005, 1442695040888963407
_BITS = 2**64 - 1
_AHEAD = 64
_TOP_HALVES = Struct("<" + "4xI8x" * _AHEAD)


def first_state(name: str, number: Any) -> Any:
    """For a game's number, or for an array of them as uint64. It is mixed as in SplitMix64."""
    state = (number * 0x9E3779B97F4A7C15 + _key(name)) & _BITS
    state = ((state ^ state >> 30) * 0xBF58476D1CE4E5B9) & _BITS
    state = ((state ^ state >> 27) * 0x94D049BB133111EB) & _BITS
    return state ^ state >> 31


@lru_cache(maxsize=8)
def _key(name: str) -> int:
    return Random(name).getrandbits(64)


class GameLuck:
    def __init__(self, name: str, number: int) -> None:
        self.random = chain.from_iterable(_draws(first_state(name, number))).__next__


def _draws(state: int) -> Iterator[Iterator[float]]:
    """The next _AHEAD states come from one long multiplication, which is faster than one by one."""
    multipliers, increments = _jumps()
    while True:
        states = state * multipliers + increments
        yield map(mul, _TOP_HALVES.unpack(states.to_bytes(_TOP_HALVES.size, "little")), repeat(2.0**-32))
        state = (states >> 128 * (_AHEAD - 1)) & _BITS


@cache
def _jumps() -> tuple[int, int]:
    """The multipliers and increments that jump 1, 2, 3... steps, each 128 bits above the last."""
    multiplier, increment, multipliers, increments = 1, 0, 0, 0
    for place in range(_AHEAD):
        multiplier = (multiplier * MULTIPLIER) & _BITS
        increment = (increment * MULTIPLIER + INCREMENT) & _BITS
        multipliers |= multiplier << 128 * place
        increments |= increment << 128 * place
    return multipliers, increments
