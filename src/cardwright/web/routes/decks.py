"""Listing, uploading, reading and deleting decks."""

from typing import Annotated

from fastapi import APIRouter, Form, Response, UploadFile

from cardwright.actions.guide import games_for
from cardwright.actions.show import deck_json, problem_json
from cardwright.games import playable_games
from cardwright.hosting.loaded_deck import LoadedDeck
from cardwright.web.routes.dependencies import Address, TheDeck, TokenHash, answer
from cardwright.web.services import Serving

router = APIRouter(prefix="/api/decks")


@router.get("")
async def list_decks(services: Serving) -> Response:
    loaded_versions = await services.decks.listed()
    return answer(await services.pools.quick.run(lambda: [_summary(loaded) for loaded in loaded_versions]))


@router.post("", status_code=201)
async def upload_deck(
    file: UploadFile, services: Serving, address: Address, sheet: Annotated[str | None, Form()] = None
) -> Response:
    services.throttle.spend("jobs", address)
    name = file.filename or ""
    started = await services.pools.slow.run(
        lambda: services.starter().from_file(name, file.file.read(), sheet, mendable=False)
    )
    warnings = [problem_json(problem) for problem in started.problems]
    url = services.site.deck_url(started.id)
    return answer({"id": started.id, "token": started.token, "url": url, "warnings": warnings}, 201)


@router.get("/{deck_id}")
async def read_deck(loaded: TheDeck, services: Serving) -> Response:
    shown = await services.pools.quick.run(deck_json, loaded.opened)
    return answer({"id": loaded.id, "version": loaded.version} | shown)


@router.delete("/{deck_id}", status_code=204)
async def erase_deck(deck_id: str, token: TokenHash, services: Serving) -> None:
    await services.decks.editable(deck_id, token)
    await services.decks.erase(deck_id)
    services.tables.close_tables_of(deck_id)


@router.get("/{deck_id}/games")
async def list_games(loaded: TheDeck, services: Serving) -> Response:
    return answer(await services.pools.quick.run(games_for, loaded.deck))


def _summary(loaded: LoadedDeck) -> dict[str, object]:
    deck = loaded.deck
    return {
        "id": loaded.id,
        "title": deck.title,
        "description": deck.description,
        "version": loaded.version,
        "cards": len(deck.cards),
        "cover": loaded.address("cover"),
        "games": [rules.spec.id for rules in playable_games(deck)],
    }
