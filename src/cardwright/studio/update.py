"""Comparing a deck with a newer spreadsheet. It blocks: run it in `pools.slow`."""

from collections.abc import Callable
from functools import partial

from cardwright.editing.draft import Draft
from cardwright.editing.importing import draft_from
from cardwright.editing.picture_edits import SetPicture
from cardwright.editing.table_shape import laid_out_like
from cardwright.editing.update import Difference, differences
from cardwright.storage import PictureStore
from cardwright.studio.editor import DraftEditor

Cautions = Callable[[list[Difference]], list[Difference]]
"""Marks the differences that would affect a member."""


def compare(editor: DraftEditor, with_cautions: Cautions, file_name: str, data: bytes) -> list[Difference]:
    """The pictures that a difference would use are held for it. Those of a member who withdrew are erased."""
    stored, snapshot = editor.latest()
    uploader, sheet = editor.uploader(), snapshot.draft.settings.table.sheet
    lay_out = partial(laid_out_like, snapshot.draft)
    upload = uploader.read(file_name, data, None, lay_out, mendable=True)
    if sheet in upload.sheets[1:]:
        upload = uploader.read(file_name, data, sheet, lay_out, mendable=True)
    newer = draft_from(upload.reading, upload.settings, upload.version.pictures)
    found = [
        each
        for each in with_cautions(differences(snapshot.draft, newer))
        if each.caution != "picture" or not _is_the_same_picture(editor.pictures, snapshot.draft, each)
    ]
    editor.drafts.hold(stored, {name for each in found for name in _pictures(each)})
    left = {each.row for each in found if each.caution == "withdrew"}
    editor.pictures.discard([name for row in newer.rows if row.id in left for name in row.pictures()])
    return found


def _pictures(change: Difference) -> list[str]:
    return [edit.photo.hash for edit in change.edits if isinstance(edit, SetPicture) and edit.photo]


def _is_the_same_picture(store: PictureStore, draft: Draft, change: Difference) -> bool:
    """One that was exported and has come back is other bytes."""
    from cardwright.pictures.likeness import look_alike

    old, new = map(store.read, (*draft.row(change.row).pictures(), *_pictures(change)))
    return bool(old and new and look_alike(old, new))
