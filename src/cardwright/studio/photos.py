"""Reading and retouching a draft's stored pictures. It all blocks: run it in a pool."""

from cardwright.actions.retouch import Cutting, drawing_in, turned
from cardwright.editing.draft import Photo
from cardwright.hosting.errors import NotFoundError
from cardwright.messages import Problem, tr
from cardwright.studio.editor import DraftEditor


def stored_picture(editor: DraftEditor, name: str) -> bytes:
    data = editor.pictures.read(name) if name in editor.drafts.pictures(editor.id) else None
    if data is None:
        raise NotFoundError(Problem("no-picture", tr("This deck has no such picture.")))
    return data


def retouched(editor: DraftEditor, name: str, cutting: Cutting, *, turn: bool) -> Photo:
    """The new pictures are stored, for an edit to use."""
    data = stored_picture(editor, name)
    if turn:
        name = editor.keep_picture(data := turned(data), "")
    drawing = drawing_in(data, cutting)
    return Photo(editor.keep_picture(drawing, ""), original=name) if drawing else Photo(name)
