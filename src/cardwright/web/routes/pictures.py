"""A deck as it is seen: its cards' pictures, where their stats lie, and the PDF."""

from typing import Literal

from fastapi import APIRouter, Request, Response

from cardwright.hosting.faces import DeckFaces
from cardwright.web.answers import Json
from cardwright.web.routes.dependencies import Address, TheDeck, download_as, usual_paper, while_connected
from cardwright.web.routes.openapi import giving
from cardwright.web.services import Serving

router = APIRouter(prefix="/api/decks/{deck_id}")


@router.get("/faces")
async def read_faces(loaded: TheDeck, services: Serving) -> Json[DeckFaces]:
    return Json(await services.card_images.described(loaded))


@router.get("/cards/{card:path}", responses=giving("image/webp"))
async def card_picture(card: str, loaded: TheDeck, services: Serving, request: Request) -> Response:
    return _picture(await services.card_images.face(loaded, card), request)


@router.get("/back", responses=giving("image/webp"))
async def back_picture(loaded: TheDeck, services: Serving, request: Request) -> Response:
    return _picture(await services.card_images.face(loaded, None), request)


@router.get("/cover", responses=giving("image/webp"))
async def cover_picture(loaded: TheDeck, services: Serving, request: Request) -> Response:
    return _picture(await services.card_images.cover(loaded), request)


@router.get("/pdf", responses=giving("application/pdf"))
async def download_pdf(
    loaded: TheDeck,
    services: Serving,
    address: Address,
    request: Request,
    paper: Literal["a4", "letter"] | None = None,
) -> Response:
    services.throttle.spend("jobs", address)
    pdf = await while_connected(request, services.pdfs.get(loaded, paper or usual_paper(request)))
    return Response(pdf, media_type="application/pdf", headers=download_as(loaded.deck.title, "pdf"))


def _picture(image: bytes, request: Request) -> Response:
    # Private: how fast a proxy's cache answered would show which cards others had asked for.
    keeping = "max-age=604800, immutable" if "version" in request.query_params else "no-cache"
    return Response(image, media_type="image/webp", headers={"cache-control": f"private, {keeping}"})
