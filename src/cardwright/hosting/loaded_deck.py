"""One version of one deck, shared by all the tables that play it."""

import asyncio
from dataclasses import dataclass, field

from cardwright.actions.decks import OpenDeck
from cardwright.deck import CardId, Deck
from cardwright.hosting.faces import DeckFaces


@dataclass(eq=False)
class LoadedDeck:
    id: str
    version: str
    opened: OpenDeck
    drawn: dict[CardId | None, asyncio.Event] = field(default_factory=dict)
    """Set for each card once it is drawn. None is the back."""
    faces: DeckFaces | None = None
    """Kept once it has been asked for."""
    erased: bool = False
    """Whatever is still being drawn of it must then be thrown away."""

    @property
    def deck(self) -> Deck:
        return self.opened.deck

    def address(self, path: str) -> str:
        return f"/api/decks/{self.id}/{path}?version={self.version}"
