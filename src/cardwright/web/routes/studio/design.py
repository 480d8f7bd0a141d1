"""The layout editor's requests. None changes the draft: the page does that with `set-layouts`."""

from typing import Annotated

from fastapi import APIRouter, Form, Response, UploadFile
from msgspec import Meta

from cardwright.deck.layout import Side
from cardwright.studio import design
from cardwright.web.answers import Json
from cardwright.web.routes.dependencies import sent
from cardwright.web.routes.openapi import giving
from cardwright.web.routes.studio.dependencies import TheEditor
from cardwright.web.routes.studio.draft import UnsavedDraft
from cardwright.web.routes.uploads import short_name
from cardwright.web.services import Serving

router = APIRouter(prefix="/api/decks/{deck_id}/draft/design")

_Place = Annotated[int, Meta(ge=0)]


class LayoutPreview(UnsavedDraft, frozen=True, kw_only=True):
    layout: _Place
    side: Side = "front"
    row: str
    without: _Place | None = None


class OverflowCheck(UnsavedDraft, frozen=True, kw_only=True):
    layout: _Place
    side: Side = "front"
    rows: Annotated[frozenset[str], Meta(max_length=30)]


@router.post("")
async def describe_design(
    editor: TheEditor, asked: Annotated[UnsavedDraft, sent(UnsavedDraft)], services: Serving
) -> Json[design.DesignView]:
    return Json(
        await services.pools.quick.run(lambda: design.describe_design(editor, asked.compiled(editor)))
    )


@router.post("/preview", responses=giving("image/webp"))
async def preview_layout(
    editor: TheEditor, asked: Annotated[LayoutPreview, sent(LayoutPreview)], services: Serving
) -> Response:
    image = await services.pools.drawing.run(
        lambda: design.preview_layout(
            editor, asked.compiled(editor), asked.row, asked.layout, asked.side, asked.without
        )
    )
    return Response(image, media_type="image/webp")


@router.post("/overflows")
async def find_overflows(
    editor: TheEditor, asked: Annotated[OverflowCheck, sent(OverflowCheck)], services: Serving
) -> Json[list[design.OverflowView]]:
    return Json(
        await services.pools.drawing.run(
            lambda: design.find_overflows(
                editor, asked.compiled(editor), asked.rows, asked.layout, asked.side
            )
        )
    )


@router.post("/frame")
async def read_frame(
    editor: TheEditor,
    file: UploadFile,
    services: Serving,
    side: Annotated[Side, Form()] = "front",
    keep_size: Annotated[bool, Form()] = False,
) -> Json[design.FrameView]:
    name = short_name(file)
    return Json(
        await services.pools.slow.run(
            lambda: design.read_frame(editor, file.file.read(), name, side, keep_size=keep_size)
        )
    )
