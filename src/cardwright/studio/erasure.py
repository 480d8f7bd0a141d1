"""Erasing one card for good, as when its member withdraws."""

from collections.abc import Awaitable, Callable, Collection
from dataclasses import dataclass

from msgspec.structs import replace

from cardwright.editing.history import Snapshot, version_of
from cardwright.hosting.decks import DeckRegistry
from cardwright.hosting.errors import ConflictError
from cardwright.hosting.pools import BoundedPool
from cardwright.studio.editor import DECK_BUSY, DraftEditor, SavedDraft


@dataclass(frozen=True, slots=True)
class CardEraser:
    decks: DeckRegistry
    pool: BoundedPool
    close_tables: Callable[[str, Collection[str]], None]
    """Those of a deck, except the ones that play these versions."""
    cancel_jobs: Callable[[str], Awaitable[None]]

    async def erase(self, editor: DraftEditor, row_id: str) -> SavedDraft:
        """From the deck, its undo history, every version, game and job that had it, and the caches."""
        versions = await self.decks.loaded_versions(editor.id)
        clean = [loaded.version for loaded in versions if row_id not in loaded.deck.card]
        saved = await self.pool.run(_purge, editor, row_id, clean)
        self.close_tables(editor.id, clean)
        await self.decks.drop([loaded for loaded in versions if loaded.version not in clean])
        await self.cancel_jobs(editor.id)
        return saved


def _purge(editor: DraftEditor, row_id: str, clean: Collection[str]) -> SavedDraft:
    def without_it(data: bytes) -> tuple[bytes, set[str]]:
        old = Snapshot.decode(data)
        new = replace(old, draft=old.draft.erased(row_id))
        return new.encode(), new.draft.pictures()

    stored, before = editor.latest()
    after = replace(before, draft=before.draft.erased(row_id), erased_at=stored.revision + 1)
    compiled = editor.checked(after.draft, before.draft)
    revision = after.publishing(version_of(compiled))
    if not (purged := editor.drafts.purge(editor.id, stored.revision, revision, without_it, clean)):
        raise ConflictError(DECK_BUSY)
    editor.forget_recent()
    editor.forget_drawn(before.draft, after.draft)
    return SavedDraft(purged, after, compiled)
