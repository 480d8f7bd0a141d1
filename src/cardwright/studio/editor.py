"""One deck's draft. Every change to it is made, checked, saved and published here."""

from collections.abc import Mapping
from contextlib import AbstractContextManager
from dataclasses import dataclass, replace

from cardwright.actions.decks import OpenDeck
from cardwright.editing.changes import summary
from cardwright.editing.compile import DraftReading, compile_draft
from cardwright.editing.conflicts import Change, Clash, KnownDraft, Side, merge_change
from cardwright.editing.draft import Draft
from cardwright.editing.history import Sender, Snapshot, version_of
from cardwright.hosting.decks import StoredPictures, wipe_caches
from cardwright.hosting.errors import NO_DECK, ConflictError, NotFoundError, RefusalError, TooLargeError
from cardwright.hosting.settings import Limits
from cardwright.memo import differences
from cardwright.messages import Fix, Problem, Text, listing, tr, trn
from cardwright.storage import Database, DeckStore, DraftStore, PictureStore, StoredDeck
from cardwright.studio.recent_drafts import RecentDrafts, StoredSnapshot
from cardwright.studio.uploads import MOST_CELL_BYTES, TOO_MANY_CELLS, Uploader, cell_bytes

_TRIES = 8
_SLACK = 1_000
"""An edit that adds fewer bytes is made even on a full server."""
DECK_BUSY = Problem(
    "deck-busy", tr("The deck is being changed in several places at once."), Fix(tr("Try again."))
)


class ClashError(ConflictError):
    def __init__(self, clashes: list[Clash]) -> None:
        things = listing((clash.what for clash in clashes), most=3)
        message = tr("Somebody else, or another tab, has also changed {things}.", things=things)
        super().__init__(Problem("changed-in-two-places", message))
        self.clashes = clashes


@dataclass(frozen=True, slots=True)
class SavedDraft:
    stored: StoredDeck
    snapshot: Snapshot
    compiled: DraftReading
    step: Text | None = None
    """The change that has just been undone or redone."""

    @property
    def draft(self) -> Draft:
        return self.snapshot.draft


