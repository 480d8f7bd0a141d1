"""A draft with the revisions to which undo and redo lead."""

from typing import Annotated, Self

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from cardwright.editing.compile import DraftReading
from cardwright.editing.draft import Draft
from cardwright.memo import remembered
from cardwright.storage import DeckVersion, Revision
from cardwright.storage.json_parts import GAP, encoded, list_parts, with_gaps_filled

MOST_UNDONE = 50
_MOST_RECEIPTS = 100


class Sender(Struct, frozen=True, forbid_unknown_fields=True):
    """Random names that a client gives to itself and to one request."""

    page: Annotated[str, Meta(max_length=40)]
    """Its own earlier changes never clash with a later one."""
    request: Annotated[str, Meta(max_length=40)]
    """A request that is sent again, since its answer was lost, is carried out once."""


class Receipt(Struct, frozen=True, array_like=True):
    page: str
    request: str
    revision: int
    """The one that it made."""


class Snapshot(Struct, frozen=True):
    draft: Draft
    undo: tuple[int, ...] = ()
    """The nearest is last."""
    redo: tuple[int, ...] = ()
    receipts: tuple[Receipt, ...] = ()
    erased_at: int = 0
    """The last revision that erased a card. Those before it no longer hold what their readers saw."""

    @classmethod
    def decode(cls, data: bytes) -> Self:
        return msgspec.json.decode(data, type=cls)

    def encode(self) -> bytes:
        return msgspec.json.encode(self)

    def parts(self) -> list[bytes]:
        """Together they are `encode()`."""
        rows, imported = self.draft.rows, [remembered(encoded, self.draft.last_import, key="import")]
        outline = replace(self, draft=replace(self.draft, rows=GAP, last_import=GAP))
        return with_gaps_filled(outline, list_parts(rows, "rows"), imported)

    def edited(self, draft: Draft, revision: int) -> Self:
        """`revision` is this snapshot's own, here and below."""
        return replace(self, draft=draft, undo=(*self.undo, revision)[-MOST_UNDONE:], redo=())

    def undone(self, draft: Draft, revision: int) -> Self:
        return replace(self, draft=draft, undo=self.undo[:-1], redo=(*self.redo, revision))

    def redone(self, draft: Draft, revision: int) -> Self:
        return replace(self, draft=draft, undo=(*self.undo, revision), redo=self.redo[:-1])

    def with_receipt(self, sender: Sender | None, revision: int) -> Self:
        if sender is None:
            return self
        receipts = (*self.receipts, Receipt(sender.page, sender.request, revision))
        return replace(self, receipts=receipts[-_MOST_RECEIPTS:])

    def receipt_for(self, sender: Sender | None) -> Receipt | None:
        return next((each for each in self.receipts if sender and each.request == sender.request), None)

    def publishing(self, version: DeckVersion) -> Revision:
        return Revision(self.parts(), self.draft.pictures(), version, (*self.undo, *self.redo))


def version_of(compiled: DraftReading) -> DeckVersion:
    """Anyone with the play link reads its problems, so it has none about a card that is left out."""
    problems = tuple(
        each
        for each in compiled.reading.problems
        if not ((row := compiled.row_of(each)) and compiled.draft.is_left_out(row))
    )
    return DeckVersion(compiled.deck, problems, compiled.pictures)
