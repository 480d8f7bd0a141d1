"""The meter that says how fair and lively a draft is, saved or not."""

from typing import Annotated

from fastapi import APIRouter, Request
from msgspec import Struct

from cardwright.actions.fairness_meter import FairnessMeter
from cardwright.web.answers import Json
from cardwright.web.routes.dependencies import sent, while_connected
from cardwright.web.routes.studio.dependencies import TheEditor
from cardwright.web.routes.studio.draft import UnsavedDraft
from cardwright.web.services import Serving

router = APIRouter(prefix="/api/decks/{deck_id}/draft")


class DraftFairness(Struct, frozen=True):
    meter: FairnessMeter | None
    """None for a deck that is not for trumps, or has too few figures to judge."""


@router.post("/fairness")
async def draft_fairness(
    editor: TheEditor,
    asked: Annotated[UnsavedDraft, sent(UnsavedDraft)],
    services: Serving,
    request: Request,
) -> Json[DraftFairness]:
    def measure() -> DraftFairness:
        return DraftFairness(services.fairness.meter(asked.compiled(editor)))

    return Json(await while_connected(request, services.pools.fairness.run(measure)))
