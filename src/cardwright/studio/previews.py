"""A draft's cards as pictures, saved or not. It all blocks: run it in a workshop."""

from base64 import b64encode
from collections.abc import Collection
from typing import Any

from cardwright.deck import Card
from cardwright.editing.advice import Advice, advice_on
from cardwright.editing.compile import DraftReading
from cardwright.hosting.errors import NotFoundError
from cardwright.studio.editor import DraftEditor


def preview(editor: DraftEditor, compiled: DraftReading, row_id: str | None, width: int) -> bytes:
    """None is the back."""
    from cardwright.actions.faces import card_image

    return card_image(
        editor.opened(compiled), None if row_id is None else _card(compiled, row_id).id, width=width
    )


def easel(editor: DraftEditor, compiled: DraftReading, row_id: str) -> dict[str, Any]:
    from cardwright.actions.card_overlay import card_overlay, chosen_focus

    found, photo = (
        card_overlay(editor.opened(compiled), _card(compiled, row_id)),
        compiled.draft.row(row_id).photo,
    )
    data = editor.pictures.read(photo.hash) if photo else None
    shape = found.window[2] / found.square[2] * found.square[3] / found.window[3]
    return {
        "frame": f"data:image/png;base64,{b64encode(found.frame).decode()}",
        "square": found.square,
        "window": found.window,
        "visible": found.visible,
        "focus": chosen_focus(data, shape) if data else None,
    }


def print_advice(editor: DraftEditor, compiled: DraftReading, row_ids: Collection[str]) -> list[Advice]:
    """What only drawing these cards can tell: soft pictures, and words that do not fit."""
    from cardwright.actions.faces import card_problems

    found = card_problems(editor.opened(compiled), row_ids)
    return [advice for advice in advice_on(compiled, found) if advice.row in row_ids]


def _card(compiled: DraftReading, row_id: str) -> Card:
    for card in compiled.deck.cards:
        if (row := compiled.row_of(card)) and row.id == row_id:
            return card
    raise NotFoundError("This row does not make a card yet: mend what is marked in it.")
