"""One deck's draft. Every change to it is made, checked, saved and published here."""

from collections.abc import Mapping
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
from cardwright.messages import Fix, Problem, Text, listing, tr, trn
from cardwright.storage import Database, DeckStore, DraftStore, PictureStore, StoredDeck
from cardwright.studio.uploads import MOST_CELL_BYTES, TOO_MANY_CELLS, Uploader, cell_bytes

_TRIES = 8
_SLACK = 1_000
"""An edit that adds fewer bytes is made even on a full server."""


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
            stored, snapshot = self.latest()
            if snapshot.receipt_for(sender):
                draft = snapshot.draft
            elif seen is None or seen == stored.revision:
                draft = change(snapshot.draft)
            else:
                known = self._known(seen, sender, snapshot)
                draft, clashes = merge_change(change, known, snapshot.draft, answers or {})
                if clashes:
                    raise ClashError(clashes)
            if draft == snapshot.draft:
                return SavedDraft(stored, snapshot, compile_draft(draft))
            # One that is too large already must still take the edits that shrink it, and their undo.
            if (size := cell_bytes(draft)) > MOST_CELL_BYTES and size > cell_bytes(snapshot.draft):
                raise TooLargeError(TOO_MANY_CELLS)
            if saved := self._save(stored, snapshot, snapshot.edited(draft, stored.revision), sender):
                return saved
        message = tr("The deck is being changed in several places at once.")
        raise ConflictError(Problem("deck-busy", message, Fix(tr("Try again."))))

    def step(self, seen: int, sender: Sender | None = None, *, back: bool) -> SavedDraft:
        """Undo, or redo."""
        stored, snapshot = self.latest()
        if snapshot.receipt_for(sender):
            return SavedDraft(stored, snapshot, compile_draft(snapshot.draft))
        steps = snapshot.undo if back else snapshot.redo
        if not (target := self._snapshot(steps[-1]) if steps else None):
            raise ConflictError(
                Problem("nothing-to-undo", tr("There is nothing to undo."))
                if back
                else Problem("nothing-to-redo", tr("There is nothing to redo."))
            )
        after = (snapshot.undone if back else snapshot.redone)(target.draft, stored.revision)
        if seen != stored.revision or not (saved := self._save(stored, snapshot, after, sender)):
            message = tr("The deck has just been changed in another place.")
            raise ConflictError(Problem("stale-revision", message, Fix(tr("Check it, then try again."))))
        done = summary(target.draft, snapshot.draft) if back else summary(snapshot.draft, target.draft)
        return replace(saved, step=done)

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
        now = {(row.id, *row.pictures()) for row in after.rows if not after.is_left_out(row)}
        gone = tuple(
            row for row in before.rows if (row.id, *row.pictures()) not in now and not before.is_left_out(row)
        )
        if gone or before.logo != after.logo:
            wipe_caches([self.opened(compile_draft(before.changed(rows=gone)))])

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
        self, stored: StoredDeck, before: Snapshot, after: Snapshot, sender: Sender | None
    ) -> SavedDraft | None:
        compiled = self.checked(after.draft, before.draft)
        after = after.with_receipt(sender, stored.revision + 1)
        revision = after.publishing(version_of(compiled))
        if (growth := len(revision.draft) - len(before.encode())) > _SLACK:
            self.uploader().use_room(growth)
        if not (saved := self.drafts.save(self.id, stored.revision, revision)):
            return None
        self.forget_drawn(before.draft, after.draft)
        return SavedDraft(saved, after, compiled)

    def uploader(self) -> Uploader:
        return Uploader(self.decks, self.pictures, self.limits)
