"""Card ids, which come from names so that they outlast sorting and editing."""

from collections.abc import Sequence
from functools import lru_cache
from hashlib import sha256

from cardwright.deck import CardId
from cardwright.reading.text import fold


@lru_cache(maxsize=20_000)
def card_id(name: str) -> CardId:
    return fold(name)[:60].strip().replace(" ", "-") or f"card-{sha256(name.encode()).hexdigest()[:6]}"


def card_ids(names: Sequence[str], marks: Sequence[tuple[str, ...]]) -> list[CardId]:
    """An id for each name. Namesakes are numbered in the order of their `marks`, not of their rows."""
    stems = list(map(card_id, names))
    taken, ids = set(stems), [""] * len(stems)
    if len(taken) == len(stems):
        return stems
    numbers: dict[str, int] = {}
    for index in sorted(range(len(stems)), key=lambda index: (len(names[index]), names[index], marks[index])):
        stem = free = stems[index]
        if stem in numbers:
            while free in taken:
                numbers[stem] += 1
                free = f"{stem}-{numbers[stem]}"
        numbers.setdefault(stem, 1)
        taken.add(free)
        ids[index] = free
    return ids
