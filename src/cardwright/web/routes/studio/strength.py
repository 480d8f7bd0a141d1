"""The meter beside a power that is being built."""

from typing import Annotated

from fastapi import APIRouter
from msgspec import Struct

from cardwright.actions.power_meter import PowerStrength, power_strength
from cardwright.errors import CardwrightError
from cardwright.messages import Problem, tr
from cardwright.studio.editor import DraftEditor
from cardwright.studio.previews import card_of
from cardwright.web.answers import Json
from cardwright.web.routes.dependencies import sent
from cardwright.web.routes.studio.dependencies import TheEditor
from cardwright.web.services import Serving

router = APIRouter(prefix="/api/decks/{deck_id}/draft")


class CardToMeasure(Struct, frozen=True, forbid_unknown_fields=True):
    row: str


@router.post("/strength")
async def card_strength(
    editor: TheEditor, asked: Annotated[CardToMeasure, sent(CardToMeasure)], services: Serving
) -> Json[PowerStrength]:
    return Json(await services.pools.meter.run(_measure, editor, asked.row))


def _measure(editor: DraftEditor, row: str) -> PowerStrength:
    compiled = editor.read().compiled
    card = card_of(compiled, row)
    if card.battle is None:
        raise CardwrightError(Problem("needs-battle-deck", tr("Only a battle card has a power to measure.")))
    return power_strength(compiled.deck, card.id)
