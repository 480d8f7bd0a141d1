"""Starting a deck."""

from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, Literal

from fastapi import APIRouter, Form, Response, UploadFile
from msgspec import Meta, Struct

from cardwright.actions.decks import unpack_upload
from cardwright.editing.edit import Text
from cardwright.editing.picture_edits import card_name
from cardwright.editing.starters import battle_deck
from cardwright.editing.table_shape import CardsIn, Corner, TableShape, corner_of
from cardwright.reading.limits import MOST_ROWS
from cardwright.studio.new_deck import Started, Starter
from cardwright.web.routes.bodies import sent
from cardwright.web.routes.dependencies import Address, answer
from cardwright.web.services import Services, Serving

router = APIRouter(prefix="/api/decks/start")

_BLANK_CARDS = 12


class Beginning(Struct, frozen=True, forbid_unknown_fields=True):
    blank: Literal["stats", "battle"] = "stats"
    example: str | None = None
    photos: Annotated[tuple[Text, ...], Meta(max_length=10_000)] = ()
    """File names, a card for each. The pictures follow one by one."""


@router.post("", status_code=201)
async def start_deck(
    wanted: Annotated[Beginning, sent(Beginning)], services: Serving, address: Address
) -> Response:
    def begin(starter: Starter) -> Started:
        if wanted.example is not None:
            return starter.from_example(wanted.example)
        if wanted.blank == "battle":
            return starter.from_draft(battle_deck())
        names = [card_name(name) for name in wanted.photos] or [""] * _BLANK_CARDS
        return starter.from_names(names)

    return await _start(services, address, begin)


@router.post("/file", status_code=201)
async def start_from_file(
    file: UploadFile,
    services: Serving,
    address: Address,
    sheet: Annotated[str | None, Form()] = None,
    cards_in: Annotated[CardsIn | None, Form()] = None,
    header_row: Annotated[int | None, Form(ge=0, le=MOST_ROWS)] = None,
) -> Response:
    def begin(starter: Starter) -> Started:
        layout = TableShape(cards_in, header_row)
        return starter.from_file(file.filename or "", file.file.read(), sheet, layout, mendable=True)

    return await _start(services, address, begin)


@router.post("/corner")
async def look_at_corner(
    file: UploadFile, services: Serving, address: Address, sheet: Annotated[str | None, Form()] = None
) -> Response:
    def look() -> Corner:
        with TemporaryDirectory(prefix="cardwright-") as scratch:
            return corner_of(unpack_upload(file.filename or "", file.file.read(), Path(scratch), sheet=sheet))

    services.throttle.spend("jobs", address)
    return answer(await services.pools.slow.run(look))


async def _start(services: Services, address: str, begin: Callable[[Starter], Started]) -> Response:
    services.throttle.spend("jobs", address)
    started = await services.pools.slow.run(lambda: begin(services.starter()))
    return answer({key: getattr(started, key) for key in ("id", "token", "title", "notes", "sheets")}, 201)
