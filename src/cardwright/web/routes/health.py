"""For a proxy or a supervisor."""

import asyncio
from typing import Literal

from fastapi import APIRouter
from msgspec import Struct

from cardwright.web.answers import Json
from cardwright.web.services import Serving

router = APIRouter()


class Health(Struct):
    status: Literal["ok"]


@router.get("/healthz")
async def health(services: Serving) -> Json[Health]:
    await asyncio.to_thread(services.database.check)
    return Json(Health("ok"))
