"""Erasing one card for good, as when its member withdraws."""

from collections.abc import Collection

from msgspec.structs import replace

from cardwright.editing.history import Snapshot, version_of
from cardwright.hosting.errors import ConflictError
from cardwright.studio.editor import DraftEditor, SavedDraft


async def erase_card(editor: DraftEditor, row_id: str) -> SavedDraft:
    """From the deck, its undo history, every version and game that had it, the pictures and the caches."""
    services = editor.services
    loaded_versions = await services.decks.loaded_versions(editor.id)
    clean = [loaded.version for loaded in loaded_versions if row_id not in loaded.deck.card]
    saved = await services.errands.run(_purge, editor, row_id, clean)
    services.tables.close_tables_of(editor.id, but_for=clean)
    await services.decks.drop([loaded for loaded in loaded_versions if loaded.version not in clean])
    return saved


def _purge(editor: DraftEditor, row_id: str, clean: Collection[str]) -> SavedDraft:
    def without_it(data: bytes) -> tuple[bytes, set[str]]:
        old = Snapshot.decode(data)
        new = replace(old, draft=old.draft.without_row(row_id))
        return new.encode(), new.draft.pictures()

    stored, before = editor.latest()
    after = replace(before, draft=before.draft.without_row(row_id))
    compiled = editor.checked(after.draft, before.draft)
    revision = after.publishing(version_of(compiled))
    if not (purged := editor.drafts.purge(editor.id, stored.revision, revision, without_it, clean)):
        raise ConflictError("The deck was being changed at that very moment: try again.")
    editor.forget_drawn(before.draft, after.draft)
    return SavedDraft(purged, after, compiled)
