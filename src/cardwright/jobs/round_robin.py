"""A fair queue: addresses take turns, and so do the decks at one address."""

from collections.abc import Iterable, Iterator
from itertools import chain, zip_longest
from typing import Generic, Protocol, TypeVar


class Queued(Protocol):
    @property
    def address(self) -> str: ...

    @property
    def deck_id(self) -> str | None: ...


Item = TypeVar("Item", bound=Queued)


class RoundRobin(Generic[Item]):
    """A new address or deck joins at the back, and one that has had its turn goes there."""

    def __init__(self) -> None:
        self._addresses: dict[str, dict[str | None, list[Item]]] = {}

    def add(self, item: Item) -> None:
        self._addresses.setdefault(item.address, {}).setdefault(item.deck_id, []).append(item)

    def discard(self, item: Item) -> None:
        decks = self._addresses.get(item.address, {})
        if item not in (items := decks.get(item.deck_id, [])):
            return
        items.remove(item)
        if not items:
            del decks[item.deck_id]
        if not decks:
            del self._addresses[item.address]

    def pop(self) -> Item | None:
        if (item := next(iter(self), None)) is not None:
            decks = self._addresses[item.address] = self._addresses.pop(item.address)
            decks[item.deck_id] = decks.pop(item.deck_id)
            self.discard(item)
        return item

    def __iter__(self) -> Iterator[Item]:
        """In the order in which `pop` would give them."""
        return _in_turn(_in_turn(decks.values()) for decks in self._addresses.values())


def _in_turn(lines: Iterable[Iterable[Item]]) -> Iterator[Item]:
    return (item for item in chain.from_iterable(zip_longest(*lines)) if item is not None)
