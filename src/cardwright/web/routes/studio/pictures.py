"""Pictures into the studio and out of it."""

from functools import partial
from typing import Annotated, Literal

from fastapi import APIRouter, Response, UploadFile
from msgspec import Meta, Struct

from cardwright.actions.retouch import Cutting
from cardwright.editing.advice import Advice
from cardwright.editing.draft import Hash, Photo
from cardwright.studio import photos, previews
from cardwright.web.answers import Json
from cardwright.web.routes.dependencies import Token, sent
from cardwright.web.routes.openapi import giving
from cardwright.web.routes.qr import qr_answer
from cardwright.web.routes.studio.dependencies import TheEditor
from cardwright.web.routes.studio.draft import RevisionNumber, UnsavedDraft
from cardwright.web.routes.uploads import short_name
from cardwright.web.services import Serving

router = APIRouter(prefix="/api/decks/{deck_id}/draft")


class Preview(UnsavedDraft, frozen=True, kw_only=True):
    row: str | None
    # Never a game's width: how soon a cached picture came would show who else had asked for it.
    width: Literal[280, 560] = 560


class Checks(Struct, frozen=True, forbid_unknown_fields=True):
    rows: Annotated[frozenset[str], Meta(max_length=12)]
    revision: RevisionNumber | None = None


class Retouching(Struct, frozen=True, forbid_unknown_fields=True):
    hash: Hash
    turn: bool = False
    cut_out: Cutting = "no"


class NewUnit(Struct, frozen=True, forbid_unknown_fields=True):
    column: str
    unit: Annotated[str, Meta(max_length=100)]


class UnitPreview(Struct, frozen=True):
    example: previews.UnitExample | None


class UploadedPicture(Struct, frozen=True):
    hash: Hash


@router.post("/preview", responses=giving("image/webp"))
async def preview_card(
    editor: TheEditor, asked: Annotated[Preview, sent(Preview)], services: Serving
) -> Response:
    image = await services.pools.drawing.run(
        lambda: previews.preview(editor, asked.compiled(editor), asked.row, asked.width)
    )
    return Response(image, media_type="image/webp")


@router.post("/easel")
async def card_easel(
    editor: TheEditor, asked: Annotated[Preview, sent(Preview)], services: Serving
) -> Json[previews.EaselView]:
    return Json(
        await services.pools.drawing.run(
            lambda: previews.easel(editor, asked.compiled(editor), asked.row or "")
        )
    )


@router.post("/checks")
async def check_faces(
    editor: TheEditor, asked: Annotated[Checks, sent(Checks)], services: Serving
) -> Json[list[Advice]]:
    return Json(
        await services.pools.drawing.run(
            lambda: previews.print_advice(
                editor, editor.tried(lambda draft: draft, asked.revision), asked.rows
            )
        )
    )


@router.post("/unit")
async def preview_unit(
    editor: TheEditor, asked: Annotated[NewUnit, sent(NewUnit)], services: Serving
) -> Json[UnitPreview]:
    example = await services.pools.quick.run(previews.unit_example, editor, asked.column, asked.unit)
    return Json(UnitPreview(example))


@router.post("/pictures", status_code=201)
async def upload_picture(editor: TheEditor, file: UploadFile, services: Serving) -> Json[UploadedPicture]:
    name = short_name(file)
    kept = await services.pools.slow.run(lambda: editor.keep_picture(file.file.read(), name))
    return Json(UploadedPicture(kept), 201)


@router.get("/pictures/{name}", responses=giving("image/png", "image/jpeg"))
async def read_picture(editor: TheEditor, name: str, services: Serving) -> Response:
    data = await services.pools.quick.run(photos.stored_picture, editor, name)
    return Response(data, media_type="image/png" if data.startswith(b"\x89PNG") else "image/jpeg")


@router.post("/retouch")
async def retouch_photo(
    editor: TheEditor, asked: Annotated[Retouching, sent(Retouching)], services: Serving
) -> Json[Photo]:
    retouch = partial(photos.retouched, editor, asked.hash, asked.cut_out, turn=asked.turn)
    return Json(await services.pools.slow.run(retouch))


@router.get("/qr.svg", responses=giving("image/svg+xml"))
async def edit_link_qr_code(editor: TheEditor, token: Token, services: Serving) -> Response:
    return await qr_answer(services, f"{services.site.url}/studio/{editor.id}#key={token}")
