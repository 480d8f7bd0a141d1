"""What the power builder offers."""

from fastapi import APIRouter

from cardwright.studio.power_form import PowerForm, power_form
from cardwright.web.answers import Json

router = APIRouter()


@router.get("/api/powers")
async def powers() -> Json[PowerForm]:
    return Json(power_form())
