"""Reusing what was worked out for a deck's last edit.

Code that goes over every card calls `remembered` or `remembered_each`. These only do the work, unless a
`Memo` is in use: then it is done again only for inputs that differ from the last call's. A whole reading and
a reading after an edit are therefore the same code, and give the same result, provided that

- the work is a function of a module, whose result depends on nothing but its arguments, and
- nobody changes an argument or a result afterwards.
"""

from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import is_dataclass
from functools import cache, partial
from itertools import compress, count
from operator import is_not, itemgetter
from typing import Any, TypeVar, TypeVarTuple

_Result = TypeVar("_Result")
_Inputs = TypeVarTuple("_Inputs")

_PLAIN = frozenset({str, int, float, bytes})
_kept: ContextVar[dict[Hashable, Any] | None] = ContextVar("memo", default=None)


class Memo:
    """Each piece of work's last inputs and result. Threads may share it: an entry is replaced whole."""

    def __init__(self) -> None:
        self._entries: dict[Hashable, Any] = {}

    @contextmanager
    def in_use(self) -> Iterator[None]:
        token = _kept.set(self._entries)
        try:
            yield
        finally:
            _kept.reset(token)


def remembered(work: Callable[[*_Inputs], _Result], *inputs: *_Inputs, key: Hashable = None) -> _Result:
    """`work(*inputs)`. `key` tells apart the uses of one function, such as one for each column."""
    if (entries := _kept.get()) is None:
        return work(*inputs)
    last: tuple[tuple[*_Inputs], _Result] | None = entries.get((work, key))
    result = last[1] if last and last[0] == inputs else work(*inputs)
    # The newer inputs are kept, since the next ones will be the very same objects, which compare at once.
    entries[work, key] = inputs, result
    return result


def remembered_each(
    work: Callable[..., _Result],
    *columns: Sequence[Any],
    given: tuple[Any, ...] = (),
    key: Hashable = None,
    repeats: bool = False,
) -> list[_Result]:
    """`work(*given, *items)` for each row of these columns. With `repeats`, equal rows are done once."""
    entries, do = _kept.get(), partial(work, *given)
    last = entries.get((work, key)) if entries else None
    if last is None or last[0] != given or len(last[1]) != len(columns):
        results = list(map(cache(do) if repeats else do, *columns))
    else:
        _, earlier, results = last
        stale = {at for old, new in zip(earlier, columns, strict=True) for at in differences(old, new)}
        size = len(columns[0])
        if stale or size != len(results):
            stale.update(range(len(results), size))
            results = results[:size] + [None] * (size - len(results))
            for at in stale:
                results[at] = do(*[column[at] for column in columns])
    if entries is not None:
        entries[work, key] = given, columns, results
    return results


def remembered_columns(rows: Sequence[Sequence[_Result]], width: int, key: Hashable) -> list[list[_Result]]:
    """The rows' columns. One in which nothing has changed is the same list as last time."""
    entries = _kept.get()
    last = entries.get((remembered_columns, key)) if entries else None
    if last is None or len(last[0]) != len(rows) or len(last[1]) != width:
        columns = [list(map(itemgetter(at), rows)) for at in range(width)]
    else:
        columns = list(last[1])
        for row in compress(count(), map(is_not, last[0], rows)):
            for at, item in enumerate(rows[row]):
                if not _is_same(columns[at][row], item):
                    columns[at] = columns[at].copy() if columns[at] is last[1][at] else columns[at]
                    columns[at][row] = item
    if entries is not None:
        entries[remembered_columns, key] = rows, columns
    return columns


def differences(old: Sequence[Any], new: Sequence[Any]) -> list[int]:
    """The places, as far as both reach, whose items may differ."""
    if old is new or (isinstance(new, range) and old == new):
        return []
    return [at for at in compress(count(), map(is_not, old, new)) if not _is_same(old[at], new[at])]


def _is_same(old: object, new: object) -> bool:
    """Equality overlooks a number's type, the order of a card's values, and a cell's line breaks."""
    kind = type(new)
    if old is new or kind is not type(old):
        return old is new
    return old == new and (kind in _PLAIN or not (isinstance(new, dict | str) or is_dataclass(new)))