class DraftEditor:
    """It checks no token: its route does. Its methods block, so run them in `pools.quick`."""

    def __init__(
        self, database: Database, limits: Limits, deck_id: str, recent: RecentDrafts | None = None
    ) -> None:
        self.id, self.limits = deck_id, limits
        self.decks, self.drafts = DeckStore(database), DraftStore(database)
        self.pictures = PictureStore(database)
        self._all_recent = recent or RecentDrafts()
        self.recent = self._all_recent.of(deck_id)

    def remembering(self) -> AbstractContextManager[None]:
        """Within it, work on the deck's cards is done only for those that have changed."""
        return self.recent.memo.in_use()

    def forget_recent(self) -> None:
        self._all_recent.forget(self.id)
        self.recent = self._all_recent.of(self.id)

    def read(self) -> SavedDraft:
        return self._compiled(*self.latest())

    def read_earlier(self, stored: StoredDeck, revision: int) -> SavedDraft | None:
        """None if it is too old to have been kept. Its `version` is not known."""
        snapshot = self._snapshot(revision)
        return self._compiled(replace(stored, revision=revision, version=""), snapshot) if snapshot else None

    def latest(self) -> tuple[StoredDeck, Snapshot]:
        """As `read`, without the work of making the deck."""
        return self._latest()[:2]

    def draft(self) -> Draft:
        return self._latest().snapshot.draft

    def change(
        self,
        change: Change,
        seen: int | None = None,
        sender: Sender | None = None,
        answers: Mapping[str, Side] | None = None,
    ) -> SavedDraft:
        """As one step of undo. `seen` is the revision that its maker was looking at, if that matters.

        What others have saved since then is kept. Nothing is changed until each clash has an answer.
        """
        for _ in range(_TRIES):
            stored, snapshot, _ = latest = self._latest()
            if snapshot.receipt_for(sender):
                draft = snapshot.draft
            elif seen is None or seen == stored.revision:
                with self.remembering():
                    draft = change(snapshot.draft)
            else:
                known = self._known(seen, sender, snapshot)
                draft, clashes = merge_change(change, known, snapshot.draft, answers or {})
                if clashes:
                    raise ClashError(clashes)
            if draft == snapshot.draft:
                return self._compiled(stored, snapshot)
            if saved := self._save(latest, snapshot.edited(draft, stored.revision), sender, may_grow=False):
                return saved
        raise ConflictError(DECK_BUSY)

    def step(self, seen: int, sender: Sender | None = None, *, back: bool) -> SavedDraft:
        """Undo, or redo."""
        stored, snapshot, _ = latest = self._latest()
        if snapshot.receipt_for(sender):
            return self._compiled(stored, snapshot)
        steps = snapshot.undo if back else snapshot.redo
        if not (target := self._snapshot(steps[-1]) if steps else None):
            raise ConflictError(
                Problem("nothing-to-undo", tr("There is nothing to undo."))
                if back
                else Problem("nothing-to-redo", tr("There is nothing to redo."))
            )
        after = (snapshot.undone if back else snapshot.redone)(target.draft, stored.revision)
        if seen != stored.revision or not (saved := self._save(latest, after, sender, may_grow=True)):
            message = tr("The deck has just been changed in another place.")
            raise ConflictError(Problem("stale-revision", message, Fix(tr("Check it, then try again."))))
        done = summary(target.draft, snapshot.draft) if back else summary(snapshot.draft, target.draft)
        return replace(saved, step=done)

    def tried(self, change: Change, revision: int | None = None) -> DraftReading:
        """What a change would make of that revision, or of the latest. Nothing is saved."""
        stored, snapshot = self.latest()
        if revision is not None and revision != stored.revision:
            snapshot = self._snapshot(revision) or snapshot
        with self.remembering():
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
            message = trn(
                "A deck on this server has {count:,} card at most.",
                "A deck on this server has {count:,} cards at most.",
                most,
            )
            raise TooLargeError(Problem("too-many-cards", message, Fix(tr("Keep fewer cards."))))
        if not compiled.deck.cards:
            raise RefusalError(
                Problem("last-card", tr("That would leave the deck without a card, so it has not been done."))
            )
        # Knowing a hash must not be enough to see another deck's picture.
        if (new := draft.pictures() - before.pictures()) and not new <= self.drafts.pictures(self.id):
            message = tr("That picture is not on the server.")
            raise RefusalError(Problem("picture-not-stored", message, Fix(tr("Choose it again."))))
        return compiled

    def forget_drawn(self, before: Draft, after: Draft) -> None:
        """Clear the caches of cards and pictures that have gone, while it is still known what they were."""
        changed = [*differences(before.rows, after.rows), *range(len(after.rows), len(before.rows))]
        places = changed if before.columns == after.columns else range(len(before.rows))
        new = (*(after.rows[at] for at in places if at < len(after.rows)), *after.rows[len(before.rows) :])
        now = {(row.id, row.pictures()) for row in new if not after.is_left_out(row)}
        old = (before.rows[at] for at in places)
        gone = tuple(
            row for row in old if (row.id, row.pictures()) not in now and not before.is_left_out(row)
        )
        if gone or before.logo != after.logo:
            wipe_caches([self.opened(compile_draft(before.changed(rows=gone)))])

    def _latest(self) -> StoredSnapshot:
        if (stored := self.decks.find(self.id)) and (kept := self.recent.latest) and kept.stored == stored:
            return kept
        if stored is None or (data := self.drafts.read(self.id, stored.revision)) is None:
            self._all_recent.forget(self.id)
            raise NotFoundError(NO_DECK)
        latest = StoredSnapshot(stored, Snapshot.decode(data), len(data))
        if (kept := self.recent.latest) and kept.snapshot.erased_at != latest.snapshot.erased_at:
            # Another server has erased a card.
            self.forget_recent()
        self.recent.latest = latest
        return latest

    def _compiled(self, stored: StoredDeck, snapshot: Snapshot) -> SavedDraft:
        with self.remembering():
            return SavedDraft(stored, snapshot, compile_draft(snapshot.draft))

    def _snapshot(self, revision: int) -> Snapshot | None:
        data = self.drafts.read(self.id, revision)
        return None if data is None else Snapshot.decode(data)

    def _known(self, seen: int, sender: Sender | None, latest: Snapshot) -> KnownDraft:
        own = [
            each.revision
            for each in latest.receipts
            if sender and each.page == sender.page and each.revision > seen
        ]
        wanted = {seen, *own, *(revision - 1 for revision in own)}
        drafts = {revision: kept.draft for revision in wanted if (kept := self._snapshot(revision))}
        changes = [(drafts[at - 1], drafts[at]) for at in own if at in drafts and at - 1 in drafts]
        return KnownDraft(drafts.get(seen), changes)

    def _save(
        self, latest: StoredSnapshot, after: Snapshot, sender: Sender | None, *, may_grow: bool
    ) -> SavedDraft | None:
        stored, before, size = latest
        after = after.with_receipt(sender, stored.revision + 1)
        with self.remembering():
            compiled = self.checked(after.draft, before.draft)
            had, revision = before.draft.pictures(), after.publishing(version_of(compiled))
            # One that is too large already must still take the edits that shrink it, and their undo.
            large = not may_grow and revision.size > MOST_CELL_BYTES
            if large and cell_bytes(after.draft) > max(MOST_CELL_BYTES, cell_bytes(before.draft)):
                raise TooLargeError(TOO_MANY_CELLS)
            if (growth := revision.size - size) > _SLACK:
                self.uploader().use_room(growth)
            if not (saved := self.drafts.save(self.id, stored.revision, revision, had)):
                return None
        self.recent.latest = StoredSnapshot(saved, after, revision.size)
        self.forget_drawn(before.draft, after.draft)
        return SavedDraft(saved, after, compiled)

    def uploader(self) -> Uploader:
        return Uploader(self.decks, self.pictures, self.limits)
