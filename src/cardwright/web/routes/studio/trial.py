"""Trying a special card in a game."""

from typing import Annotated

from fastapi import APIRouter
from msgspec import Struct

from cardwright.games import choose_rules
from cardwright.hosting.tokens import hashed, new_token
from cardwright.studio.trials import TRIAL_RULES, trial_version
from cardwright.web.answers import Json
from cardwright.web.routes.dependencies import Address, sent
from cardwright.web.routes.studio.dependencies import TheEditor
from cardwright.web.services import Serving
from cardwright.web.tables.lobby_edits import open_lobby

router = APIRouter(prefix="/api/decks/{deck_id}/draft")


class Trial(Struct, frozen=True, forbid_unknown_fields=True):
    row: str


class TrialTable(Struct, frozen=True):
    id: str
    token: str


@router.post("/trial", status_code=201)
async def open_trial(
    editor: TheEditor, asked: Annotated[Trial, sent(Trial)], address: Address, services: Serving
) -> Json[TrialTable]:
    token = new_token()
    services.throttle.spend("new_tables", address)
    loaded = await services.decks.loaded(
        editor.id, await services.pools.quick.run(trial_version, editor, asked.row)
    )
    lobby = open_lobby(hashed(token), loaded.deck, choose_rules(loaded.deck, None, TRIAL_RULES), trial=True)
    return Json(TrialTable((await services.tables.open(loaded, lobby)).id, token), 201)
