"""An order as it applies to the deck now, its preview and its test sheet. It blocks: use a workshop."""

import tempfile
from pathlib import Path
from typing import TypeVar, cast

from msgspec.structs import replace

from cardwright.community.organiser import approved_cards
from cardwright.errors import CardwrightError
from cardwright.hosting.errors import RefusalError
from cardwright.jobs.requests import AnyJobRequest, CardsRequest, PrintRequest
from cardwright.jobs.wording import for_the_page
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
        raise RefusalError(for_the_page(str(error))) from error
    return {"image": preview.image, "pages": preview.pages, "instruction": for_the_page(preview.instruction)}


def calibration_pdf(editor: DraftEditor, order: PrintRequest) -> bytes:
    from cardwright.actions.calibrate import calibration_sheet
    from cardwright.actions.rendering import size_for

    size = size_for(editor.read().compiled.deck, order.choices())
    choices = replace(order, size=f"{size.width:g}x{size.height:g}").choices()
    with tempfile.TemporaryDirectory(prefix="cardwright-") as folder:
        path = Path(folder, "calibration.pdf")
        calibration_sheet(path, choices, "Backs right and Backs down, under More choices in the Print tab.")
        return path.read_bytes()
