"""One version of one deck, shared by all the tables that play it."""

import asyncio
from dataclasses import dataclass, field
from typing import Any

from cardwright.actions.decks import OpenDeck
from cardwright.deck import CardId, Deck


@dataclass(eq=False)
class LoadedDeck:
    id: str
    version: str
    opened: OpenDeck
    drawn: dict[CardId | None, asyncio.Event] = field(default_factory=dict)
    """The gallery's progress through its cards."""
    faces: dict[str, Any] | None = None
    """The gallery's description of them, once it has been asked for."""

    @property
    def deck(self) -> Deck:
        return self.opened.deck

    def address(self, path: str) -> str:
        return f"/api/decks/{self.id}/{path}?version={self.version}"
