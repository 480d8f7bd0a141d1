"""Comparing a stored deck with a newer spreadsheet. It blocks: run it in `pools.slow`."""

from collections.abc import Callable
from functools import reduce

from msgspec import Struct

from cardwright.editing.compile import compile_draft
from cardwright.editing.draft import Draft, Row
from cardwright.editing.edits import AnyEdit
from cardwright.editing.merge import Difference, differences
from cardwright.editing.newer_layouts import layout_difference
from cardwright.editing.pairs import NewerTable, Pairs, find_pairs
from cardwright.editing.picture_edits import SetPicture
from cardwright.storage import PictureStore
from cardwright.studio.editor import DraftEditor
from cardwright.studio.sent_deck import SentDeck

Cautions = Callable[[list[Difference]], list[Difference]]
"""Marks the differences that would affect a member."""


class SiteChanges(Struct, frozen=True):
    differences: list[Difference]
    record: list[AnyEdit]
    """To follow the ticked edits. It keeps the source, and what the site calls each card."""
    has_new_source: bool
    """The record is worth saving even if nothing is ticked."""
    has_own_sets: bool


def compare(
    editor: DraftEditor, with_cautions: Cautions, sent: SentDeck, same: Pairs | None = None
) -> list[Difference]:
    """`same` has the cards and columns that the user has said are the deck's own under another name.

    The pictures that a difference would use are held for it. Those of a member who withdrew are erased.
    """
    stored, snapshot = editor.latest()
    draft = snapshot.draft
    with editor.uploader() as uploader:
        newer = _without_copies(uploader.read_newer(sent, draft).draft, draft)
    table = NewerTable.of(newer)
    pairs = find_pairs(draft, table, same)
    found = [
        each
        for each in with_cautions(differences(draft, table, pairs))
        if not (each.picture and is_the_same_picture(editor.pictures, draft, each))
    ]
    needed = pictures_in(found)
    staying = reduce(Draft.erased, (each.row for each in found if each.caution == "withdrew"), newer)
    if layouts := layout_difference(draft, staying, pairs):
        found.append(layouts)
        needed.update(staying.files.values())
    editor.drafts.hold(stored, needed)
    editor.pictures.discard(newer.pictures() - staying.pictures())
    return found


def _without_copies(newer: Draft, draft: Draft) -> Draft:
    """An exported table has a row for each copy of a card."""
    if not draft.with_role("copies") or newer.with_role("copies"):
        return newer
    copies = compile_draft(draft).deck.card.keys() - {row.id for row in draft.rows}
    return newer.changed(rows=tuple(row for row in newer.rows if row.id not in copies))


def pictures_in(found: list[Difference]) -> set[str]:
    return {name for each in found for row in _new_pictures(each) for name in row.pictures()}


def _new_pictures(change: Difference) -> list[Row]:
    return [
        Row(edit.row, {}, edit.photo, edit.drawing) for edit in change.edits if isinstance(edit, SetPicture)
    ]


def is_the_same_picture(store: PictureStore, draft: Draft, change: Difference) -> bool:
    """One that has been saved again is other bytes."""
    from cardwright.pictures.raster import look_alike

    old, new = (
        store.read(row.shown_picture or "") for row in (draft.row(change.row), *_new_pictures(change))
    )
    return bool(old and new and look_alike(old, new))
