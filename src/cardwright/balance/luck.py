"""Seeded luck that comes out the same for one game in Python and for thousands at once in NumPy.

Each game has a 64-bit linear congruential generator, of which only the top half is used.
"""

from functools import lru_cache
from random import Random
from typing import Any

MULTIPLIER, INCREMENT = 6364136223846793005, 1442695040888963407
_BITS = 2**64 - 1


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
    __slots__ = ("state",)

    def __init__(self, name: str, number: int) -> None:
        self.state: int = first_state(name, number)

    def random(self) -> float:
        self.state = state = (self.state * MULTIPLIER + INCREMENT) & _BITS
        return (state >> 32) * 2.0**-32
