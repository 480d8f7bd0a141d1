"""The only source of luck in a game. It notes what came up, so that a record needs no seed."""

from collections import Counter
from collections.abc import Iterable, Sequence
from math import floor
from random import SystemRandom
from typing import Protocol, TypeVar, cast

from cardwright.engine.errors import diverged
from cardwright.messages import tr

Item = TypeVar("Item", bound=str | int)
Shuffle = tuple[str | int, ...]
"""Card ids or seats in the order in which they came up."""


class RandomSource(Protocol):
    def random(self) -> float: ...


class Chance:
    def __init__(self, random: RandomSource | None = None) -> None:
        """Without a generator of the caller's, luck comes from the operating system."""
        self.draw_from(random or SystemRandom())
        self.used: tuple[Shuffle, ...] = ()
        """What has come up since the match last cleared this."""
        self.script: list[Shuffle] | None = None
        """While a record is replayed: what must come up next."""

    def draw_from(self, random: RandomSource) -> None:
        self._random = random.random

    def shuffled(self, items: Iterable[Item]) -> list[Item]:
        order = list(items)
        if self.script is None:
            # Random.shuffle takes three times as long on the two or three cards of a trick.
            random, left = self._random, len(order)
            while left > 1:
                other = floor(random() * left)
                left -= 1
                order[left], order[other] = order[other], order[left]
        else:
            order = self._scripted(self.script, order, len(order))
        self.used += (tuple(order),)
        return order

    def choice(self, items: Sequence[Item]) -> Item:
        if self.script is None:
            item = items[floor(self._random() * len(items))]
        else:
            [item] = self._scripted(self.script, items, 1)
        self.used += ((item,),)
        return item

    @staticmethod
    def _scripted(script: list[Shuffle], items: Sequence[Item], count: int) -> list[Item]:
        if not script or len(script[0]) != count or Counter(script[0]) - Counter(items):
            raise diverged(tr("The record has no shuffle of the cards that the rules now shuffle."))
        return cast("list[Item]", list(script.pop(0)))
