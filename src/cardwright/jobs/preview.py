"""An order as it applies to the deck now, its preview and its test sheet. It blocks: use a workshop."""

from typing import TypeVar, cast

from msgspec.structs import replace

from cardwright.community.organiser import approved_cards
from cardwright.errors import CardwrightError
from cardwright.hosting.errors import RefusalError
from cardwright.jobs.requests import AnyJobRequest, CardsRequest, PrintRequest
from cardwright.messages import PAGE
from cardwright.storage.members import MemberStore
from cardwright.studio.editor import DraftEditor, SavedDraft

_Order = TypeVar("_Order", bound=AnyJobRequest)


def settled(editor: DraftEditor, members: MemberStore, order: _Order) -> tuple[SavedDraft, _Order]:
    """The deck as it is now, and the order with its approved cards named."""
    saved = editor.read()
    if isinstance(order, CardsRequest) and order.approved:
        return saved, cast(
            "_Order", replace(order, only=approved_cards(editor, members, saved.compiled, order.only))
        )
    return saved, order


def sheet_of(editor: DraftEditor, members: MemberStore, order: PrintRequest, page: int) -> dict[str, object]:
    from cardwright.actions.print_deck import preview_page

    saved, order = settled(editor, members, order)
    try:
        preview = preview_page(editor.opened(saved.compiled), order.choices(), page)
    except CardwrightError as error:
        raise RefusalError(error.text.words(PAGE)) from error
    return {"image": preview.image, "pages": preview.pages, "instruction": preview.instruction.words(PAGE)}


def calibration_pdf(editor: DraftEditor, order: PrintRequest) -> bytes:
    from cardwright.actions import calibrate

    return calibrate.calibration_pdf(order.choices(), PAGE, editor.read().compiled.deck)
