"""Listing, uploading, reading and deleting decks."""

from typing import Annotated

from fastapi import APIRouter, Form, UploadFile
from msgspec import Struct, structs

from cardwright.actions.guide import GameInfo, games_for
from cardwright.actions.show import ShownDeck, public_deck
from cardwright.editing.table_shape import TableShape
from cardwright.games import playable_games
from cardwright.hosting.loaded_deck import LoadedDeck
from cardwright.messages import ProblemView, Text
from cardwright.web.answers import Json
from cardwright.web.language import current_reader
from cardwright.web.routes.dependencies import Address, TheDeck, TokenHash
from cardwright.web.routes.uploads import SenderLanguage, sent_deck
from cardwright.web.services import Serving

router = APIRouter(prefix="/api/decks")


class ListedDeck(Struct):
    id: str
    title: str
    description: str
    version: str
    cards: int
    cover: str
    games: list[str]
    game_titles: list[Text]
    translation_of: str | None
    """The id of the example that this one gives in the request's language."""


class UploadedDeck(Struct):
    id: str
    token: str
    url: str
    warnings: list[ProblemView]


class HostedDeck(ShownDeck):
    id: str
    version: str


@router.get("")
async def list_decks(services: Serving) -> Json[list[ListedDeck]]:
    decks = await services.decks.listed(current_reader.get().language)
    original_of = services.decks.original_of
    return Json(
        await services.pools.quick.run(lambda: [_listed(each, original_of(each.id)) for each in decks])
    )


@router.post("", status_code=201)
async def upload_deck(
    file: UploadFile,
    services: Serving,
    address: Address,
    language: SenderLanguage,
    sheet: Annotated[str | None, Form()] = None,
) -> Json[UploadedDeck]:
    services.throttle.spend("jobs", address)
    started = await services.pools.slow.run(
        lambda: services.deck_creator().from_file(
            sent_deck(file, [], language), TableShape(sheet), allow_errors=False
        )
    )
    warnings = [ProblemView.of(problem) for problem in started.problems]
    url = services.site.deck_url(started.id)
    return Json(UploadedDeck(started.id, started.token, url, warnings), 201)


@router.get("/{deck_id}")
async def read_deck(loaded: TheDeck, services: Serving) -> Json[HostedDeck]:
    shown = await services.pools.quick.run(public_deck, loaded.opened)
    return Json(HostedDeck(**structs.asdict(shown), id=loaded.id, version=loaded.version))


@router.delete("/{deck_id}", status_code=204)
async def erase_deck(deck_id: str, token: TokenHash, services: Serving) -> None:
    await services.decks.editable(deck_id, token)
    await services.decks.erase(deck_id)
    services.tables.close_tables_of(deck_id)


@router.get("/{deck_id}/games")
async def list_games(loaded: TheDeck, services: Serving) -> Json[list[GameInfo]]:
    return Json(await services.pools.quick.run(games_for, loaded.deck))


def _listed(loaded: LoadedDeck, original: str | None) -> ListedDeck:
    deck = loaded.deck
    specs = [rules.spec for rules in playable_games(deck)]
    games, titles = [spec.id for spec in specs], [spec.title for spec in specs]
    cover = loaded.address("cover")
    return ListedDeck(
        loaded.id,
        deck.title,
        deck.description,
        loaded.version,
        len(deck.cards),
        cover,
        games,
        titles,
        original,
    )
