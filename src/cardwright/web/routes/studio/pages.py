"""The studio's pages. They hold nothing secret: the script sends the token that the browser keeps."""

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse

from cardwright.actions.examples import all_examples
from cardwright.deck.layout import PLACEHOLDER
from cardwright.messages.languages import language_names
from cardwright.pictures import MOST_PIXELS
from cardwright.printing.sizes import CARD_SIZES, LANDSCAPE_SIZES
from cardwright.printing.theme import bundled_themes
from cardwright.reading.limits import MEGABYTE, MOST_UNZIPPED_BYTES
from cardwright.web.language import current_reader
from cardwright.web.pages import page
from cardwright.web.routes.dependencies import usual_paper
from cardwright.web.services import Serving

router = APIRouter(include_in_schema=False)


@router.get("/studio")
async def start(services: Serving) -> HTMLResponse:
    limits = services.settings.limits
    return page(
        "studio-start.html",
        limits=limits,
        job_minutes=services.settings.timeouts.job / 60,
        unzipped=MOST_UNZIPPED_BYTES // MEGABYTE,
        megapixels=MOST_PIXELS // 10**6,
        examples=list(all_examples()),
    )


@router.get("/studio/{deck_id}")
async def studio(deck_id: str, services: Serving, request: Request) -> HTMLResponse:
    await services.decks.uploaded(deck_id)
    reader, sizes = current_reader.get(), (*CARD_SIZES.values(), *LANDSCAPE_SIZES.values())
    data = {
        "id": deck_id,
        "url": services.site.deck_url(deck_id),
        "languages": list(language_names().items()),
        "themes": list(bundled_themes().items()),
        "sizes": [(size.name, size.text.words(reader)) for size in sizes],
        "paper": usual_paper(request),
        "placeholder": PLACEHOLDER.pattern,
    }
    return page("studio.html", data=data)
