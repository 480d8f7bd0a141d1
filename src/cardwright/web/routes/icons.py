"""The bundled icons, for choosing one."""

from typing import Annotated

from fastapi import APIRouter, Query, Response
from msgspec import Struct

from cardwright.hosting.errors import NotFoundError
from cardwright.icons import BundledIcon, bundled_icon, search_icons
from cardwright.messages import Problem, shortened, tr
from cardwright.web.answers import Json
from cardwright.web.routes.openapi import giving
from cardwright.web.services import Serving

router = APIRouter(prefix="/api/icons")


class FoundIcons(Struct):
    icons: list[BundledIcon]
    total: int
    """With those past the limit."""


@router.get("")
async def find_icons(
    services: Serving,
    search: Annotated[str, Query(max_length=200)] = "",
    limit: Annotated[int, Query(ge=1, le=300)] = 60,
) -> Json[FoundIcons]:
    return Json(await services.pools.quick.run(_found, search, limit))


@router.get("/{name}", responses=giving("image/svg+xml"))
async def icon_picture(name: str, services: Serving) -> Response:
    icon = await services.pools.quick.run(bundled_icon, name)
    if icon is None:
        raise NotFoundError(Problem("unknown-icon", tr('There is no icon "{name}".', name=shortened(name))))
    return Response(icon.svg(), media_type="image/svg+xml", headers={"cache-control": "max-age=86400"})


def _found(search: str, limit: int) -> FoundIcons:
    names = search_icons(search)
    return FoundIcons([icon for name in names[:limit] if (icon := bundled_icon(name))], len(names))
