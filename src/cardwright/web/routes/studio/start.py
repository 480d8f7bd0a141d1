"""Starting a deck."""

from collections.abc import Callable
from typing import Annotated, Literal

from fastapi import APIRouter, Form, UploadFile
from msgspec import Meta, Struct

from cardwright.editing.edit import TypedText
from cardwright.editing.picture_edits import card_name
from cardwright.editing.table_shape import CardsIn, TableCorner, TableShape
from cardwright.errors import suggestion
from cardwright.hosting.errors import RefusalError
from cardwright.messages import Problem, ProblemView, Text, shortened, tr
from cardwright.reading.encoding import ENCODINGS
from cardwright.reading.limits import MOST_ROWS, SPARE_ROWS
from cardwright.studio.new_deck import DeckCreator, Started
from cardwright.web.answers import Json
from cardwright.web.language import current_reader
from cardwright.web.routes.dependencies import Address, sent
from cardwright.web.routes.uploads import Folder, FolderRoute, SenderLanguage, sent_deck
from cardwright.web.services import Services, Serving

router = APIRouter(prefix="/api/decks/start", route_class=FolderRoute)

_BLANK_CARDS = 12
_TextField = Annotated[str | None, Form()]
_Separator = Annotated[Literal[",", ";", "\t", "|", " "] | None, Form()]


class Beginning(Struct, frozen=True, forbid_unknown_fields=True):
    blank: Literal["stats", "battle"] = "stats"
    example: str | None = None
    photos: Annotated[tuple[TypedText, ...], Meta(max_length=10_000)] = ()
    """File names, a card for each. The pictures follow one by one."""
    title: Annotated[str, Meta(max_length=100)] = ""
    """For a deck that is not a copy of an example."""


class StartedDeck(Struct, frozen=True):
    id: str
    token: str
    title: str
    notes: list[Text]
    sheets: tuple[str, ...]
    cards: int
    first_names: list[str]
    doubts: list[ProblemView]
    """Each is fixed by sending the file again, with the field that its fix's setting names."""


@router.post("", status_code=201)
async def start_deck(
    wanted: Annotated[Beginning, sent(Beginning)], services: Serving, address: Address
) -> Json[StartedDeck]:
    def start(creator: DeckCreator) -> Started:
        if wanted.example is not None:
            return creator.from_example(wanted.example)
        if wanted.blank == "battle":
            return creator.blank_battle(wanted.title, current_reader.get())
        names = [card_name(name) for name in wanted.photos] or [""] * _BLANK_CARDS
        return creator.from_names(names, wanted.title, current_reader.get())

    return await start_with(services, address, start)


@router.post("/file", status_code=201)
async def start_from_file(
    file: UploadFile,
    services: Serving,
    address: Address,
    language: SenderLanguage,
    folder: Folder = None,
    sheet: _TextField = None,
    encoding: _TextField = None,
    separator: _Separator = None,
    cards_in: Annotated[CardsIn | None, Form()] = None,
    header_row: Annotated[int | None, Form(ge=0, le=MOST_ROWS)] = None,
    last_row: Annotated[int | None, Form(ge=1, le=MOST_ROWS + SPARE_ROWS)] = None,
    battle: Annotated[bool, Form()] = False,
) -> Json[StartedDeck]:
    shape = TableShape(sheet, _offered(encoding), separator, cards_in, header_row, last_row)

    def start(creator: DeckCreator) -> Started:
        deck = sent_deck(file, folder, language)
        return creator.from_file(deck, shape, current_reader.get(), allow_errors=True, battle=battle)

    return await start_with(services, address, start)


@router.post("/corner")
async def look_at_corner(
    file: UploadFile,
    services: Serving,
    address: Address,
    language: SenderLanguage,
    folder: Folder = None,
    sheet: _TextField = None,
    encoding: _TextField = None,
    separator: _Separator = None,
) -> Json[TableCorner]:
    shape = TableShape(sheet, _offered(encoding), separator)
    services.throttle.spend("jobs", address)
    return Json(
        await services.pools.slow.run(
            lambda: services.deck_creator().corner(sent_deck(file, folder, language), shape)
        )
    )


@router.get("/encodings")
async def list_encodings() -> Json[dict[str, Text]]:
    """What to call each value that `encoding` may have."""
    return Json(ENCODINGS)


def _offered(encoding: str | None) -> str | None:
    """Python has other codecs, some of which are not for text files, or are very slow."""
    if encoding is None or encoding in ENCODINGS:
        return encoding
    message = tr('There is no encoding "{name}".', name=shortened(encoding))
    fix = suggestion(shortened(encoding), ENCODINGS, setting=("table", "encoding"))
    raise RefusalError(Problem("unknown-encoding", message, fix))


async def start_with(
    services: Services, address: str, start: Callable[[DeckCreator], Started]
) -> Json[StartedDeck]:
    services.throttle.spend("jobs", address)
    deck = await services.pools.slow.run(lambda: start(services.deck_creator()))
    doubts = [ProblemView.of(problem) for problem in deck.doubts]
    names = deck.first_names
    return Json(
        StartedDeck(deck.id, deck.token, deck.title, deck.notes, deck.sheets, deck.cards, names, doubts), 201
    )
