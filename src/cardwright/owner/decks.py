"""Every deck that was made on this computer, and the way into each."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from msgspec import Struct

from cardwright.community.links import Links
from cardwright.hosting.settings import Limits
from cardwright.hosting.site import Site
from cardwright.hosting.tokens import hashed, new_token
from cardwright.storage import Database, DeckStore, StorageError
from cardwright.storage.edit_tokens import EditTokenStore
from cardwright.storage.members import MemberStore
from cardwright.studio.new_deck import DeckCreator, Started


class OwnedDeck(Struct, frozen=True):
    id: str
    title: str
    cards: int
    version: str
    changed: int
    """In seconds since 1970."""
    token: str | None
    """None for one that was made while the server had no owner, and has not been opened since."""
    has_members: bool


@dataclass(frozen=True, slots=True)
class _Summary:
    title: str
    cards: int


class OwnedDecks:
    def __init__(self, database: Database, site: Site) -> None:
        self._decks, self._members = DeckStore(database), MemberStore(database)
        self._tokens, self._site = EditTokenStore(database), site
        self._noted: set[tuple[str, str]] = set()
        self._summaries: dict[str, _Summary] = {}

    def listed(self) -> list[OwnedDeck]:
        """The latest first. It blocks."""
        listed, summaries = [], {}
        for stored, changed in self._decks.editable():
            summary = self._summaries.get(stored.version)
            if summary is None and (content := self._decks.read(stored.id, stored.version)):
                summary = _Summary(content.deck.title, len(content.deck.cards))
            if summary:
                summaries[stored.version] = summary
                token = self._tokens.find(stored.id)
                members = bool(
                    self._members.invitation(deck_id=stored.id) or self._members.of_deck(stored.id)
                )
                listed.append(
                    OwnedDeck(
                        stored.id, summary.title, summary.cards, stored.version, changed, token, members
                    )
                )
        self._summaries = summaries
        return listed

    async def note_token(self, deck_id: str, token: str) -> None:
        """One that has just been accepted. A full disk must not keep anyone from reading their deck."""
        if (deck_id, token) not in self._noted:
            with suppress(StorageError):
                await asyncio.to_thread(self._tokens.keep, deck_id, token)
                self._noted.add((deck_id, token))

    def token(self, deck_id: str) -> str:
        """The kept one, or else a second one. The first, and the members' links, go on working. It blocks."""
        links = Links(new_token(), self._site)
        self._tokens.keep(deck_id, links.edit_token, lambda salt: hashed(links.token(salt)))
        return self._tokens.find(deck_id) or links.edit_token


class TokenKeepingCreator(DeckCreator):
    def __init__(self, database: Database, limits: Limits) -> None:
        super().__init__(database, limits)
        self._tokens = EditTokenStore(database)

    def from_draft(self, *arguments: Any, **named: Any) -> Started:
        started = super().from_draft(*arguments, **named)
        self._tokens.keep(started.id, started.token)
        return started
