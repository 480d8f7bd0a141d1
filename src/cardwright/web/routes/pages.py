"""The addresses that people open."""

import asyncio
from pathlib import Path

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse

from cardwright.messages.languages import nearest_language
from cardwright.web.pages.script_imports import all_scripts
from cardwright.web.pages.script_translations import translations_for
from cardwright.web.pages.templates import page
from cardwright.web.routes.dependencies import TheDeck, TheTable, usual_paper
from cardwright.web.services import Serving

router = APIRouter(include_in_schema=False)
_LONGEST_CODE = 12
_DRAWN_GAMES = sorted(path.stem for path in Path(__file__).parents[1].glob("static/js/games/*.js"))
"""Any other is played on the plain table."""


@router.get("/")
async def home(services: Serving, code: str = "") -> HTMLResponse:
    """`code` is one that led to no table."""
    return page("home.html", code=code[:_LONGEST_CODE], has_owner=services.owner is not None)


@router.get("/d/{deck_id}")
async def deck(loaded: TheDeck, services: Serving, request: Request) -> HTMLResponse:
    path = loaded.address("cover")
    cover, paper = services.site.url + path, usual_paper(request)
    return page("deck.html", id=loaded.id, deck=loaded.deck, cover=cover, cover_path=path, paper=paper)


@router.get("/t/{table_id}")
async def table(table_id: str, found: TheTable, services: Serving) -> HTMLResponse:
    cover = services.site.url + found.loaded.address("cover")
    return page("table.html", id=table_id, deck=found.loaded.deck, cover=cover, drawn=_DRAWN_GAMES)


@router.get("/locales/{language}.json")
async def script_translations(language: str, request: Request, script: str = "") -> Response:
    known = script if script in all_scripts() else None
    file = await asyncio.to_thread(translations_for, nearest_language([language]), known)
    return file.response(request.headers)


@router.get("/favicon.ico")
async def favicon() -> RedirectResponse:
    return RedirectResponse("/static/logo.svg")
