"""One deck's draft. Every change to it is made, checked, saved and published here."""

from collections.abc import Callable
from dataclasses import dataclass

from cardwright.actions.decks import OpenDeck
from cardwright.editing.compile import DraftReading, compile_draft
from cardwright.editing.conflicts import clashes
from cardwright.editing.draft import Draft
from cardwright.editing.history import Snapshot, version_of
from cardwright.english import some_of
from cardwright.hosting.decks import wipe_caches
from cardwright.hosting.errors import NO_DECK, ConflictError, NotFoundError, RefusalError, TooLargeError
from cardwright.hosting.settings import Limits
from cardwright.hosting.stored_pictures import StoredPictures
from cardwright.storage import Database, DeckStore, DraftStore, PictureStore, StoredDeck
from cardwright.studio.uploads import Uploader

Change = Callable[[Draft], Draft]
"""Pure: it is run again if somebody else saves first."""

_TRIES = 8
_MOST_DRAFT_BYTES = 5_000_000
_SLACK = 1_000
"""An edit that adds fewer bytes is made even on a full server."""
_MOVED_ON = "The deck has been changed elsewhere since this page last heard"


@dataclass(frozen=True, slots=True)
class SavedDraft:
    stored: StoredDeck
    snapshot: Snapshot
    compiled: DraftReading

    @property
    def draft(self) -> Draft:
        return self.snapshot.draft


class DraftEditor:
    """It checks no token: its route does. Its methods block, so run them in `pools.quick`."""

    def __init__(self, database: Database, limits: Limits, deck_id: str) -> None:
        self.id, self.limits = deck_id, limits
        self.decks, self.drafts = DeckStore(database), DraftStore(database)
        self.pictures = PictureStore(database)

    def read(self) -> SavedDraft:
        stored, snapshot = self.latest()
        return SavedDraft(stored, snapshot, compile_draft(snapshot.draft))

    def latest(self) -> tuple[StoredDeck, Snapshot]:
        """As `read`, without the work of making the deck."""
        stored = self.decks.find(self.id)
        snapshot = self._snapshot(stored.revision) if stored else None
        if stored is None or snapshot is None:
            raise NotFoundError(NO_DECK)
        return stored, snapshot

    def change(self, change: Change, seen: int | None = None) -> SavedDraft:
        """As one step of undo. `seen` is the revision that its maker was looking at, if that matters.

        What has been saved since then is kept. If it touched the same things, nothing is changed.
        """
        for _ in range(_TRIES):
            stored, snapshot = self.latest()
            if seen is not None and seen != stored.revision:
                self._refuse_clashes(change, seen, snapshot.draft)
            draft = change(snapshot.draft)
            if draft == snapshot.draft:
                return SavedDraft(stored, snapshot, compile_draft(draft))
            if saved := self._save(stored, snapshot, snapshot.edited(draft, stored.revision)):
                return saved
        raise ConflictError("The deck is being changed in several places at once: try again.")

    def step(self, seen: int, *, back: bool) -> SavedDraft:
        """Undo, or redo."""
        stored, snapshot = self.latest()
        steps = snapshot.undo if back else snapshot.redo
        if not (target := self._snapshot(steps[-1]) if steps else None):
            raise ConflictError(f"There is nothing to {'undo' if back else 'redo'}.")
        after = (snapshot.undone if back else snapshot.redone)(target.draft, stored.revision)
        if seen != stored.revision or not (saved := self._save(stored, snapshot, after)):
            raise ConflictError(f"{_MOVED_ON}: look it over, then try again.")
        return saved

    def tried(self, change: Change, revision: int | None = None) -> DraftReading:
        """What a change would make of that revision, or of the latest. Nothing is saved."""
        snapshot = (None if revision is None else self._snapshot(revision)) or self.latest()[1]
        return self.checked(change(snapshot.draft), snapshot.draft)

    def keep_picture(self, data: bytes, name: str) -> str:
        """Re-encode and store it, for an edit to use. Returns its hash. Run it in `pools.slow`."""
        stored, _ = self.latest()
        kept = self.uploader().keep_picture(data, name)
        self.drafts.hold(stored, [kept])
        return kept

    def opened(self, compiled: DraftReading) -> OpenDeck:
        """For the actions that draw, print or measure a deck. The draft need not have been saved."""
        picture_source = StoredPictures(self.pictures, compiled.pictures)
        return OpenDeck(compiled.deck, picture_source, compiled.reading.problems)

    def checked(self, draft: Draft, before: Draft) -> DraftReading:
        """Raises if the server may not keep or show it."""
        most = self.limits.upload_cards
        compiled = compile_draft(draft) if len(draft.rows) <= most else None
        if compiled is None or len(compiled.deck.cards) > most:
            raise TooLargeError(f"A deck on this server has {most:,} cards at most: keep fewer.")
        if not compiled.deck.cards:
            raise RefusalError("That would leave the deck without a card, so it has not been done.")
        # Knowing a hash must not be enough to see another deck's picture.
        if (new := draft.pictures() - before.pictures()) and not new <= self.drafts.pictures(self.id):
            raise RefusalError("That picture is not on the server: choose it again.")
        return compiled

    def forget_drawn(self, before: Draft, after: Draft) -> None:
        """Clear the caches of cards and pictures that have gone, while it is still known what they were."""
        now = {(row.id, *row.pictures()) for row in after.rows if not after.is_left_out(row)}
        gone = tuple(
            row for row in before.rows if (row.id, *row.pictures()) not in now and not before.is_left_out(row)
        )
        if gone or before.logo != after.logo:
            wipe_caches([self.opened(compile_draft(before.changed(rows=gone)))])

    def _snapshot(self, revision: int) -> Snapshot | None:
        data = self.drafts.read(self.id, revision)
        return None if data is None else Snapshot.decode(data)

    def _refuse_clashes(self, change: Change, seen: int, theirs: Draft) -> None:
        if (base := self._snapshot(seen)) is None:
            raise ConflictError(f"{_MOVED_ON}.")
        if both := clashes(base.draft, change(base.draft), theirs):
            raise ConflictError(f"Somebody else, or another tab, has also changed {some_of(both, 3)}.")

    def _save(self, stored: StoredDeck, before: Snapshot, after: Snapshot) -> SavedDraft | None:
        compiled = self.checked(after.draft, before.draft)
        revision = after.publishing(version_of(compiled))
        if len(revision.draft) > _MOST_DRAFT_BYTES:
            raise TooLargeError(f"A deck's cells may come to {_MOST_DRAFT_BYTES // 10**6} MB: remove some.")
        if (growth := len(revision.draft) - len(before.encode())) > _SLACK:
            self.uploader().use_room(growth)
        if not (saved := self.drafts.save(self.id, stored.revision, revision)):
            return None
        self.forget_drawn(before.draft, after.draft)
        return SavedDraft(saved, after, compiled)

    def uploader(self) -> Uploader:
        return Uploader(self.decks, self.pictures, self.limits)
