"""Reading and changing a deck's draft."""

import re
from collections.abc import Callable
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Form, Header, Response, UploadFile
from msgspec import Meta, Struct, field

from cardwright.community.cautions import with_cautions
from cardwright.editing.compile import DraftReading
from cardwright.editing.conflicts import Side
from cardwright.editing.edit import apply_all
from cardwright.editing.edits import AnyEdit
from cardwright.editing.history import Sender
from cardwright.editing.merge import Difference
from cardwright.editing.pairs import Pairs
from cardwright.studio.editor import DraftEditor, SavedDraft
from cardwright.studio.update import compare
from cardwright.studio.view_changes import DraftChanges, describe_changes
from cardwright.studio.views import DraftView, describe
from cardwright.web.answers import Json
from cardwright.web.routes.dependencies import Address, decoded, sent
from cardwright.web.routes.studio.dependencies import TheEditor, TheLinks
from cardwright.web.routes.uploads import Folder, FolderRoute, SenderLanguage, sent_deck
from cardwright.web.services import Services, Serving

router = APIRouter(prefix="/api/decks/{deck_id}/draft", route_class=FolderRoute)

Edits = Annotated[tuple[AnyEdit, ...], Meta(max_length=5_000)]
RevisionNumber = Annotated[int, Meta(ge=0, lt=2**31)]
Preferences = Annotated[
    list[str] | None,
    Header(alias="Prefer", description="With `return=minimal`, the answer has only what changed."),
]
_MINIMAL = re.compile(r'(?:^|,)\s*return\s*=\s*"?minimal"?\s*(?:$|[,;])', re.IGNORECASE)


class Seen(Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    revision: RevisionNumber
    sender: Sender | None = None


class UnsavedDraft(Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    revision: RevisionNumber | None = None
    edits: Edits = ()

    def compiled(self, editor: DraftEditor) -> DraftReading:
        return editor.tried(partial(apply_all, self.edits), self.revision)


class EditBatch(Seen, frozen=True, kw_only=True):
    edits: Edits
    answers: dict[str, Side] = field(default_factory=dict)
    """Which to keep, by the id of each clash that an earlier try was refused for."""


async def answer_with_draft(
    services: Services, editor: DraftEditor, work: Callable[[], SavedDraft]
) -> Json[DraftView]:
    """Do the work off the event loop, and send the draft that it leaves."""
    return await services.pools.quick.run(lambda: Json(describe(editor, work())))


async def _answer_as_preferred(
    services: Services,
    editor: DraftEditor,
    work: Callable[[], SavedDraft],
    seen: int,
    prefer: list[str] | None,
) -> Json[DraftView] | Json[DraftChanges]:
    if not any(map(_MINIMAL.search, prefer or ())):
        return await answer_with_draft(services, editor, work)
    answer = await services.pools.quick.run(lambda: Json(describe_changes(editor, work(), seen)))
    answer.headers["Preference-Applied"] = "return=minimal"
    return answer


@router.get(
    "", response_model=None, responses={204: {"description": "It is still at the revision that was `seen`."}}
)
async def read_draft(
    editor: TheEditor, services: Serving, seen: int | None = None
) -> Json[DraftView] | Response:
    if seen is not None and seen == (await services.decks.uploaded(editor.id)).revision:
        return Response(status_code=204)
    return await answer_with_draft(services, editor, editor.read)


@router.patch("", response_model=None)
async def edit_draft(
    editor: TheEditor,
    batch: Annotated[EditBatch, sent(EditBatch)],
    services: Serving,
    prefer: Preferences = None,
) -> Json[DraftView] | Json[DraftChanges]:
    change = partial(
        editor.change, partial(apply_all, batch.edits), batch.revision, batch.sender, batch.answers
    )
    return await _answer_as_preferred(services, editor, change, batch.revision, prefer)


@router.post("/undo", response_model=None)
async def undo(
    editor: TheEditor, seen: Annotated[Seen, sent(Seen)], services: Serving, prefer: Preferences = None
) -> Json[DraftView] | Json[DraftChanges]:
    step = partial(editor.step, seen.revision, seen.sender, back=True)
    return await _answer_as_preferred(services, editor, step, seen.revision, prefer)


@router.post("/redo", response_model=None)
async def redo(
    editor: TheEditor, seen: Annotated[Seen, sent(Seen)], services: Serving, prefer: Preferences = None
) -> Json[DraftView] | Json[DraftChanges]:
    step = partial(editor.step, seen.revision, seen.sender, back=False)
    return await _answer_as_preferred(services, editor, step, seen.revision, prefer)


@router.post("/differences")
async def compare_with_file(
    editor: TheEditor,
    links: TheLinks,
    file: UploadFile,
    address: Address,
    services: Serving,
    language: SenderLanguage,
    folder: Folder = None,
    same: Annotated[str | None, Form()] = None,
) -> Json[list[Difference]]:
    """`same` is JSON: the deck's id for any of the file's `rows` and `columns` that is the same one."""
    services.throttle.spend("jobs", address)
    cautions = partial(with_cautions, editor, services.members, links)
    pairs = None if same is None else decoded(same.encode(errors="replace"), Pairs)
    return Json(
        await services.pools.slow.run(
            lambda: compare(editor, cautions, sent_deck(file, folder, language), pairs)
        )
    )
