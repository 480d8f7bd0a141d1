"""A game for trying out one special card, which in a real deal might never come up."""

from cardwright.editing.card_edits import MoveCard, SetCells
from cardwright.editing.compile import compile_draft
from cardwright.editing.draft import Draft
from cardwright.editing.edit import apply_all
from cardwright.editing.history import version_of
from cardwright.studio.editor import DraftEditor
from cardwright.studio.previews import card_of

TRIAL_RULES = {"starting_hand": 6}
_SHARE_OF_THE_REST = 0.5
_MOST_COPIES = 100


def trial_version(editor: DraftEditor, row_id: str) -> str:
    """Store a version, never the latest, in which a third of the cards are this special. It blocks."""
    stored, snapshot = editor.latest()
    draft = _with_plenty(snapshot.draft, row_id)
    compiled = compile_draft(draft)
    # A special with a mistake in it makes no card, and the game would open without it.
    card_of(compiled, row_id)
    return editor.decks.add(editor.id, stored.token_hash, version_of(compiled))


def _with_plenty(draft: Draft, row_id: str) -> Draft:
    copies = min(int(len(draft.rows) * _SHARE_OF_THE_REST) + 1, _MOST_COPIES)
    # First, since a game's pictures are drawn in the deck's order.
    first = MoveCard(row_id, before=next((row.id for row in draft.rows if row.id != row_id), None))
    return apply_all([SetCells(row_id, fields={"copies": str(copies)}), first], draft)
