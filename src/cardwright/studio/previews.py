"""A draft's cards as pictures, saved or not. It all blocks: run it in a pool."""

from base64 import b64encode
from collections.abc import Collection

from msgspec import Struct

from cardwright.deck import Card, Deck
from cardwright.editing.advice import Advice, advice_on
from cardwright.editing.column_edits import SetColumn
from cardwright.editing.compile import DraftReading
from cardwright.hosting.errors import NotFoundError
from cardwright.messages import Fix, Problem, joined, tr
from cardwright.studio.editor import DraftEditor

_Box = tuple[float, float, float, float]


class EaselView(Struct, frozen=True):
    """A card with its picture cut out. Each box is x, y, width and height, as fractions of the card."""

    frame: str
    square: _Box
    window: _Box
    visible: _Box
    focus: tuple[float, float] | None


class UnitExample(Struct, frozen=True):
    """One card's figure as it is, and with a new unit in each of the two ways."""

    card: str
    now: str
    converted: str
    unconverted: str


def preview(editor: DraftEditor, compiled: DraftReading, row_id: str | None, width: int) -> bytes:
    """None is the back."""
    from cardwright.actions.faces import card_image

    card_id = None if row_id is None else card_of(compiled, row_id).id
    with editor.remembering():
        return card_image(editor.opened(compiled), card_id, width=width, quick=True)


def easel(editor: DraftEditor, compiled: DraftReading, row_id: str) -> EaselView:
    from cardwright.actions.card_overlay import card_overlay, chosen_focus

    found, photo = (
        card_overlay(editor.opened(compiled), card_of(compiled, row_id)),
        compiled.draft.row(row_id).photo,
    )
    data = editor.pictures.read(photo.hash) if photo else None
    shape = found.window[2] / found.square[2] * found.square[3] / found.window[3]
    frame = f"data:image/png;base64,{b64encode(found.frame).decode()}"
    focus = chosen_focus(data, shape) if data else None
    return EaselView(frame, found.square, found.window, found.visible, focus)


def print_advice(editor: DraftEditor, compiled: DraftReading, row_ids: Collection[str]) -> list[Advice]:
    """What only drawing these cards can tell: blurry pictures, and words that do not fit."""
    from cardwright.actions.faces import card_problems

    with editor.remembering():
        found = card_problems(editor.opened(compiled), row_ids)
    return [advice for advice in advice_on(compiled, found) if advice.row in row_ids]


def unit_example(editor: DraftEditor, column_id: str, unit: str) -> UnitExample | None:
    """None if converting would change no figure."""
    now = editor.read().compiled
    edits = (SetColumn(column_id, stat={"unit": unit}, convert=convert) for convert in (True, False))
    readings = [now, *(editor.tried(edit.apply) for edit in edits)]
    key = now.draft.column(column_id).key
    for card in now.deck.cards:
        before, converted, unconverted = (_figure(each.deck, card.id, key) for each in readings)
        if converted != unconverted:
            return UnitExample(card.name, before, converted, unconverted)
    return None


def _figure(deck: Deck, card_id: str, key: str) -> str:
    card, stat = deck.card.get(card_id), deck.stat.get(key)
    if not card or not stat or card.values.get(key) is None:
        return "–"
    return f"{card.figure(stat)} {stat.suffix}".strip()


def card_of(compiled: DraftReading, row_id: str) -> Card:
    for row, card in zip(compiled.draft.rows, compiled.by_row(compiled.deck.cards), strict=True):
        if card and row.id == row_id:
            return card
    advice = [each.message for each in advice_on(compiled, compiled.reading.problems) if each.row == row_id]
    fix = Fix(joined(advice) or tr("Fix what is marked in it."))
    raise NotFoundError(Problem("row-makes-no-card", tr("This row does not make a card yet."), fix))
