"""What a server keeps in memory of the drafts that are being edited. The database stays the authority."""

import threading
from dataclasses import dataclass, field
from time import monotonic
from typing import Any, NamedTuple

from cardwright.editing.history import Snapshot
from cardwright.memo import Memo
from cardwright.storage import StoredDeck

_MOST_BYTES = 8_000_000
"""Of the drafts' JSON. They take about forty times as much memory."""
_LEAST_BYTES = 100_000
_IDLE_SECONDS = 600


class StoredSnapshot(NamedTuple):
    stored: StoredDeck
    snapshot: Snapshot
    size: int
    """Of its JSON."""


@dataclass(slots=True)
class RecentDraft:
    """Threads share it, so each part is replaced whole, and is checked by whoever uses it."""

    latest: StoredSnapshot | None = None
    """As it was when it was the latest. Only earlier revisions are ever rewritten."""
    memo: Memo = field(default_factory=Memo)
    design_memo: Memo = field(default_factory=Memo)
    """For the layout editor, which draws every card in one layout."""
    views: dict[Any, Any] = field(default_factory=dict)
    """The last few that were sent, against which changes are told."""
    used_at: float = 0


class RecentDrafts:
    def __init__(self) -> None:
        self._decks: dict[str, RecentDraft] = {}
        """The least recently used is first."""
        self._lock = threading.Lock()

    def of(self, deck_id: str) -> RecentDraft:
        with self._lock:
            recent = self._decks.pop(deck_id, None) or RecentDraft()
            room = _MOST_BYTES - _size(recent) - sum(map(_size, self._decks.values()))
            while room < 0 and self._decks:
                room += _size(self._decks.pop(next(iter(self._decks))))
            self._decks[deck_id], recent.used_at = recent, monotonic()
        return recent

    def forget(self, deck_id: str) -> None:
        with self._lock:
            self._decks.pop(deck_id, None)

    def drop_idle(self) -> None:
        """Also those that have been deleted, here or on another server."""
        with self._lock:
            since = monotonic() - _IDLE_SECONDS
            self._decks = {deck_id: each for deck_id, each in self._decks.items() if each.used_at > since}


def _size(recent: RecentDraft) -> int:
    latest = recent.latest
    return max(latest.size if latest else 0, _LEAST_BYTES)
