"""A draft with the revisions to which undo and redo lead."""

from typing import Self

import msgspec
from msgspec import Struct

from cardwright.editing.compile import DraftReading
from cardwright.editing.draft import Draft
from cardwright.storage import DeckVersion, Revision

MOST_UNDONE = 50


class Snapshot(Struct, frozen=True):
    draft: Draft
    undo: tuple[int, ...] = ()
    """The nearest is last."""
    redo: tuple[int, ...] = ()

    @classmethod
    def decode(cls, data: bytes) -> Self:
        return msgspec.json.decode(data, type=cls)

    def encode(self) -> bytes:
        return msgspec.json.encode(self)

    def edited(self, draft: Draft, revision: int) -> "Snapshot":
        """`revision` is this snapshot's own, here and below."""
        return Snapshot(draft, (*self.undo, revision)[-MOST_UNDONE:])

    def undone(self, draft: Draft, revision: int) -> "Snapshot":
        return Snapshot(draft, self.undo[:-1], (*self.redo, revision))

    def redone(self, draft: Draft, revision: int) -> "Snapshot":
        return Snapshot(draft, (*self.undo, revision), self.redo[:-1])

    def publishing(self, version: DeckVersion) -> Revision:
        return Revision(self.encode(), self.draft.pictures(), version, (*self.undo, *self.redo))


def version_of(compiled: DraftReading) -> DeckVersion:
    """Anyone with the play link reads its problems, so it has none about a card that is left out."""
    problems = tuple(
        each
        for each in compiled.reading.problems
        if not ((row := compiled.row_of(each)) and compiled.draft.is_left_out(row))
    )
    return DeckVersion(compiled.deck, problems, compiled.pictures)
